package dev.plumbline.plugins.godot;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Keyframe;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** Writes a body's path and spin, each as an animation player that starts by itself. */
final class GodotAnimations {
    private static final int FEWEST_STEPS = 16;
    private static final int MOST_STEPS = 256;

    /** Metres by which the straight steps of a smooth path may be ahead or behind. */
    private static final double SMOOTH_TOLERANCE = 0.002;

    private static final String LOOP = "1";

    private GodotAnimations() {}

    static void add(Body body, Node node, Resources resources, Transfer transfer) {
        MotionPath path = body.path();
        boolean spins = body.spin().length() > 0;
        if (spins) {
            List<Keyframe> turn = local(Keyframe.ofSpin(body), node);
            play(node, "spin", track(animation(turn, LOOP), 0, true, turn), resources);
        }
        if (path == null || path.keys().size() < 2) {
            return;
        }
        List<Keyframe> frames = local(Keyframe.ofPath(body, path), node);
        if (path.ease() == MotionPath.Ease.SMOOTH) {
            frames = smoothed(frames);
            transfer.rough(body.id(), "its smooth path is many straight steps between keys");
        }
        String mode =
                switch (path.mode()) {
                    case ONCE -> "0";
                    case LOOP -> LOOP;
                    case PINGPONG -> "2";
                };
        Section animation = track(animation(frames, mode), 0, false, frames);
        play(node, "path", Keyframe.turns(path) ? track(animation, 1, true, frames) : animation, resources);
        if (!body.sensor() && (spins || Keyframe.turns(path))) {
            // A synced body goes back to its last pose after each change, so the second of two would undo the first.
            node.properties.set("sync_to_physics", false);
        }
    }

    /** The keys in the frame of the node's parent, spelt alike for every instance of a prefab. */
    private static List<Keyframe> local(List<Keyframe> keys, Node node) {
        Pose parent = Objects.requireNonNull(node.parent).pose;
        if (parent.isIdentity()) {
            return keys;
        }
        Pose back = parent.inverse();
        // A quaternion and its negative are one rotation.
        double sign = back.times(keys.get(0).pose()).rotation().w() < 0 ? -1 : 1;
        List<Keyframe> frames = new ArrayList<>();
        for (Keyframe key : keys) {
            Pose pose = back.times(key.pose());
            Quat q = pose.rotation();
            Vec3 xyz = Node.rounded(q.xyz().times(sign));
            Quat turn = new Quat(xyz.x(), xyz.y(), xyz.z(), Node.rounded(sign * q.w()));
            frames.add(new Keyframe(key.time(), new Pose(Node.rounded(pose.position()), turn)));
        }
        return frames;
    }

    private static List<Keyframe> smoothed(List<Keyframe> keys) {
        List<Keyframe> frames = new ArrayList<>(keys.subList(0, 1));
        for (int i = 1; i < keys.size(); i++) {
            Keyframe from = keys.get(i - 1);
            Keyframe to = keys.get(i);
            int steps = steps(from.pose().position().distanceTo(to.pose().position()));
            for (int step = 1; step <= steps; step++) {
                double t = (double) step / steps;
                frames.add(new Keyframe(
                        from.time() + t * (to.time() - from.time()), from.pose().lerp(to.pose(), t * t * (3 - 2 * t))));
            }
        }
        return frames;
    }

    /** The second derivative of 3t² − 2t³ is at most 6, so each of n chords is within 6 / 8n² of it. */
    private static int steps(double metres) {
        int steps = FEWEST_STEPS;
        while (steps < MOST_STEPS && 0.75 * metres / (steps * steps) > SMOOTH_TOLERANCE) {
            steps *= 2;
        }
        return steps;
    }

    private static Section animation(List<Keyframe> frames, String loopMode) {
        return new Section().set("length", frames.get(frames.size() - 1).time()).set("loop_mode", loopMode);
    }

    private static Section track(Section animation, int number, boolean rotation, List<Keyframe> frames) {
        StringJoiner keys = new StringJoiner(", ", "PackedFloat32Array(", ")");
        for (Keyframe frame : frames) {
            Quat q = frame.pose().rotation();
            // After the time comes the transition, where 1 is linear.
            keys.add(Numbers.list(frame.time(), 1))
                    .add(
                            rotation
                                    ? Numbers.list(q.x(), q.y(), q.z(), q.w())
                                    : Numbers.list(frame.pose().position()));
        }
        String track = "tracks/" + number + "/";
        return animation
                .set(track + "type", Section.quote(rotation ? "rotation_3d" : "position_3d"))
                .set(track + "enabled", true)
                .set(track + "path", "NodePath(\".\")")
                .set(track + "interp", "1")
                .set(track + "loop_wrap", false)
                .set(track + "keys", keys.toString());
    }

    private static void play(Node body, String name, Section animation, Resources resources) {
        String entry = "{" + Section.quote(name) + ": " + resources.add("Animation", animation) + "}";
        String library = resources.add("AnimationLibrary", new Section().set("_data", entry));
        // Mode 0 moves the body with the physics frames.
        body.child("AnimationPlayer", Affine.IDENTITY)
                .properties
                .set("callback_mode_process", "0")
                .set("libraries", "{\"\": " + library + "}")
                .set("autoplay", Section.quote(name));
    }
}
