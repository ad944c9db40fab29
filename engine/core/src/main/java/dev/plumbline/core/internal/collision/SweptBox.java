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

    /** Whether a triangle may reach into it within a distance. */
    boolean meets(double[] corners, int at, double limit) {
        return (outside(corners, at, side, left, right)
                        | outside(corners, at, up, bottom, top)
                        | outside(corners, at, ahead, back, front + limit))
                >= 0;
    }

    /** Negative if all three corners are on one side of a stretch. */
    private static long outside(double[] corners, int at, V3 axis, double low, double high) {
        double a = axis.dot(corners, at);
        double b = axis.dot(corners, at + 3);
        double c = axis.dot(corners, at + 6);
        return outside(a, b, c, low, high);
    }

    static long outside(double a, double b, double c, double low, double high) {
        return (bits(a - low) & bits(b - low) & bits(c - low)) | (bits(high - a) & bits(high - b) & bits(high - c));
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }
}
