package dev.plumbline.scene.edit;

import dev.plumbline.scene.Check;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.check.Limits;
import dev.plumbline.scene.reference.LayerReferences;
import dev.plumbline.scene.reference.References;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits of the list of layers, which keep every layer, mask and matrix cell that names one right. */
public final class LayerEdits {

    private LayerEdits() {}

    public static Scene add(Scene scene, String name) {
        Ids.requireFree(name, scene.layerNames().contains(name));
        if (scene.layers().size() >= Limits.LAYERS) {
            throw new Refusal("A scene holds at most " + Limits.LAYERS + " layers.");
        }
        return scene.withLayers(Stream.concat(scene.layers().stream(), Stream.of(Layer.of(name)))
                .toList());
    }

    /** Takes the colour as {@code #rrggbb}. */
    public static Scene recolor(Scene scene, String name, String color) {
        return changed(scene, name, layer -> layer.withColor(color));
    }

    public static Scene rename(Scene scene, String from, String to) {
        if (from.equals(to)) {
            return scene;
        }
        requireNotDefault(from, "renamed");
        Ids.requireFree(to, scene.layerNames().contains(to));
        UnaryOperator<String> swap = References.replacing(from, to);
        List<FilterMatrix.Entry> cells = scene.matrix().entries().stream()
                .map(cell -> new FilterMatrix.Entry(swap.apply(cell.a()), swap.apply(cell.b()), cell.response()))
                .toList();
        Scene renamed = changed(scene, from, layer -> layer.withName(to)).withMatrix(FilterMatrix.of(cells));
        return LayerReferences.map(
                renamed, swap, names -> names.stream().map(swap).toList());
    }

    /** What was on the layer moves to the default one. */
    public static Deletion delete(Scene scene, String name) {
        requireNotDefault(name, "deleted");
        List<String> consequences = new ArrayList<>();
        List<String> moved = new ArrayList<>(members(scene, name));
        scene.queries().stream().filter(query -> name.equals(query.layer())).forEach(query -> moved.add(query.id()));
        Deletion.tell(consequences, moved, "thing", "moved to the default layer");

        // On the default layer, a check of layer(name) would be about other things.
        Map<Boolean, List<Check>> checks = scene.checks().stream()
                .collect(Collectors.partitioningBy(check -> LayerReferences.names(check.condition(), name)));
        Deletion.tell(
                consequences,
                checks.getOrDefault(true, List.of()).stream().map(Check::name).toList(),
                "check",
                "deleted");
        Scene kept = scene.withChecks(checks.getOrDefault(false, List.of()));
        Scene freed = LayerReferences.map(
                kept,
                References.replacing(name, Layer.DEFAULT_NAME),
                names -> names.stream().filter(other -> !other.equals(name)).toList());
        if (!freed.equals(LayerReferences.map(kept, References.replacing(name, Layer.DEFAULT_NAME), names -> names))) {
            consequences.add("It will be taken out of the masks and touch lists that name it.");
        }
        if (!freed.actions().equals(scene.actions()) || !freed.checks().equals(kept.checks())) {
            consequences.add("Actions that name it will be changed to match.");
        }
        List<FilterMatrix.Entry> cells = scene.matrix().entries().stream()
                .filter(cell -> !cell.a().equals(name) && !cell.b().equals(name))
                .toList();
        List<Layer> layers = scene.layers().stream()
                .filter(layer -> !layer.name().equals(name))
                .toList();
        return new Deletion(freed.withLayers(layers).withMatrix(FilterMatrix.of(cells)), consequences);
    }

    /** Puts the bodies, characters and queries among {@code ids} on a layer. A group stands for its members. */
    public static Scene assign(Scene scene, Collection<String> ids, String name) {
        Set<String> all = SceneItems.idsWithParts(scene, SceneItems.items(scene, ids));
        Scene assigned = scene.withBodies(
                        scene.bodies().map(body -> all.contains(body.id()) ? body.withLayer(name) : body))
                .withCharacters(scene.characters().map(one -> all.contains(one.id()) ? one.withLayer(name) : one))
                .withQueries(scene.queries().map(query -> all.contains(query.id()) ? query.withLayer(name) : query));
        if (assigned.equals(scene)) {
            throw new Refusal("Select bodies, characters or queries that are not on “" + name + "” yet.");
        }
        return assigned;
    }

    /** The ids of the bodies and characters on a layer. */
    public static List<String> members(Scene scene, String name) {
        List<String> ids = new ArrayList<>();
        scene.bodies().stream().filter(body -> body.layer().equals(name)).forEach(body -> ids.add(body.id()));
        scene.characters().stream().filter(one -> one.layer().equals(name)).forEach(one -> ids.add(one.id()));
        return ids;
    }

    private static Scene changed(Scene scene, String name, UnaryOperator<Layer> change) {
        return scene.withLayers(scene.layers().stream()
                .map(layer -> layer.name().equals(name) ? change.apply(layer) : layer)
                .toList());
    }

    private static void requireNotDefault(String name, String fate) {
        if (name.equals(Layer.DEFAULT_NAME)) {
            throw new Refusal("Every scene has the default layer: it cannot be " + fate + ".");
        }
    }
}
