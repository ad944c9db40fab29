package dev.plumbline.debug.recording;

import dev.plumbline.scene.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives each definition the next number when it is first seen. */
final class Numbering<T extends Item> {
    private static final class Known<T> {
        private final T item;
        private final int number;
        private boolean used;

        Known(T item, int number) {
            this.item = item;
            this.number = number;
        }
    }

    private final Map<String, Known<T>> known = new HashMap<>();
    private final List<T> fresh = new ArrayList<>();
    private int count;

    /** All that have not been swept away, or null until the first sweep, since a file keeps every definition. */
    private @Nullable List<Known<T>> unswept;

    int of(T item) {
        Known<T> found = known.get(item.id());
        if (found == null || !Objects.equals(found.item, item)) {
            found = new Known<>(item, count++);
            known.put(item.id(), found);
            fresh.add(item);
            if (unswept != null) {
                unswept.add(found);
            }
        }
        found.used = true;
        return found.number;
    }

    /** Forgets those that were not used since the last sweep, and gives their numbers. The first comes before any use. */
    List<Integer> sweep() {
        List<Integer> unused = new ArrayList<>();
        List<Known<T>> kept = new ArrayList<>();
        for (Known<T> each : unswept == null ? List.<Known<T>>of() : unswept) {
            if (each.used) {
                each.used = false;
                kept.add(each);
            } else {
                known.remove(each.item.id(), each);
                unused.add(each.number);
            }
        }
        unswept = kept;
        return unused;
    }

    boolean hasFresh() {
        return !fresh.isEmpty();
    }

    /** Those that have got their numbers since the last call. */
    List<T> takeFresh() {
        List<T> taken = List.copyOf(fresh);
        fresh.clear();
        return taken;
    }
}
