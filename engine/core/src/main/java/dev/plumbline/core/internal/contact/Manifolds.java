package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.math.Pose;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.State;
import dev.plumbline.core.internal.state.Table;

/**
 * The contacts that last from tick to tick. A manifold has one normal and up to four points, each fixed in both bodies,
 * with the forces that last held them, from which the solver starts. Those of a pair form a chain.
 */
public final class Manifolds {
    public static final int NONE = Table.NONE;
    public static final int MAX_POINTS = 4;

    /** The normal from B towards A, in B's frame. */
    public static final int NORMAL = 0;
    /** The friction on A, in newtons along the world's axes, and the torque about the normal. */
    public static final int FRICTION = 3;

    public static final int TWIST = 6;
    /** Offsets from {@link #point}: where it is in each body's frame, and its force in newtons. */
    public static final int ON_A = 0;

    public static final int ON_B = 3;
    public static final int FORCE = 6;

    private static final int POINTS = 7;
    private static final int POINT_STRIDE = 7;
    private static final int STRIDE = POINTS + MAX_POINTS * POINT_STRIDE;

    private static final int NEXT = 0;
    private static final int COUNT = 1;
    private static final int LEAVES = 2;
    private static final int PLACES = 4;
    private static final int INFO = PLACES + MAX_POINTS;

    /** The cosine of the greatest turn over which a manifold hands on its forces. */
    private static final double SIMILAR = 0.95;

    public final Doubles data;

    private final Table table;
    private final Ints info;
    private final V3 u = new V3();
    private final V3 v = new V3();

    Manifolds(State state) {
        table = state.table();
        data = table.doubles(STRIDE);
        info = table.ints(INFO);
    }

    public static int at(int manifold) {
        return STRIDE * manifold;
    }

    public static int point(int manifold, int index) {
        return STRIDE * manifold + POINTS + POINT_STRIDE * index;
    }

    public int next(int manifold) {
        return info.values[INFO * manifold + NEXT];
    }

    public int count(int manifold) {
        return info.values[INFO * manifold + COUNT];
    }

    /** The leaf of A if {@code side} is 0, or of B if it is 1. */
    public int leaf(int manifold, int side) {
        return info.values[INFO * manifold + LEAVES + side];
    }

    /** The place of the triangle of B that a point is on. */
    public int place(int manifold, int index) {
        return info.values[INFO * manifold + PLACES + index];
    }

    /** The gap at a point, when A is at {@code aInB}. */
    public double gap(int manifold, int index, Pose aInB) {
        int point = point(manifold, index);
        return aInB.toWorld(u.load(data.values, point + ON_A))
                .sub(data.values, point + ON_B)
                .dot(data.values, at(manifold) + NORMAL);
    }

    /** The least gap in one manifold. */
    public double gap(int manifold, Pose aInB) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < count(manifold); i++) {
            least = Math.min(least, gap(manifold, i, aInB));
        }
        return least;
    }

    /** Makes a chain of the patches, hands it the forces of the old chain, and frees that. */
    int replace(int old, ShapeContact found, Pose aInB) {
        int first = NONE;
        for (int i = found.patchCount - 1; i >= 0; i--) {
            first = add(found.patches.get(i), aInB, first);
        }
        for (int manifold = old; manifold != NONE; manifold = next(manifold)) {
            int heir = findHeir(manifold, first);
            if (heir != NONE) {
                handOn(manifold, heir);
            }
        }
        free(old);
        return first;
    }

    void free(int first) {
        for (int manifold = first; manifold != NONE; ) {
            int next = next(manifold);
            table.free(manifold);
            manifold = next;
        }
    }

    private int add(Patch patch, Pose aInB, int next) {
        int manifold = table.add();
        int[] ints = info.values;
        ints[INFO * manifold + NEXT] = next;
        ints[INFO * manifold + COUNT] = patch.count;
        ints[INFO * manifold + LEAVES] = patch.leafA;
        ints[INFO * manifold + LEAVES + 1] = patch.leafB;
        patch.normal.store(data.values, at(manifold) + NORMAL);
        for (int i = 0; i < patch.count; i++) {
            ints[INFO * manifold + PLACES + i] = patch.places[i];
            u.load(patch.points, 3 * i);
            v.set(u).addScaled(patch.normal, -patch.gaps[i]).store(data.values, point(manifold, i) + ON_B);
            aInB.toLocal(u).store(data.values, point(manifold, i) + ON_A);
        }
        return manifold;
    }

    private int findHeir(int old, int first) {
        int heir = NONE;
        double best = SIMILAR;
        u.load(data.values, at(old) + NORMAL);
        for (int manifold = first; manifold != NONE; manifold = next(manifold)) {
            double likeness = u.dot(data.values, at(manifold) + NORMAL);
            if (likeness > best && leaf(manifold, 0) == leaf(old, 0) && leaf(manifold, 1) == leaf(old, 1)) {
                best = likeness;
                heir = manifold;
            }
        }
        return heir;
    }

    /** Each force goes to the nearest new point, so that none is lost when a face slides over other triangles. */
    private void handOn(int old, int heir) {
        double[] values = data.values;
        for (int i = FRICTION; i <= TWIST; i++) {
            values[at(heir) + i] += values[at(old) + i];
        }
        for (int i = 0; i < count(old); i++) {
            u.load(values, point(old, i) + ON_A);
            int nearest = 0;
            double least = Double.MAX_VALUE;
            for (int k = 0; k < count(heir); k++) {
                double distance = v.load(values, point(heir, k) + ON_A).distanceSquared(u);
                if (distance < least) {
                    least = distance;
                    nearest = k;
                }
            }
            values[point(heir, nearest) + FORCE] += values[point(old, i) + FORCE];
        }
    }
}
