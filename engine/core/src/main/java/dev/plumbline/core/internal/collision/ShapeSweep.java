package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.shape.Mesh;
import dev.plumbline.core.internal.tree.TreeBuilder;
import dev.plumbline.core.internal.tree.TreeWalk;
import org.jspecify.annotations.Nullable;

/** A convex shape against any shape: swept, or standing still. */
public final class ShapeSweep {
    private static final int FREEING_ROUNDS = 8;

    public final RestPlanes rests = new RestPlanes();

    /** If set, a sweep that starts at any depth is free to move outwards. */
    public boolean mayLeave;

    /** The whole length of the sweep, over which it must not sink to be resting. */
    public double length;

    private final Parts parts = new Parts();
    private final Gjk gjk = new Gjk();
    private final Impact trial = new Impact();
    private final Transform freed = new Transform();

    /** Where a ball is in the frame of the shape. */
    private final Transform centre = new Transform();

    private final TreeWalk ballWalk = new TreeWalk();

    private final V3 push = new V3();
    private final V3 face = new V3();
    private final V3 scratch = new V3();
    private @Nullable Depenetration wayOut;

    /** Finds the nearest hit within {@code maxDistance} along a unit direction. */
    public boolean cast(
            Convex probe, Transform start, V3 along, double maxDistance, Geometry shape, Transform pose, Impact out) {
        boolean found = false;
        double limit = maxDistance;
        parts.begin(shape, pose, probe, start, Tolerances.REST_GAP, along);
        while (parts.next(limit)) {
            if (!rests.cover(parts) && castPart(probe, limit) && (!found || isBetter(along, out))) {
                out.set(trial);
                found = true;
                limit = Math.min(limit, out.distance + Impact.GRAIN);
            }
        }
        if (found && out.startedInside && !mayLeave && !(shape instanceof Convex)) {
            free(probe, start, shape, pose, out);
        }
        return found;
    }

    /** Whether they touch or overlap. Sets only the child and the triangle. */
    public boolean overlaps(Convex probe, Transform at, Geometry shape, Transform pose, Impact out) {
        if (probe.kind == Convex.SPHERE && (shape instanceof Convex || shape instanceof Mesh)) {
            out.child = Parts.NONE;
            out.triangle = Parts.NONE;
            pose.toLocal(centre.position.set(at.position));
            return shape instanceof Mesh mesh ? ballMeetsMesh(probe, mesh, out) : ballMeets(probe, (Convex) shape);
        }
        parts.begin(shape, pose, probe, at, 0);
        while (parts.next(0)) {
            if (gjk.overlaps(probe, parts.probe, parts.part)) {
                out.child = parts.child;
                out.triangle = parts.triangleIndex();
                return true;
            }
        }
        return false;
    }

    /** Finds the depth and normal that free a probe which overlaps the shape. */
    public void measure(Convex probe, Transform at, Geometry shape, Transform pose, Impact out) {
        if (findDeepest(probe, at, shape, pose, -Tolerances.SWEEP)) {
            out.set(trial);
            free(probe, at, shape, pose, out);
        }
    }

    private boolean ballMeets(Convex ball, Convex shape) {
        double distance = Math.sqrt(centre.position.distanceSquared(shape.mass.centre)) - ball.radius;
        return distance < shape.innerRadius
                || (distance < shape.outerRadius + Tolerances.SWEEP && gjk.overlaps(ball, centre, shape));
    }

    private boolean ballMeetsMesh(Convex ball, Mesh mesh, Impact out) {
        ballWalk.begin(mesh.tree, centre.position, ball.radius);
        for (int run = ballWalk.next(0); run != TreeWalk.DONE; run = ballWalk.next(0)) {
            int first = run >> TreeBuilder.RUN_BITS;
            for (int place = first; place < first + (run & ((1 << TreeBuilder.RUN_BITS) - 1)); place++) {
                if (ballMeetsTriangle(ball.radius + Gjk.PRECISION, mesh, place)) {
                    out.triangle = mesh.indices[place];
                    return true;
                }
            }
        }
        return false;
    }

    private boolean ballMeetsTriangle(double radius, Mesh mesh, int place) {
        TrianglePoint.nearest(
                mesh.corners,
                mesh.start(place, 0),
                mesh.start(place, 1),
                mesh.start(place, 2),
                centre.position,
                scratch);
        return scratch.distanceSquared(centre.position) <= radius * radius;
    }

