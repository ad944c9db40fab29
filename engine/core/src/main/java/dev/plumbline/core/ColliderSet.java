package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.colliders.ColliderStore;
import dev.plumbline.core.internal.colliders.PlacedCollider;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import java.util.List;
import java.util.Optional;

/**
 * A spatial hash of convex colliders, for things that move without dynamics, such as simple characters and cameras.
 *
 * <p>Colliders come and go in groups, at a cost that depends on the group alone. Answers depend on what the set holds,
 * never on the order in which it arrived: a tie goes to the lower {@linkplain Collider#withTag tag}, and then by shape
 * and place. Questions change nothing and allocate nothing. Several threads may ask at once, each with its own {@link
 * ColliderQuery}, while none adds or removes.
 */
public final class ColliderSet {
    /** In metres. It suits colliders and questions of about the size of a person. */
    public static final double DEFAULT_CELL_SIZE = 4;

    private final ColliderStore store;

    public ColliderSet() {
        this(List.of());
    }

    /** A set that holds these colliders for good, at the indices that they have in the list. */
    public ColliderSet(List<Collider> fixed) {
        this(fixed, DEFAULT_CELL_SIZE);
    }

    /** The cell size, in metres, changes speed and nothing else. Larger colliders get larger cells by themselves. */
    public ColliderSet(List<Collider> fixed, double cellSize) {
        store = new ColliderStore(Require.between("cellSize", cellSize, 1e-3, 1e6));
        store.addFixed(unwrap(fixed));
    }

    /** Adds colliders to a group, which is any number that the game chooses. A group may be added to again. */
    public void add(long group, List<Collider> colliders) {
        store.add(group, unwrap(colliders));
    }

    /** Removes a group, if the set has it, and returns how many colliders it had. Their indices will be used again. */
    public int remove(long group) {
        return store.remove(group);
    }

    public boolean hasGroup(long group) {
        return store.has(group);
    }

    /** The indices of a group's colliders, in the order in which they were added. */
    public int[] indices(long group) {
        return store.slots(group);
    }

    /**
     * Takes in all that another set holds, such as one built on a loading thread, and leaves that set as it was. Each
     * collider keeps its cell and its group, and a fixed one stays fixed.
     *
     * @return for each index of the other set, the index here, or -1 where it had no collider
     */
    public int[] absorb(ColliderSet other) {
        if (other == this) {
            throw new IllegalArgumentException("other must be another set, but is this one");
        }
        if (other.cellSize() != cellSize()) {
            throw new IllegalArgumentException(
                    "other must have this set's cell size, " + cellSize() + ", but has " + other.cellSize());
        }
        return store.absorb(other.store);
    }

    /** The collider at an index, which means the same one for as long as it is in the set. */
    public Collider collider(int index) {
        if (!isLive(index)) {
            throw new IllegalArgumentException("index " + index + " holds no collider");
        }
        return new Collider(store.get(index));
    }

    public boolean isLive(int index) {
        return store.isLive(index);
    }

    public int liveCount() {
        return store.count();
    }

    /** How many colliders it has room for. Every index is below this. */
    public int capacity() {
        return store.capacity();
    }

    public double cellSize() {
        return store.cellSize();
    }

    /** The memory of its own tables. The colliders are not counted, since sets share them. */
    public long bytesHeld() {
        return store.bytes();
    }

    /** A hash of its colliders, the same whatever their order, groups and indices. */
    public long fingerprint() {
        return store.fingerprint();
    }

    /** The smallest box that holds every collider, or nothing for an empty set. This visits them all. */
    public Optional<Bounds> bounds() {
        Aabb all = new Aabb().clear();
        V3 corner = new V3();
        for (int index = 0; index < capacity(); index++) {
            if (isLive(index)) {
                all.include(corner.load(store.get(index).box, 0)).include(corner.load(store.get(index).box, 3));
            }
        }
        return all.isEmpty() ? Optional.empty() : Optional.of(Bounds.of(all));
    }

    /**
     * Moves a box along one axis until it has gone the distance or is flush with a collider. Ledges under 0.5 mm do not
     * stop it, and from inside a collider it may go any way but deeper. The answer has the distance gone and, if it was
     * stopped, the collider, point and normal.
     *
     * @param distance negative to go down the axis
     * @return how far it went, with the same sign
     */
    public double move(AxisBox box, Axis axis, double distance, ColliderQuery query) {
        return query.boxes.move(store, box.centre, box.half, axis.index(), Require.number("distance", distance));
    }

    /** Whether a box is more than about 0.5 mm inside a collider. The answer has the collider. */
    public boolean overlaps(AxisBox box, ColliderQuery query) {
        return query.boxes.overlaps(store, box.centre, box.half);
    }

    /**
     * Puts a box that {@link #overlaps} at the nearest free place that moves along the axes reach, upwards in a tie, and
     * tells the query's {@linkplain ColliderQuery#onEject listener}. The answer has a collider that it was inside, its
     * old centre as the point, and the normal and distance that lead to the new one.
     *
     * @return whether it had to be moved
     */
    public boolean eject(AxisBox box, ColliderQuery query) {
        boolean moved = query.ejector.eject(store, box.centre, box.half);
        if (moved && query.ejectionListener != null) {
            query.ejectionListener.accept(new Ejection(query.collider(), query.point(), box.centre()));
        }
        return moved;
    }

    /**
     * Whether a segment meets a collider. The answer has the first, with the distance, point and normal. One that the
     * segment starts in is met at 0.
     */
    public boolean castSegment(Vec3 from, Vec3 to, ColliderQuery query) {
        return castSegment(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), query);
    }

    public boolean castSegment(
            double fromX, double fromY, double fromZ, double toX, double toY, double toZ, ColliderQuery query) {
        return query.segments.cast(
                store, place(fromX, fromY, fromZ, "from", query.from), place(toX, toY, toZ, "to", query.to));
    }

    /** Whether any collider is within a distance of a point. It stops at the first that it finds, and names none. */
    public boolean anyWithin(Vec3 point, double distance, ColliderQuery query) {
        return anyWithin(point.x(), point.y(), point.z(), distance, query);
    }

    public boolean anyWithin(double x, double y, double z, double distance, ColliderQuery query) {
        return query.points.anyWithin(store, place(x, y, z, "point", query.from), reach(distance, "distance"));
    }

    /**
     * Finds the collider nearest to a point, within a distance that may be infinite. The answer has the collider, its
     * nearest point, the distance and the normal there. From inside, that is the point itself, 0 and zero.
     */
    public boolean nearest(Vec3 point, double maxDistance, ColliderQuery query) {
        return nearest(point.x(), point.y(), point.z(), maxDistance, query);
    }

    public boolean nearest(double x, double y, double z, double maxDistance, ColliderQuery query) {
        return query.points.nearest(store, place(x, y, z, "point", query.from), reach(maxDistance, "maxDistance"));
    }

    private static V3 place(double x, double y, double z, String name, V3 out) {
        Require.vector(name, x, y, z);
        return out.set(x, y, z);
    }

    private static double reach(double distance, String name) {
        return distance == Double.POSITIVE_INFINITY ? distance : Require.notNegative(name, distance);
    }

    private static PlacedCollider[] unwrap(List<Collider> colliders) {
        PlacedCollider[] unwrapped = new PlacedCollider[colliders.size()];
        int count = 0;
        for (Collider collider : colliders) {
            unwrapped[count++] = Require.given("each collider", collider).placed;
        }
        return unwrapped;
    }
}
