package dev.plumbline.inspectors.form;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.layout.Region;

/**
 * A control that edits one value of one or more things.
 *
 * @param show takes each thing's value, at least one, and marks them as mixed if they differ
 */
public record Input<V>(Region node, Consumer<List<V>> show) {
    static final String MIXED = "Mixed";

    static boolean mixed(List<?> values) {
        return !values.stream().skip(1).allMatch(values.get(0)::equals);
    }
}
