package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** The box, turned along its way, that a moving shape stays within. It rules out far more than an upright one. */
final class SweptBox {
    private final V3 ahead = new V3();
    private final V3 side = new V3();
    private final V3 up = new V3();

    /** The shape's extent along each of the three axes at the start. */
    private double back, front, left, right, bottom, top;

    void set(Convex shape, Transform pose, V3 direction, double margin) {
        ahead.set(direction);
        // Across both its way and its own Y, a capsule is thinnest.
        double length = side.setCross(direction, pose.axis(1, up)).length();
        if (length > 0.01) {
            side.scale(1 / length);
        } else {
            side.setPerpendicular(direction);
        }
        up.setCross(ahead, side);
        back = shape.lowest(pose, ahead) - margin;
        left = shape.lowest(pose, side) - margin;
        bottom = shape.lowest(pose, up) - margin;
        front = highest(shape, pose, ahead, back, margin);
        right = highest(shape, pose, side, left, margin);
        top = highest(shape, pose, up, bottom, margin);
    }

    private static double highest(Convex shape, Transform pose, V3 axis, double lowest, double margin) {
        if (shape.kind < Convex.HULL) {
            return 2 * pose.position.dot(axis) - lowest;
        }
        double highest = margin - shape.lowest(pose, axis.negate());
        axis.negate();
        return highest;
    }

    /** Whether a triangle, whose corners start at a, b and c, may reach into it within a distance. */
    boolean meets(double[] xyz, int a, int b, int c, double limit) {
        return (outside(side.dot(xyz, a), side.dot(xyz, b), side.dot(xyz, c), left, right)
                        | outside(up.dot(xyz, a), up.dot(xyz, b), up.dot(xyz, c), bottom, top)
                        | outside(ahead.dot(xyz, a), ahead.dot(xyz, b), ahead.dot(xyz, c), back, front + limit))
                >= 0;
    }

    /** Negative if all three corners are on one side of a stretch. */
    static long outside(double a, double b, double c, double low, double high) {
        return (bits(a - low) & bits(b - low) & bits(c - low)) | (bits(high - a) & bits(high - b) & bits(high - c));
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }
}
