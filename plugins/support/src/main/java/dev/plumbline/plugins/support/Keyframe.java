package dev.plumbline.plugins.support;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A pose in the world at a time in seconds, for formats that animate. */
public record Keyframe(double time, Pose pose) {
    /** The keys of a body's path. No rotation is the long way round from the one before. */
    public static List<Keyframe> ofPath(Body body, MotionPath path) {
        List<Keyframe> frames = new ArrayList<>();
        Quat last = body.startRotation().quat();
        for (MotionPath.Key key : path.keys()) {
            Rotation rotation = key.rotation();
            last = rotation == null ? last : nearest(rotation.quat(), last);
            frames.add(new Keyframe(key.time(), new Pose(key.position(), last)));
        }
        return frames;
    }

    public static boolean turns(MotionPath path) {
        return path.keys().stream().anyMatch(key -> key.rotation() != null);
    }

    /** One whole turn of a body that spins, in quarters. */
    public static List<Keyframe> ofSpin(Body body) {
        double quarter = Math.PI / 2 / body.spin().length();
        Pose start = body.startPose();
        return IntStream.rangeClosed(0, 4)
                .mapToObj(i -> new Keyframe(
                        i * quarter,
                        new Pose(
                                start.position(),
                                Quat.aboutAxis(body.spin(), 90.0 * i).times(start.rotation()))))
                .toList();
    }

    private static Quat nearest(Quat q, Quat to) {
        return q.times(to.inverse()).w() < 0 ? new Quat(-q.x(), -q.y(), -q.z(), -q.w()) : q;
    }
}
