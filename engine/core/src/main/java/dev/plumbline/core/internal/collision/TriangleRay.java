package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.V3;

/**
 * A ray against triangles, from either side. The corners are projected along the ray, so that both triangles at an edge
 * judge it by the same number and nothing slips between them (after Woop, Benthin and Wald, 2013).
 */
public final class TriangleRay {
    public static final double MISS = -1;

    /** Whether the last hit was by a ray in the triangle's own plane. */
    public boolean inPlane;

    private final V3 origin = new V3();
    private final V3 direction = new V3();
    private final V3 right = new V3();
    private final V3 up = new V3();
    private final V3 a = new V3();
    private final V3 b = new V3();
    private final V3 c = new V3();
    private final V3 face = new V3();
    private final V3 edgeNormal = new V3();

    public void aim(V3 from, V3 along) {
        origin.set(from);
        direction.set(along);
        right.setPerpendicular(along);
        up.setCross(along, right);
    }

    /** How far along the ray the triangle at {@code at} is, or {@link #MISS}. */
    public double cast(double[] corners, int at) {
        double ax = a.load(corners, at).sub(origin).dot(right);
        double bx = b.load(corners, at + 3).sub(origin).dot(right);
        double cx = c.load(corners, at + 6).sub(origin).dot(right);
        if (toOneSide(ax, bx, cx, Tolerances.RAY)) {
            return MISS;
        }
        double ay = a.dot(up);
        double by = b.dot(up);
        double cy = c.dot(up);
        if (toOneSide(ay, by, cy, Tolerances.RAY)) {
            return MISS;
        }
        double u = bx * cy - by * cx;
        double v = cx * ay - cy * ax;
        double w = ax * by - ay * bx;
        double slack = Tolerances.RAY * (Math.abs(ax - bx) + Math.abs(ay - by) + Math.abs(ax - cx) + Math.abs(ay - cy));
        if ((u < -slack || v < -slack || w < -slack) && (u > slack || v > slack || w > slack)) {
            return MISS;
        }
        double area = u + v + w;
        inPlane = Math.abs(area) <= 4 * slack;
        if (inPlane) {
            return castInPlane(corners, at);
        }
        double distance = (u * a.dot(direction) + v * b.dot(direction) + w * c.dot(direction)) / area;
        return distance < -Tolerances.RAY ? MISS : Math.max(0, distance);
    }

    /** Writes the normal of the last hit, on the side that the ray came from. Says whether that is the front. */
    public boolean normal(double[] corners, int at, V3 out) {
        faceNormal(corners, at);
        boolean front = face.dot(direction) <= 0;
        out.set(inPlane ? edgeNormal : face.scale(front ? 1 : -1));
        return front && !inPlane;
    }

    private static boolean toOneSide(double p, double q, double r, double slack) {
        return (p > slack && q > slack && r > slack) || (p < -slack && q < -slack && r < -slack);
    }

    private void faceNormal(double[] corners, int at) {
        face.setCross(
                a.load(corners, at + 3).sub(corners, at),
                b.load(corners, at + 6).sub(corners, at));
        face.normalize();
    }

    private double castInPlane(double[] corners, int at) {
        faceNormal(corners, at);
        edgeNormal.set(face);
        double enter = 0;
        double exit = Double.MAX_VALUE;
        for (int edge = 0; edge < 3; edge++) {
            int from = at + 3 * edge;
            c.setCross(c.load(corners, at + 3 * ((edge + 1) % 3)).sub(corners, from), face)
                    .normalize();
            double height = a.set(origin).sub(corners, from).dot(c);
            double climb = direction.dot(c);
            if (Math.abs(climb) < 1e-12) {
                exit = height > Tolerances.RAY ? -1 : exit;
            } else if (climb > 0) {
                exit = Math.min(exit, -height / climb);
            } else if (-height / climb > enter) {
                enter = -height / climb;
                edgeNormal.set(c);
            }
        }
        return enter <= exit + Tolerances.RAY ? enter : MISS;
    }
}
