package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;

/**
 * Frees a probe that is wedged among the parts of a mesh or a compound. It tries straight lines in a few directions and
 * keeps the shortest that ends clear of every part, which need not be the shortest of all.
 */
final class Depenetration {
    private final Parts parts = new Parts();
    private final Gjk gjk = new Gjk();
    private final Transform moved = new Transform();
    private final V3 direction = new V3();
    private final V3 back = new V3();

    /** Writes the normal and the depth, starting from the normal that is there and from a hint, which may be zero. */
    void find(Convex probe, Transform start, Geometry shape, Transform pose, V3 hint, Impact out) {
        out.depth = distanceOut(probe, start, shape, pose, direction.set(out.normal), Double.MAX_VALUE);
        for (int way = 0; way < 7; way++) {
            if (way < 6) {
                pose.axis((way / 2 + 1) % 3, direction).scale(way % 2 == 0 ? 1 : -1);
            } else if (direction.set(hint).normalize() == 0) {
                break;
            }
            double distance = distanceOut(probe, start, shape, pose, direction, out.depth);
            if (distance < out.depth - Tolerances.REST_GAP) {
                out.depth = distance;
                out.normal.set(direction);
            }
        }
    }

    /** Each round jumps past the parts that the probe is in. Those are convex, so it never meets them again. */
    private double distanceOut(Convex probe, Transform start, Geometry shape, Transform pose, V3 along, double limit) {
        double travelled = 0;
        double jump;
        do {
            moved.set(start).position.addScaled(along, travelled);
            jump = 0;
            parts.begin(shape, pose, probe, moved, 0);
            while (parts.next(0)) {
                if (gjk.separation(probe, parts.probe, parts.part, 0) < -Tolerances.REST_GAP) {
                    jump = Math.max(jump, distancePast(probe, along));
                }
            }
            travelled += jump;
        } while (jump > 0 && travelled < limit);
        return travelled;
    }

    /** Finds the far side of the current part by coming back from beyond it. */
    private double distancePast(Convex probe, V3 along) {
        V3 forward = parts.frame.unrotate(back.set(along));
        double past = parts.part.extent(forward, moved.position) + probe.radius;
        past -= probe.supportAt(parts.probe, forward, -1, moved.position).dot(forward);
        moved.set(parts.probe).position.addScaled(forward, past + 1);
        double returned = gjk.cast(probe, moved, parts.part, forward.negate(), past + 1, 0);
        return Math.max(Tolerances.REST_GAP, returned < 0 ? past : past + 1 - returned);
    }
}
