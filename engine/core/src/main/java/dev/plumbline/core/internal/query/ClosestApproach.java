package dev.plumbline.core.internal.query;

import dev.plumbline.core.Gap;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.collision.Gjk;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;

/** Finds how near two things come. It is for explaining, so it allocates; each one answers once. */
public final class ClosestApproach {
    /** Metres. */
    private static final double PRECISION = 1e-7;

    private static final double FIRST_REACH = 0.01;
    private static final double FURTHEST = 1e11;
    private static final int MAX_CUTS = 60;

    private final Gjk gjk = new Gjk();
    private final Parts parts = new Parts();
    private final Transform moved = new Transform();
    private Gap best = new Gap(Double.POSITIVE_INFINITY, Vec3.ZERO, Vec3.Y, 0);

    /** The distance to the current part after going this far, and how fast it then grows. */
    private record Tangent(double at, double distance, double slope) {}

    /** Of a query, all along its way, to a shape. The distance is infinite if the shape has no parts. */
    public Gap of(Probe probe, Geometry shape, Transform pose) {
        Convex moving = probe.shape == null ? Convex.sphere(0) : probe.shape;
        // A growing reach finds the nearest triangles of a large mesh without visiting the rest.
        for (double reach = FIRST_REACH; reach < FURTHEST && best.distance() > reach / 2; reach *= 2) {
            parts.begin(shape, pose, moving, probe.pose, reach, probe.direction);
            tryParts(moving, probe.overlap ? 0 : probe.distance);
        }
        return best;
    }

    /** Of two shapes that stand still. */
    public Gap of(Geometry first, Transform firstPose, Geometry second, Transform secondPose) {
        Parts own = new Parts();
        for (double reach = FIRST_REACH; reach < FURTHEST && best.distance() > reach / 2; reach *= 2) {
            own.begin(first, firstPose, second, secondPose, reach);
            while (best.distance() > 0 && own.next(0)) {
                parts.begin(second, secondPose, own.part, own.frame, Math.min(reach, best.distance()));
                tryParts(own.part, 0);
            }
        }
        return best;
    }

    /** The distance is convex along the way, so where two tangents cross is a bound on it, and the place to try next. */
    private void tryParts(Convex moving, double length) {
        while (best.distance() > 0 && parts.next(length)) {
            Tangent low = measure(moving, 0);
            Tangent high = length > 0 && low.slope < 0 ? measure(moving, length) : low;
            for (int cut = 0; cut < MAX_CUTS && low.slope < 0 && high.slope > 0; cut++) {
                double step =
                        (high.distance - high.slope * (high.at - low.at) - low.distance) / (low.slope - high.slope);
                if (best.distance() == 0 || low.distance + low.slope * step >= best.distance() - PRECISION) {
                    break;
                }
                Tangent middle = measure(moving, Math.max(low.at, Math.min(high.at, low.at + step)));
                if (middle.slope < 0) {
                    low = middle;
                } else {
                    high = middle;
                }
            }
        }
    }

    private Tangent measure(Convex moving, double travelled) {
        moved.set(parts.probe).position.addScaled(parts.direction, travelled);
        double distance = gjk.separation(moving, moved, parts.part, Double.POSITIVE_INFINITY);
        if (distance < best.distance()) {
            best = new Gap(
                    distance < PRECISION ? 0 : distance,
                    parts.frame
                            .rotate(new V3().set(gjk.point))
                            .add(parts.frame.position)
                            .toVec3(),
                    parts.frame.rotate(new V3().set(gjk.normal)).toVec3(),
                    travelled);
        }
        return new Tangent(travelled, distance, gjk.normal.dot(parts.direction));
    }
}
