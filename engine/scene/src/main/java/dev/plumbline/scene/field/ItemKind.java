package dev.plumbline.scene.field;

import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import java.util.List;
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

    /** Changes every item of a scene. Each must keep its kind. */
    public static Scene mapAll(Scene scene, UnaryOperator<Item> change) {
        Scene mapped = scene;
        for (ItemKind<?> kind : ALL) {
            mapped = kind.map(mapped, change);
        }
        return mapped;
    }

    private Scene map(Scene scene, UnaryOperator<Item> change) {
        return withItems(scene, items(scene).map(item -> table.type().cast(change.apply(item))));
    }
}
