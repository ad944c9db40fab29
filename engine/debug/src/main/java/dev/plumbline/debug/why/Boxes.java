package dev.plumbline.debug.why;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import java.util.List;

/** Sums on boxes along the axes. */
public final class Boxes {
    private Boxes() {}

    /** The box around a box that has been turned and moved. */
    public static Bounds placed(Bounds local, Vec3 position, Quat rotation) {
        Vec3 half = local.size().times(0.5);
        Vec3 reach = absolute(rotation.rotate(new Vec3(half.x(), 0, 0)))
                .plus(absolute(rotation.rotate(new Vec3(0, half.y(), 0))))
                .plus(absolute(rotation.rotate(new Vec3(0, 0, half.z()))));
        Vec3 centre = position.plus(rotation.rotate(local.centre()));
        return new Bounds(centre.minus(reach), centre.plus(reach));
    }

    /** How far a segment goes before it is in a box, or -1 if it never is. */
    static double entry(Bounds box, Vec3 start, Vec3 direction, double length) {
        double enter = 0;
        double leave = length;
        for (Vec3 axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
            double low = box.min().minus(start).dot(axis);
            double high = box.max().minus(start).dot(axis);
            double rate = direction.dot(axis);
            if (rate != 0) {
                enter = Math.max(enter, Math.min(low / rate, high / rate));
                leave = Math.min(leave, Math.max(low / rate, high / rate));
            } else if (low > 0 || high < 0) {
                return -1;
            }
        }
        return enter <= leave ? enter : -1;
    }

    private static Vec3 absolute(Vec3 v) {
        return new Vec3(Math.abs(v.x()), Math.abs(v.y()), Math.abs(v.z()));
    }
}
