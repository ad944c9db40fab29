package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** The distance from the core of a sphere or capsule to a point, segment or triangle, or from a point to a box, in closed form. */
final class RoundGap {
    /** From {@link #onB} to the nearest point of the core. */
    final V3 apart = new V3();

    final V3 onB = new V3();

    /** The core is from {@code start} along {@code span}. */
    private final V3 start = new V3();

    private final V3 span = new V3();
    private final V3 end = new V3();
    private final V3 face = new V3();
    private double best;

    static boolean suits(Convex a, Convex b) {
        return a.kind <= Convex.CAPSULE
                && (b.kind <= Convex.CAPSULE
                        || b.kind == Convex.TRIANGLE
                        || (b.kind == Convex.BOX && a.kind == Convex.SPHERE));
    }

    void place(Convex a, Transform aInB) {
        span.set(aInB.m01, aInB.m11, aInB.m21).scale(2 * a.half.y);
        start.set(aInB.position).addScaled(span, -0.5);
    }

    void shift(V3 along, double distance) {
        start.addScaled(along, distance);
    }

    /** The distance from the core to a triangle's plane, or less than 0. {@link #apart} is then the plane's unit normal. */
    double distanceToPlane(double[] c) {
        apart.setCross(apart.load(c, 3).sub(c, 0), end.load(c, 6).sub(c, 0));
        double climb = apart.dot(span) / 2;
        double height = end.set(start).sub(c, 0).dot(apart) + climb;
        double scale = 1 / apart.length();
        apart.scale(Math.copySign(scale, height));
        return (Math.abs(height) - Math.abs(climb)) * scale;
    }

    double distanceTo(Convex b) {
        if (b.kind == Convex.TRIANGLE) {
            toTriangle(b.vertices);
        } else if (b.kind == Convex.BOX) {
            onB.set(within(start.x, b.half.x), within(start.y, b.half.y), within(start.z, b.half.z));
            apart.setDifference(start, onB);
        } else {
            best = Double.MAX_VALUE;
            trySegment(0, -b.half.y, 0, 0, 2 * b.half.y, 0);
        }
        return apart.length();
    }

    /** The distance is convex along the core, so an end from which it grows inwards is the nearest. */
    private void toTriangle(double[] c) {
        TrianglePoint.nearest(c, start, onB);
        if (apart.setDifference(start, onB).dot(span) >= 0) {
            return;
        }
        TrianglePoint.nearest(c, end.set(start).add(span), onB);
        if (apart.setDifference(end, onB).dot(span) <= 0) {
            return;
        }
        best = apart.lengthSquared();
        if (pierces(c)) {
            apart.zero();
            return;
        }
        trySegment(c[0], c[1], c[2], c[3] - c[0], c[4] - c[1], c[5] - c[2]);
        trySegment(c[3], c[4], c[5], c[6] - c[3], c[7] - c[4], c[8] - c[5]);
        trySegment(c[6], c[7], c[8], c[0] - c[6], c[1] - c[7], c[2] - c[8]);
    }

    /** It also tries the point where the core crosses the plane, and says whether that lies in the triangle. */
    private boolean pierces(double[] c) {
        face.setCross(face.load(c, 3).sub(c, 0), end.load(c, 6).sub(c, 0));
        double climb = face.dot(span);
        double share = climb == 0 ? 0.5 : -end.set(start).sub(c, 0).dot(face) / climb;
        if (share < 0 || share > 1) {
            return false;
        }
        TrianglePoint.nearest(c, end.set(start).addScaled(span, share), face);
        double squared = end.distanceSquared(face);
        if (squared < best) {
            best = squared;
            apart.setDifference(end, onB.set(face));
        }
        return squared < 1e-20;
    }

    /** The nearest points of two segments, as in Ericson's Real-Time Collision Detection. */
    private void trySegment(double x, double y, double z, double dx, double dy, double dz) {
        double rx = start.x - x;
        double ry = start.y - y;
        double rz = start.z - z;
        double own = span.lengthSquared();
        double its = dx * dx + dy * dy + dz * dz;
        double both = span.dot(dx, dy, dz);
        double alongOwn = span.dot(rx, ry, rz);
        double alongIts = dx * rx + dy * ry + dz * rz;
        double spread = own * its - both * both;
        double s = spread > 1e-14 * own * its ? share(both * alongIts - alongOwn * its, spread) : 0.5;
        double t = share(both * s + alongIts, its);
        s = share(both * t - alongOwn, own);
        double ax = rx + s * span.x - t * dx;
        double ay = ry + s * span.y - t * dy;
        double az = rz + s * span.z - t * dz;
        double squared = ax * ax + ay * ay + az * az;
        if (squared < best) {
            best = squared;
            apart.set(ax, ay, az);
            onB.set(x + t * dx, y + t * dy, z + t * dz);
        }
    }

    private static double share(double part, double whole) {
        return whole > 0 ? Math.max(0, Math.min(1, part / whole)) : 0;
    }

    private static double within(double value, double half) {
        return Math.max(-half, Math.min(half, value));
    }
}
