package dev.plumbline.core.internal.query;

import dev.plumbline.core.Response;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodyWalk;
import dev.plumbline.core.internal.collision.Impact;
import dev.plumbline.core.internal.collision.ShapeRay;
import dev.plumbline.core.internal.collision.ShapeSweep;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import org.jspecify.annotations.Nullable;

/** Runs queries against a set of bodies. It holds all the scratch that they need, so each thread has its own. */
public final class QueryRunner {
    /** How much of the answer is wanted. */
    public enum Goal {
        /** The block and the touches up to it. */
        ALL,
        /** The block alone. */
        NEAREST,
        /** Only whether anything blocks. */
        ANY
    }

    /** Has the last word on each hit. */
    public interface Judge {
        Response judge(Impact impact, Response proposed);
    }

    public final Impact block = new Impact();
    public final Touches touches = new Touches();
    public int maxTouches;
    public @Nullable Judge judge;

    private final Candidates walk = new Candidates();
    private final ShapeRay ray = new ShapeRay();
    private final ShapeSweep sweep = new ShapeSweep();
    private final Impact trial = new Impact();
    private final Transform pose = new Transform();
    private final Aabb box = new Aabb();
    private boolean blocked;

    /** Says whether anything blocks. An overlap that lists its touches has no block. */
    public boolean run(Bodies bodies, Probe probe, BodyFilter filter, Goal goal) {
        sweep.rests.clear();
        sweep.mayLeave = probe.mayLeave;
        sweep.length = probe.distance;
        Convex shape = probe.shape;
        if (shape == null || probe.overlap) {
            scan(bodies, probe, filter, goal);
        } else if (judge != null || goal == Goal.ANY) {
            // A judge must see only true hits, and an early end would miss some of the planes.
            findRests(bodies, probe, shape, filter);
            sweep.rests.adopt();
            scan(bodies, probe, filter, goal);
        } else {
            scan(bodies, probe, filter, goal);
            if (sweep.rests.adopt()) {
                scan(bodies, probe, filter, goal);
            }
        }
        touches.finish(blocked ? block.distance : probe.distance);
        return blocked;
    }

    private void findRests(Bodies bodies, Probe probe, Convex shape, BodyFilter filter) {
        walk.begin(bodies, shape.boundsAt(probe.pose, box).grow(Tolerances.REST_GAP), filter.layers(bodies), true);
        for (int body = walk.next(bodies, 0); body != BodyWalk.DONE; body = walk.next(bodies, 0)) {
            if (filter.respond(bodies, body) != Response.IGNORE) {
                sweep.cast(shape, probe.pose, probe.direction, 0, bodies.shape(body), bodies.pose(body, pose), trial);
            }
        }
    }

    private void scan(Bodies bodies, Probe probe, BodyFilter filter, Goal goal) {
        blocked = false;
        touches.clear(maxTouches);
        beginWalk(bodies, probe, filter.layers(bodies), goal != Goal.ANY && judge == null);
        double limit = probe.distance;
        for (int body = walk.next(bodies, limit); body != BodyWalk.DONE; body = walk.next(bodies, limit)) {
            Response response = filter.respond(bodies, body);
            if (response == Response.IGNORE
                    || (response == Response.TOUCH && goal != Goal.ALL && judge == null)
                    || !meets(bodies, body, probe, limit)) {
                continue;
            }
            if (judge != null) {
                response = judge.judge(trial, response);
            }
            if (response == Response.BLOCK && !(probe.overlap && goal == Goal.ALL)) {
                if (!blocked || trial.comesBefore(block)) {
                    block.set(trial);
                    blocked = true;
                    limit = Math.min(limit, block.distance + Impact.GRAIN);
                }
                if (goal == Goal.ANY) {
                    return;
                }
            } else if (response != Response.IGNORE && goal == Goal.ALL) {
                touches.add(trial);
            }
        }
    }

    private void beginWalk(Bodies bodies, Probe probe, long layers, boolean needsAll) {
        if (probe.shape == null) {
            box.setAround(probe.pose.position, 0, 0, 0);
        } else {
            probe.shape.boundsAt(probe.pose, box).grow(Tolerances.REST_GAP);
        }
        if (probe.overlap) {
            walk.begin(bodies, box, layers, needsAll);
        } else {
            walk.begin(bodies, box, probe.direction, layers);
        }
    }

    private boolean meets(Bodies bodies, int body, Probe probe, double limit) {
        Geometry target = bodies.shape(body);
        bodies.pose(body, pose);
        Convex shape = probe.shape;
        boolean met;
        if (shape == null) {
            met = ray.cast(target, pose, probe.pose.position, probe.direction, limit, trial);
        } else if (probe.overlap) {
            met = overlaps(probe, shape, target);
        } else {
            met = sweep.cast(shape, probe.pose, probe.direction, limit, target, pose, trial);
        }
        if (met) {
            trial.distance = Math.min(trial.distance, probe.distance);
            trial.body = body;
            trial.order = bodies.order(body);
        }
        return met;
    }

    private boolean overlaps(Probe probe, Convex shape, Geometry target) {
        if (!sweep.overlaps(shape, probe.pose, target, pose, trial)) {
            return false;
        }
        trial.distance = 0;
        trial.depth = 0;
        trial.point.set(probe.pose.position);
        trial.normal.zero();
        if (probe.measured) {
            sweep.measure(shape, probe.pose, target, pose, trial);
        }
        trial.startedInside = true;
        return true;
    }
}
