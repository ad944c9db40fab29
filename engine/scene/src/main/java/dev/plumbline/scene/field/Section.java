package dev.plumbline.scene.field;

import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One of a scene's lists of items.
 *
 * @param key the list's key in a file
 * @param noun what messages call one item
 */
public record Section<T extends Item>(
        String key,
        String noun,
        Table<T> table,
        Function<Scene, Items<T>> getter,
        BiFunction<Scene, Items<T>, Scene> setter) {
    /** In the order of a saved file. */
    public static final List<Section<?>> ALL = List.of(
            new Section<>("groups", "group", SceneFields.GROUP, Scene::groups, Scene::withGroups),
            new Section<>("bodies", "body", BodyFields.BODY, Scene::bodies, Scene::withBodies),
            new Section<>("joints", "joint", JointFields.JOINT, Scene::joints, Scene::withJoints),
            new Section<>(
                    "characters", "character", CharacterFields.CHARACTER, Scene::characters, Scene::withCharacters),
            new Section<>("queries", "query", QueryFields.QUERY, Scene::queries, Scene::withQueries),
            new Section<>("markers", "marker", SceneFields.MARKER, Scene::markers, Scene::withMarkers),
            new Section<>("behaviours", "behaviour", SceneFields.BEHAVIOUR, Scene::behaviours, Scene::withBehaviours));

    /** The section that holds items of this one's kind. */
    public static Section<?> of(Item item) {
        for (Section<?> section : ALL) {
            if (section.table.type().isInstance(item)) {
                return section;
            }
        }
        throw new IllegalArgumentException("no section holds " + item.getClass());
    }

    public Items<T> items(Scene scene) {
        return getter.apply(scene);
    }

    public Scene withItems(Scene scene, Items<T> items) {
        return setter.apply(scene, items);
    }
}
