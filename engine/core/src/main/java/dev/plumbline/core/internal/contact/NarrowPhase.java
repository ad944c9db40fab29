package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.Pose;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Geometry;

/**
 * Keeps a pair's manifolds up to date. A pair that has barely moved against itself keeps the ones that it has, which
 * is the contact recycling of Erin Catto's Box3D.
 */
public final class NarrowPhase {
    /** Where A is in B's frame, as last placed. */
    public final Pose aInB = new Pose();

    private final Bodies bodies;
    private final Pairs pairs;
    private final ShapeContact shapes = new ShapeContact();
    private final Q4 rotationA = new Q4();
    private final Q4 rotationB = new Q4();
    private final Q4 relative = new Q4();
    private final Q4 earlier = new Q4();
    private final V3 scratch = new V3();
    private int pair;
    private boolean reused;
    private boolean reusable;

    public NarrowPhase(Bodies bodies, Pairs pairs) {
        this.bodies = bodies;
        this.pairs = pairs;
    }

    /** Takes up a pair, with its bodies where they are now. */
    public NarrowPhase place(int newPair) {
        double[] poses = bodies.poses.values;
        return place(newPair, poses, Bodies.POSE * pairs.edges.a(newPair), poses, Bodies.POSE * pairs.edges.b(newPair));
    }

    /** Takes up a pair, with its bodies at poses that are stored in arrays. */
    public NarrowPhase place(int newPair, double[] posesA, int atA, double[] posesB, int atB) {
        pair = newPair;
        rotationB.load(posesB, atB + 3).invert();
        aInB.setRotation(relative.setProduct(rotationB, rotationA.load(posesA, atA + 3)));
        rotationB.rotate(aInB.position.load(posesA, atA).sub(posesB, atB));
        return this;
    }

    public boolean overlaps() {
        return shapes.overlaps(bodies.shape(pairs.edges.a(pair)), aInB, bodies.shape(pairs.edges.b(pair)));
    }

    /** The least gap, or infinity past the margin. The manifolds change only with {@link #keep}. */
    public double measure(double margin) {
        int a = pairs.edges.a(pair);
        int b = pairs.edges.b(pair);
        reusable = margin == Tolerances.CONTACT_MARGIN;
        reused = reusable && pairs.is(pair, Pairs.REUSABLE) && barelyMoved(bodies.shape(a));
        if (!reused) {
            boolean mover = bodies.is(a, Bodies.CHARACTER) && bodies.type(a) == Bodies.KINEMATIC;
            return shapes.find(bodies.shape(a), aInB, bodies.shape(b), margin, mover);
        }
        double least = Double.POSITIVE_INFINITY;
        for (int m = pairs.firstManifold(pair); m != Manifolds.NONE; m = pairs.manifolds.next(m)) {
            least = Math.min(least, pairs.manifolds.gap(m, aInB));
        }
        return least;
    }

    /** Makes what was last measured the pair's manifolds. */
    public void keep() {
        if (!reused) {
            pairs.setFirstManifold(pair, pairs.manifolds.replace(pairs.firstManifold(pair), shapes, aInB));
            pairs.set(pair, Pairs.REUSABLE, reusable);
            aInB.position.store(pairs.relativePoses.values, Bodies.POSE * pair);
            relative.store(pairs.relativePoses.values, Bodies.POSE * pair + 3);
        }
    }

    private boolean barelyMoved(Geometry a) {
        double[] stored = pairs.relativePoses.values;
        // Small things would roll off their points within the usual distance.
        double allowed = Math.min(Tolerances.RECYCLE, 0.02 * a.outerRadius);
        double left = allowed
                - scratch.set(aInB.position).sub(stored, Bodies.POSE * pair).length();
        if (left <= 0) {
            return false;
        }
        earlier.setProduct(
                relative, earlier.load(stored, Bodies.POSE * pair + 3).invert());
        double angle = 2 * scratch.set(earlier.x, earlier.y, earlier.z).length();
        return angle * (a.outerRadius + a.mass.centre.length()) < left;
    }
}
