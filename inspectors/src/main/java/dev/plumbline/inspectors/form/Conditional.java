package dev.plumbline.inspectors.form;

import dev.plumbline.inspectors.ui.Ui;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A place in a form that is filled only while a test passes. */
final class Conditional<V> {
    private final VBox box = new VBox();
    private final Supplier<Input<V>> build;
    private final Predicate<List<V>> test;
    private @Nullable Input<V> built;

    Conditional(Supplier<Input<V>> build, Predicate<List<V>> test) {
        this.build = build;
        this.test = test;
    }

    Input<V> input() {
        return new Input<>(box, this::show);
    }

    private void show(List<V> values) {
        boolean applies = test.test(values);
        Ui.show(box, applies);
        if (applies) {
            if (built == null) {
                built = build.get();
                box.getChildren().add(built.node());
            }
            built.show().accept(values);
        }
    }
}
