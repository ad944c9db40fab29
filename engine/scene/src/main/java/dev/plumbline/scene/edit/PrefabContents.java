package dev.plumbline.scene.edit;

import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.prefab.PartNames;
import dev.plumbline.scene.prefab.Placement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Opens a prefab as a scene of its own, on which every other edit works, and closes it again. The opened scene shares the
 * layers, groups, named shapes and prefabs of the one that it came from.
 */
public final class PrefabContents {
    private PrefabContents() {}

    /** The prefab's items, in its own frame. */
    public static Scene open(Scene scene, String name) {
        return Parents.fromFile(
                surroundings(scene).withPrefabs(scene.prefabs()).withOwn(PrefabEdits.require(scene, name)));
    }

    /** What the items of a prefab may name or depend on, other prefabs aside. */
    static Scene surroundings(Scene scene) {
        return Scene.empty()
                .withSettings(scene.settings())
                .withLayers(scene.layers())
                .withMatrix(scene.matrix())
                .withShapes(scene.shapes())
                .withGroups(scene.groups().map(group -> group.withStreamed(false)));
    }

    /**
     * The scene in which the prefab holds what the opened one now does. All that named a renamed part follows it, and
     * what cannot do without a deleted part goes.
     *
     * @throws Refusal if the opened scene has gained something that no prefab can hold
     */
    public static Deletion close(Scene scene, String name, Scene edited) {
        if (!edited.characters().isEmpty()
                || !edited.actions().isEmpty()
                || !edited.checks().isEmpty()
                || !edited.behaviours().isEmpty()) {
            throw new Refusal("A prefab holds only bodies, joints, queries, markers and other prefabs.");
        }
        Prefab prefab = Parents.toFile(edited).own();
        Scene renamed = RenamedParts.followed(scene, name, renames(PrefabEdits.require(scene, name), prefab));
        Scene result = renamed.withLayers(edited.layers())
                .withMatrix(edited.matrix())
                .withGroups(scene.groups()
                        .withAll(edited.groups().changesSince(scene.groups()).added()));
        result = edited.shapes().equals(scene.shapes()) ? result : result.withShapes(edited.shapes());
        for (Map.Entry<String, Prefab> other : edited.prefabs().entrySet()) {
            if (!other.getValue().equals(scene.prefabs().get(other.getKey()))) {
                result = result.withPrefab(other.getKey(), other.getValue());
            }
        }
        return LostParts.pruned(renamed, result.withPrefab(name, prefab));
    }

    /** Makes an edit to a prefab, in its own frame. */
    public static Deletion edit(Scene scene, String name, UnaryOperator<Scene> change) {
        Scene opened = open(scene, name);
        return close(scene, name, Parents.follow(opened, change.apply(opened)));
    }

    /** The items of an instance's prefab, where the instance puts them, with the prefab's ids and without overrides. */
    public static Scene openAt(Scene scene, String instanceId) {
        Instance instance = scene.instances().require(instanceId);
        Scene opened = open(scene, instance.prefab());
        return opened.withOwn(
                PartKind.mapAll(opened.own(), PrefabEdits.expander(scene).placement(instance)::apply));
    }

    /** {@link #close} for what {@link #openAt} gave. A key that was left alone keeps its digits and its named shape. */
    public static Deletion closeAt(Scene scene, String instanceId, Scene edited) {
        Instance instance = scene.instances().require(instanceId);
        Prefab unplaced = open(scene, instance.prefab()).own();
        Placement placement = PrefabEdits.expander(scene).placement(instance);
        Placement back = PrefabEdits.expander(edited).placement(instance).inverse();
        Prefab local = PartKind.mapAll(edited.own(), item -> {
            Item was = unplaced.find(item.id());
            Item now = back.apply(item);
            if (was == null || was.getClass() != item.getClass()) {
                return now;
            }
            // The second round takes the keys whose frame the first changed, as attaching a query does.
            for (int round = 0; round < 2; round++) {
                List<String> keys =
                        PartOverride.between(placement.apply(was), item).keys();
                was = new PartOverride(keys, now).applyTo(was);
            }
            return was instanceof Instance nested && item instanceof Instance wanted
                    ? nested.withPrefab(wanted.prefab()).withOverrides(wanted.overrides())
                    : was;
        });
        return close(scene, instance.prefab(), edited.withOwn(local));
    }

    /** An item was renamed if one with a new id stands at its place in its list, and is like it in all else. */
    private static Map<String, String> renames(Prefab before, Prefab after) {
        Map<String, String> renames = new HashMap<>();
        for (PartKind<?> kind : PartKind.ALL) {
            Items<?> was = kind.items(before);
            Items<?> now = kind.items(after);
            for (int i = 0; i < was.size() && was.size() == now.size(); i++) {
                Item old = was.get(i);
                Item item = now.get(i);
                if (!now.has(old.id())
                        && !was.has(item.id())
                        && FieldMerge.differences(PartNames.map(old, id -> ""), PartNames.map(item, id -> ""))
                                .isEmpty()) {
                    renames.put(old.id(), item.id());
                }
            }
        }
        return renames;
    }
}
