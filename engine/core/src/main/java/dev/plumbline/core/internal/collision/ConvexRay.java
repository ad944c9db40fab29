package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** A ray against one convex shape, in that shape's frame. */
public final class ConvexRay {
    public static final double MISS = -1;

    /** The normal of the last hit, unless it started inside. */
    public final V3 normal = new V3();

    public boolean startedInside;

    private final V3 origin = new V3();

    /** The stretch of the ray that is inside the shape, as far as it has been clipped. */
    private double enter;

    private double exit;

    /** How far along the unit direction the shape begins, or {@link #MISS}. */
    public double cast(Convex shape, V3 from, V3 d) {
        // Starting beside the shape keeps the squares small for a ray from far away.
        double skipped = Math.max(0, shape.mass.centre.dot(d) - from.dot(d) - 2 * shape.outerRadius);
        V3 o = origin.set(from).addScaled(d, skipped);
        V3 half = shape.half;
        enter = -Double.MAX_VALUE;
        exit = Double.MAX_VALUE;
        switch (shape.kind) {
            case Convex.SPHERE -> clipBall(o, d, 0, shape.radius);
            case Convex.CAPSULE -> clipCapsule(o, d, half.y, shape.radius);
            case Convex.BOX -> {
                clipSlab(o.x, d.x, half.x, 1, 0, 0);
                clipSlab(o.y, d.y, half.y, 0, 1, 0);
                clipSlab(o.z, d.z, half.z, 0, 0, 1);
            }
            case Convex.CYLINDER -> {
                clipTube(o, d, half.x);
                clipSlab(o.y, d.y, half.y, 0, 1, 0);
            }
            default -> clipHull(o, d, shape.faces().polytope.planes);
        }
        if (enter > exit + Tolerances.RAY || exit < -Tolerances.RAY) {
            return MISS;
        }
        startedInside = enter < -Tolerances.RAY;
        return skipped + Math.max(0, enter);
    }

    private void clipHull(V3 o, V3 d, double[] planes) {
        for (int at = 0; at < planes.length && enter <= exit + Tolerances.RAY; at += 4) {
            clipPlane(
                    o.dot(planes, at) - planes[at + 3], d.dot(planes, at), planes[at], planes[at + 1], planes[at + 2]);
        }
    }

    private void clipSlab(double o, double d, double half, double x, double y, double z) {
        clipPlane(o - half, d, x, y, z);
        clipPlane(-o - half, -d, -x, -y, -z);
    }

    private void clipPlane(double height, double climb, double x, double y, double z) {
        if (Math.abs(climb) < 1e-12) {
            if (height > Tolerances.RAY) {
                miss();
            }
            return;
        }
        double crossing = -height / climb;
        if (climb > 0) {
            exit = crossing < exit ? crossing : exit;
        } else if (crossing > enter) {
            enter = crossing;
            normal.set(x, y, z);
        }
    }

    private void clipBall(V3 o, V3 d, double centreY, double radius) {
        double nearest = -normal.set(o.x, o.y - centreY, o.z).dot(d);
        double chord = radius * radius - normal.addScaled(d, nearest).lengthSquared();
        if (chord < -2 * radius * Tolerances.RAY) {
            miss();
            return;
        }
        double halfChord = Math.sqrt(Math.max(0, chord));
        enter = nearest - halfChord;
        exit = nearest + halfChord;
        normal.addScaled(d, -halfChord).normalize();
    }

    /** An endless tube along Y. */
    private void clipTube(V3 o, V3 d, double radius) {
        double speed = d.x * d.x + d.z * d.z;
        boolean parallel = speed < 1e-24;
        double nearest = parallel ? 0 : -(o.x * d.x + o.z * d.z) / speed;
        double chord = radius * radius
                - normal.set(o.x + nearest * d.x, 0, o.z + nearest * d.z).lengthSquared();
        if (chord < -2 * radius * Tolerances.RAY) {
            miss();
        } else if (!parallel) {
            double halfChord = Math.sqrt(Math.max(0, chord) / speed);
            enter = nearest - halfChord;
            exit = nearest + halfChord;
            normal.set(normal.x - halfChord * d.x, 0, normal.z - halfChord * d.z)
                    .normalize();
        }
    }

    private void clipCapsule(V3 o, V3 d, double half, double radius) {
        clipTube(o, d, radius);
        if (enter > exit) {
            return;
        }
        // Where the ray enters the tube, or starts within it, tells which of the three pieces it meets first.
        double y = o.y + Math.max(0, enter) * d.y;
        if (Math.abs(y) > half) {
            clipBall(o, d, Math.copySign(half, y), radius);
        }
    }

    private void miss() {
        enter = Double.MAX_VALUE;
        exit = -Double.MAX_VALUE;
    }
}
