package dev.plumbline.core.internal.colliders;

import dev.plumbline.core.internal.math.V3;

/** A box along the axes against a whole set: whether it is inside something, and how far it can move. */
public final class BoxSearch {
    final BoxProbe probe = new BoxProbe();
    private final ColliderSearch search;

    public BoxSearch(ColliderSearch search) {
        this.search = search;
    }

    public boolean overlaps(ColliderStore store, V3 centre, V3 half) {
        search.begin();
        probe.set(centre, half);
        search.slot = firstInside(store);
        search.startedInside = search.slot != ColliderSearch.NONE;
        return search.startedInside;
    }

    /** Moves the centre, and returns the signed distance that it went. */
    public double move(ColliderStore store, V3 centre, V3 half, int axis, double distance) {
        search.begin();
        if (distance == 0) {
            return 0;
        }
        double sign = Math.signum(distance);
        double limit = Math.abs(distance);
        probe.set(centre, half);
        probe.surround(search);
        search.stretch(axis, sign * (limit + probe.skin));
        search.gather(store);
        double travelled = limit;
        for (int i = 0; i < search.candidates.size(); i++) {
            int slot = search.candidates.get(i);
            PlacedCollider collider = store.get(slot);
            double travel = search.sees(collider) ? probe.travel(collider, axis, sign, limit) : BoxProbe.MISS;
            if (travel < limit) {
                travelled = Math.min(travelled, travel);
                if (search.offer(store, slot, travel)) {
                    search.point.set(probe.point);
                    search.normal.set(probe.normal);
                }
            }
        }
        search.distance = travelled;
        search.startedInside =
                search.slot != ColliderSearch.NONE && travelled == 0 && probe.isInside(store.get(search.slot));
        centre.add(probe.centre.setAlong(axis, sign * travelled));
        return sign * travelled + 0.0;
    }

    /** The first, in the order of ties, of the colliders that the probe is inside. */
    int firstInside(ColliderStore store) {
        probe.surround(search);
        search.gather(store);
        int first = ColliderSearch.NONE;
        for (int i = 0; i < search.candidates.size(); i++) {
            int slot = search.candidates.get(i);
            PlacedCollider collider = store.get(slot);
            if (search.sees(collider)
                    && (first == ColliderSearch.NONE || collider.precedes(store.get(first)))
                    && probe.isInside(collider)) {
                first = slot;
            }
        }
        return first;
    }
}
