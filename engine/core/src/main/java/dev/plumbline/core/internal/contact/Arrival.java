package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;

/** How fast, and with which parts, the bodies of a blocking pair have met in this tick. One for each thread. */
final class Arrival {
    /** Along the normal, in m/s. Never negative. */
    double speed;

    /** In the order of the pair's events. */
    int firstChild;

    int secondChild;
    int triangle;

    private final Bodies bodies;
    private final Motion motion;
    private final Pairs pairs;
    private final Approaches approaches;
    private final Transform poseA = new Transform();
    private final Transform poseB = new Transform();
    private final Transform aInB = new Transform();
    private final V3 normal = new V3();
    private final V3 point = new V3();
    private final V3 arm = new V3();
    private final V3 v = new V3();

    Arrival(Bodies bodies, Motion motion, Pairs pairs) {
        this.bodies = bodies;
        this.motion = motion;
        this.pairs = pairs;
        approaches = pairs.approaches;
    }

    Arrival measure(int pair) {
        speed = pairs.closings.values[pair];
        firstChild = secondChild = triangle = Parts.NONE;
        int a = pairs.edges.a(pair);
        int b = pairs.edges.b(pair);
        aInB.setRelative(bodies.pose(b, poseB), bodies.pose(a, poseA));
        Manifolds manifolds = pairs.manifolds;
        int deepest = Manifolds.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int m = pairs.firstManifold(pair); m != Manifolds.NONE; m = manifolds.next(m)) {
            double gap = manifolds.gap(m, aInB, v);
            if (gap < least) {
                least = gap;
                deepest = m;
            }
        }
        if (deepest == Manifolds.NONE) {
            return this;
        }
        int childA = bodies.is(a, Bodies.CHARACTER) ? Parts.NONE : manifolds.part(deepest, 0);
        int childB = bodies.is(b, Bodies.CHARACTER) ? Parts.NONE : manifolds.part(deepest, 1);
        firstChild = pairs.is(pair, Pairs.A_FIRST) ? childA : childB;
        secondChild = pairs.is(pair, Pairs.A_FIRST) ? childB : childA;
        triangle = manifolds.part(deepest, 2);
        // A pair that has pushed has spent its speed, and its points may have turned away.
        if (pairs.impulses.values[pair] == 0 || approaches.has(a) || approaches.has(b)) {
            measureSpeed(a, b, deepest, least);
        }
        return this;
    }

    private void measureSpeed(int a, int b, int manifold, double least) {
        double[] stored = pairs.manifolds.data.values;
        double apart =
                normal.load(stored, Manifolds.at(manifold) + Manifolds.NORMAL).dot(aInB.position);
        for (int i = 0; i < pairs.manifolds.count(manifold); i++) {
            normal.load(stored, Manifolds.at(manifold) + Manifolds.NORMAL);
            if (pairs.manifolds.gap(manifold, i, aInB.unrotate(v.set(normal)), apart) <= least + Tolerances.SLOP) {
                poseB.rotate(normal);
                poseB.toWorld(point.load(stored, Manifolds.point(manifold, i) + Manifolds.ON_B));
                speed = Math.max(speed, normalSpeed(b, poseB) - normalSpeed(a, poseA));
            }
        }
    }

    private double normalSpeed(int body, Transform pose) {
        if (approaches.has(body)) {
            return approaches.velocity(body, v).dot(normal);
        }
        if (bodies.type(body) == Bodies.DYNAMIC) {
            pose.toWorld(bodies.centre(body, arm));
        } else {
            arm.set(pose.position);
        }
        arm.setCross(motion.angularVelocity(body, v), arm.setDifference(point, arm));
        return motion.velocity(body, v).add(arm).dot(normal);
    }
}
