package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.collision.Gjk;
import dev.plumbline.core.internal.collision.NearWalk;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import java.util.ArrayList;
import java.util.List;

/** Any two shapes against each other. B is the one that may hold a mesh; only {@link #overlaps} takes two that do. */
public final class ShapeContact {
    /** The cosine of about a degree: triangles whose normals agree this well share a patch. */
    private static final double SAME_NORMAL = 0.9998;

    final List<Patch> patches = new ArrayList<>();
    int patchCount;

    /**
     * Whether leaves that lie flush share a patch, which then names leaf 0. Between two dynamic bodies they must: many
     * soft points side by side are too little damped, and a stack of them bounces.
     */
    boolean joinsLeaves;

    private final Parts ofA = new Parts();
    private final Parts ofB = new Parts();
    /** Finds the triangles of B. */
    final NearWalk near = ofB.near;

    private final ConvexContact contact = new ConvexContact();
    private final Gjk gjk = new Gjk();
    private final Transform identity = new Transform();
    private final Transform leafPose = new Transform();
    private int leafA;
    private int childA;
    private final V3 normal = new V3();
    private final V3 point = new V3();

    /** Finds the patches within a margin, in B's frame, and returns the least gap, or infinity if there are none. */
    public double find(Geometry a, Transform aInB, Geometry b, double margin, boolean bothSides) {
        patchCount = 0;
        double least = Double.POSITIVE_INFINITY;

        if (a instanceof Convex convex) {
            least = findLeaf(convex, aInB, Parts.NONE, b, margin, bothSides);
        } else if (a.leafCount() == 1) {
            least = findLeaf((Convex) a.leaf(0), a.placeLeaf(0, aInB, leafPose), 0, b, margin, bothSides);
        } else {
            ofA.begin(a, aInB, b, identity, margin);
            while (ofA.next(0)) {
                least = Math.min(least, findLeaf(ofA.part, ofA.frame, ofA.child, b, margin, bothSides));
            }
        }
        for (int i = 0; i < patchCount; i++) {
            patches.get(i).reduce();
        }
        return least;
    }

    /** Whether they touch or overlap. Both sides of a mesh count, and its inside does not. */
    public boolean overlaps(Geometry a, Transform aInB, Geometry b) {
        ofA.begin(a, aInB, b, identity, 0);
        while (ofA.next(0)) {
            if (ofA.isTriangle()) {
                ofA.part.measureTriangle();
            }
            ofB.begin(b, identity, ofA.part, ofA.frame, 0);
            while (ofB.next(0)) {
                if (gjk.overlaps(ofA.part, ofB.probe, ofB.part)) {
                    return true;
                }
            }
        }
        return false;
    }

    private double findLeaf(Convex leaf, Transform pose, int index, Geometry b, double margin, boolean bothSides) {
        double least = Double.POSITIVE_INFINITY;
        int firstOfLeaf = joinsLeaves ? 0 : patchCount;
        leafA = joinsLeaves ? 0 : Math.max(0, index);
        childA = index;
        ofB.begin(b, identity, leaf, pose, margin);
        while (ofB.next(0)) {
            if (contact.find(leaf, ofB, margin, bothSides)) {
                least = Math.min(least, contact.points.deepest);
                collect(firstOfLeaf);
            }
        }
        return least;
    }

    /** That of the deepest patch that was found, from B towards A and in B's frame. */
    public V3 deepestNormal() {
        Patch deepest = patches.get(0);
        for (int i = 1; i < patchCount; i++) {
            deepest = patches.get(i).deepest < deepest.deepest ? patches.get(i) : deepest;
        }
        return deepest.normal;
    }

    /** For two convex shapes that were found to have no patch: a unit direction from B towards A that likely parts them. */
    V3 partingAxis() {
        return contact.normal;
    }

    /** Makes what was found one empty patch, for the caller to fill. */
    Patch onlyPatch() {
        patchCount = 0;
        Patch patch = patchFor(normal, 0);
        patch.leafA = 0;
        patch.leafB = Parts.NONE;
        patch.deepest = 0;
        patch.childA = Parts.NONE;
        return patch;
    }

    private void collect(int firstOfLeaf) {
        Patch patch = patchFor(ofB.frame.rotate(normal.set(contact.normal)), firstOfLeaf);
        if (contact.points.deepest < patch.least) {
            patch.least = contact.points.deepest;
            patch.childA = childA;
            patch.childB = ofB.child;
            patch.triangle = ofB.triangleIndex();
        }
        double[] found = contact.points.found;
        for (int at = 0; at < 4 * contact.points.count; at += 4) {
            patch.add(ofB.frame.toWorld(point.load(found, at)), found[at + 3], ofB.place);
        }
    }

    private Patch patchFor(V3 direction, int firstOfLeaf) {
        for (int i = firstOfLeaf; i < patchCount; i++) {
            Patch patch = patches.get(i);
            boolean flush = joinsLeaves
                    ? Math.abs(patch.deepest - contact.points.deepest) < Tolerances.SLOP
                    : patch.leafB == ofB.child;
            if (flush && patch.normal.dot(direction) > SAME_NORMAL) {
                return patch;
            }
        }
        if (patchCount == patches.size()) {
            patches.add(new Patch());
        }
        Patch patch = patches.get(patchCount++);
        patch.normal.set(direction);
        patch.leafA = leafA;
        patch.leafB = joinsLeaves ? 0 : ofB.child;
        patch.deepest = contact.points.deepest;
        patch.least = Double.POSITIVE_INFINITY;
        patch.count = 0;
        return patch;
    }
}
