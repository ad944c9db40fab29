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
        along.spanAcross(right, up);
    }

    /** How far along the ray a triangle is, or {@link #MISS}. The three numbers say where its corners start. */
    public double cast(double[] corners, int atA, int atB, int atC) {
        double ax = across(corners, atA, right);
        double bx = across(corners, atB, right);
        double cx = across(corners, atC, right);
        double ay = across(corners, atA, up);
        double by = across(corners, atB, up);
        double cy = across(corners, atC, up);
        if ((SweptBox.outside(ax, bx, cx, -Tolerances.RAY, Tolerances.RAY)
                        | SweptBox.outside(ay, by, cy, -Tolerances.RAY, Tolerances.RAY))
                < 0) {
            return MISS;
        }
        return castNear(corners, atA, atB, atC, ax, ay, bx, by, cx, cy);
    }

    private double across(double[] corners, int at, V3 axis) {
        return (corners[at] - origin.x) * axis.x
                + (corners[at + 1] - origin.y) * axis.y
                + (corners[at + 2] - origin.z) * axis.z;
    }

    private double castNear(
            double[] corners,
            int atA,
            int atB,
            int atC,
            double ax,
            double ay,
            double bx,
            double by,
            double cx,
            double cy) {
        double u = bx * cy - by * cx;
        double v = cx * ay - cy * ax;
        double w = ax * by - ay * bx;
        double slack = Tolerances.RAY * (Math.abs(ax - bx) + Math.abs(ay - by) + Math.abs(ax - cx) + Math.abs(ay - cy));
        if ((signs(u + slack, v + slack, w + slack) & signs(slack - u, slack - v, slack - w)) < 0) {
            return MISS;
        }
        double area = u + v + w;
        inPlane = Math.abs(area) <= 4 * slack;
        if (inPlane) {
            return castInPlane(corners, atA, atB, atC);
        }
        double distance = (u * across(corners, atA, direction)
                        + v * across(corners, atB, direction)
                        + w * across(corners, atC, direction))
                / area;
        return distance < -Tolerances.RAY ? MISS : Math.max(0, distance);
    }

    /** Writes the normal of the last hit, on the side that the ray came from. Says whether that is the front. */
    public boolean normal(V3 faceNormal, V3 out) {
        face.set(faceNormal);
        boolean front = face.dot(direction) <= 0;
        out.set(inPlane ? edgeNormal : face.scale(front ? 1 : -1));
        return front && !inPlane;
    }

    /** Negative if any of them is. */
    private static long signs(double p, double q, double r) {
        return Double.doubleToRawLongBits(p) | Double.doubleToRawLongBits(q) | Double.doubleToRawLongBits(r);
    }

    private void faceNormal(double[] corners, int atA, int atB, int atC) {
        face.setCross(
                a.load(corners, atB).sub(corners, atA), b.load(corners, atC).sub(corners, atA));
        face.normalize();
    }

    private double castInPlane(double[] corners, int atA, int atB, int atC) {
        faceNormal(corners, atA, atB, atC);
        edgeNormal.set(face);
        double enter = 0;
        double exit = Double.MAX_VALUE;
        for (int edge = 0; edge < 3; edge++) {
            int from = edge == 0 ? atA : edge == 1 ? atB : atC;
            int to = edge == 0 ? atB : edge == 1 ? atC : atA;
            c.setCross(c.load(corners, to).sub(corners, from), face).normalize();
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
