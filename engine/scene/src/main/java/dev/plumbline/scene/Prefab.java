package dev.plumbline.scene;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Items that instances place as one. They are in the prefab's own frame, have ids of their own and name only each other.
 * Layers, groups and named shapes are the scene's. A body that has a parent is in that one's frame, as in a file.
 *
 * @param instances the other prefabs that it holds
 */
public record Prefab(
        Items<Body> bodies,
        Items<Joint> joints,
        Items<SceneQuery> queries,
        Items<Marker> markers,
        Items<Instance> instances) {
    public static final Prefab EMPTY =
            new Prefab(Items.empty(), Items.empty(), Items.empty(), Items.empty(), Items.empty());

    public Prefab withBodies(Items<Body> bodies) {
        return new Prefab(bodies, joints, queries, markers, instances);
    }

    public Prefab withJoints(Items<Joint> joints) {
        return new Prefab(bodies, joints, queries, markers, instances);
    }

    public Prefab withQueries(Items<SceneQuery> queries) {
        return new Prefab(bodies, joints, queries, markers, instances);
    }

    public Prefab withMarkers(Items<Marker> markers) {
        return new Prefab(bodies, joints, queries, markers, instances);
    }

    public Prefab withInstances(Items<Instance> instances) {
        return new Prefab(bodies, joints, queries, markers, instances);
    }

    /** The item that it lists with this id. The parts of its instances are not looked at. */
    public @Nullable Item find(String id) {
        for (Items<?> items : lists()) {
            Item item = items.find(id);
            if (item != null) {
                return item;
            }
        }
        return null;
    }

    /** All that it lists, in the order of a saved file. */
    public Stream<Item> items() {
        return lists().stream().<Item>flatMap(List::stream);
    }

    private List<Items<? extends Item>> lists() {
        return List.of(bodies, joints, queries, markers, instances);
    }
}
