package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.Pose;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** The set of all a - b for the cores of two convex shapes, in B's frame. They overlap if it holds the origin. */
final class Difference {
    final V3 point = new V3();
    final V3 onB = new V3();

    private Convex a = new Convex();
    private Convex b = a;
    private Pose poseA = new Pose();

    void set(Convex newA, Pose aInB, Convex newB) {
        a = newA;
        b = newB;
        poseA = aInB;
    }

    /** Finds the point furthest along {@code sign} times the direction, and the point of B that it came from. */
    V3 support(V3 direction, double sign) {
        b.support(onB.set(direction).scale(-sign));
        return a.supportAt(poseA, direction, sign, point).sub(onB);
    }

    /** Writes a first guess at the direction from B to A. */
    V3 guess(V3 out) {
        poseA.toWorld(out.set(a.mass.centre));
        if (b.kind == Convex.TRIANGLE) {
            out.sub(b.vertices, 0);
        } else {
            out.sub(b.mass.centre);
        }
        return out.lengthSquared() > 1e-20 ? out : out.set(0, 1, 0);
    }
}
