package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.V3;

/** The point of a triangle that is nearest to another, by the Voronoi regions of Ericson's Real-Time Collision Detection. */
public final class TrianglePoint {
    private TrianglePoint() {}

    /** Writes the point of the edge from the corner at an index that is nearest to an endless line. */
    public static void nearestToLine(double[] corners, int at, V3 through, V3 direction, V3 out) {
        int next = at == 6 ? 0 : at + 3;
        double ex = corners[next] - corners[at];
        double ey = corners[next + 1] - corners[at + 1];
        double ez = corners[next + 2] - corners[at + 2];
        out.set(through).sub(corners, at).flatten(direction);
        double along = ex * direction.x + ey * direction.y + ez * direction.z;
        double across = ex * ex + ey * ey + ez * ez - along * along;
        double share = across > 0 ? (out.x * ex + out.y * ey + out.z * ez) / across : 0;
        share = share < 0 ? 0 : share > 1 ? 1 : share;
        out.set(corners[at] + share * ex, corners[at + 1] + share * ey, corners[at + 2] + share * ez);
    }

    public static void nearest(double[] corners, V3 p, V3 out) {
        nearest(corners, 0, 3, 6, p, out);
    }

    /** The corners start at a, b and c. */
    static void nearest(double[] corners, int a, int b, int c, V3 p, V3 out) {
        double ux = corners[b] - corners[a];
        double uy = corners[b + 1] - corners[a + 1];
        double uz = corners[b + 2] - corners[a + 2];
        double vx = corners[c] - corners[a];
        double vy = corners[c + 1] - corners[a + 1];
        double vz = corners[c + 2] - corners[a + 2];
        double px = p.x - corners[a];
        double py = p.y - corners[a + 1];
        double pz = p.z - corners[a + 2];
        double uu = ux * ux + uy * uy + uz * uz;
        double uv = ux * vx + uy * vy + uz * vz;
        double vv = vx * vx + vy * vy + vz * vz;
        double pu = px * ux + py * uy + pz * uz;
        double pv = px * vx + py * vy + pz * vz;
        // The shares of the two edges u and v, times the squared area of their parallelogram.
        double s = vv * pu - uv * pv;
        double t = uu * pv - uv * pu;
        double whole = uu * vv - uv * uv;
        double alongFar = pv - pu - uv + uu;
        double farLength = uu - 2 * uv + vv;
        if (pu <= 0 && pv <= 0) {
            s = 0;
            t = 0;
        } else if (pu >= uu && alongFar <= 0) {
            s = 1;
            t = 0;
        } else if (pv >= vv && alongFar >= farLength) {
            s = 0;
            t = 1;
        } else if (t <= 0 && pu >= 0 && pu <= uu) {
            s = pu / uu;
            t = 0;
        } else if (s <= 0 && pv >= 0 && pv <= vv) {
            s = 0;
            t = pv / vv;
        } else if (s + t >= whole) {
            t = Math.max(0, Math.min(1, alongFar / farLength));
            s = 1 - t;
        } else {
            s /= whole;
            t /= whole;
        }
        out.set(corners[a] + s * ux + t * vx, corners[a + 1] + s * uy + t * vy, corners[a + 2] + s * uz + t * vz);
    }
}
