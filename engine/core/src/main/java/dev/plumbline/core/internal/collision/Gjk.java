package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import org.jspecify.annotations.Nullable;

/**
 * The distance or depth between two convex shapes, and how far one moves before it meets the other. A is placed in
 * B's frame, and so are all results.
 *
 * <p>The distance between A and B is that from the origin to their Minkowski difference A - B. GJK never builds that
 * set: it only asks for its support point, the one furthest in a direction. It keeps a simplex of up to four such
 * points, finds the simplex's point nearest the origin, drops the corners that this does not need, and adds the
 * support point towards the origin. The nearest point bounds the distance from above and the support plane bounds it
 * from below, and the search ends when the two meet. A simplex that holds the origin means an overlap, which {@link
 * Epa} measures. Spheres and capsules take part by their cores, a point or a segment, and their radii are subtracted
 * at the end.
 *
 * <p>A cast runs the same loop, and whenever a support plane separates the shapes it advances A up to that plane, so
 * it never passes the first touch.
 *
 * <p>See Gilbert, Johnson and Keerthi, "A Fast Procedure for Computing the Distance Between Complex Objects in
 * Three-Dimensional Space" (1988), and van den Bergen, "Ray Casting against General Convex Objects with Application
 * to Continuous Collision Detection" (2004).
 */
public final class Gjk {
    /** What {@link #cast} returns if they never meet. */
    public static final double MISS = -1;

    /** What {@link #cast} returns if they touch or overlap before A moves. */
    public static final double AT_START = -2;

    private static final int MAX_ITERATIONS = 64;

    /** Cores nearer than this overlap, and a distance known this well is final. */
    static final double PRECISION = 1e-8;

    /** The unit direction from B towards A. */
    public final V3 normal = new V3();

    /** The point of B's surface that is nearest to A, or deepest in it. */
    public final V3 point = new V3();

    private final MinkowskiDifference difference = new MinkowskiDifference();
    private final Simplex simplex = new Simplex();
    private final RoundGap round = new RoundGap();
    private final V3 direction = new V3();
    private @Nullable Epa epa;

    /**
     * The gap between them, or minus the depth of their overlap. Past {@code limit} the value is only some number above
     * it, the normal only some direction that parts them, and there is no point.
     */
    public double separation(Convex a, Transform aInB, Convex b, double limit) {
        double radii = a.radius + b.radius;
        if (RoundGap.suits(a, b)) {
            round.place(a, aInB);
            double apart = round.distanceTo(b);
            if (apart > PRECISION) {
                normal.set(round.apart).scale(1 / apart);
                point.set(round.onB).addScaled(normal, b.radius);
                return apart - radii;
            }
        }
        double distance = coreDistance(a, aInB, b, limit + radii, PRECISION);
        if (distance - radii > limit) {
            normal.set(simplex.nearest).scale(1 / simplex.nearest.length());
            return distance - radii;
        }
        if (distance > PRECISION) {
            normal.set(simplex.nearest).scale(1 / distance);
            simplex.witness(point);
        } else {
            if (epa == null) {
                epa = new Epa();
            }
            difference.set(a, aInB, b);
            distance = -epa.depth(difference, simplex, normal, point);
        }
        point.addScaled(normal, b.radius);
        return distance - radii;
    }

    /** Whether they touch or overlap. */
    public boolean overlaps(Convex a, Transform aInB, Convex b) {
        double reach = a.radius + b.radius + PRECISION;
        if (RoundGap.suits(a, b)) {
            round.place(a, aInB);
            return round.distanceTo(b) <= reach;
        }
        return coreDistance(a, aInB, b, reach, reach) <= reach;
    }

    /** Stops early once the distance is known to be above {@code far}, or at most {@code near}. */
    private double coreDistance(Convex a, Transform aInB, Convex b, double far, double near) {
        double distance = start(a, aInB, b);
        for (int i = 0; i < MAX_ITERATIONS && distance > near; i++) {
            V3 furthest = difference.support(a, aInB, b, simplex.nearest, -1);
            double atLeast = furthest.dot(simplex.nearest) / distance;
            if (atLeast > far && atLeast > 0) {
                return atLeast;
            }
            if (distance - atLeast < PRECISION || simplex.holds(furthest)) {
                break;
            }
            simplex.add(furthest, difference.onB);
            double before = distance;
            distance = simplex.solve();
            if (distance >= before) {
                break;
            }
        }
        return distance;
    }

