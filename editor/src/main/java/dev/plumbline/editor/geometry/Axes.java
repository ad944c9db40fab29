package dev.plumbline.editor.geometry;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** Vectors by axis: 0 is X, 1 is Y and 2 is Z. */
public final class Axes {
    private Axes() {}

    public static Vec3 unit(int axis) {
        return with(Vec3.ZERO, axis, 1);
    }

    public static String name(int axis) {
        return "XYZ".substring(axis, axis + 1);
    }

    public static double get(Vec3 v, int axis) {
        return axis == 0 ? v.x() : axis == 1 ? v.y() : v.z();
    }

    public static Vec3 with(Vec3 v, int axis, double value) {
        return new Vec3(axis == 0 ? value : v.x(), axis == 1 ? value : v.y(), axis == 2 ? value : v.z());
    }

    /** The axis along which a vector is longest. */
    public static int index(Vec3 v) {
        double x = Math.abs(v.x());
        double y = Math.abs(v.y());
        double z = Math.abs(v.z());
        return y >= x && y >= z ? 1 : x >= z ? 0 : 2;
    }

    /** The signed world axis that is nearest to a direction. */
    public static Vec3 nearest(Vec3 direction) {
        int axis = index(direction);
        return with(Vec3.ZERO, axis, get(direction, axis) < 0 ? -1 : 1);
    }

    /** A unit vector at right angles to a direction. */
    public static Vec3 across(Vec3 direction) {
        return (index(direction) == 1 ? direction.cross(Vec3.Z) : Vec3.Y.cross(direction)).normalized();
    }

    public static Vec3 map(Vec3 v, DoubleUnaryOperator each) {
        return new Vec3(each.applyAsDouble(v.x()), each.applyAsDouble(v.y()), each.applyAsDouble(v.z()));
    }

    public static Vec3 zip(Vec3 a, Vec3 b, DoubleBinaryOperator each) {
        return new Vec3(
                each.applyAsDouble(a.x(), b.x()), each.applyAsDouble(a.y(), b.y()), each.applyAsDouble(a.z(), b.z()));
    }

    public static Vec3 scaled(Vec3 v, Vec3 factors) {
        return zip(v, factors, (a, b) -> a * b);
    }

    /** The angle between two directions, in degrees. */
    public static double angle(Vec3 a, Vec3 b) {
        return Math.toDegrees(Math.atan2(a.cross(b).length(), a.dot(b)));
    }

    /** The shortest turn that takes one direction to another. */
    public static Quat turn(Vec3 from, Vec3 to) {
        Vec3 axis = from.cross(to);
        return Quat.aboutAxis(axis.length() < 1e-12 ? across(from) : axis, angle(from, to));
    }
}
