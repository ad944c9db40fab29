package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.collision.NearTriangles;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.shape.Mesh;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.Longs;
import dev.plumbline.core.internal.state.Table;
import dev.plumbline.core.internal.work.Preload;

/**
 * The pairs of bodies that deal with each other and whose boxes overlap. In each, B is the one with a mesh, or else the
 * larger: contacts are found in its frame.
 */
public final class Pairs {
    public static final int NONE = Table.NONE;

    /** The kinds of pair. One that is ignored is never stored. */
    public static final int IGNORED = 0;

    public static final int BLOCKING = 1;
    public static final int TOUCH = 2;
    public static final int SENSOR = 3;

    /** The pair has had its enter and not yet its exit. */
    public static final int MET = 1 << 2;
    /** A body crossed the sensor during this tick. */
    public static final int CROSSED = 1 << 3;
    /** The pair's manifolds were found at the relative pose that is stored, with the usual margin. */
    static final int REUSABLE = 1 << 4;

    /** Body A is the first body of its events: the sensor, or else the one added first. */
    public static final int A_FIRST = 1 << 5;

    /** Both shapes are convex, and were last seen apart along the axis that is stored in place of a relative pose. */
    static final int APART = 1 << 6;
    /** This tick's sweep has shown that the two end beyond the contact margin. */
    public static final int SWEPT_CLEAR = 1 << 7;

    /** This tick's sweep has noted in {@link #nearTriangles} which of them the body may end close to. */
    public static final int SWEPT = 1 << 8;

    private static final int KIND = 3;

    public final Edges edges;
    public final Manifolds manifolds;
    public final Approaches approaches = new Approaches();
    public final NearTriangles nearTriangles = new NearTriangles();
    /** Along the normals during this tick, in newton seconds. */
    public final Doubles impulses;

    /** For a pair that has not met, how fast its contacts were closing as this tick's solving began, in m/s. Else 0. */
    public final Doubles closings;

    /** The torque on A against rolling as the last tick ended, about the world's axes. */
    public final Doubles rollingTorques;

    /** The gap as the last tick ended, if the pair has one manifold, bore nothing and is undisturbed since. Else 0. */
    public final Doubles clearances;

    final Doubles relativePoses;

    private final Bodies bodies;
    private final Ints flags;
    private final Ints firstManifolds;
    private final Ints manifoldCounts;
    private final Longs keys;

    public Pairs(Bodies bodies) {
        this.bodies = bodies;
        edges = new Edges(bodies.state, bodies.table);
        flags = edges.table.ints(1);
        firstManifolds = edges.table.ints(1);
        manifoldCounts = edges.table.ints(1);
        keys = edges.table.longs(1);
        impulses = edges.table.doubles(1);
        closings = edges.table.doubles(1);
        rollingTorques = edges.table.doubles(3);
        clearances = edges.table.doubles(1);
        relativePoses = edges.table.doubles(Bodies.POSE);
        manifolds = new Manifolds(bodies.state);
    }

    public int add(int one, int other, int kind) {
        boolean swap = isB(one, other);
        int pair = edges.add(swap ? other : one, swap ? one : other);
        flags.values[pair] = kind;
        reserveNearRow(pair);
        firstManifolds.values[pair] = NONE;
        boolean first = kind == SENSOR ? bodies.is(one, Bodies.SENSOR) : bodies.order(one) < bodies.order(other);
        keys.values[pair] = key(bodies.order(first ? one : other), bodies.order(first ? other : one));
        set(pair, A_FIRST, first != swap);
        return pair;
    }

    /** The key of the bodies with these places in the order of adding. */
    public static long key(long first, long second) {
        return (first << Integer.SIZE) + second;
    }

    /** Puts pairs in the order of their events. */
    public long key(int pair) {
        return keys.values[pair];
    }

    /** How many of its points bore a force in the last tick. */
    public int loadedPoints(int pair) {
        int count = 0;
        for (int m = firstManifold(pair); m != NONE; m = manifolds.next(m)) {
            for (int i = 0; i < manifolds.count(m); i++) {
                count += manifolds.data.values[Manifolds.point(m, i) + Manifolds.FORCE] > 0 ? 1 : 0;
            }
        }
        return count;
    }

