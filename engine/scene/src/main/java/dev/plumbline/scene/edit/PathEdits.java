package dev.plumbline.scene.edit;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Edits the keys of a kinematic body's path. */
public final class PathEdits {
    /** How fast a new leg of a path is travelled, in metres a second. */
    private static final double SPEED = 1.5;

    private PathEdits() {}

    public static List<MotionPath.Key> keys(Body body) {
        MotionPath path = body.path();
        return path == null ? List.of() : path.keys();
    }

    /** The body as a kinematic one that goes to and fro. */
    public static Body started(Body body, Vec3 travel) {
        MotionPath.Key first = new MotionPath.Key(0, body.position(), null);
        return body.withType(BodyType.KINEMATIC)
                .withPath(MotionPath.of(List.of(first, after(first, travel))).withEase(MotionPath.Ease.SMOOTH));
    }

    /** The body with a wait at each end of its path, long enough to step on and off. */
    static Body waiting(Body body) {
        List<MotionPath.Key> keys = new ArrayList<>(keys(body));
        MotionPath.Key first = keys.get(0);
        keys.replaceAll(PathEdits::later);
        keys.add(0, first);
        keys.add(later(keys.get(keys.size() - 1)));
        return withKeys(body, keys);
    }

    private static MotionPath.Key later(MotionPath.Key key) {
        return new MotionPath.Key(key.time() + 1, key.position(), key.rotation());
    }

    private static MotionPath.Key after(MotionPath.Key key, Vec3 travel) {
        double seconds = Math.max(0.5, Math.rint(travel.length() / SPEED * 2) / 2);
        return new MotionPath.Key(
                key.time() + seconds, Rounding.tidy(key.position().plus(travel)), key.rotation());
    }

    public static Pose poseOf(Body body, MotionPath.Key key) {
        Rotation rotation = key.rotation();
        return new Pose(key.position(), (rotation == null ? body.rotation() : rotation).quat());
    }

    /** The pose after a share of the way from a key to the next. */
    public static Pose between(Body body, int key, double share) {
        return poseOf(body, keys(body).get(key)).lerp(poseOf(body, keys(body).get(key + 1)), share);
    }

    /** Whether the next key has the same pose. */
    public static boolean waitsAfter(Body body, int index) {
        List<MotionPath.Key> keys = keys(body);
        return index + 1 < keys.size() && poseOf(body, keys.get(index)).equals(poseOf(body, keys.get(index + 1)));
    }

    /** Moves one key. Turning a key gives every key a rotation, as a path has them everywhere or nowhere. */
    public static Body keyMoved(Body body, int index, Pose motion) {
        List<MotionPath.Key> keys = new ArrayList<>(keys(body));
        if (Moves.turns(motion)) {
            if (body.spin().length() > 0) {
                throw new Refusal(body.id() + " has a spin, so its keys cannot be turned. Set its spin to 0 first.");
            }
            keys.replaceAll(key ->
                    key.rotation() != null ? key : new MotionPath.Key(key.time(), key.position(), body.rotation()));
        }
        // A wait is two keys in one place, and stays a wait.
        int first = index;
        while (first > 0 && waitsAfter(body, first - 1)) {
            first--;
        }
        for (int i = first; i == first || waitsAfter(body, i - 1); i++) {
            keys.set(i, Moves.moved(keys.get(i), motion));
        }
        return withKeys(body, keys);
    }

    /** Adds a key after this one: half way to the next, or further on if it is the last. */
    public static Body keyAdded(Body body, int index) {
        List<MotionPath.Key> keys = new ArrayList<>(keys(body));
        MotionPath.Key key = keys.get(index);
        if (index + 1 < keys.size()) {
            Pose pose = between(body, index, 0.5);
            keys.add(
                    index + 1,
                    new MotionPath.Key(
                            (key.time() + keys.get(index + 1).time()) / 2,
                            Rounding.tidy(pose.position()),
                            key.rotation() == null ? null : Poses.rotation(pose.rotation())));
        } else {
            Vec3 onward = key.position().minus(keys.get(Math.max(0, index - 1)).position());
            keys.add(after(
                    key, onward.length() == 0 ? Vec3.X : onward.normalized().times(2)));
        }
        return withKeys(body, keys);
    }

    /** Takes a key out. With only one left, the path goes and the body stays at that key. */
    public static Body keyRemoved(Body body, int index) {
        List<MotionPath.Key> keys = new ArrayList<>(keys(body));
        keys.remove(index);
        if (keys.isEmpty()) {
            return body.withPath(null);
        }
        double start = keys.get(0).time();
        keys.replaceAll(key -> new MotionPath.Key(key.time() - start, key.position(), key.rotation()));
        Body rest = withKeys(body, keys);
        return keys.size() > 1 ? rest : rest.withRotation(rest.startRotation()).withPath(null);
    }

    private static Body withKeys(Body body, List<MotionPath.Key> keys) {
        return body.withPosition(keys.get(0).position())
                .withPath(Objects.requireNonNull(body.path()).withKeys(keys));
    }
}
