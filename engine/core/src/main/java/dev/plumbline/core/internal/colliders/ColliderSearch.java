package dev.plumbline.core.internal.colliders;

import dev.plumbline.core.internal.collision.Impact;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.Marks;
import org.jspecify.annotations.Nullable;

/** What every question to a collider set shares: its filter, its candidates and the best answer so far. */
public final class ColliderSearch {
    public static final int NONE = -1;

    /** The layers that it sees. */
    public long mask = -1L;

    /** The bit that a collider's mask must have, or 0. */
    public long layerBit;
    /** If set, the only tags that it sees. */
    public @Nullable Marks only;

    public int slot = NONE;
    public double distance;
    public boolean startedInside;
    public final V3 point = new V3();
    public final V3 normal = new V3();

    /** The box that {@link #gather} looks in: its lowest corner, and then its highest. */
    final double[] region = new double[6];

    final IntList candidates = new IntList();

    void begin() {
        slot = NONE;
        distance = 0;
        startedInside = false;
        point.zero();
        normal.zero();
    }

    void surround(V3 centre, double halfX, double halfY, double halfZ) {
        region[0] = centre.x - halfX;
        region[1] = centre.y - halfY;
        region[2] = centre.z - halfZ;
        region[3] = centre.x + halfX;
        region[4] = centre.y + halfY;
        region[5] = centre.z + halfZ;
    }

    /** Stretches the region along an axis, in the direction of the sign. */
    void stretch(int axis, double by) {
        region[by < 0 ? axis : 3 + axis] += by;
    }

    /** Lists the candidates, and returns whether that took a look at every collider. */
    boolean gather(ColliderStore store) {
        return store.hash.gather(region, candidates);
    }

    boolean sees(PlacedCollider collider) {
        return (mask >>> collider.layer & 1) != 0
                && (collider.mask & layerBit) == layerBit
                && (only == null || only.has((int) collider.tag));
    }

    /** Takes a collider as the answer if it is the nearest so far. The caller then writes the point and the normal. */
    boolean offer(ColliderStore store, int candidate, double at) {
        if (slot != NONE) {
            double rank = Impact.rank(at);
            double best = Impact.rank(distance);
            if (rank > best || (rank == best && !store.get(candidate).precedes(store.get(slot)))) {
                return false;
            }
        }
        slot = candidate;
        distance = at;
        return true;
    }
}
