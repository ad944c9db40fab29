package dev.plumbline.debug.history;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes a path for each kinematic body of an {@link Excerpt} that moves without an action, from its poses in the later ticks. */
final class PosePaths {
    /** Metres. A path's key is dropped if it is this near to the line of its neighbours. */
    private static final double STRAIGHT = 1e-7;

    private final Scene scene;
    private final Frame frame;

    /** By id, the keys of the bodies that are still followed. */
    private final Map<String, List<MotionPath.Key>> open = new HashMap<>();

    /** The same for those to which an action has since given another path, or none. */
    private final Map<String, List<MotionPath.Key>> ended = new HashMap<>();

    /**
     * @param frame the one that the excerpt starts at
     * @param bodies the excerpt's, by id
     */
    PosePaths(Scene scene, Frame frame, Map<String, Body> bodies) {
        this.scene = scene;
        this.frame = frame;
        for (Frame.BodyState state : frame.bodies().values()) {
            Body body = bodies.get(state.id());
            boolean isChild = body != null && body.parent() != null;
            if (state.type() == BodyType.KINEMATIC && !mayBeScripted(state.id()) && !isChild) {
                open.put(state.id(), new ArrayList<>());
            }
        }
    }

    boolean isIdle() {
        return open.isEmpty();
    }

    /** Takes note of the next action, and says whether the excerpt needs it. A seek's jump is in the poses already. */
    boolean keeps(Action.Effect effect) {
        List<MotionPath.Key> keys = open.get(effect.target());
        if (keys != null && effect instanceof Action.Change set && set.sets("path")) {
            ended.put(effect.target(), open.remove(effect.target()));
        } else if (effect instanceof Action.Move || drivesStillBody(effect)) {
            open.remove(effect.target());
        }
        return keys == null || !(effect instanceof Action.Seek);
    }

    /** Takes the poses of the next tick. */
    void take(Frame later) {
        double time = (later.tick() - frame.tick()) / scene.settings().tickRate();
        open.forEach((id, keys) -> {
            Frame.BodyState state = later.bodies().get(id);
            if (state != null) {
                extend(keys, new MotionPath.Key(time, state.position(), Rotation.of(state.rotation())));
            }
        });
    }

    /** The body with its path, or as it is if it needs none. */
    Body driven(Body body) {
        List<MotionPath.Key> keys = ended.getOrDefault(body.id(), open.get(body.id()));
        if (keys == null) {
            return body;
        }
        MotionPath.Key first = keys.get(0);
        boolean turns = body.spin().length() == 0
                && keys.stream().anyMatch(key -> !Objects.equals(key.rotation(), first.rotation()));
        if (!turns && keys.stream().allMatch(key -> key.position().equals(first.position()))) {
            return body;
        }
        List<MotionPath.Key> kept = new ArrayList<>();
        keys.forEach(key -> extend(kept, turns ? key : new MotionPath.Key(key.time(), key.position(), null)));
        MotionPath authored =
                Objects.requireNonNull(frame.definition(scene, body.id())).path();
        return body.withPath(MotionPath.of(kept)
                .withMode(MotionPath.Mode.ONCE)
                .withTeleport(authored != null && authored.teleport()));
    }

    /** Whether an action sets a body going that has no path yet. A path made from its poses would be in the way. */
    private boolean drivesStillBody(Action.Effect effect) {
        Body body = frame.definition(scene, effect.target());
        return effect instanceof Action.Change set
                && (set.sets("spin") || set.sets("parent"))
                && body != null
                && body.path() == null;
    }

    /** A behaviour goes on moving what it moved, and a path would stop it. It cannot have moved a body that had one. */
    private boolean mayBeScripted(String id) {
        Body body = frame.definition(scene, id);
        return !scene.behaviours().isEmpty() && body != null && body.path() == null;
    }

    /** Adds a key, in place of the last if the path goes straight through that. */
    private static void extend(List<MotionPath.Key> keys, MotionPath.Key next) {
        if (keys.size() >= 2) {
            MotionPath.Key first = keys.get(keys.size() - 2);
            MotionPath.Key middle = keys.get(keys.size() - 1);
            double share = (middle.time() - first.time()) / (next.time() - first.time());
            Vec3 onLine = first.position().lerp(next.position(), share);
            if (onLine.distanceTo(middle.position()) < STRAIGHT
                    && Objects.equals(first.rotation(), middle.rotation())
                    && Objects.equals(middle.rotation(), next.rotation())) {
                keys.remove(keys.size() - 1);
            }
        }
        keys.add(next);
    }
}
