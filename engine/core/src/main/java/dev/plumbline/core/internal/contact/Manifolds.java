package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.State;
import dev.plumbline.core.internal.state.Table;
import java.util.Arrays;
import java.util.BitSet;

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

    /** The doubles in a cache line. */
    private static final int LINE = 8;

    private static final int NEXT = 0;
    private static final int COUNT = 1;
    private static final int LEAVES = 2;
    private static final int PLACES = 4;
    private static final int PARTS = PLACES + MAX_POINTS;
    private static final int INFO = PARTS + 3;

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

    /** Reads a value from each cache line of a manifold, which may be {@link #NONE}.  */
    double preload(int manifold) {
        double[] values = data.values;
        if (values.length == 0) {
            return 0;
        }
        int row = Math.max(0, manifold);
        int at = at(row);
        double sum = values[at + STRIDE - 1] + count(row);
        for (int i = 0; i < STRIDE - LINE / 2; i += LINE) {
            sum += values[at + i];
        }
        return sum;
    }

    public BitSet usedRows() {
        return table.usedRows();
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

    /** Where it is deepest: the child of A if {@code which} is 0, that of B if 1, and B's triangle if 2. Each may be -1. */
    int part(int manifold, int which) {
        return info.values[INFO * manifold + PARTS + which];
    }

    /** The place of the triangle of B that a point is on. */
    public int place(int manifold, int index) {
        return info.values[INFO * manifold + PLACES + index];
    }

    /** The gap at a point, given the normal in A's frame and how far A's origin is from B's along it. */
    public double gap(int manifold, int index, V3 normalInA, double apart) {
        double[] values = data.values;
        int point = point(manifold, index);
        int normal = at(manifold) + NORMAL;
        return apart
                + (normalInA.dot(values, point + ON_A)
                        - (values[normal] * values[point + ON_B]
                                + values[normal + 1] * values[point + ON_B + 1]
                                + values[normal + 2] * values[point + ON_B + 2]));
    }

    /** The least gap in one manifold, when A is at {@code aInB}. */
    public double gap(int manifold, Transform aInB, V3 scratch) {
        double apart = scratch.load(data.values, at(manifold) + NORMAL).dot(aInB.position);
        aInB.unrotate(scratch);
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0, count = count(manifold); i < count; i++) {
            least = Math.min(least, gap(manifold, i, scratch, apart));
        }
        return least;
    }

    /** Adds a chain of the patches to this scratch table, and hands it the forces of a chain in another. */
    int draft(ShapeContact found, Transform aInB, Manifolds kept, int old) {
        int first = found.patchCount == 0 ? NONE : table.size();
        table.extend(found.patchCount);
        for (int i = 0; i < found.patchCount; i++) {
            fill(first + i, found.patches.get(i), aInB, i + 1 == found.patchCount ? NONE : first + i + 1);
        }
        for (int manifold = old; manifold != NONE; manifold = kept.next(manifold)) {
            int heir = findHeir(kept, manifold, first);
            if (heir != NONE) {
                handOn(kept.data.values, manifold, kept.count(manifold), heir);
            }
        }
        return first;
    }

    /** Drops the drafts from this one on. */
    void discard(int first) {
        if (first != NONE) {
            table.truncate(first);
        }
    }

    /** Overwrites a chain with a draft, and returns its first. Threads may do so at once if the lengths are the same. */
    int adopt(int old, Manifolds drafts, int draft) {
        int first = NONE;
        int previous = NONE;
        int spare = old;
        for (int from = draft; from != NONE; from = drafts.next(from)) {
            int manifold = spare == NONE ? table.add() : spare;
            spare = spare == NONE ? NONE : next(spare);
            System.arraycopy(drafts.data.values, at(from), data.values, at(manifold), STRIDE);
            System.arraycopy(drafts.info.values, INFO * from, info.values, INFO * manifold, INFO);
            info.values[INFO * manifold + NEXT] = NONE;
            if (previous == NONE) {
                first = manifold;
            } else {
                info.values[INFO * previous + NEXT] = manifold;
            }
            previous = manifold;
        }
        free(spare);
        return first;
    }

    void free(int first) {
        for (int manifold = first; manifold != NONE; ) {
            int next = next(manifold);
            table.free(manifold);
            manifold = next;
        }
    }

    private void fill(int manifold, Patch patch, Transform aInB, int next) {
        int[] ints = info.values;
        Arrays.fill(data.values, at(manifold), at(manifold + 1), 0);
        Arrays.fill(ints, INFO * manifold, INFO * (manifold + 1), 0);
        ints[INFO * manifold + NEXT] = next;
        ints[INFO * manifold + COUNT] = patch.count;
        ints[INFO * manifold + LEAVES] = patch.leafA;
        ints[INFO * manifold + LEAVES + 1] = patch.leafB;
        ints[INFO * manifold + PARTS] = patch.childA;
        ints[INFO * manifold + PARTS + 1] = patch.childB;
        ints[INFO * manifold + PARTS + 2] = patch.triangle;
        patch.normal.store(data.values, at(manifold) + NORMAL);
        for (int i = 0; i < patch.count; i++) {
            ints[INFO * manifold + PLACES + i] = patch.places[i];
            u.load(patch.points, 3 * i);
            v.set(u).addScaled(patch.normal, -patch.gaps[i]).store(data.values, point(manifold, i) + ON_B);
            aInB.toLocal(u).store(data.values, point(manifold, i) + ON_A);
        }
    }

    private int findHeir(Manifolds kept, int old, int first) {
        int heir = NONE;
        double best = SIMILAR;
        u.load(kept.data.values, at(old) + NORMAL);
        for (int manifold = first; manifold != NONE; manifold = next(manifold)) {
            double likeness = u.dot(data.values, at(manifold) + NORMAL);
            if (likeness > best && leaf(manifold, 0) == kept.leaf(old, 0) && leaf(manifold, 1) == kept.leaf(old, 1)) {
                best = likeness;
                heir = manifold;
            }
        }
        return heir;
    }

    /** Each force goes to the nearest new point, so that none is lost when a face slides over other triangles. */
    private void handOn(double[] kept, int old, int points, int heir) {
        double[] values = data.values;
        for (int i = FRICTION; i <= TWIST; i++) {
            values[at(heir) + i] += kept[at(old) + i];
        }
        for (int i = 0; i < points; i++) {
            u.load(kept, point(old, i) + ON_A);
            int nearest = 0;
            double least = Double.MAX_VALUE;
            for (int k = 0; k < count(heir); k++) {
                double distance = v.load(values, point(heir, k) + ON_A).distanceSquared(u);
                if (distance < least) {
                    least = distance;
                    nearest = k;
                }
            }
            values[point(heir, nearest) + FORCE] += kept[point(old, i) + FORCE];
        }
    }
}
