package dev.plumbline.core;

import java.util.AbstractList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** An immutable point or vector. Space is right-handed, with Y up. Axes are numbered 0 for X, 1 for Y and 2 for Z. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 X = new Vec3(1, 0, 0);
    public static final Vec3 Y = new Vec3(0, 1, 0);
    public static final Vec3 Z = new Vec3(0, 0, 1);

    /** The unit vector along an axis. */
    public static Vec3 unit(int axis) {
        return ZERO.with(axis, 1);
    }

    /** One point of an array that holds x, y and z for each point, as hulls and meshes do. */
    public static Vec3 at(double[] xyz, int index) {
        return new Vec3(xyz[3 * index], xyz[3 * index + 1], xyz[3 * index + 2]);
    }

    /** All points of such an array. The list is a view, so the array must not change afterwards. */
    public static List<Vec3> listOf(double[] xyz) {
        return new AbstractList<>() {
            @Override
            public Vec3 get(int index) {
                return at(xyz, index);
            }

            @Override
            public int size() {
                return xyz.length / 3;
            }
        };
    }

    /** The array that {@link #listOf} reads as these points. */
    public static double[] flatten(List<Vec3> points) {
        return points.stream()
                .flatMapToDouble(p -> DoubleStream.of(p.x, p.y, p.z))
                .toArray();
    }

    /** The mean of some points, of which there must be one. */
    public static Vec3 mean(List<Vec3> points) {
        return points.stream().reduce(ZERO, Vec3::plus).times(1.0 / points.size());
    }

    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3 with(int axis, double value) {
        return new Vec3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
    }

    public Vec3 map(DoubleUnaryOperator each) {
        return new Vec3(each.applyAsDouble(x), each.applyAsDouble(y), each.applyAsDouble(z));
    }

    /** Combines the two vectors axis by axis. */
    public Vec3 zip(Vec3 other, DoubleBinaryOperator each) {
        return new Vec3(each.applyAsDouble(x, other.x), each.applyAsDouble(y, other.y), each.applyAsDouble(z, other.z));
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** Multiplies axis by axis. */
    public Vec3 scaled(Vec3 factors) {
        return new Vec3(x * factors.x, y * factors.y, z * factors.z);
    }

    public Vec3 negated() {
        return times(-1);
    }

    public Vec3 abs() {
        return new Vec3(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    /** The point that is a share of the way from this one, at 0, to the other, at 1. */
    public Vec3 lerp(Vec3 to, double share) {
        return plus(to.minus(this).times(share));
    }

    public double minComponent() {
        return Math.min(x, Math.min(y, z));
    }

    public double maxComponent() {
        return Math.max(x, Math.max(y, z));
    }

    /** The axis along which the vector is longest. Y wins a tie, and then X. */
    public int longestAxis() {
        Vec3 size = abs();
        return size.y >= size.x && size.y >= size.z ? 1 : size.x >= size.z ? 0 : 2;
    }

    /** Of the six unit vectors along the axes, the one that is nearest to this direction. */
    public Vec3 nearestAxis() {
        int axis = longestAxis();
        return ZERO.with(axis, get(axis) < 0 ? -1 : 1);
    }

    /** A unit vector at right angles to this one. */
    public Vec3 perpendicular() {
        return (longestAxis() == 1 ? cross(Z) : Y.cross(this)).normalized();
    }

    /** The angle between two directions, from 0 to 180 degrees. */
    public double degreesTo(Vec3 other) {
        return StrictMath.toDegrees(StrictMath.atan2(cross(other).length(), dot(other)));
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vec3 other) {
        return minus(other).length();
    }

    /** The unit vector with this direction, or zero if this is zero. */
    public Vec3 normalized() {
        // Dividing by the largest part first keeps the squares from overflowing or vanishing.
        double largest = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        if (largest == 0) {
            return ZERO;
        }
        Vec3 scaled = new Vec3(x / largest, y / largest, z / largest);
        return scaled.times(1 / scaled.length());
    }

    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }
}
