package dev.plumbline.scene.field;

import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A kind of item, and the list of them that a scene has.
 *
 * @param key the list's key in a file
 * @param noun what messages call one item
 */
public record ItemKind<T extends Item>(
        String key,
        String noun,
        Table<T> table,
        Function<Scene, Items<T>> getter,
        BiFunction<Scene, Items<T>, Scene> setter) {
    /** In the order of a saved file. */
    public static final List<ItemKind<?>> ALL = List.of(
            new ItemKind<>("groups", "group", SceneFields.GROUP, Scene::groups, Scene::withGroups),
            new ItemKind<>("bodies", "body", BodyFields.BODY, Scene::bodies, Scene::withBodies),
            new ItemKind<>("joints", "joint", JointFields.JOINT, Scene::joints, Scene::withJoints),
            new ItemKind<>(
                    "characters", "character", CharacterFields.CHARACTER, Scene::characters, Scene::withCharacters),
            new ItemKind<>("queries", "query", QueryFields.QUERY, Scene::queries, Scene::withQueries),
            new ItemKind<>("markers", "marker", SceneFields.MARKER, Scene::markers, Scene::withMarkers),
            new ItemKind<>("instances", "instance", SceneFields.INSTANCE, Scene::instances, Scene::withInstances),
            new ItemKind<>("behaviours", "behaviour", SceneFields.BEHAVIOUR, Scene::behaviours, Scene::withBehaviours));

    /** The kind of an item. */
    public static ItemKind<? extends Item> of(Item item) {
        for (ItemKind<?> kind : ALL) {
            if (kind.table.type().isInstance(item)) {
                return kind;
            }
        }
        throw new IllegalArgumentException("no kind of item is a " + item.getClass());
    }

    /** The kind whose list has this key, if any has. */
    public static @Nullable ItemKind<?> withKey(String key) {
        return ALL.stream().filter(kind -> kind.key.equals(key)).findFirst().orElse(null);
    }

    /** The noun with its article, as in "an instance". */
    public String one() {
        return (noun.startsWith("i") ? "an " : "a ") + noun;
    }

    public Items<T> items(Scene scene) {
        return getter.apply(scene);
    }

    public Scene withItems(Scene scene, Items<T> items) {
        return setter.apply(scene, items);
    }

    /** Does {@link Items#with} for an item of this kind. */
    public Scene with(Scene scene, Item item) {
        return withItems(scene, items(scene).with(table.type().cast(item)));
    }

    /** The items that the scene lists itself, which come before the parts of its instances. */
    public List<T> own(Scene scene) {
        PartKind<?> listed = PartKind.withKey(key);
        @SuppressWarnings("unchecked") // Kinds with one key have one table.
        List<T> own = listed == null ? items(scene) : (List<T>) listed.items(scene.own());
        return own;
    }

    /** Changes every item that the scene lists itself. Each must keep its kind. */
    public static Scene mapOwn(Scene scene, UnaryOperator<Item> change) {
        Scene mapped = scene.withOwn(PartKind.mapAll(scene.own(), change));
        for (ItemKind<?> kind : ALL) {
            mapped = PartKind.withKey(kind.key) == null ? kind.map(mapped, change) : mapped;
        }
        return mapped;
    }

    /**
     * Changes every item where it is written: the scene's own, those of its prefabs, and the values of overrides. It suits
     * what all of them share, such as layers, groups and named shapes, and not ids or places.
     */
    public static Scene mapAll(Scene scene, UnaryOperator<Item> change) {
        UnaryOperator<Item> deep =
                item -> change.apply(item instanceof Instance instance ? mapOverrides(instance, change) : item);
        Map<String, Prefab> prefabs = new LinkedHashMap<>(scene.prefabs());
        prefabs.replaceAll((name, prefab) -> PartKind.mapAll(prefab, deep));
        return mapOwn(prefabs.equals(scene.prefabs()) ? scene : scene.withPrefabs(prefabs), deep);
    }

    /** Changes the values of each of an instance's overrides. */
    public static Instance mapOverrides(Instance instance, UnaryOperator<Item> change) {
        Map<String, PartOverride> overrides = new LinkedHashMap<>(instance.overrides());
        overrides.replaceAll((part, override) -> new PartOverride(override.keys(), change.apply(override.values())));
        return overrides.equals(instance.overrides()) ? instance : instance.withOverrides(overrides);
    }

    private Scene map(Scene scene, UnaryOperator<Item> change) {
        return withItems(scene, items(scene).map(item -> table.type().cast(change.apply(item))));
    }
}