    private double start(Convex a, Transform aInB, Convex b) {
        simplex.count = 0;
        simplex.add(
                difference.support(a, aInB, b, MinkowskiDifference.guess(a, aInB, b, direction), -1), difference.onB);
        return simplex.solve();
    }

    /**
     * How far A goes along a unit direction before it meets B, or {@link #MISS} if further than {@code limit}, or {@link
     * #AT_START} if it begins within {@code startGap}.
     */
    public double cast(Convex a, Transform aInB, Convex b, V3 along, double limit, double startGap) {
        return RoundGap.suits(a, b) && a.radius > Tolerances.SWEEP
                ? castRound(a, aInB, b, along, limit, startGap)
                : castAny(a, aInB, b, along, limit, startGap);
    }

    /** The gap is convex along the way, so Newton's steps never pass the place where it closes. */
    private double castRound(Convex a, Transform aInB, Convex b, V3 along, double limit, double startGap) {
        double radii = a.radius + b.radius;
        round.place(a, aInB);
        double travelled = 0;
        double clear = b.kind == Convex.TRIANGLE ? round.distanceToPlane(b.vertices) - radii : 0;
        if (clear > startGap + 2 * Tolerances.SWEEP) {
            // The plane is far cheaper than the triangle, and settles most misses and most of the way.
            double closing = -round.apart.dot(along);
            travelled = (clear - Tolerances.SWEEP / 2) / closing;
            if (closing <= 0 || travelled > limit) {
                return MISS;
            }
            round.shift(along, travelled);
        }
        double distance = round.distanceTo(b);
        if (travelled == 0 && distance - radii <= startGap + Tolerances.SWEEP) {
            return AT_START;
        }
        for (int i = 0; i < MAX_ITERATIONS && distance - radii > Tolerances.SWEEP; i++) {
            double closing = -round.apart.dot(along);
            double step = (distance - radii - Tolerances.SWEEP / 2) * distance / closing;
            if (closing <= 0 || travelled + step > limit) {
                return MISS;
            }
            travelled += step;
            round.shift(along, step);
            distance = round.distanceTo(b);
        }
        normal.set(round.apart).scale(1 / distance);
        point.set(round.onB).addScaled(normal, b.radius);
        return travelled + lastStretch((distance - radii) / Math.max(-normal.dot(along), 1e-5));
    }

    /** The last gap is a millionth of a metre across, but at a shallow angle it is millimetres long. */
    private static double lastStretch(double length) {
        return Math.max(0, Math.min(length, 0.05));
    }

    private double castAny(Convex a, Transform aInB, Convex b, V3 along, double limit, double startGap) {
        double radii = a.radius + b.radius;
        double distance = start(a, aInB, b);
        double travelled = 0;
        double gap = 0;
        boolean moved = false;
        for (int i = 0; i < 2 * MAX_ITERATIONS; i++) {
            if (distance - radii <= (moved ? Tolerances.SWEEP : startGap + Tolerances.SWEEP)) {
                break;
            }
            direction.set(simplex.nearest).scale(1 / distance);
            V3 furthest = difference.support(a, aInB, b, direction, -1).addScaled(along, travelled);
            double clear = furthest.dot(direction) - radii;
            boolean known = simplex.holds(furthest);
            if (!known) {
                simplex.add(furthest, difference.onB);
            }
            if (clear > (moved ? 0 : startGap) + 0.75 * Tolerances.SWEEP) {
                // A plane lies between them. Stopping just short of it keeps the cores apart, and the normal sound.
                double closing = -direction.dot(along);
                if (closing <= 0 || travelled + (clear - Tolerances.SWEEP / 2) / closing > limit) {
                    return MISS;
                }
                double step = (clear - Tolerances.SWEEP / 2) / closing;
                travelled += step;
                gap = Tolerances.SWEEP / 2 / closing;
                simplex.shift(along, step);
                normal.set(direction);
                moved = true;
            } else if (known) {
                break;
            }
            distance = simplex.solve();
        }
        if (!moved) {
            return AT_START;
        }
        if (radii > 0 && distance > PRECISION) {
            normal.set(simplex.nearest).scale(1 / distance);
            gap = (distance - radii) / Math.max(-normal.dot(along), 1e-5);
        }
        if (simplex.count == 4) {
            simplex.count = 3;
            simplex.solve();
        }
        simplex.witness(point).addScaled(normal, b.radius);
        return travelled + lastStretch(gap);
    }
}
