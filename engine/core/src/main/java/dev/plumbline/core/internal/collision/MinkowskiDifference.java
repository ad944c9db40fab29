package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** The set of all a - b for the cores of two convex shapes, in B's frame. They overlap if it holds the origin. */
final class MinkowskiDifference {
    final V3 point = new V3();
    final V3 onB = new V3();

    private Convex a = new Convex();
    private Convex b = a;
    private Transform poseA = new Transform();

    void set(Convex newA, Transform aInB, Convex newB) {
        a = newA;
        b = newB;
        poseA = aInB;
    }

    /** Finds the point furthest along {@code sign} times the direction, and the point of B that it came from. */
    V3 support(V3 direction, double sign) {
        return support(a, poseA, b, direction, sign);
    }

    V3 support(Convex one, Transform pose, Convex other, V3 direction, double sign) {
        double x = sign * direction.x;
        double y = sign * direction.y;
        double z = sign * direction.z;
        other.support(-x, -y, -z, onB);
        one.support(
                pose.m00 * x + pose.m10 * y + pose.m20 * z,
                pose.m01 * x + pose.m11 * y + pose.m21 * z,
                pose.m02 * x + pose.m12 * y + pose.m22 * z,
                point);
        return pose.toWorld(point).sub(onB);
    }

    /** Writes a first guess at the direction from B to A. */
    static V3 guess(Convex a, Transform poseA, Convex b, V3 out) {
        poseA.toWorld(out.set(a.mass.centre));
        if (b.kind == Convex.TRIANGLE) {
            out.sub(b.vertices, 0);
        } else {
            out.sub(b.mass.centre);
        }
        return out.lengthSquared() > 1e-20 ? out : out.set(0, 1, 0);
    }
}
