package dev.plumbline.inspectors.properties;

import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What fields may name in the open scene: its layers, groups, bodies and characters. */
final class SceneLists {
    private static final int NAMES_LISTED = 3;

    private final Supplier<Scene> scene;

    SceneLists(Supplier<Scene> scene) {
        this.scene = scene;
    }

    Scene scene() {
        return scene.get();
    }

    List<String> layers() {
        return scene().layerNames();
    }

    /** Those that are simulated. */
    List<String> bodies() {
        return scene().bodies().stream()
                .filter(body -> !body.reference())
                .map(Body::id)
                .toList();
    }

    List<String> charactersAndBodies() {
        return Stream.concat(ids(scene().characters()).stream(), bodies().stream())
                .toList();
    }

    /** What a field may name. */
    List<String> names(ValueType.Target target) {
        return switch (target) {
            case LAYER -> layers();
            case GROUP -> ids(scene().groups());
            case BODY -> bodies();
            case BODY_OR_CHARACTER, ANY_BODY_OR_CHARACTER -> charactersAndBodies();
        };
    }

    static List<String> ids(List<? extends Item> items) {
        return items.stream().map(Item::id).toList();
    }

    Form<List<String>> mask() {
        return Rows.row(
                "Mask",
                "The layers that it deals with. It ignores the others, whatever the matrix says.",
                Controls.names(this::layers, this::summarizeMask));
    }

    static String summarize(List<String> names) {
        return names.isEmpty() ? "(none)" : Words.some(names, NAMES_LISTED);
    }

    String summarizeMask(List<String> mask) {
        List<String> lacking =
                layers().stream().filter(name -> !mask.contains(name)).toList();
        if (lacking.isEmpty()) {
            return "All layers";
        }
        return lacking.size() < mask.size() ? "All but " + summarize(lacking) : summarize(mask);
    }
}
