package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.math.V3;

/**
 * Two bodies and the normal between them. In a heap, half of the contacts have a gap and bear nothing. Those are only
 * watched, and are built once they may close.
 */
class Watch {
    /** The count of one that is only watched. */
    static final int WATCHED = -1;

    SolverBody a;
    SolverBody b;
    /** Its points. It is 0 for a ghost. */
    int count;

    int pair;
    double nx, ny, nz;
    /** The least gap of one that is only watched, as the tick starts. */
    double clearance;

    Watch(SolverBody fixed) {
        a = fixed;
        b = fixed;
    }

    /** Most keep their bodies from tick to tick, and storing a reference costs the collector's barrier. */
    @SuppressWarnings("ReferenceEquality")
    final void join(SolverBody newA, SolverBody newB) {
        if (a != newA || b != newB) {
            a = newA;
            b = newB;
        }
    }

    final void setNormal(V3 normal) {
        nx = normal.x;
        ny = normal.y;
        nz = normal.z;
    }

    /** Whether any point may have closed its gap once the two have gone on as they are for some seconds. */
    final boolean mayClose(double seconds) {
        SolverBody one = a;
        SolverBody other = b;
        double parted = (one.sx - other.sx + seconds * (one.vx - other.vx)) * nx
                + (one.sy - other.sy + seconds * (one.vy - other.vy)) * ny
                + (one.sz - other.sz + seconds * (one.vz - other.vz)) * nz;
        return clearance + parted <= one.swing(seconds) + other.swing(seconds);
    }
}
