package dev.plumbline.core.internal.hull;

import dev.plumbline.core.Vec3;

/**
 * The points snapped to 30-bit integers, on which "is this point above that triangle" has an exact answer. Every
 * decision about the hull's topology is taken here, so that no two of them can contradict each other.
 */
final class SnappedPoints {
    /** Coordinates stay within ±2^29, so that a cross product of differences fits a long. */
    private static final int BITS = 29;

    final double[] source;
    final int count;

    /** The longest side of the points' bounds, in metres. */
    final double size;

    /** The rounding that the points already carry for being far from the origin, in metres. */
    final double rounding;

    private final double[] centre = new double[3];
    private final long[] cells;
    private final int shift;

    SnappedPoints(double[] xyz) {
        source = xyz;
        count = xyz.length / 3;
        double half = 0;
        double farthest = 0;
        for (int axis = 0; axis < 3; axis++) {
            double min = xyz[axis];
            double max = min;
            for (int i = axis; i < xyz.length; i += 3) {
                min = Math.min(min, xyz[i]);
                max = Math.max(max, xyz[i]);
            }
            centre[axis] = min / 2 + max / 2;
            half = Math.max(half, Math.max(max - centre[axis], centre[axis] - min));
            farthest = Math.max(farthest, Math.max(-min, max));
        }
        size = 2 * half;
        rounding = Math.ulp(farthest);
        shift = BITS - 1 - Math.getExponent(half);
        cells = new long[xyz.length];
        for (int i = 0; i < xyz.length; i++) {
            cells[i] = Math.round(toCells(xyz[i] - centre[i % 3]));
        }
    }

    double toCells(double metres) {
        return Math.scalb(metres, shift);
    }

    Vec3 point(int p) {
        return new Vec3((double) cells[3 * p], (double) cells[3 * p + 1], (double) cells[3 * p + 2]);
    }

    /** The vector between two points before they were snapped, in cells. */
    Vec3 unsnapped(int from, int to) {
        return Vec3.at(source, to).minus(Vec3.at(source, from)).map(this::toCells);
    }

    /** The normal of a counter-clockwise triangle, as long as twice its area. */
    Vec3 normal(int a, int b, int c) {
        return new Vec3((double) cross(a, b, c, 1, 2), (double) cross(a, b, c, 2, 0), (double) cross(a, b, c, 0, 1));
    }

    /** Whether p is strictly in front of the counter-clockwise triangle, summed in 128 bits. */
    boolean above(int a, int b, int c, int p) {
        // Doubles settle nearly every case. Each term is off by less than 2^-52 of itself.
        double x = (double) cross(a, b, c, 1, 2) * (double) (cells[3 * p] - cells[3 * a]);
        double y = (double) cross(a, b, c, 2, 0) * (double) (cells[3 * p + 1] - cells[3 * a + 1]);
        double z = (double) cross(a, b, c, 0, 1) * (double) (cells[3 * p + 2] - cells[3 * a + 2]);
        if (Math.abs(x + y + z) > 1e-14 * (Math.abs(x) + Math.abs(y) + Math.abs(z))) {
            return x + y + z > 0;
        }
        long high = 0;
        long low = 0;
        for (int axis = 0; axis < 3; axis++) {
            long normal = cross(a, b, c, (axis + 1) % 3, (axis + 2) % 3);
            long offset = cells[3 * p + axis] - cells[3 * a + axis];
            long sum = low + normal * offset;
            high += Math.multiplyHigh(normal, offset) + (Long.compareUnsigned(sum, low) < 0 ? 1 : 0);
            low = sum;
        }
        return high > 0 || (high == 0 && low != 0);
    }

    /** The distance from p to a triangle, in cells. */
    double distance(int a, int b, int c, int p) {
        Vec3 normal = normal(a, b, c).normalized();
        return isInside(a, b, p, normal) && isInside(b, c, p, normal) && isInside(c, a, p, normal)
                ? Math.abs(point(p).minus(point(a)).dot(normal))
                : Math.min(toEdge(a, b, p), Math.min(toEdge(b, c, p), toEdge(c, a, p)));
    }

    private boolean isInside(int from, int to, int p, Vec3 normal) {
        return point(to).minus(point(from)).cross(point(p).minus(point(from))).dot(normal) >= 0;
    }

    private double toEdge(int from, int to, int p) {
        Vec3 edge = point(to).minus(point(from));
        Vec3 offset = point(p).minus(point(from));
        return offset.distanceTo(edge.times(Math.max(0, Math.min(1, offset.dot(edge) / edge.dot(edge)))));
    }

    private long cross(int a, int b, int c, int u, int v) {
        return (cells[3 * b + u] - cells[3 * a + u]) * (cells[3 * c + v] - cells[3 * a + v])
                - (cells[3 * b + v] - cells[3 * a + v]) * (cells[3 * c + u] - cells[3 * a + u]);
    }
}