    private boolean castPart(Convex probe, double limit) {
        double distance = gjk.cast(probe, parts.probe, parts.part, parts.direction, limit, Tolerances.REST_GAP);
        if (distance == Gjk.AT_START) {
            double depth = -gjk.separation(probe, parts.probe, parts.part, Double.MAX_VALUE);
            double sinking = -gjk.normal.dot(parts.direction);
            record(0, depth);
            boolean onFace = depth < Tolerances.REST_DEPTH && rests.addFaces(probe, parts, length);
            if (RestPlanes.isRest(mayLeave ? 0 : depth, sinking, length)) {
                rests.add(trial.point, trial.normal);
                return false;
            }
            if (onFace) {
                return false;
            }
            if (depth > -2 * Tolerances.SWEEP) {
                return true;
            }
            distance = gjk.cast(probe, parts.probe, parts.part, parts.direction, limit, 0);
        }
        if (distance < 0) {
            return false;
        }
        if (parts.isTriangle() && probe.radius == 0) {
            preferFace(probe, distance);
        }
        record(distance, 0);
        return true;
    }

    /** Where an edge lands along an edge, a whole fan of normals is true. Only the face's hides a seam. */
    private void preferFace(Convex probe, double distance) {
        parts.faceNormal(face);
        double closing = -face.dot(parts.direction);
        face.scale(Math.signum(closing));
        double height = probe.supportAt(parts.probe, face, -1, scratch)
                .sub(parts.part.vertices, 0)
                .dot(face);
        if (closing != 0 && height - Math.abs(closing) * distance > -2 * Tolerances.SWEEP) {
            gjk.normal.set(face);
        }
    }

    private void record(double distance, double depth) {
        trial.distance = distance;
        trial.startedInside = depth > Tolerances.REST_GAP;
        trial.depth = trial.startedInside ? depth : 0;
        trial.child = parts.child;
        trial.triangle = parts.triangleIndex();
        parts.frame.toWorld(trial.point.set(gjk.point));
        parts.frame.rotate(trial.normal.set(gjk.normal));
    }

    /** In a tie the deeper part wins, and then the one met more squarely. */
    private boolean isBetter(V3 along, Impact best) {
        if (Impact.rank(trial.distance) != Impact.rank(best.distance)) {
            return trial.distance < best.distance;
        }
        return trial.depth != best.depth ? trial.depth > best.depth : trial.normal.dot(along) < best.normal.dot(along);
    }

    /** Leaving the deepest part may not clear the others, so pushes are summed until the probe is out of all. */
    private void free(Convex probe, Transform start, Geometry shape, Transform pose, Impact out) {
        push.set(out.normal).scale(out.depth);
        for (int round = 0; round < FREEING_ROUNDS; round++) {
            freed.set(start).position.add(push);
            if (!findDeepest(probe, freed, shape, pose, Tolerances.REST_GAP)) {
                if (round > 0 && !push.isZero()) {
                    straighten(probe, start, shape, pose);
                    out.depth = out.normal.set(push).normalize();
                }
                return;
            }
            push.addScaled(trial.normal, trial.depth);
        }
        // Parts on opposite sides push it to and fro.
        if (wayOut == null) {
            wayOut = new Depenetration();
        }
        wayOut.find(probe, start, shape, pose, push, out);
    }

    /** From a seam the first push is slanted and the last is square to the surface, where that alone would have done. */
    private void straighten(Convex probe, Transform start, Geometry shape, Transform pose) {
        face.set(trial.normal).scale(push.dot(trial.normal));
        freed.set(start).position.add(face);
        if (findDeepest(probe, freed, shape, pose, -Tolerances.SWEEP) && !trial.startedInside) {
            push.set(face);
        }
    }

    private boolean findDeepest(Convex probe, Transform at, Geometry shape, Transform pose, double deeperThan) {
        double deepest = deeperThan;
        parts.begin(shape, pose, probe, at, 0);
        while (parts.next(0)) {
            double depth = -gjk.separation(probe, parts.probe, parts.part, Tolerances.SWEEP);
            if (depth > deepest) {
                deepest = depth;
                record(0, depth);
            }
        }
        return deepest > deeperThan;
    }
}
