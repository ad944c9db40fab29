package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;

/** Where and how deeply a pair touches, in the world's frame. */
final class ContactSummary {
    /** From the first body of its events towards the second, at the deepest point. */
    final V3 normal = new V3();

    double depth;
    int count;

    /** Three values for each point. */
    double[] points = new double[12 * Manifolds.MAX_POINTS];

    private final Transform poseB = new Transform();
    private final Q4 unturnA = new Q4();
    private final V3 offset = new V3();
    private final V3 axis = new V3();
    private final V3 v = new V3();
    private double[] gaps = new double[points.length / 3];

    ContactSummary clear() {
        normal.zero();
        depth = 0;
        count = 0;
        return this;
    }

    /** Measures the pair's manifolds with its bodies where they are now. */
    ContactSummary measure(Bodies bodies, Pairs pairs, int pair) {
        clear().reserve(Manifolds.MAX_POINTS * pairs.manifoldCount(pair));
        Manifolds manifolds = pairs.manifolds;
        double[] stored = manifolds.data.values;
        bodies.pose(pairs.edges.b(pair), poseB);
        bodies.rotation(pairs.edges.a(pair), unturnA).invert();
        bodies.position(pairs.edges.a(pair), offset).sub(poseB.position);
        double least = Double.POSITIVE_INFINITY;
        for (int m = pairs.firstManifold(pair), next = 0; m != Manifolds.NONE; m = manifolds.next(m)) {
            double apart = poseB.rotate(axis.load(stored, Manifolds.at(m) + Manifolds.NORMAL))
                    .dot(offset);
            unturnA.rotate(v.set(axis));
            for (int i = 0; i < manifolds.count(m); i++, next++) {
                gaps[next] = manifolds.gap(m, i, v, apart);
                if (gaps[next] < least) {
                    least = gaps[next];
                    normal.set(axis);
                }
            }
        }
        normal.scale(pairs.is(pair, Pairs.A_FIRST) ? -1 : 1);
        depth = Math.max(0, -least);
        // The others are kept only for the solver, which looks ahead.
        double within = Math.max(0, least) + Tolerances.SLOP;
        for (int m = pairs.firstManifold(pair), next = 0; m != Manifolds.NONE; m = manifolds.next(m)) {
            for (int i = 0; i < manifolds.count(m); i++) {
                if (gaps[next++] <= within) {
                    poseB.toWorld(v.load(stored, Manifolds.point(m, i) + Manifolds.ON_B))
                            .store(points, 3 * count++);
                }
            }
        }
        return this;
    }

    /** How many values {@link #store} writes. */
    int size() {
        return 5 + 3 * count;
    }

    void store(double[] to, int at) {
        normal.store(to, at);
        to[at + 3] = depth;
        to[at + 4] = count;
        System.arraycopy(points, 0, to, at + 5, 3 * count);
    }

    /** Whether one that is stored at a place ends by {@code end}. */
    static boolean fits(double[] from, int at, int end) {
        return at < end - 4 && from[at + 4] >= 0 && at + 5 + 3 * from[at + 4] <= end;
    }

    ContactSummary load(double[] from, int at) {
        normal.load(from, at);
        depth = from[at + 3];
        count = (int) from[at + 4];
        reserve(count);
        System.arraycopy(from, at + 5, points, 0, 3 * count);
        return this;
    }

    private void reserve(int pointCount) {
        if (gaps.length < pointCount) {
            gaps = new double[2 * pointCount];
            points = new double[3 * gaps.length];
        }
    }
}
