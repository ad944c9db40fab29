package dev.plumbline.plugins.usd;

import dev.plumbline.plugins.support.CollisionFilter;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Writes layers and masks as collision groups, each of which lists the groups that it does not collide with.
 *
 * <p>With a group for each layer and mask in use, a collider is in one group, which is all that some simulators take. But the
 * lists then grow as the square of the number of masks. So past a limit there are two groups for each layer: the bodies on it, and
 * the bodies that ignore it. A body is then in several groups, and the file grows in proportion to the bodies.
 */
final class UsdFilters {
    /** Layers alone never need more groups than this. */
    private static final int MOST_SINGLE_GROUPS = 64;

    private final Scene scene;
    private final Prim physics;
    private final Transfer transfer;
    private final Map<CollisionFilter, List<Member>> members = new LinkedHashMap<>();

    private record Member(Prim body, List<Prim> colliders) {}

    UsdFilters(Scene scene, Prim physics, Transfer transfer) {
        this.scene = scene;
        this.physics = physics;
        this.transfer = transfer;
    }

    void add(Body body, Prim prim, List<Prim> colliders) {
        if (!colliders.isEmpty()) {
            members.computeIfAbsent(CollisionFilter.of(scene, body), key -> new ArrayList<>())
                    .add(new Member(prim, colliders));
        }
    }

    void write() {
        if (members.size() <= MOST_SINGLE_GROUPS) {
            groupByFilter();
        } else {
            groupByLayer();
            transfer.rough(
                    null,
                    "with more than " + MOST_SINGLE_GROUPS
                            + " different masks a body is in several collision groups, which not every simulator takes");
        }
    }

    private void groupByFilter() {
        Map<CollisionFilter, Prim> groups = new LinkedHashMap<>();
        members.forEach((filter, bodies) -> groups.put(
                filter, onLayer(filter.layer(), bodies.stream().flatMap(member -> member.colliders.stream()))));
        groups.forEach((filter, group) -> deny(
                group,
                groups.entrySet().stream()
                        .filter(other -> !filter.collidesWith(other.getKey()))
                        .map(Map.Entry::getValue)
                        .toList()));
    }

    private void groupByLayer() {
        for (String layer : scene.layerNames()) {
            List<Prim> on = bodies(filter -> filter.layer().equals(layer));
            if (on.isEmpty()) {
                continue;
            }
            Prim group = onLayer(layer, on.stream());
            List<Prim> ignoring = bodies(filter -> !filter.meets().contains(layer));
            if (!ignoring.isEmpty()) {
                Prim others = group("ignores_" + layer, ignoring.stream());
                deny(others, List.of(group));
                deny(group, List.of(others));
            }
        }
    }

    /** A collection takes in all that is under a prim, so one target stands for all of a body's colliders. */
    private List<Prim> bodies(Predicate<CollisionFilter> wanted) {
        return members.entrySet().stream()
                .filter(entry -> wanted.test(entry.getKey()))
                .flatMap(entry -> entry.getValue().stream().map(Member::body))
                .toList();
    }

    private Prim onLayer(String layer, Stream<Prim> included) {
        return group(layer, included).set("custom string plumbline:layer", Prim.quote(layer));
    }

    private Prim group(String name, Stream<Prim> included) {
        return physics.child("PhysicsCollisionGroup", name)
                .set("rel collection:colliders:includes", Prim.array(included.map(Prim::target)));
    }

    private static void deny(Prim group, List<Prim> denied) {
        if (!denied.isEmpty()) {
            group.set("rel physics:filteredGroups", Prim.array(denied.stream().map(Prim::target)));
        }
    }
}
