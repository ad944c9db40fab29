package dev.plumbline.core.internal.colliders;

import dev.plumbline.core.internal.math.V3;

/**
 * Finds the nearest free place for a box that is inside solid, by a best-first search. The nearest place not yet tried is
 * either free or inside some collider, and then the ways out of that collider along the axes are the next places. No path
 * turns back on an axis, so the search cannot swing between two walls. In a mass of small colliders the places run out,
 * and from then on each path only goes straight on: that always ends, at a place that may not be the nearest.
 */
public final class Ejector {
    private static final int MAX_PLACES = 256;

    /** Up comes first and down last, since the first wins a tie and a box that drops out of a floor is lost. */
    private static final int[] AXES = {1, 0, 0, 2, 2, 1};

    private static final double[] SIGNS = {1, 1, -1, 1, -1, -1};

    private final ColliderSearch search;
    private final BoxSearch boxes;
    private final double[] offsets = new double[3 * MAX_PLACES];

    /** The squared length of each place's offset, or infinity once it has been tried. */
    private final double[] costs = new double[MAX_PLACES];

    /** The way that each place was last moved. */
    private final int[] ways = new int[MAX_PLACES];

    private final V3 offset = new V3();
    private final V3 other = new V3();
    private int count;

    public Ejector(ColliderSearch search, BoxSearch boxes) {
        this.search = search;
        this.boxes = boxes;
    }

    /** Moves the centre, and returns whether it had to. */
    public boolean eject(ColliderStore store, V3 centre, V3 half) {
        if (!boxes.overlaps(store, centre, half)) {
            return false;
        }
        count = 0;
        put(count++, offset.zero(), 0);
        while (true) {
            int place = nearest();
            boxes.probe.centre.load(offsets, 3 * place).add(centre);
            int slot = boxes.firstInside(store);
            if (slot == ColliderSearch.NONE) {
                search.point.set(centre);
                search.distance = search.normal.load(offsets, 3 * place).normalize();
                centre.set(boxes.probe.centre);
                return true;
            }
            if (count + AXES.length <= MAX_PLACES) {
                branch(place, store.get(slot));
            } else {
                put(place, leave(place, store.get(slot), ways[place]), ways[place]);
            }
        }
    }

    private void branch(int place, PlacedCollider collider) {
        costs[place] = Double.POSITIVE_INFINITY;
        for (int way = 0; way < AXES.length; way++) {
            if (offsets[3 * place + AXES[way]] * SIGNS[way] >= 0 && isNew(leave(place, collider, way))) {
                put(count++, offset, way);
            }
        }
    }

    private V3 leave(int place, PlacedCollider collider, int way) {
        double distance = boxes.probe.exit(collider, AXES[way], SIGNS[way]);
        return offset.setAlong(AXES[way], SIGNS[way] * distance).add(other.load(offsets, 3 * place));
    }

    private boolean isNew(V3 wanted) {
        for (int place = 0; place < count; place++) {
            if (other.load(offsets, 3 * place).distanceSquared(wanted) < 1e-18) {
                return false;
            }
        }
        return true;
    }

    private void put(int place, V3 at, int way) {
        at.store(offsets, 3 * place);
        costs[place] = at.lengthSquared();
        ways[place] = way;
    }

    private int nearest() {
        int best = 0;
        for (int place = 1; place < count; place++) {
            // The margin keeps rounding from deciding between equal ways out.
            if (costs[place] < costs[best] * (1 - 1e-9)) {
                best = place;
            }
        }
        return best;
    }
}
