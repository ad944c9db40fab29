package dev.plumbline.core.internal.colliders;

import dev.plumbline.core.internal.colliders.PlacedCollider.Form;
import dev.plumbline.core.internal.collision.Gjk;
import dev.plumbline.core.internal.collision.Impact;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** The colliders near a point, searched in a cube that doubles until it holds the answer. */
public final class PointSearch {
    private static final Convex POINT = new Convex().shaped(Convex.SPHERE, 0, 0, 0, 0);

    private final ColliderSearch search;
    private final Gjk gjk = new Gjk();
    private final Transform relative = new Transform();
    private final V3 nearest = new V3();
    private final V3 normal = new V3();

    public PointSearch(ColliderSearch search) {
        this.search = search;
    }

    public boolean anyWithin(ColliderStore store, V3 from, double limit) {
        boolean found = find(store, from, limit, true);
        // Which one came up first depends on the hash, so it is not given out.
        search.begin();
        return found;
    }

    public boolean nearest(ColliderStore store, V3 from, double limit) {
        return find(store, from, limit, false);
    }

    private boolean find(ColliderStore store, V3 from, double limit, boolean anyWillDo) {
        search.begin();
        if (store.count() == 0) {
            return false;
        }
        store.hash.roughBounds(search.region);
        double needed = Math.min(limit, furthestCorner(from, search.region));
        double reach = Math.min(needed, store.cellSize() / 2);
        while (true) {
            search.surround(from, reach + Impact.GRAIN, reach + Impact.GRAIN, reach + Impact.GRAIN);
            boolean scanned = search.gather(store);
            for (int i = 0; i < search.candidates.size(); i++) {
                if (measure(store, search.candidates.get(i), from, limit) && anyWillDo) {
                    return true;
                }
            }
            if (search.slot != ColliderSearch.NONE) {
                needed = Math.min(needed, search.distance);
            }
            if (reach >= needed) {
                return search.slot != ColliderSearch.NONE;
            }
            reach = scanned ? needed : Math.min(needed, 2 * reach);
        }
    }

    private boolean measure(ColliderStore store, int slot, V3 from, double limit) {
        PlacedCollider collider = store.get(slot);
        double[] box = collider.box;
        nearest.set(clamp(from.x, box[0], box[3]), clamp(from.y, box[1], box[4]), clamp(from.z, box[2], box[5]));
        double distance = normal.setDifference(from, nearest).normalize();
        if (!search.sees(collider)
                || distance > (search.slot == ColliderSearch.NONE ? limit : search.distance) + Impact.GRAIN) {
            return false;
        }
        if (collider.form != null) {
            distance = measure(collider.form, from);
        }
        if (distance > limit || !search.offer(store, slot, distance)) {
            return false;
        }
        search.startedInside = distance == 0;
        search.point.set(nearest);
        search.normal.set(normal);
        return true;
    }

    private double measure(Form form, V3 from) {
        form.pose().toLocal(relative.position.set(from));
        if (gjk.overlaps(POINT, relative, form.shape())) {
            nearest.set(from);
            normal.zero();
            return 0;
        }
        double distance = gjk.separation(POINT, relative, form.shape(), Double.MAX_VALUE);
        form.pose().toWorld(nearest.set(gjk.point));
        form.pose().rotate(normal.set(gjk.normal));
        return Math.max(0, distance);
    }

    private static double furthestCorner(V3 from, double[] box) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            double part = Math.max(from.get(axis) - box[axis], box[3 + axis] - from.get(axis));
            sum += part * part;
        }
        return Math.sqrt(sum);
    }

    private static double clamp(double value, double min, double max) {
        return value < min ? min : value > max ? max : value;
    }
}
