package dev.plumbline.scene.edit;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.check.Limits;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.parent.Family;
import dev.plumbline.scene.prefab.PartNames;
import dev.plumbline.scene.reference.LayerReferences;
import dev.plumbline.scene.reference.References;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Duplicates things, and carries them from scene to scene. A copy shares nothing that can be edited, but for an instance's prefab. */
public final class Copies {

    private Copies() {}

    /** Copies in place, in the same groups. References among them lead to the copies, and the others are kept. */
    public static EditResult duplicated(Scene scene, Collection<String> ids) {
        return inserted(scene, scene, independent(scene, withDependants(scene, ids)), Map.of());
    }

    /** A valid scene of these things alone, with the layers and groups that they use. */
    public static Scene extracted(Scene scene, Collection<String> ids) {
        List<Item> items = independent(scene, withDependants(scene, ids));
        Set<String> inside = SceneItems.idsWithParts(scene, items);
        Map<String, Prefab> prefabs = PrefabCopies.neededBy(scene, items);
        List<Item> written = new ArrayList<>();
        ItemKind.mapAll(SceneItems.withAll(Scene.empty(), items).withPrefabs(prefabs), item -> {
            written.add(item);
            return item;
        });
        Set<String> layers = layersOf(written);
        Set<String> groups = written.stream().map(PartNames::groupOf).collect(Collectors.toSet());
        List<Item> kept = new ArrayList<>();
        for (Item item : items) {

            if (item instanceof SceneQuery query) {
                kept.add(detached(scene, query, inside));
            } else if (item instanceof Body body && !inside.contains(body.parent())) {
                kept.add(body.withParent(null));
            } else if (!(item instanceof Joint joint) || holdsOnly(joint, inside)) {
                kept.add(item);
            }
        }
        scene.groups().stream()
                .filter(group -> groups.contains(group.id()))
                .forEach(group -> kept.add(ColliderGroup.of(group.id())));
        Scene part = Scene.empty()
                .withLayers(scene.layers().stream()
                        .filter(layer -> layers.contains(layer.name()))
                        .toList())
                .withMatrix(FilterMatrix.of(scene.matrix().entries().stream()
                        .filter(entry -> layers.contains(entry.a()) && layers.contains(entry.b()))
                        .toList()));
        return SceneItems.withAll(part, kept).withPrefabs(prefabs);
    }

    /** Adds all of another scene. Layers and groups of the same name are merged, and missing ones are made. */
    public static EditResult pasted(Scene scene, Scene part) {
        Scene ready = withLayers(scene, part, part.layerNames());
        Map<String, String> groups = new HashMap<>();
        for (ColliderGroup group : part.groups()) {
            if (!scene.groups().has(group.id())) {
                String id = Ids.fresh(ready, group.id());
                groups.put(group.id(), id);
                ready = ready.with(group.withId(id).withStreamed(group.streamed() && scene.streaming() != null));
            }
        }
        PrefabCopies.Pasted prefabs = PrefabCopies.pasted(ready, part, groups);
        Scene repointed = part.withOwn(
                PrefabEdits.repointed(part.own(), name -> prefabs.names().getOrDefault(name, name)));
        return inserted(
                prefabs.scene(),
                part,
                independent(part, SceneItems.listed(repointed).toList()),
                groups);
    }

    /** Adds those of these layers of {@code part} that the scene lacks, with their cells of its matrix. */
    public static Scene withLayers(Scene scene, Scene part, Collection<String> names) {
        List<String> known = scene.layerNames();
        List<Layer> layers = new ArrayList<>(scene.layers());
        part.layers().stream()
                .filter(layer -> names.contains(layer.name()) && !known.contains(layer.name()))
                .forEach(layers::add);
        if (layers.size() > Limits.LAYERS) {
            throw new Refusal("This would make " + layers.size() + " layers, and a scene holds " + Limits.LAYERS + ".");
        }
        Scene grown = scene.withLayers(layers);
        List<String> all = grown.layerNames();
        List<FilterMatrix.Entry> matrix = new ArrayList<>(scene.matrix().entries());
        part.matrix().entries().stream()
                .filter(entry -> !known.contains(entry.a()) || !known.contains(entry.b()))
                .filter(entry -> all.contains(entry.a()) && all.contains(entry.b()))
                .forEach(matrix::add);
        return grown.withMatrix(FilterMatrix.of(matrix));
    }

