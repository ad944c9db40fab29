package dev.plumbline.scene.script;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Collider;
import dev.plumbline.core.ColliderQuery;
import dev.plumbline.core.ColliderSet;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.behaviour.Tick;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A collider set that follows the world's solid static convex shapes. It is no part of a snapshot: before each question
 * it compares itself with the world, and a set's answers do not depend on how it came by what it holds.
 */
final class Nearby {
    /** Marks the tag of a body that the document does not have, which loses a tie with one that it has. */
    private static final long ADDED = 1L << 62;

    private final Stage stage;
    private final ColliderSet set = new ColliderSet();
    private final ColliderQuery query = new ColliderQuery();
    private final Map<Long, Placed> placed = new HashMap<>();
    private final Map<String, List<String>> members = new HashMap<>();
    private final Set<String> loadedGroups = new HashSet<>();
    private Set<String> changed = Set.of();
    private boolean filled;

    private record Placed(String id, ShapeDef shape, Vec3 position, Quat rotation) {}

    Nearby(Stage stage) {
        this.stage = stage;
    }

    Tick.@Nullable Nearest nearest(Vec3 point, double maxDistance) {
        catchUp();
        if (!set.nearest(point, maxDistance, query)) {
            return null;
        }
        Placed body =
                Objects.requireNonNull(placed.get(set.collider(query.collider()).tag()));
        return new Tick.Nearest(body.id, query.point(), query.normal(), query.distance());
    }

    private void catchUp() {
        if (!filled) {
            filled = true;
            for (Body body : stage.scene().bodies()) {
                update(body.id());
                if (body.group() != null) {
                    members.computeIfAbsent(body.group(), id -> new ArrayList<>())
                            .add(body.id());
                    if (stage.world().group(body.group()).isLoaded()) {
                        loadedGroups.add(body.group());
                    }
                }
            }
        }
        for (ColliderGroup group : stage.scene().groups()) {
            boolean loaded = stage.world().group(group.id()).isLoaded();
            if (loaded ? loadedGroups.add(group.id()) : loadedGroups.remove(group.id())) {
                members.getOrDefault(group.id(), List.of()).forEach(this::update);
            }
        }
        // A restore may have undone the changes that the last question saw.
        changed.forEach(this::update);
        changed = stage.registry().changedIds();
        changed.forEach(this::update);
    }

    private void update(String id) {
        int position = stage.scene().bodies().positionOf(id);
        long tag = position >= 0 ? position : ADDED | (id.chars().asLongStream().reduce(0, Memory::mix) >>> 2);
        Placed now = inWorld(id);
        if (Objects.equals(now, placed.get(tag))) {
            return;
        }
        set.remove(tag);
        placed.remove(tag);
        if (now != null) {
            List<Collider> colliders =
                    Leaves.of(stage.scene(), now.shape, new Pose(now.position, now.rotation)).stream()
                            .filter(Leaf::isConvex)
                            .map(leaf -> Collider.of(
                                            leaf.collider(),
                                            leaf.pose().position(),
                                            leaf.pose().rotation())
                                    .withTag(tag))
                            .toList();
            set.add(tag, colliders);
            placed.put(tag, now);
        }
    }

    private @Nullable Placed inWorld(String id) {
        World world = stage.world();
        BodyId handle = stage.registry().find(id);
        Body added = stage.registry().addedBody(id);
        Body body = added != null ? added : stage.scene().bodies().find(id);
        if (handle == null || body == null || body.sensor()) {
            return null;
        }
        return world.isLoaded(handle) && world.type(handle) == BodyType.STATIC
                ? new Placed(id, body.shape(), world.position(handle), world.rotation(handle))
                : null;
    }
}