    /** A pair's row in {@link #nearTriangles}, if one leaf meets one mesh in it. Several would keep replacing each other's list. */
    public int nearRow(int pair, Geometry a, Geometry b) {
        return b instanceof Mesh && a.leafCount() == 1 && nearTriangles.hasRow(pair) ? pair : NearTriangles.NONE;
    }

    public void addFlags(int pair, int newFlags) {
        if (newFlags != 0) {
            flags.values[pair] |= newFlags;
        }
    }

    /** Clears what a sweep has shown, once it has been used or no longer holds. */
    public void forgetSweep(int pair) {
        if (is(pair, SWEPT_CLEAR | SWEPT)) {
            flags.values[pair] &= ~(SWEPT_CLEAR | SWEPT);
        }
    }

    /** Reads a pair's first manifold, and returns a sum for {@link Preload}. */
    public double preload(int pair) {
        return manifolds.preload(firstManifold(pair));
    }

    /** The same for what the narrow phase reads of a pair. */
    double preloadForUpdate(int pair) {
        int a = edges.a(pair);
        return preload(pair)
                + relativePoses.values[Bodies.POSE * pair]
                + relativePoses.values[Bodies.POSE * (pair + 1) - 1]
                + impulses.values[pair]
                + flags.values[pair]
                + bodies.poses.values[Bodies.POSE * a + 3]
                + bodies.boxes.values[6 * a + 2];
    }

    public int manifoldCount(int pair) {
        return manifoldCounts.values[pair];
    }

    public void remove(int pair) {
        manifolds.free(firstManifold(pair));
        edges.remove(pair);
    }

    /** The pair of two bodies, or {@link #NONE}. It costs as much as the first has pairs. */
    public int find(int one, int other) {
        for (int edge = edges.first(one); edge != NONE; edge = edges.next(edge)) {
            if (edges.other(edge) == other) {
                return Edges.row(edge);
            }
        }
        return NONE;
    }

    public int kind(int pair) {
        return flags.values[pair] & KIND;
    }

    public boolean is(int pair, int flag) {
        return (flags.values[pair] & flag) != 0;
    }

    public void set(int pair, int flag, boolean on) {
        // Threads that only read a cache line can share it.
        if (is(pair, flag) != on) {
            flags.values[pair] ^= flag;
        }
    }

    public int firstManifold(int pair) {
        return firstManifolds.values[pair];
    }

    public boolean hasContacts(int pair) {
        return firstManifold(pair) != NONE;
    }

    /** Makes the next tick find a body's contacts anew, as it must after a change of shape. */
    public void expire(int body) {
        for (int edge = edges.first(body); edge != NONE; edge = edges.next(edge)) {
            set(Edges.row(edge), REUSABLE, false);
        }
    }

    /** After a change of shape, swaps the ends of those of a body's pairs whose B is now the other one. */
    public void reorder(int body) {
        for (int edge = edges.first(body); edge != NONE; ) {
            int pair = Edges.row(edge);
            int other = edges.other(edge);
            edge = edges.next(edge);
            if (isB(edges.a(pair), edges.b(pair))) {
                int kind = kind(pair);
                boolean met = is(pair, MET);
                remove(pair);
                set(add(body, other, kind), MET, met);
            }
        }
    }

    /** Takes a pair out of this tick's solving. Its contacts are found anew when the tick ends. */
    public void dropContacts(int pair) {
        manifolds.free(firstManifold(pair));
        setManifolds(pair, NONE, 0);
        clearances.values[pair] = 0;
        set(pair, REUSABLE, false);
    }

    /** It grows with the table, and only in a world that has pairs with meshes. */
    private void reserveNearRow(int pair) {
        if (bodies.shape(edges.b(pair)) instanceof Mesh) {
            nearTriangles.reserve(flags.values.length);
        }
    }

    void setManifolds(int pair, int first, int count) {
        firstManifolds.values[pair] = first;
        manifoldCounts.values[pair] = count;
    }

    private boolean isB(int one, int other) {
        Geometry mine = bodies.shape(one);
        Geometry its = bodies.shape(other);
        if (mine.hasMesh() != its.hasMesh()) {
            return mine.hasMesh();
        }
        return mine.outerRadius == its.outerRadius
                ? bodies.order(one) < bodies.order(other)
                : mine.outerRadius > its.outerRadius;
    }
}