    /** The things, with what rides on them, the joints among them and the queries attached to them. */
    static List<Item> withDependants(Scene scene, Collection<String> ids) {
        Set<String> all = SceneItems.idsWithParts(scene, SceneItems.items(scene, ids));
        new Family(scene).descendants(all).forEach(child -> all.add(child.id()));
        scene.joints().stream().filter(joint -> holdsOnly(joint, all)).forEach(joint -> all.add(joint.id()));
        scene.queries().stream().filter(query -> all.contains(query.attach())).forEach(query -> all.add(query.id()));
        return SceneItems.items(scene, all);
    }

    private static List<Item> independent(Scene scene, List<Item> items) {
        return items.stream().map(item -> independent(scene, item)).toList();
    }

    private static boolean holdsOnly(Joint joint, Set<String> ids) {
        return ids.contains(joint.a()) && (joint.b() == null || ids.contains(joint.b()));
    }

    /** The item with the scene's named shapes spelled out. */
    static Item independent(Scene scene, Item item) {
        return item instanceof Instance instance
                ? ItemKind.mapOverrides(instance, values -> independent(scene, values))
                : mapShape(item, shape -> Shapes.expand(scene, shape));
    }

    static Item mapShape(Item item, UnaryOperator<ShapeDef> change) {
        if (item instanceof SceneQuery query && query.shape() != null) {
            return query.withShape(change.apply(query.shape()));
        }
        return item instanceof Body body ? body.withShape(change.apply(body.shape())) : item;
    }

    private static SceneQuery detached(Scene scene, SceneQuery query, Set<String> inside) {
        SceneQuery kept = query.withIgnore(
                query.ignore().stream().filter(inside::contains).toList());
        return inside.contains(query.attach())
                ? kept
                : Moves.moved(kept, Poses.of(scene, query.attach())).withAttach(null);
    }

    /** The default layer, and those that the items name. */
    static Set<String> layersOf(List<Item> items) {
        Set<String> layers = new HashSet<>(Set.of(Layer.DEFAULT_NAME));
        UnaryOperator<List<String>> note = names -> {
            layers.addAll(names);
            return names;
        };
        // Items of different prefabs may have one id.
        List<Item> distinct = IntStream.range(0, items.size())
                .mapToObj(i -> items.get(i).withId("#" + i))
                .toList();
        LayerReferences.map(
                SceneItems.withAll(Scene.empty(), distinct),
                name -> note.apply(List.of(name)).get(0),
                note);
        return layers;
    }

    /** @param home the scene that the items are from */
    private static EditResult inserted(Scene scene, Scene home, List<Item> items, Map<String, String> groups) {
        IdAllocator names = new IdAllocator(scene);
        Map<String, String> ids = new HashMap<>(groups);
        for (Item item : items) {
            String id = item instanceof Instance ? names.freshInstance(item.id()) : names.fresh(item.id());
            ids.put(item.id(), id);
            home.partsOf(item.id())
                    .forEach(part -> ids.put(
                            part.id(), id + part.id().substring(item.id().length())));
        }
        Scene copies = References.renamed(SceneItems.withAll(Scene.empty(), items), id -> ids.getOrDefault(id, id));
        return EditResult.adding(
                scene,
                items.stream()
                        .map(item -> Objects.requireNonNull(copies.find(ids.getOrDefault(item.id(), item.id()))))
                        .toList());
    }
}
