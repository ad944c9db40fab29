package dev.plumbline.core.internal.move;

import dev.plumbline.core.BodyPath;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.Quat;
import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A path's keys, and the pose between them at any time. Immutable. */
public final class Route {
    public final BodyPath.Mode mode;
    public final boolean teleport;
    public final boolean sweep;
    /** Whether the keys set the rotation. */
    public final boolean turns;

    public final long fingerprint;

    public final boolean smooth;

    private final double[] times;
    private final double[] poses;

    /** A key with no rotation has that of the key before it, and the first one {@code own}. */
    public Route(List<BodyPath.Key> keys, BodyPath.Mode mode, boolean smooth, MoveKind kind, Q4 own) {
        this.mode = mode;
        this.smooth = smooth;
        teleport = kind.teleports();
        sweep = kind.sweeps();
        times = new double[keys.size()];
        poses = new double[Bodies.POSE * keys.size()];
        Q4 rotation = new Q4().set(own);
        for (int i = 0; i < keys.size(); i++) {
            BodyPath.Key key = keys.get(i);
            times[i] = key.time();
            new V3().set(key.position()).store(poses, Bodies.POSE * i);
            Quat given = key.rotation();
            (given == null ? rotation : Require.rotation("rotation", given, rotation))
                    .store(poses, Bodies.POSE * i + 3);
        }
        turns = keys.stream().anyMatch(key -> key.rotation() != null);
        fingerprint = Hashing.mix(
                Hashing.mix(Arrays.hashCode(times), Arrays.hashCode(poses)),
                (mode + " " + kind + smooth + turns).hashCode());
    }

    /** The path that it was made from. If any key had a rotation, all have one. */
    public BodyPath path() {
        List<BodyPath.Key> keys = IntStream.range(0, times.length)
                .mapToObj(i -> new BodyPath.Key(
                        times[i],
                        new V3().load(poses, Bodies.POSE * i).toVec3(),
                        turns ? new Q4().load(poses, Bodies.POSE * i + 3).toQuat() : null))
                .toList();
        return BodyPath.through(keys).withMode(mode).withSmoothing(smooth).withMoves(MoveKind.of(teleport, sweep));
    }

    public double[] times() {
        return times.clone();
    }

    /** A position and a quaternion for each key. */
    public double[] poses() {
        return poses.clone();
    }

    public double duration() {
        return times[times.length - 1];
    }

    /** Writes the pose at a time from 0 to the duration. */
    public void poseAt(double time, V3 position, Q4 rotation, Q4 next, V3 scratch) {
        int found = Arrays.binarySearch(times, time);
        int key = Math.max(0, found >= 0 ? found : ~found - 1);
        position.load(poses, Bodies.POSE * key);
        rotation.load(poses, Bodies.POSE * key + 3);
        if (found >= 0 || key + 1 == times.length) {
            return;
        }
        double share = Math.max(0, (time - times[key]) / (times[key + 1] - times[key]));
        share = smooth ? share * share * (3 - 2 * share) : share;
        position.addScaled(scratch.load(poses, Bodies.POSE * (key + 1)).sub(position), share);
        next.load(poses, Bodies.POSE * (key + 1) + 3)
                .turnFrom(rotation, scratch)
                .scale(share);
        rotation.turn(scratch.x, scratch.y, scratch.z);
    }
}
