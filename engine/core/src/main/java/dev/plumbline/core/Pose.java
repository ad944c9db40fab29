package dev.plumbline.core;

/** An immutable position and unit rotation: the frame of a body, or a rigid motion. It turns first and then moves. */
public record Pose(Vec3 position, Quat rotation) {
    public static final Pose IDENTITY = at(Vec3.ZERO);

    /** The pose at a position, not turned. */
    public static Pose at(Vec3 position) {
        return new Pose(position, Quat.IDENTITY);
    }

    /** The motion that turns things about a point. */
    public static Pose turning(Vec3 pivot, Quat turn) {
        return new Pose(pivot.minus(turn.rotate(pivot)), turn);
    }

    /** Where a point that is given in this frame is outside it. */
    public Vec3 apply(Vec3 local) {
        return position.plus(rotation.rotate(local));
    }

    /** The pose that {@code local}, given in this frame, has outside it. */
    public Pose times(Pose local) {
        return new Pose(apply(local.position), rotation.times(local.rotation));
    }

    public Pose inverse() {
        Quat back = rotation.inverse();
        return new Pose(back.rotate(position).negated(), back);
    }

    /** The pose that is a share of the way to another, from 0 to 1. It turns at a steady rate, and the short way. */
    public Pose lerp(Pose to, double share) {
        Quat turn = to.rotation.times(rotation.inverse());
        Vec3 axis = turn.w() < 0 ? turn.xyz().negated() : turn.xyz();
        double degrees = StrictMath.toDegrees(2 * StrictMath.atan2(axis.length(), Math.abs(turn.w())));
        return new Pose(
                position.lerp(to.position, share),
                Quat.aboutAxis(axis, degrees * share).times(rotation));
    }

    /** Whether it moves nothing by more than rounding does. */
    public boolean isIdentity() {
        return position.length() + rotation.xyz().length() < 1e-9;
    }

    /** The direction of one of this frame's axes: 0 for X, 1 for Y and 2 for Z. */
    public Vec3 axis(int axis) {
        return rotation.rotate(Vec3.unit(axis));
    }
}
