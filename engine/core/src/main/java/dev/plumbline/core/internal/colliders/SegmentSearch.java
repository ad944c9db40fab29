package dev.plumbline.core.internal.colliders;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.collision.ConvexRay;
import dev.plumbline.core.internal.collision.Impact;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** The first collider on a segment. It is searched piece by piece, so that a long slanted one visits few cells. */
public final class SegmentSearch {
    private final ColliderSearch search;
    private final ConvexRay ray = new ConvexRay();
    private final Convex box = new Convex();
    private final Transform boxPose = new Transform();
    private final V3 direction = new V3();
    private final V3 origin = new V3();
    private final V3 along = new V3();

    /** The stretch of the segment that is within the set's bounds. */
    private double enter;

    private double exit;

    public SegmentSearch(ColliderSearch search) {
        this.search = search;
    }

    public boolean cast(ColliderStore store, V3 from, V3 to) {
        search.begin();
        double length = direction.setDifference(to, from).normalize();
        if (length == 0) {
            direction.set(0, -1, 0);
        }
        if (store.count() == 0 || !clip(store, from, length)) {
            return false;
        }
        // Across a wide and empty set, more pieces than colliders would cost more than trying them all.
        double piece = Math.max(2 * store.cellSize(), (exit - enter) / store.count());
        double start = enter;
        do {
            double end = Math.min(exit, start + piece);
            if (gather(store, from, start, end) && end < exit) {
                end = exit;
                gather(store, from, start, end);
            }
            for (int i = 0; i < search.candidates.size(); i++) {
                castAt(store, search.candidates.get(i), from, length);
            }
            start = end;
        } while (start < exit && (search.slot == ColliderSearch.NONE || search.distance + Impact.GRAIN >= start));
        return search.slot != ColliderSearch.NONE;
    }

    private boolean clip(ColliderStore store, V3 from, double length) {
        store.hash.roughBounds(search.region);
        enter = 0;
        exit = length;
        for (int axis = 0; axis < 3; axis++) {
            double low = search.region[axis] - Tolerances.SWEEP - from.get(axis);
            double high = search.region[3 + axis] + Tolerances.SWEEP - from.get(axis);
            double speed = direction.get(axis);
            if (speed != 0) {
                enter = Math.max(enter, Math.min(low / speed, high / speed));
                exit = Math.min(exit, Math.max(low / speed, high / speed));
            } else if (low > 0 || high < 0) {
                return false;
            }
        }
        return enter <= exit;
    }

    private boolean gather(ColliderStore store, V3 from, double start, double end) {
        origin.set(from).addScaled(direction, start);
        search.surround(origin, Tolerances.SWEEP, Tolerances.SWEEP, Tolerances.SWEEP);
        for (int axis = 0; axis < 3; axis++) {
            search.stretch(axis, direction.get(axis) * (end - start));
        }
        return search.gather(store);
    }

    private void castAt(ColliderStore store, int slot, V3 from, double length) {
        PlacedCollider collider = store.get(slot);
        if (!search.sees(collider)) {
            return;
        }
        Convex shape = collider.form == null ? asBox(collider.box) : collider.form.shape();
        Transform pose = collider.form == null ? boxPose : collider.form.pose();
        double distance = ray.cast(shape, pose.toLocal(origin.set(from)), pose.unrotate(along.set(direction)));
        if (distance >= 0 && distance <= length + Tolerances.RAY && search.offer(store, slot, distance)) {
            search.startedInside = ray.startedInside;
            search.point.set(from).addScaled(direction, distance);
            if (ray.startedInside) {
                search.normal.set(direction).negate();
            } else {
                pose.rotate(search.normal.set(ray.normal));
            }
        }
    }

    private Convex asBox(double[] corners) {
        boxPose.position.load(corners, 0).add(origin.load(corners, 3)).scale(0.5);
        origin.sub(corners, 0).scale(0.5);
        return box.shaped(Convex.BOX, origin.x, origin.y, origin.z, 0);
    }
}
