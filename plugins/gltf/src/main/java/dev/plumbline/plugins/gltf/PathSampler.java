package dev.plumbline.plugins.gltf;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.Keyframe;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Makes the path of a body under one or more animated nodes. A path runs straight from key to key, so the sampler starts
 * with the animations' own keys, and halves each span in which the body would stray from them.
 */
final class PathSampler {
    /** How far a path may stray: metres, and the degrees that move a point 3 m away by as much. */
    private static final double DISTANCE = 1e-3;

    private static final double ANGLE = 0.02;

    /** The seconds that a jump takes, and the shortest span that is halved. */
    private static final double JUMP = 1e-3;

    private static final double SHORTEST = 1.0 / 120;

    /** How often the longest of several animations may repeat until all of them start over together. */
    private static final int MOST_REPEATS = 16;

    private final Document document;
    private final Body body;
    private final List<Animations.Motion> chain;
    private final JsonValue place;
    private final double period;
    private final List<MotionPath.Key> keys = new ArrayList<>();

    /**
     * @param body as the file places it
     * @param chain the motions of its node and of those above it, from the lowest up
     */
    PathSampler(Document document, Body body, List<Animations.Motion> chain) {
        this.document = document;
        this.body = body;
        this.chain = chain;
        this.place = chain.get(0).node.json;
        this.period = commonPeriod();
    }

    private double commonPeriod() {
        double longest =
                chain.stream().mapToDouble(motion -> motion.period).max().orElse(0);
        for (int repeats = 1; repeats <= MOST_REPEATS; repeats++) {
            double common = repeats * longest;
            if (chain.stream()
                    .allMatch(motion ->
                            motion.period == 0 || Math.abs(Math.IEEEremainder(common, motion.period)) < 1e-4)) {
                return common;
            }
        }
        document.transfer.rough(body.id(), "its animations differ in length, and all start over when the longest does");
        return longest;
    }

    private double repeats(Animations.Motion motion) {
        return motion.once || motion.period == 0 ? 1 : Math.max(1, Math.ceil((period - 1e-4) / motion.period));
    }

    /** How far the animations have moved the body from where the file places it, in the world's frame. */
    Pose shiftAt(double time) {
        Pose shift = Pose.IDENTITY;
        for (Animations.Motion motion : chain) {
            double done =
                    motion.period == 0 ? 0 : Math.min(repeats(motion) - 1, Math.floor(time / motion.period + 1e-9));
            shift = motion.shiftAt(time - done * motion.period).times(shift);
        }
        return shift;
    }

    MotionPath path() throws SceneException {
        NavigableSet<Double> times = keyTimes();
        boolean smooth = isSmooth(times.size());
        Keyframe last = null;
        for (double time : times) {
            Keyframe next = frame(time);
            if (last != null && !smooth) {
                fill(last, next);
            }
            add(next);
            last = next;
        }
        MotionPath path = MotionPath.of(keys).withEase(smooth ? MotionPath.Ease.SMOOTH : MotionPath.Ease.LINEAR);
        if (chain.stream().allMatch(motion -> motion.once)) {
            return path.withMode(MotionPath.Mode.ONCE);
        }
        return isThereAndBack()
                ? path.withKeys(keys.subList(0, keys.size() / 2 + 1))
                : path.withMode(MotionPath.Mode.LOOP);
    }

    private NavigableSet<Double> keyTimes() throws SceneException {
        NavigableSet<Double> times = new TreeSet<>(List.of(0.0, period));
        for (Animations.Motion motion : chain) {
            double repeats = repeats(motion);
            for (Track track : motion.tracks()) {
                document.limits.count(
                        ImportLimit.KEYS, (long) Math.min(1e12, (repeats - 1) * track.times().length), place);
                for (int done = 0; done < repeats; done++) {
                    double start = done * motion.period;
                    addTime(times, start, true);
                    for (double time : track.times()) {
                        addTime(times, start + time, track.steps);
                    }
                }
            }
        }
        return times;
    }

    private void addTime(NavigableSet<Double> times, double time, boolean jumps) {
        if (time <= period) {
            times.add(time);
            times.add(jumps ? Math.max(0, Rounding.denoise(time - JUMP)) : time);
        }
    }

    /** Whether the path's own easing is the animation's. An arc about a node elsewhere is not. */
    private boolean isSmooth(int keyCount) {
        Animations.Motion motion = chain.get(0);
        return chain.size() == 1
                && motion.tracks().stream().allMatch(track -> track.isSmooth() && track.times().length == keyCount)
                && (motion.rotation == null || motion.node.world.origin().distanceTo(body.position()) < DISTANCE);
    }

    private Keyframe frame(double time) {
        return new Keyframe(
                time,
                shiftAt(time).times(new Pose(body.position(), body.rotation().quat())));
    }

    private void fill(Keyframe from, Keyframe to) throws SceneException {
        if (to.time() - from.time() > SHORTEST
                && (strays(from, to, 0.5) || strays(from, to, 0.2) || strays(from, to, 0.8))) {
            Keyframe middle = frame((from.time() + to.time()) / 2);
            document.limits.count(ImportLimit.KEYS, 1, place);
            fill(from, middle);
            add(middle);
            fill(middle, to);
        }
    }

    private boolean strays(Keyframe from, Keyframe to, double share) {
        Pose straight = from.pose().lerp(to.pose(), share);
        Pose animated = frame(from.time() + share * (to.time() - from.time())).pose();
        return straight.position().distanceTo(animated.position()) > DISTANCE
                || straight.rotation()
                                .times(animated.rotation().inverse())
                                .xyz()
                                .length()
                        > Math.toRadians(ANGLE) / 2;
    }

    private void add(Keyframe frame) throws SceneException {
        // The keys of the body's own node were counted as they were read.
        document.limits.count(ImportLimit.KEYS, chain.size() - 1L, place);
        Vec3 position = frame.pose().position();
        LimitCounter.requireInRange(position, place);
        boolean turns = chain.stream().anyMatch(motion -> motion.rotation != null);
        keys.add(new MotionPath.Key(
                frame.time(),
                Rounding.denoise(position),
                turns ? Rounding.denoise(frame.pose().rotation()) : null));
    }

    private boolean isThereAndBack() {
        return keys.size() % 2 == 1
                && IntStream.range(0, keys.size()).allMatch(i -> {
                    MotionPath.Key out = keys.get(i);
                    MotionPath.Key back = keys.get(keys.size() - 1 - i);
                    return out.position().equals(back.position())
                            && Objects.equals(out.rotation(), back.rotation())
                            && Math.abs(out.time() + back.time() - period) <= 1e-6 * period;
                });
    }
}
