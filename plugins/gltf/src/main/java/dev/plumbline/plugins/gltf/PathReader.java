package dev.plumbline.plugins.gltf;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.Keyframe;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.geometry.Affine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Turns the animations of bodies' nodes into paths. */
final class PathReader {
    private final Document document;
    private final ImportedBodies imported;

    /** The keys of one animated field, in the frame of the node's parent. */
    private record Track(List<Keyframe> frames, boolean smooth, boolean exact, boolean once) {
        Pose at(double time) {
            int index = Collections.binarySearch(
                    frames, new Keyframe(time, Pose.IDENTITY), Comparator.comparingDouble(Keyframe::time));
            int after = -index - 1;
            if (index >= 0 || after == 0 || after == frames.size()) {
                return frames.get(index >= 0 ? index : Math.max(0, after - 1)).pose();
            }
            Keyframe from = frames.get(after - 1);
            return from.pose()
                    .lerp(
                            frames.get(after).pose(),
                            (time - from.time()) / (frames.get(after).time() - from.time()));
        }
    }

    PathReader(Document document, ImportedBodies imported) {
        this.document = document;
        this.imported = imported;
    }

    void read(Map<Integer, Node> nodes) throws SceneException {
        Map<Node, Map<String, Track>> animated = new LinkedHashMap<>();
        for (JsonValue animation : document.root.get("animations").items()) {
            for (JsonValue channel : animation.get("channels").required().items()) {
                JsonValue target = channel.get("target").required();
                Node node =
                        target.has("node") ? nodes.get(target.get("node").indexIn(document.root.get("nodes"))) : null;
                String field = target.get("path").required().word();
                Body body = imported.at(node);
                boolean turns = field.equals("rotation");
                if (node == null || (turns && body != null && body.spin().length() > 0)) {
                    // The first is not in the scene, and the second only shows the spin to viewers.
                    continue;
                }
                if (body == null
                        || body.type() == BodyType.DYNAMIC
                        || !(turns || field.equals("translation"))
                        || animated.getOrDefault(node, Map.of()).containsKey(field)) {
                    document.transfer.lost(body == null ? node.label() : body.id(), "an animation of its " + field);
                } else {
                    JsonValue sampler = channel.get("sampler").in(animation.get("samplers"));
                    animated.computeIfAbsent(node, key -> new TreeMap<>())
                            .put(
                                    field,
                                    track(
                                            sampler,
                                            turns,
                                            Extras.ours(animation).get("once").flag()));
                }
            }
        }
        for (Map.Entry<Node, Map<String, Track>> entry : animated.entrySet()) {
            Body body = Objects.requireNonNull(imported.at(entry.getKey()));
            imported.bodies.put(
                    body.id(),
                    body.withType(BodyType.KINEMATIC).withPath(path(body, entry.getKey(), entry.getValue())));
        }
    }

    private Track track(JsonValue sampler, boolean turns, boolean once) throws SceneException {
        String interpolation = sampler.get("interpolation").oneOf("linear", "step", "cubicspline");
        boolean cubic = interpolation.equals("cubicspline");
        int width = turns ? 4 : 3;
        int stride = cubic ? 3 * width : width;
        document.limits.count(ImportLimit.KEYS, document.accessors.count(sampler.get("input")), sampler);
        double[] times = document.accessors.read(sampler.get("input"), 1);
        if (times.length == 0 || document.accessors.count(sampler.get("output")) != times.length * stride / width) {
            throw sampler.error("its output must have a value for each of its " + Numbers.count(times.length, "time"));
        }
        double[] values = document.accessors.read(sampler.get("output"), width);
        List<Keyframe> frames = new ArrayList<>();
        for (int i = 0; i < times.length; i++) {
            if (i == 0 ? times[0] < 0 : times[i] <= times[i - 1]) {
                throw sampler.get("input").error("times must rise from 0 or more");
            }
            int at = i * stride + (cubic ? width : 0);
            frames.add(new Keyframe(
                    times[i],
                    turns
                            ? new Pose(Vec3.ZERO, Node.unit(values, at, sampler.get("output")))
                            : new Pose(Vec3.at(values, at / 3), Quat.IDENTITY)));
        }
        // A cubic curve whose tangents are all zero is 3t² − 2t³.
        boolean smooth =
                cubic && IntStream.range(0, values.length).allMatch(i -> i % stride / width == 1 || values[i] == 0);
        return new Track(frames, smooth, smooth || !(cubic || interpolation.equals("step")), once);
    }

    private MotionPath path(Body body, Node node, Map<String, Track> tracks) throws SceneException {
        Track moves = tracks.get("translation");
        Track turns = tracks.get("rotation");
        Set<Double> times = new TreeSet<>(List.of(0.0));
        tracks.values().forEach(track -> track.frames.forEach(frame -> times.add(frame.time())));
        Pose rest = new Pose(node.json.get("translation").vector(0), Node.rotation(node.json));
        Affine scale = Affine.scaling(node.json.get("scale").vector(1));
        List<MotionPath.Key> keys = new ArrayList<>();
        for (double time : times) {
            Pose local = new Pose(
                    (moves == null ? rest : moves.at(time)).position(),
                    (turns == null ? rest : turns.at(time)).rotation());
            Pose pose =
                    node.above(document).times(Affine.of(local)).times(scale).pose();
            keys.add(new MotionPath.Key(
                    time, Rounding.denoise(pose.position()), turns == null ? null : Rounding.denoise(pose.rotation())));
        }
        boolean smooth =
                tracks.values().stream().allMatch(track -> track.smooth && track.frames.size() == times.size());
        if (!smooth && tracks.values().stream().anyMatch(track -> track.smooth || !track.exact)) {
            document.transfer.rough(body.id(), "its path runs straight from each key of the animation to the next");
        }
        MotionPath path = MotionPath.of(keys).withEase(smooth ? MotionPath.Ease.SMOOTH : MotionPath.Ease.LINEAR);
        if (tracks.values().stream().anyMatch(Track::once)) {
            return path.withMode(MotionPath.Mode.ONCE);
        }
        return isThereAndBack(keys)
                ? path.withKeys(keys.subList(0, keys.size() / 2 + 1))
                : path.withMode(MotionPath.Mode.LOOP);
    }

    private static boolean isThereAndBack(List<MotionPath.Key> keys) {
        double end = keys.get(keys.size() - 1).time();
        return keys.size() % 2 == 1
                && IntStream.range(0, keys.size()).allMatch(i -> {
                    MotionPath.Key out = keys.get(i);
                    MotionPath.Key back = keys.get(keys.size() - 1 - i);
                    return out.position().equals(back.position())
                            && Objects.equals(out.rotation(), back.rotation())
                            && Math.abs(out.time() + back.time() - end) <= 1e-6 * end;
                });
    }
}
