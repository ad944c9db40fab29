package dev.plumbline.scene.edit;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.field.ItemKind;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Gets and puts many of a scene's items at once. */
public final class SceneItems {
    private SceneItems() {}

    /** The things with these ids, each group being replaced by its bodies and markers. Behaviours have no place. */
    public static List<Item> items(Scene scene, Collection<String> ids) {
        return GroupEdits.withMembers(scene, ids).stream()
                .flatMap(id -> Stream.ofNullable(scene.find(id)))
                .filter(item -> !(item instanceof ColliderGroup || item instanceof SceneBehaviour))
                .toList();
    }

    public static List<Body> bodies(Scene scene, Collection<String> ids) {
        return only(Body.class, items(scene, ids));
    }

    public static <T extends Item> List<T> only(Class<T> kind, Collection<? extends Item> items) {
        return items.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Does {@link Scene#with} for each of the things, in less time. */
    public static Scene withAll(Scene scene, Collection<? extends Item> items) {
        Scene result = scene;
        for (ItemKind<?> kind : ItemKind.ALL) {
            result = withAll(result, kind, items);
        }
        return result;
    }

    private static <T extends Item> Scene withAll(Scene scene, ItemKind<T> kind, Collection<? extends Item> items) {
        return kind.withItems(scene, kind.items(scene).withAll(only(kind.table().type(), items)));
    }

    /** Everything in a scene that has a place. */
    public static Stream<Item> all(Scene scene) {
        return Stream.<List<? extends Item>>of(
                        scene.bodies(), scene.characters(), scene.markers(), scene.joints(), scene.queries())
                .flatMap(List::stream);
    }
}
