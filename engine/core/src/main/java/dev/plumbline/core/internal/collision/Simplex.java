package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.V3;

/**
 * Up to four points of the difference A - B of two convex shapes, and the point between them that is nearest the origin.
 * The regions of a triangle are told apart as in Ericson's Real-Time Collision Detection.
 */
final class Simplex {
    final V3 nearest = new V3();
    int count;

    private final Corner first = new Corner();
    private final Corner second = new Corner();
    private final Corner third = new Corner();
    private final Corner fourth = new Corner();
    private final Corner[] corners = {first, second, third, fourth};
    private double best;

    /** A point of the difference, the point of B that it came from, and its share in the nearest point. */
    private static final class Corner {
        double x, y, z, onBx, onBy, onBz, weight;

        void set(Corner other) {
            x = other.x;
            y = other.y;
            z = other.z;
            onBx = other.onBx;
            onBy = other.onBy;
            onBz = other.onBz;
            weight = other.weight;
        }
    }

    void add(V3 point, V3 onB) {
        Corner corner = corners[count++];
        corner.x = point.x;
        corner.y = point.y;
        corner.z = point.z;
        corner.onBx = onB.x;
        corner.onBy = onB.y;
        corner.onBz = onB.z;
    }

    /** Writes its points, and those of B that they came from. */
    void store(double[] points, double[] onB) {
        for (int i = 0; i < count; i++) {
            Corner corner = corners[i];
            points[3 * i] = corner.x;
            points[3 * i + 1] = corner.y;
            points[3 * i + 2] = corner.z;
            onB[3 * i] = corner.onBx;
            onB[3 * i + 1] = corner.onBy;
            onB[3 * i + 2] = corner.onBz;
        }
    }

    boolean holds(V3 point) {
        return isAt(first, point)
                || (count > 1 && isAt(second, point))
                || (count > 2 && isAt(third, point))
                || (count > 3 && isAt(fourth, point));
    }

    private static boolean isAt(Corner corner, V3 point) {
        double x = corner.x - point.x;
        double y = corner.y - point.y;
        double z = corner.z - point.z;
        return x * x + y * y + z * z < 1e-22;
    }

    /** Follows a move of A. */
    void shift(V3 direction, double distance) {
        for (int i = 0; i < count; i++) {
            corners[i].x += direction.x * distance;
            corners[i].y += direction.y * distance;
            corners[i].z += direction.z * distance;
        }
    }

    /** Finds the nearest point and drops the corners that it does not need. Four are left if they hold the origin. */
    double solve() {
        if (count == 1) {
            first.weight = 1;
            return nearest.set(first.x, first.y, first.z).length();
        }
        best = Double.MAX_VALUE;
        if (count == 2) {
            trySegment(first, second);
        } else if (count == 3) {
            tryTriangle(first, second, third);
        } else {
            tryFace(first, second, fourth, third);
            tryFace(second, third, fourth, first);
            tryFace(third, first, fourth, second);
            tryFace(first, second, third, fourth);
            if (best == Double.MAX_VALUE) {
                return 0;
            }
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            Corner corner = corners[i];
            corners[kept].set(corner);
            kept += (int) (Double.doubleToRawLongBits(0 - corner.weight) >>> 63);
        }
        count = kept;
        return Math.sqrt(best);
    }

    /** Writes the point of B that the nearest point came from. */
    V3 witness(V3 out) {
        out.zero();
        for (int i = 0; i < count; i++) {
            Corner c = corners[i];
            out.set(out.x + c.weight * c.onBx, out.y + c.weight * c.onBy, out.z + c.weight * c.onBz);
        }
        return out;
    }

    private void tryFace(Corner a, Corner b, Corner c, Corner opposite) {
        double ux = b.x - a.x, uy = b.y - a.y, uz = b.z - a.z;
        double vx = c.x - a.x, vy = c.y - a.y, vz = c.z - a.z;
        double wx = opposite.x - a.x, wy = opposite.y - a.y, wz = opposite.z - a.z;
        double nx = uy * vz - uz * vy, ny = uz * vx - ux * vz, nz = ux * vy - uy * vx;
        double originSide = -(nx * a.x + ny * a.y + nz * a.z);
        double innerSide = nx * wx + ny * wy + nz * wz;
        double size = (ux * ux + uy * uy + uz * uz) * (vx * vx + vy * vy + vz * vz) * (wx * wx + wy * wy + wz * wz);
        if (originSide * innerSide < 0 || innerSide * innerSide <= 1e-24 * size) {
            tryTriangle(a, b, c);
        }
    }

    private void tryTriangle(Corner a, Corner b, Corner c) {
        double ux = b.x - a.x, uy = b.y - a.y, uz = b.z - a.z;
        double vx = c.x - a.x, vy = c.y - a.y, vz = c.z - a.z;
        double nx = uy * vz - uz * vy, ny = uz * vx - ux * vz, nz = ux * vy - uy * vx;
        double area = nx * nx + ny * ny + nz * nz;
        double weightA = -1;
        double weightB = -1;
        double weightC = -1;
        if (area > 1e-22 * (ux * ux + uy * uy + uz * uz) * (vx * vx + vy * vy + vz * vz)) {
            double mx = a.y * nz - a.z * ny, my = a.z * nx - a.x * nz, mz = a.x * ny - a.y * nx;
            weightB = vx * mx + vy * my + vz * mz;
            weightC = -(ux * mx + uy * my + uz * mz);
            weightA = area - weightB - weightC;
        }
        if (weightA >= 0 && weightB >= 0 && weightC >= 0) {
            // Going by the normal keeps the direction exact, however near the origin is.
            double inverse = 1 / area;
            double height = (nx * a.x + ny * a.y + nz * a.z) * inverse;
            if (keepIfNearer(nx * height, ny * height, nz * height)) {
                a.weight = weightA * inverse;
                b.weight = weightB * inverse;
                c.weight = weightC * inverse;
            }
            return;
        }
        if (weightA < 0) {
            trySegment(b, c);
        }
        if (weightB < 0) {
            trySegment(a, c);
        }
        if (weightC < 0) {
            trySegment(a, b);
        }
    }

    private void trySegment(Corner a, Corner b) {
        double ux = b.x - a.x, uy = b.y - a.y, uz = b.z - a.z;
        double length = ux * ux + uy * uy + uz * uz;
        double along = -(a.x * ux + a.y * uy + a.z * uz);
        if (along <= 0 || along >= length) {
            Corner end = along <= 0 ? a : b;
            if (keepIfNearer(end.x, end.y, end.z)) {
                end.weight = 1;
            }
            return;
        }
        double inverse = 1 / length;
        double share = along * inverse;
        double x = a.x + share * ux, y = a.y + share * uy, z = a.z + share * uz;
        double left = (x * ux + y * uy + z * uz) * inverse;
        if (keepIfNearer(x - left * ux, y - left * uy, z - left * uz)) {
            a.weight = 1 - share;
            b.weight = share;
        }
    }

    /** If it is kept, all weights are zero for the caller to set. */
    private boolean keepIfNearer(double x, double y, double z) {
        double distance = x * x + y * y + z * z;
        if (distance >= best) {
            return false;
        }
        best = distance;
        nearest.set(x, y, z);
        first.weight = second.weight = third.weight = fourth.weight = 0;
        return true;
    }
}
