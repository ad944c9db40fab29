package dev.plumbline.scene.edit;

import dev.plumbline.core.BodyType;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.field.ItemKind;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Gets and puts many of a scene's items at once. */
public final class SceneItems {
    private SceneItems() {}

    /** The things with these ids, each group being replaced by its bodies and markers. Behaviours have no place, and
     * a part goes without saying when its instance is among them. */
    public static List<Item> items(Scene scene, Collection<String> ids) {
        Set<String> all = GroupEdits.withMembers(scene, ids);
        return all.stream()
                .filter(id -> !isPartOf(scene, id, all))
                .flatMap(id -> Stream.ofNullable(scene.find(id)))
                .filter(item -> !(item instanceof ColliderGroup || item instanceof SceneBehaviour))
                .toList();
    }

    /** Whether the id is that of a part of one of these instances. */
    static boolean isPartOf(Scene scene, String id, Set<String> instances) {
        Instance owner = scene.instanceOf(id);
        return owner != null && instances.contains(owner.id());
    }

    /** The things, each instance followed by its parts. */
    public static List<Item> withParts(Scene scene, List<Item> items) {
        return items.stream()
                .flatMap(item -> Stream.concat(Stream.of(item), scene.partsOf(item.id()).stream()))
                .toList();
    }

    static Set<String> idsWithParts(Scene scene, List<Item> items) {
        return Carried.withParts(scene, items.stream().map(Item::id).toList());
    }

    /** The bodies among these things, the members of these groups and the parts of these instances. */
    public static List<Body> bodies(Scene scene, Collection<String> ids) {
        return only(Body.class, withParts(scene, items(scene, ids)));
    }

    /** Whether a body is simulated, and is no sensor. */
    public static boolean isSolid(Body body) {
        return !body.reference() && !body.sensor();
    }

    /** Whether it is solid and static. */
    public static boolean isScenery(Body body) {
        return body.type() == BodyType.STATIC && isSolid(body);
    }

    /**
     * The body that an instance stands for where just one is needed: a solid before a sensor, and then a dynamic one before
     * a kinematic or a static one. Any other id, and that of an instance with nothing but art, stands for itself.
     */
    public static String mainBody(Scene scene, String id) {
        return only(Body.class, scene.partsOf(id)).stream()
                .filter(body -> !body.reference())
                .min(Comparator.comparing(Body::sensor)
                        .thenComparing(body -> body.type() != BodyType.DYNAMIC)
                        .thenComparing(body -> body.type() == BodyType.STATIC))
                .map(Body::id)
                .orElse(id);
    }

    /** Everything with a place that a scene lists itself: its instances, and not their parts. */
    public static Stream<Item> listed(Scene scene) {
        return Stream.concat(all(scene.withPrefabs(Map.of())), scene.instances().stream());
    }

    /** The instances among these ids, and those of the parts among them, each once. */
    public static List<Instance> instances(Scene scene, Collection<String> ids) {
        Items<Instance> all = scene.instances();
        return ids.stream()
                .flatMap(id -> Stream.ofNullable(all.has(id) ? all.find(id) : scene.instanceOf(id)))
                .distinct()
                .toList();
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
        List<T> own = only(kind.table().type(), items);
        return own.isEmpty() ? scene : kind.withItems(scene, kind.items(scene).withAll(own));
    }

    /** Everything in a scene that has a place. */
    public static Stream<Item> all(Scene scene) {
        return Stream.<List<? extends Item>>of(
                        scene.bodies(), scene.characters(), scene.markers(), scene.joints(), scene.queries())
                .flatMap(List::stream);
    }
}
