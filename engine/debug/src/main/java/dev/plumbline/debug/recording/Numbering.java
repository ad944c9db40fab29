package dev.plumbline.debug.recording;

import dev.plumbline.scene.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gives each definition the next number when it is first seen. */
final class Numbering<T extends Item> {
    private record Known<T>(T item, int number) {}

    private final Map<String, Known<T>> known = new HashMap<>();
    private final List<T> fresh = new ArrayList<>();
    private int count;

    int of(T item) {
        Known<T> found = known.get(item.id());
        if (found == null || !Objects.equals(found.item, item)) {
            found = new Known<>(item, count++);
            known.put(item.id(), found);
            fresh.add(item);
        }
        return found.number;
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
