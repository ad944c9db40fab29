package dev.plumbline.debug.history;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;

/** A scene gives a joint in world space, as its bodies stand at load. This restates one for other poses. */
public final class JointPoses {
    /** How a body has moved: a point of it goes from {@code from + r} to {@code to + turn(r)}. */
    public record Shift(Vec3 from, Vec3 to, Quat turn) {
        public static final Shift NONE = new Shift(Vec3.ZERO, Vec3.ZERO, Quat.IDENTITY);

        public static Shift between(Body before, Body after) {
            return new Shift(
                    before.startPosition(),
                    after.startPosition(),
                    after.startRotation()
                            .quat()
                            .times(before.startRotation().quat().inverse()));
        }

        Vec3 carry(Vec3 point) {
            return to.plus(turn.rotate(point.minus(from)));
        }
    }

    private JointPoses() {}

    /** The same joint once its bodies have moved. Its limits keep their places, but a spring now rests where it is. */
    public static Joint carried(Joint joint, Shift a, Shift b) {
        Vec3 anchor = joint.anchor() == null ? a.from : joint.anchor();
        Vec3 axis = joint.axis().normalized();
        Joint moved = joint.withAnchor(a.carry(anchor));
        Joint.Limits limits = joint.limits();
        if (joint.type() == JointType.DISTANCE) {
            Vec3 other = joint.anchorB() != null ? joint.anchorB() : joint.b() == null ? anchor : b.from;
            return moved.withAnchorB(b.carry(other));
        } else if (joint.type() == JointType.FIXED) {
            return moved;
        }
        moved = moved.withAxis(b.turn.rotate(axis));
        if (limits == null || joint.type() == JointType.BALL) {
            return moved;
        }
        double gone = joint.type() == JointType.SLIDER
                ? a.carry(anchor).minus(b.carry(anchor)).dot(moved.axis())
                : twist(b.turn.inverse().times(a.turn), axis, (limits.min() + limits.max()) / 2);
        return moved.withLimits(new Joint.Limits(limits.min() - gone, limits.max() - gone));
    }

    /** Degrees about an axis. Of the angles a whole turn apart, it is the nearest to the expected one. */
    private static double twist(Quat turn, Vec3 axis, double expected) {
        double degrees = Math.toDegrees(2 * StrictMath.atan2(turn.xyz().dot(axis), turn.w()));
        return degrees - 360 * Math.rint((degrees - expected) / 360);
    }
}
