package dev.plumbline.core;

import dev.plumbline.core.internal.math.Aabb;
import java.util.List;
import java.util.stream.IntStream;

/** A box along the axes, from its least corner to its greatest. */
public record Bounds(Vec3 min, Vec3 max) {
    /**
     * The least box that holds the points.
     *
     * @throws IllegalArgumentException if there are none
     */
    public static Bounds around(List<Vec3> points) {
        return points.stream()
                .map(point -> new Bounds(point, point))
                .reduce(Bounds::union)
                .orElseThrow(() -> new IllegalArgumentException("points must not be empty"));
    }

    /** The box of this size whose centre is the origin. */
    public static Bounds ofSize(Vec3 size) {
        return new Bounds(size.times(-0.5), size.times(0.5));
    }

    public Vec3 centre() {
        return min.plus(max).times(0.5);
    }

    public Vec3 size() {
        return max.minus(min);
    }

    /** The eight corners. Bits 0, 1 and 2 of an index choose the high side in X, Y and Z. */
    public List<Vec3> corners() {
        return IntStream.range(0, 8)
                .mapToObj(i -> new Vec3(
                        ((i & 1) == 0 ? min : max).x(), ((i & 2) == 0 ? min : max).y(), ((i & 4) == 0 ? min : max).z()))
                .toList();
    }

    /** Whether the point is in the box or on it. */
    public boolean contains(Vec3 point) {
        return point.minus(min).minComponent() >= 0 && max.minus(point).minComponent() >= 0;
    }

    /** Whether the boxes share a point, even if only on their sides. */
    public boolean overlaps(Bounds other) {
        return min.x() <= other.max.x()
                && other.min.x() <= max.x()
                && min.y() <= other.max.y()
                && other.min.y() <= max.y()
                && min.z() <= other.max.z()
                && other.min.z() <= max.z();
    }

    public Bounds union(Bounds other) {
        return new Bounds(min.zip(other.min, Math::min), max.zip(other.max, Math::max));
    }

    /** The box with each side moved outwards by the margin on its axis. A negative margin shrinks it. */
    public Bounds expanded(Vec3 margin) {
        return new Bounds(min.minus(margin), max.plus(margin));
    }

    /** The box around this one after it has been turned and moved. */
    public Bounds transformed(Pose pose) {
        Vec3 half = size().times(0.5);
        Vec3 reach = Vec3.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            reach = reach.plus(
                    pose.rotation().rotate(Vec3.ZERO.with(axis, half.get(axis))).abs());
        }
        Vec3 centre = pose.apply(centre());
        return new Bounds(centre, centre).expanded(reach);
    }

    static Bounds of(Aabb box) {
        return new Bounds(box.min.toVec3(), box.max.toVec3());
    }
}
