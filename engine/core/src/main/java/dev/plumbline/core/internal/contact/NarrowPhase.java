package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.collision.Enclosure;
import dev.plumbline.core.internal.collision.NearTriangles;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.state.State;

/**
 * Keeps a pair's manifolds up to date. A pair that has barely moved against itself keeps the ones that it has, which
 * is the contact recycling of Erin Catto's Box3D.
 */
public final class NarrowPhase {
    /** Covers the rounding in the squared cosine of a turn. */
    private static final double ROUNDING = 2e-15;

    /** Where A is in B's frame, as last placed. */
    public final Transform aInB = new Transform();

    private final Bodies bodies;
    private final Pairs pairs;
    private final ShapeContact shapes = new ShapeContact();
    private final Manifolds drafts = new Manifolds(new State());
    private final Enclosure enclosure = new Enclosure();
    private final Transform identity = new Transform();
    private final Q4 rotationA = new Q4();
    private final Q4 rotationB = new Q4();
    private final Q4 relative = new Q4();

    private final V3 scratch = new V3();
    private final V3 axis = new V3();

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
        shapes.near.use(pairs.nearTriangles, NearTriangles.NONE, false);
        return shapes.overlaps(bodies.shape(pairs.edges.a(pair)), aInB, bodies.shape(pairs.edges.b(pair)));
    }

    /** Whether the pair's sensor is a closed mesh with the other body inside it. They must not overlap. */
    boolean isEnclosed() {
        Geometry a = bodies.shape(pairs.edges.a(pair));
        Geometry b = bodies.shape(pairs.edges.b(pair));
        return pairs.is(pair, Pairs.A_FIRST)
                ? enclosure.holds(a, aInB, b, identity)
                : enclosure.holds(b, identity, a, aInB);
    }

    /** The least gap, or infinity past the margin. The manifolds change only with {@link #keep}. */
    public double measure(double margin) {
        return reuses(margin) ? keptGap() : find(margin, false);
    }

    /** Makes what was last measured the pair's manifolds. */
    public void keep() {
        pairs.clearances.values[pair] = 0;
        if (!reused) {
            int draft = draft();
            adopt(pair, draft);
            drafts.discard(draft);
        }
    }

    /** Makes one known point on B, with its normal in the world, the pair's only manifold. */
    public void keepPoint(V3 onB, V3 normal, double gap, int child, int triangle) {
        Patch patch = shapes.onlyPatch();
        patch.childB = child;
        patch.triangle = triangle;
        rotationB.rotate(patch.normal.set(normal));
        rotationB.rotate(scratch.set(onB).sub(bodies.poses.values, Bodies.POSE * pairs.edges.b(pair)));
        patch.add(scratch.addScaled(patch.normal, gap), gap, Parts.NONE);
        reusable = true;
        reused = false;
        keep();
    }

    /** Whether balls around the two are too far apart for any contact, as they are in most pairs of bodies in flight. */
    boolean isFar(int ofPair) {
        int a = pairs.edges.a(ofPair);
        int b = pairs.edges.b(ofPair);
        double reach = reach(bodies.shape(a)) + reach(bodies.shape(b)) + Tolerances.CONTACT_MARGIN;
        return bodies.position(a, scratch)
                        .sub(bodies.poses.values, Bodies.POSE * b)
                        .lengthSquared()
                > reach * reach;
    }

    /** No point of a shape is further than this from its origin. */
    private static double reach(Geometry shape) {
        return shape.outerRadius + shape.mass.centre.length();
    }

    /** Whether the axis that last parted the two still does. */
    boolean staysApart() {
        if (!pairs.is(pair, Pairs.APART)
                || !(bodies.shape(pairs.edges.a(pair)) instanceof Convex a)
                || !(bodies.shape(pairs.edges.b(pair)) instanceof Convex b)) {
            return false;
        }
        axis.load(pairs.relativePoses.values, Bodies.POSE * pair);
        return a.lowest(aInB, axis) - b.extent(axis, scratch) > Tolerances.CONTACT_MARGIN;
    }

    /** Whether the manifolds that the pair has will do. */
    boolean reuses(double margin) {
        reusable = margin == Tolerances.CONTACT_MARGIN;
        reused = reusable && pairs.is(pair, Pairs.REUSABLE) && barelyMoved(bodies.shape(pairs.edges.a(pair)));
        return reused;
    }

    double keptGap() {
        double least = Double.POSITIVE_INFINITY;
        for (int m = pairs.firstManifold(pair); m != Manifolds.NONE; m = pairs.manifolds.next(m)) {
            least = Math.min(least, pairs.manifolds.gap(m, aInB, scratch));
        }
        return least;
    }

    /** If {@code swept}, the pair has {@link Pairs#SWEPT} for the poses at which it has been placed. */
    double find(double margin, boolean swept) {
        int a = pairs.edges.a(pair);
        boolean mover = bodies.is(a, Bodies.CHARACTER) && bodies.type(a) == Bodies.KINEMATIC;
        int b = pairs.edges.b(pair);
        shapes.joinsLeaves = bodies.type(a) == Bodies.DYNAMIC && bodies.type(b) == Bodies.DYNAMIC;
        Geometry shapeA = bodies.shape(a);
        Geometry shapeB = bodies.shape(b);
        shapes.near.use(pairs.nearTriangles, pairs.nearRow(pair, shapeA, shapeB), swept);
        return shapes.find(shapeA, aInB, shapeB, margin, mover);
    }

    /** Whether what was found fits the rows that the pair has, so that any thread may {@link #keep} it. */
    boolean fits() {
        return shapes.patchCount == pairs.manifoldCount(pair);
    }

    /** Holds what was found for a later {@link #adopt}. */
    int draft() {
        boolean apart = shapes.patchCount == 0
                && bodies.shape(pairs.edges.a(pair)) instanceof Convex
                && bodies.shape(pairs.edges.b(pair)) instanceof Convex;
        pairs.set(pair, Pairs.APART, apart);
        pairs.set(pair, Pairs.REUSABLE, reusable && !apart);
        if (apart) {
            shapes.partingAxis().store(pairs.relativePoses.values, Bodies.POSE * pair);
            return Manifolds.NONE;
        }
        aInB.position.store(pairs.relativePoses.values, Bodies.POSE * pair);
        relative.store(pairs.relativePoses.values, Bodies.POSE * pair + 3);
        return drafts.draft(shapes, aInB, pairs.manifolds, pairs.firstManifold(pair));
    }

    void adopt(int ofPair, int draft) {
        int count = 0;
        for (int m = draft; m != Manifolds.NONE; m = drafts.next(m)) {
            count++;
        }
        int first = pairs.manifolds.adopt(pairs.firstManifold(ofPair), drafts, draft);
        if (count != pairs.manifoldCount(ofPair)) {
            pairs.setManifolds(ofPair, first, count);
        }
    }

    void discardDrafts() {
        drafts.discard(0);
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
        int at = Bodies.POSE * pair + 3;
        double halfCosine = relative.x * stored[at]
                + relative.y * stored[at + 1]
                + relative.z * stored[at + 2]
                + relative.w * stored[at + 3];
        double diameter = 2 * reach(a);
        return (1 + ROUNDING - halfCosine * halfCosine) * diameter * diameter < left * left;
    }
}
