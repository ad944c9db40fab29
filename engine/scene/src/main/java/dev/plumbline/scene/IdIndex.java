package dev.plumbline.scene;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** An immutable hash table from id to position, at 8 to 16 bytes an item. The list that owns it holds the ids. */
final class IdIndex {
    // Ids with one String.hashCode are easy to make, and would take quadratic time. The seed changes no order.
    private static final long SEED = ThreadLocalRandom.current().nextLong();

    /** A position plus one, or 0 for an empty slot. */
    private final int[] slots;

    private IdIndex(int[] slots) {
        this.slots = slots;
    }

    static IdIndex of(int size, IntFunction<String> ids) {
        IdIndex index = new IdIndex(new int[Integer.highestOneBit(Math.max(size, 2)) * 4]);
        for (int position = 0; position < size; position++) {
            int slot = index.slotOf(ids.apply(position), ids);
            if (index.slots[slot] == 0) {
                index.slots[slot] = position + 1;
            }
        }
        return index;
    }

    int find(String id, IntFunction<String> ids) {
        return slots[slotOf(id, ids)] - 1;
    }

    /** A copy that also holds a new id, or null if that would make it too full. */
    @Nullable
    IdIndex plus(String id, int position) {
        if (position * 2 >= slots.length) {
            return null;
        }
        int[] copy = slots.clone();
        // No id is null, so this finds the first empty slot.
        copy[slotOf(id, taken -> null)] = position + 1;
        return new IdIndex(copy);
    }

    private int slotOf(String id, IntFunction<@Nullable String> ids) {
        long hash = SEED;
        for (int i = 0; i < id.length(); i++) {
            hash = (hash ^ id.charAt(i)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        int slot = (int) hash & (slots.length - 1);
        while (slots[slot] != 0 && !id.equals(ids.apply(slots[slot] - 1))) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
