package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;

/** The separating axis test for two boxes, which is far quicker than the general search when they overlap. */
final class BoxAxes {
    /** A later axis must be better by this much, so that resting boxes keep to one face. */
    private static final double PREFERENCE = 1e-4;
    /** The squared sine below which two edges are too near parallel to give an axis. */
    private static final double PARALLEL = 1e-6;

    /** From B towards A, in B's frame. */
    final V3 normal = new V3();

    private double best;

    /** The greatest gap along any axis, which is at most their distance. It stops early above {@code margin}. */
    double separation(V3 a, Transform r, V3 b, double margin) {
        V3 p = r.position;
        best = -Double.MAX_VALUE;
        offer(p.x, b.x + reach(a, r.m00, r.m01, r.m02), 1, 0, 0);
        offer(p.y, b.y + reach(a, r.m10, r.m11, r.m12), 0, 1, 0);
        offer(p.z, b.z + reach(a, r.m20, r.m21, r.m22), 0, 0, 1);
        if (best > margin) {
            return best;
        }
        offer(p.dot(r.m00, r.m10, r.m20), a.x + reach(b, r.m00, r.m10, r.m20), r.m00, r.m10, r.m20);
        offer(p.dot(r.m01, r.m11, r.m21), a.y + reach(b, r.m01, r.m11, r.m21), r.m01, r.m11, r.m21);
        offer(p.dot(r.m02, r.m12, r.m22), a.z + reach(b, r.m02, r.m12, r.m22), r.m02, r.m12, r.m22);
        if (best > margin) {
            return best;
        }
        offerEdges(
                p,
                b,
                r.m00,
                r.m10,
                r.m20,
                across(a.y, r.m02, a.z, r.m01),
                across(a.y, r.m12, a.z, r.m11),
                across(a.y, r.m22, a.z, r.m21));
        offerEdges(
                p,
                b,
                r.m01,
                r.m11,
                r.m21,
                across(a.x, r.m02, a.z, r.m00),
                across(a.x, r.m12, a.z, r.m10),
                across(a.x, r.m22, a.z, r.m20));
        offerEdges(
                p,
                b,
                r.m02,
                r.m12,
                r.m22,
                across(a.x, r.m01, a.y, r.m00),
                across(a.x, r.m11, a.y, r.m10),
                across(a.x, r.m21, a.y, r.m20));
        return best;
    }

    /** Tries an edge of A across each of B's. The last three are how far A reaches along those products. */
    private void offerEdges(V3 p, V3 b, double x, double y, double z, double withX, double withY, double withZ) {
        offerProduct(p.y * z - p.z * y, withX + across(b.y, z, b.z, y), 0, z, -y);
        offerProduct(p.z * x - p.x * z, withY + across(b.x, z, b.z, x), -z, 0, x);
        offerProduct(p.x * y - p.y * x, withZ + across(b.x, y, b.y, x), y, -x, 0);
    }

    /** All is in units of the axis's length. Comparing signed squares saves the root for the few that win. */
    private void offerProduct(double apart, double reaches, double x, double y, double z) {
        double squared = x * x + y * y + z * z;
        double gap = Math.abs(apart) - reaches;
        double needed = best + PREFERENCE;
        if (gap * Math.abs(gap) > needed * Math.abs(needed) * squared && squared > PARALLEL) {
            double scale = 1 / Math.sqrt(squared);
            offer(apart * scale, reaches * scale, x * scale, y * scale, z * scale);
        }
    }

    private void offer(double apart, double reaches, double x, double y, double z) {
        double gap = Math.abs(apart) - reaches;
        if (gap > best + PREFERENCE) {
            best = gap;
            normal.set(x, y, z).scale(Math.copySign(1, apart + 0.0));
        }
    }

    private static double reach(V3 half, double x, double y, double z) {
        return half.x * Math.abs(x) + half.y * Math.abs(y) + half.z * Math.abs(z);
    }

    private static double across(double half, double share, double otherHalf, double otherShare) {
        return half * Math.abs(share) + otherHalf * Math.abs(otherShare);
    }
}
