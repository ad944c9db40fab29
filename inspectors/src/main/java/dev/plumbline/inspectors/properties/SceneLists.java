package dev.plumbline.inspectors.properties;

import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Fields;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The fields that name other parts of the open scene: its layers, groups, bodies and characters. */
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

    static List<String> ids(List<? extends Item> items) {
        return items.stream().map(Item::id).toList();
    }

    <T> Form<T> layer(Function<T, String> get, BiFunction<T, String, T> set) {
        return Fields.name("Layer", "Its row of the layer matrix.", this::layers)
                .of(get, set);
    }

    /** A mask that has every layer is stored as none, so that it takes in later layers too. */
    <T> Form<T> mask(Fields.Getter<T, List<String>> get, Fields.Setter<T, List<String>> set) {
        return mask().of(
                        thing -> Objects.requireNonNullElseGet(get.get(thing), this::layers),
                        (thing, names) -> set.set(thing, names.containsAll(layers()) ? null : names));
    }

    Form<List<String>> mask() {
        return Rows.row(
                "Mask",
                "The layers that it deals with. It ignores the others, whatever the matrix says.",
                Controls.names(this::layers, this::summarizeMask));
    }

    <T> Form<T> group(Fields.Getter<T, String> get, Fields.Setter<T, String> set) {
        return Fields.nameOrNone(
                "Group", "none", "The collider group that it is loaded with.", () -> ids(scene().groups()), get, set);
    }

    static String summarize(List<String> names) {
        return names.isEmpty() ? "(none)" : Words.some(names, NAMES_LISTED);
    }

    private String summarizeMask(List<String> mask) {
        List<String> lacking =
                layers().stream().filter(name -> !mask.contains(name)).toList();
        if (lacking.isEmpty()) {
            return "All layers";
        }
        return lacking.size() < mask.size() ? "All but " + summarize(lacking) : summarize(mask);
    }
}
