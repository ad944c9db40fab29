package dev.plumbline.editor.geometry;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;

/** A place and a turn: the frame of a body, or a rigid motion. */
public record Pose(Vec3 position, Quat rotation) {
    public static final Pose IDENTITY = at(Vec3.ZERO);

    public static Pose at(Vec3 position) {
        return new Pose(position, Quat.IDENTITY);
    }

    /** The motion that turns things about a point. */
    public static Pose turning(Vec3 pivot, Quat turn) {
        return new Pose(pivot.minus(turn.rotate(pivot)), turn);
    }

    public Vec3 apply(Vec3 local) {
        return position.plus(rotation.rotate(local));
    }

    /** The pose that {@code local}, given in this frame, has outside it. */
    public Pose apply(Pose local) {
        return new Pose(apply(local.position), rotation.times(local.rotation));
    }

    public Pose inverse() {
        Quat back = rotation.inverse();
        return new Pose(back.rotate(position).times(-1), back);
    }

    public Vec3 axis(int index) {
        return rotation.rotate(Axes.unit(index));
    }
}
