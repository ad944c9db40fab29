package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.V3;

/**
 * A pair of dynamic bodies that have a gap and carried no load, as half of those in a heap are. It gets a {@link
 * ContactConstraint} only once the gap may close.
 */
final class DeferredContact {
    SolverBody a;
    SolverBody b;
    int pair;

    /** Whether it has its contact by now. */
    boolean engaged;

    private double nx, ny, nz;

    /** The least gap as the tick starts. */
    private double clearance;

    DeferredContact(SolverBody fixed) {
        a = fixed;
        b = fixed;
    }

    @SuppressWarnings("ReferenceEquality") // Storing the same objects again would cost the collector's barrier.
    void begin(int newPair, Pairs pairs, SolverBodies solved, V3 scratch) {
        SolverBody newA = solved.of(pairs.edges.a(newPair));
        SolverBody newB = solved.of(pairs.edges.b(newPair));
        if (a != newA || b != newB) {
            a = newA;
            b = newB;
        }
        pair = newPair;
        engaged = false;
        clearance = pairs.clearances.values[pair];
        int normal = Manifolds.at(pairs.firstManifold(pair)) + Manifolds.NORMAL;
        newB.pose.rotate(scratch.load(pairs.manifolds.data.values, normal));
        nx = scratch.x;
        ny = scratch.y;
        nz = scratch.z;
    }

    /** Whether any point may have closed its gap once the two have gone on as they are for some seconds. */
    boolean mayClose(double seconds) {
        SolverBody one = a;
        SolverBody other = b;
        double parted = (one.sx - other.sx + seconds * (one.vx - other.vx)) * nx
                + (one.sy - other.sy + seconds * (one.vy - other.vy)) * ny
                + (one.sz - other.sz + seconds * (one.vz - other.vz)) * nz;
        return clearance + parted <= one.swing(seconds) + other.swing(seconds);
    }

    /** Whether any point may have closed it where the two are now. */
    boolean mayHaveClosed() {
        SolverBody one = a;
        SolverBody other = b;
        double parted = (one.sx - other.sx) * nx + (one.sy - other.sy) * ny + (one.sz - other.sz) * nz;
        return clearance + parted <= one.swung + other.swung;
    }
}
