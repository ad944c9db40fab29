package dev.plumbline.core.internal.colliders;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.colliders.PlacedCollider.Form;
import dev.plumbline.core.internal.collision.Gjk;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/**
 * A box along the axes against one collider. All tests use its core, which is smaller by a thin skin on every side: the
 * box stops flush with what it meets, while the core stays clear and so slides over seams and rounding errors.
 */
final class BoxProbe {
    static final double MISS = Double.POSITIVE_INFINITY;

    /** The core may stop this near to a surface that it grazes, and must not count as inside it then. */
    private static final double INSIDE = 1e-5;

    /** A move that sinks by less than this for each metre runs along the surface. */
    private static final double ALONG = 1e-7;

    final V3 centre = new V3();
    final V3 half = new V3();
    double skin;

    /** Where {@link #travel} last met a collider, and that surface's normal. */
    final V3 point = new V3();

    final V3 normal = new V3();

    private final Convex core = new Convex();
    private final Gjk gjk = new Gjk();
    private final Transform pose = new Transform();
    private final Transform relative = new Transform();
    private final V3 direction = new V3();

    void set(V3 newCentre, V3 outerHalf) {
        skin = Math.min(Tolerances.FLUSH, Math.min(outerHalf.x, Math.min(outerHalf.y, outerHalf.z)) / 2);
        centre.set(newCentre);
        half.set(outerHalf.x - skin, outerHalf.y - skin, outerHalf.z - skin);
        core.shaped(Convex.BOX, half.x, half.y, half.z, 0);
    }

    /** Makes the search's region the core. */
    void surround(ColliderSearch search) {
        search.surround(centre, half.x, half.y, half.z);
    }

    boolean isInside(PlacedCollider collider) {
        if (collider.form != null) {
            return gjk.separation(core, place(collider.form, 0, 0), collider.form.shape(), 0) < -INSIDE;
        }
        return overlap(collider, 0) > INSIDE && overlap(collider, 1) > INSIDE && overlap(collider, 2) > INSIDE;
    }

    /** How far the box goes until it is flush with the collider, or {@link #MISS}. From inside it may go outwards. */
    double travel(PlacedCollider collider, int axis, double sign, double limit) {
        Form form = collider.form;
        if (form == null) {
            return travelToBox(collider, axis, sign);
        }
        form.pose().unrotate(direction.setAlong(axis, sign));
        double distance = gjk.cast(core, place(form, axis, 0), form.shape(), direction, limit + skin, 0);
        if (distance == Gjk.MISS) {
            return MISS;
        }
        if (distance == Gjk.AT_START) {
            gjk.separation(core, relative, form.shape(), Double.MAX_VALUE);
            if (gjk.normal.dot(direction) > -ALONG) {
                return MISS;
            }
        }
        form.pose().toWorld(point.set(gjk.point));
        form.pose().rotate(normal.set(gjk.normal));
        return Math.max(0, distance - skin);
    }

    /** How far the box, which is inside the collider, goes until it is out and flush with it. */
    double exit(PlacedCollider collider, int axis, double sign) {
        double pastBounds = pastBounds(collider, axis, sign);
        Form form = collider.form;
        if (form == null) {
            return pastBounds + skin;
        }
        // Coming back from beyond it finds the far side.
        double beyond = pastBounds + 1;
        form.pose().unrotate(direction.setAlong(axis, -sign));
        double back = gjk.cast(core, place(form, axis, sign * beyond), form.shape(), direction, beyond, 0);
        return (back < 0 ? pastBounds : beyond - back) + skin;
    }

    private double travelToBox(PlacedCollider collider, int axis, double sign) {
        double across = Math.min(overlap(collider, (axis + 1) % 3), overlap(collider, (axis + 2) % 3));
        double through = pastBounds(collider, axis, sign);
        double gap = -pastBounds(collider, axis, -sign);
        // From inside, only the face that is the shortest way out blocks.
        if (across <= 0 || -gap >= Math.min(across, through)) {
            return MISS;
        }
        normal.setAlong(axis, -sign);
        point.set(middle(collider, 0), middle(collider, 1), middle(collider, 2));
        point.flatten(normal).addScaled(normal, -sign * collider.box[sign > 0 ? axis : 3 + axis]);
        return Math.max(0, gap - skin);
    }

    /** How far the core goes one way along an axis to be past the collider's bounds. */
    private double pastBounds(PlacedCollider collider, int axis, double sign) {
        double face = collider.box[sign > 0 ? 3 + axis : axis];
        return sign * (face - centre.get(axis)) + half.get(axis);
    }

    private double overlap(PlacedCollider collider, int axis) {
        return Math.min(pastBounds(collider, axis, 1), pastBounds(collider, axis, -1));
    }

    /** The middle of the stretch of an axis that the core and the collider's bounds share. */
    private double middle(PlacedCollider collider, int axis) {
        double at = centre.get(axis);
        double reach = half.get(axis);
        return (Math.max(at - reach, collider.box[axis]) + Math.min(at + reach, collider.box[3 + axis])) / 2;
    }

    /** The core, shifted along an axis, in the collider's frame. */
    private Transform place(Form form, int axis, double shift) {
        pose.position.setAlong(axis, shift).add(centre);
        return relative.setRelative(form.pose(), pose);
    }
}
