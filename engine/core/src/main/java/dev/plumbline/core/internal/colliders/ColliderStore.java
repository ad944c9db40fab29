package dev.plumbline.core.internal.colliders;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The colliders of a set: the slot that each one keeps for life, its group and its cell. */
public final class ColliderStore {
    /** What the JVM takes for a group's record, its map entry and its key, roughly. */
    private static final int GROUP_BYTES = 112;

    final SpatialHash hash;
    private final Map<Long, Group> groups = new LinkedHashMap<>();
    private @Nullable PlacedCollider[] colliders = {};

    /** A stack, so that a group which arrives takes the neighbouring slots of the one that just left. */
    private int[] free = {};

    private int freeCount;
    private long fingerprint;

    private static final class Group {
        int[] slots = {};
        int count;

        /** The sum of its colliders', so that removing it need not visit them. */
        long fingerprint;

        void reserve(int more) {
            if (count + more > slots.length) {
                slots = Arrays.copyOf(slots, Math.max(count + more, 2 * count));
            }
        }

        void add(int slot, PlacedCollider collider) {
            slots[count++] = slot;
            fingerprint += collider.fingerprint;
        }
    }

    public ColliderStore(double cellSize) {
        hash = new SpatialHash(cellSize);
    }

    public double cellSize() {
        return hash.cellSize();
    }

    public int count() {
        return colliders.length - freeCount;
    }

    public int capacity() {
        return colliders.length;
    }

    public boolean isLive(int slot) {
        return slot >= 0 && slot < colliders.length && colliders[slot] != null;
    }

    public PlacedCollider get(int slot) {
        return Objects.requireNonNull(colliders[slot]);
    }

    public long fingerprint() {
        return fingerprint;
    }

    public long bytes() {
        long bytes = hash.bytes() + 4L * (colliders.length + free.length);
        for (Group group : groups.values()) {
            bytes += GROUP_BYTES + 4L * group.slots.length;
        }
        return bytes;
    }

    public boolean has(long group) {
        return groups.containsKey(group);
    }

    public int[] slots(long group) {
        Group found = groups.get(group);
        return found == null ? new int[0] : Arrays.copyOf(found.slots, found.count);
    }

    /** Adds colliders that belong to no group, and so stay for good. */
    public void addFixed(PlacedCollider[] added) {
        addTo(new Group(), added);
    }

    public void add(long group, PlacedCollider[] added) {
        addTo(groups.computeIfAbsent(group, key -> new Group()), added);
    }

    /** Returns how many colliders the group had. */
    public int remove(long group) {
        Group removed = groups.remove(group);
        if (removed == null) {
            return 0;
        }
        for (int i = removed.count - 1; i >= 0; i--) {
            int slot = removed.slots[i];
            hash.remove(slot);
            colliders[slot] = null;
            free[freeCount++] = slot;
        }
        fingerprint -= removed.fingerprint;
        return removed.count;
    }

    /** Returns the slot here of each slot there, or -1 for a free one. */
    public int[] absorb(ColliderStore other) {
        reserve(other.count());
        int[] moved = new int[other.capacity()];
        for (int from = 0; from < moved.length; from++) {
            moved[from] = other.isLive(from) ? take(other.get(from)) : -1;
            if (moved[from] >= 0) {
                hash.adopt(moved[from], other.hash, from);
            }
        }
        other.groups.forEach((key, theirs) -> {
            Group ours = groups.computeIfAbsent(key, unused -> new Group());
            ours.reserve(theirs.count);
            for (int i = 0; i < theirs.count; i++) {
                ours.add(moved[theirs.slots[i]], other.get(theirs.slots[i]));
            }
        });
        return moved;
    }

    private void addTo(Group group, PlacedCollider[] added) {
        reserve(added.length);
        group.reserve(added.length);
        for (PlacedCollider collider : added) {
            int slot = take(collider);
            hash.insert(slot, collider.box);
            group.add(slot, collider);
        }
    }

    private int take(PlacedCollider collider) {
        int slot = free[--freeCount];
        colliders[slot] = collider;
        fingerprint += collider.fingerprint;
        return slot;
    }

    private void reserve(int more) {
        if (more <= freeCount) {
            return;
        }
        int old = colliders.length;
        int capacity = Math.max(count() + more, old + old / 2);
        int[] stack = new int[capacity];
        Arrays.setAll(stack, i -> capacity - 1 - i);
        System.arraycopy(free, 0, stack, capacity - old, freeCount);
        hash.grow(capacity);
        colliders = Arrays.copyOf(colliders, capacity);
        free = stack;
        freeCount += capacity - old;
    }
}
