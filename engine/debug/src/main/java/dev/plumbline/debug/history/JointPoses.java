package dev.plumbline.debug.history;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Joint;
import org.jspecify.annotations.Nullable;

/** A scene gives a joint in world space, as its bodies stand at load. This restates one for other poses. */
public final class JointPoses {
    /** How a body has moved: a point of it goes from {@code from + r} to {@code to + turn(r)}. */
    public record Shift(Vec3 from, Vec3 to, Quat turn) {
        public static final Shift NONE = new Shift(Vec3.ZERO, Vec3.ZERO, Quat.IDENTITY);

        public static Shift between(Pose before, Pose after) {
            return new Shift(
                    before.position(),
                    after.position(),
                    after.rotation().times(before.rotation().inverse()));
        }

        Vec3 carry(Vec3 point) {
            return to.plus(turn.rotate(point.minus(from)));
        }
    }

    private JointPoses() {}

    /** The same joint with its anchors and axis where its bodies have taken them. A spring now rests there. */
    public static Joint placed(Joint joint, Shift a, Shift b) {
        Vec3 anchor = anchor(joint, a);
        Joint moved = joint.withAnchor(a.carry(anchor));
        if (joint.type() == JointType.DISTANCE) {
            Vec3 other = joint.anchorB() != null ? joint.anchorB() : joint.b() == null ? anchor : b.from;
            return moved.withAnchorB(b.carry(other));
        }
        return joint.type() == JointType.FIXED
                ? moved
                : moved.withAxis(b.turn.rotate(joint.axis().normalized()));
    }

    /** How far the zero of a joint's positions moves with its bodies. An angle is the one nearest to the expected. */
    public static double travel(Joint joint, Shift a, Shift b, double expected) {
        Vec3 axis = joint.axis().normalized();
        return switch (joint.type()) {
            case HINGE, BALL -> twist(b.turn.inverse().times(a.turn), axis, expected);
            case SLIDER ->
                a.carry(anchor(joint, a)).minus(b.carry(anchor(joint, a))).dot(b.turn.rotate(axis));
            case DISTANCE, FIXED -> 0;
        };
    }

    /** Whether a ball joint with a cone has swung. Restated, its cone lies about where it now points. */
    static boolean hasSwung(Joint joint, Shift a, Shift b) {
        Vec3 axis = joint.axis().normalized();
        return joint.type() == JointType.BALL
                && joint.limits() != null
                && a.turn.rotate(axis).distanceTo(b.turn.rotate(axis)) > Math.toRadians(0.1);
    }

    /** The same joint with its limits and target in the same places, but counted from another zero. */
    public static Joint countedFrom(Joint joint, double zero) {
        Joint.Motor motor = joint.motor();
        return joint.withLimits(joint.type() == JointType.BALL ? joint.limits() : less(joint.limits(), zero))
                .withTwist(less(joint.twist(), zero))
                .withMotor(
                        motor == null || motor.target() == null
                                ? motor
                                : new Joint.Motor(motor.speed(), motor.maxForce(), motor.target() - zero));
    }

    private static Joint.@Nullable Limits less(Joint.@Nullable Limits limits, double zero) {
        return limits == null ? null : new Joint.Limits(limits.min() - zero, limits.max() - zero);
    }

    private static Vec3 anchor(Joint joint, Shift a) {
        return joint.anchor() == null ? a.from : joint.anchor();
    }

    /** Degrees about an axis. Of the angles a whole turn apart, it is the nearest to the expected one. */
    private static double twist(Quat turn, Vec3 axis, double expected) {
        double degrees = Math.toDegrees(2 * StrictMath.atan2(turn.xyz().dot(axis), turn.w()));
        return degrees - 360 * Math.rint((degrees - expected) / 360);
    }
}
