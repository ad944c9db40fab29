package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.math.Pose;
import dev.plumbline.core.internal.math.V3;

/** The separating axis test for two boxes, which is far quicker than the general search when they overlap. */
final class BoxAxes {
    /** A later axis must be better by this much, so that resting boxes keep to one face. */
    private static final double PREFERENCE = 1e-4;

    /** From B towards A, in B's frame. */
    final V3 normal = new V3();

    private final V3 axis = new V3();
    private final V3 edge = new V3();
    private final V3 inA = new V3();
    private double best;

    /** The greatest gap along any axis, which is at most their distance. It stops early above {@code margin}. */
    double separation(V3 halfA, Pose aInB, V3 halfB, double margin) {
        best = -Double.MAX_VALUE;
        for (int i = 0; i < 3; i++) {
            test(unit(i, axis), halfA, aInB, halfB);
        }
        for (int i = 0; i < 3 && best <= margin; i++) {
            test(aInB.axis(i, axis), halfA, aInB, halfB);
        }
        for (int i = 0; i < 9 && best <= margin; i++) {
            double squared =
                    axis.setCross(aInB.axis(i / 3, axis), unit(i % 3, edge)).lengthSquared();
            if (squared > 1e-6) {
                test(axis.scale(1 / Math.sqrt(squared)), halfA, aInB, halfB);
            }
        }
        return best;
    }

    private void test(V3 direction, V3 halfA, Pose aInB, V3 halfB) {
        double apart = aInB.position.dot(direction);
        double gap = Math.abs(apart) - reach(halfA, aInB.unrotate(inA.set(direction))) - reach(halfB, direction);
        if (gap > best + PREFERENCE) {
            best = gap;
            normal.set(direction).scale(apart < 0 ? -1 : 1);
        }
    }

    private static double reach(V3 half, V3 direction) {
        return half.x * Math.abs(direction.x) + half.y * Math.abs(direction.y) + half.z * Math.abs(direction.z);
    }

    private static V3 unit(int index, V3 out) {
        return out.set(index == 0 ? 1 : 0, index == 1 ? 1 : 0, index == 2 ? 1 : 0);
    }
}
