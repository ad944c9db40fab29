package dev.plumbline.scene;

import java.lang.ref.WeakReference;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list with look-up by id. It is stored in chunks that copies share, so replacing one item, and finding
 * what was replaced, cost next to nothing however long it is. Removing and renaming take time in proportion to its
 * length, so do many at once.
 */
public final class Items<T extends Item> extends AbstractList<T> implements RandomAccess {
    private static final int CHUNK = 128;

    private final Item[][] chunks;
    private final int size;
    private final IdIndex index;

    /** The last answer of {@link #changesSince}, which every panel asks for after an edit. Threads may race to set it. */
    private @Nullable Compared<T> compared;

    /** The earlier list is held weakly, or each list would keep all before it. */
    private record Compared<T extends Item>(WeakReference<Items<T>> earlier, Changes<T> changes) {}

    /** What differs between two lists. {@code changed} holds the later form of items that are in both. */
    public record Changes<T extends Item>(List<T> added, List<T> changed, List<T> removed) {
        public boolean isEmpty() {
            return added.isEmpty() && changed.isEmpty() && removed.isEmpty();
        }
    }

    private Items(Item[][] chunks, int size, @Nullable IdIndex index) {
        this.chunks = chunks;
        this.size = size;
        this.index = index != null ? index : IdIndex.of(size, i -> chunks[i / CHUNK][i % CHUNK].id());
    }

    public static <T extends Item> Items<T> empty() {
        return new Items<>(new Item[0][], 0, null);
    }

    /** These items, in order. If an id is repeated, look-up finds the first. */
    public static <T extends Item> Items<T> of(Collection<? extends T> items) {
        Item[] all = items.toArray(new Item[0]);
        Item[][] chunks = new Item[(all.length + CHUNK - 1) / CHUNK][];
        Arrays.setAll(chunks, c -> Arrays.copyOfRange(all, c * CHUNK, Math.min(all.length, (c + 1) * CHUNK)));
        return new Items<>(chunks, all.length, null);
    }

    @Override
    @SuppressWarnings("unchecked") // Only items of type T are ever stored.
    public T get(int position) {
        Objects.checkIndex(position, size);
        return (T) chunks[position / CHUNK][position % CHUNK];
    }

    @Override
    public int size() {
        return size;
    }

    /** Where the item with this id is, or -1. */
    public int positionOf(String id) {
        return size == 0 ? -1 : index.find(id, this::idAt);
    }

    public boolean has(String id) {
        return positionOf(id) >= 0;
    }

    public @Nullable T find(String id) {
        int position = positionOf(id);
        return position < 0 ? null : get(position);
    }

    /** The item with this id, or an IllegalArgumentException. */
    public T require(String id) {
        T item = find(id);
        if (item == null) {
            throw new IllegalArgumentException("nothing here has the id \"" + id + "\"");
        }
        return item;
    }

    /** A copy in which the item replaces the one with its id, or else comes last. */
    public Items<T> with(T item) {
        int position = positionOf(item.id());
        if (position >= 0) {
            return withAt(position, item);
        }
        Item[][] copy = Arrays.copyOf(chunks, size / CHUNK + 1);
        Item[] last = size % CHUNK == 0 ? new Item[1] : Arrays.copyOf(copy[size / CHUNK], size % CHUNK + 1);
        last[size % CHUNK] = item;
        copy[size / CHUNK] = last;
        return new Items<>(copy, size + 1, index.plus(item.id(), size));
    }

    /** A copy with another item at this position. Its id may differ. */
    public Items<T> withAt(int position, T item) {
        boolean sameId = idAt(position).equals(item.id());
        Item[][] copy = chunks.clone();
        copy[position / CHUNK] = copy[position / CHUNK].clone();
        copy[position / CHUNK][position % CHUNK] = item;
        return new Items<>(copy, size, sameId ? index : null);
    }

    /** Does {@link #with} for each item, in less time. */
    public Items<T> withAll(Collection<? extends T> items) {
        if (items.isEmpty()) {
            return this;
        }
        Item[][] copy = chunks.clone();
        Map<String, T> added = new LinkedHashMap<>();
        for (T item : items) {
            int position = positionOf(item.id());
            if (position < 0) {
                added.put(item.id(), item);
                continue;
            }
            int chunk = position / CHUNK;
            if (copy[chunk] == chunks[chunk]) {
                copy[chunk] = chunks[chunk].clone();
            }
            copy[chunk][position % CHUNK] = item;
        }
        Items<T> replaced = new Items<>(copy, size, index);
        return added.isEmpty()
                ? replaced
                : of(Stream.concat(replaced.stream(), added.values().stream()).toList());
    }

    /** Does {@link #withAt} for each position, in less time. */
    Items<T> withAllAt(Map<Integer, T> items) {
        if (items.isEmpty()) {
            return this;
        }
        Item[][] copy = chunks.clone();
        boolean sameIds = true;
        for (Map.Entry<Integer, T> entry : items.entrySet()) {
            int position = entry.getKey();
            int chunk = position / CHUNK;
            if (copy[chunk] == chunks[chunk]) {
                copy[chunk] = chunks[chunk].clone();
            }
            copy[chunk][position % CHUNK] = entry.getValue();
            sameIds &= idAt(position).equals(entry.getValue().id());
        }
        return new Items<>(copy, size, sameIds ? index : null);
    }

    /** The same as {@link #of}, but it shares with this list the chunks and the index that it can. */
    @SuppressWarnings("ReferenceEquality")
    Items<T> replacedBy(List<T> items) {
        Item[] all = items.toArray(new Item[0]);
        Item[][] copy = new Item[(all.length + CHUNK - 1) / CHUNK][];
        boolean sameIds = all.length == size;
        for (int c = 0; c < copy.length; c++) {
            Item[] chunk = Arrays.copyOfRange(all, c * CHUNK, Math.min(all.length, (c + 1) * CHUNK));
            boolean shared = c < chunks.length && chunks[c].length == chunk.length;
            for (int i = 0; i < chunk.length && (shared || sameIds); i++) {
                shared &= chunk[i] == chunks[c][i];
                sameIds &= chunk[i].id().equals(chunks[c][i].id());
            }
            copy[c] = shared ? chunks[c] : chunk;
        }
        return new Items<>(copy, all.length, sameIds ? index : null);
    }

    /** A copy without the items that have these ids, or this list if none has. */
    public Items<T> without(Collection<String> ids) {
        if (ids.stream().noneMatch(this::has)) {
            return this;
        }
        Set<String> gone = new HashSet<>(ids);
        return of(stream().filter(item -> !gone.contains(item.id())).toList());
    }

    /** A copy with the change made to every item, or this list if each comes back equal. */
    public Items<T> map(UnaryOperator<T> change) {
        List<T> changed = stream().map(change).toList();
        return changed.equals(this) ? this : of(changed);
    }

    /** What was added, changed and removed since an earlier list, matched by id. A change of order is not listed. */
    @SuppressWarnings("ReferenceEquality")
    public Changes<T> changesSince(Items<T> earlier) {
        Compared<T> last = compared;
        if (last != null && last.earlier.get() == earlier) {
            return last.changes;
        }
        Changes<T> changes = compare(earlier);
        // Removed items belong to the earlier list, and must be free to go with it.
        if (changes.removed.isEmpty() && !changes.isEmpty()) {
            compared = new Compared<>(new WeakReference<>(earlier), changes);
        }
        return changes;
    }

    @SuppressWarnings("ReferenceEquality") // Lists share an index only if they have the same ids in the same order.
    private Changes<T> compare(Items<T> earlier) {
        if (index == earlier.index) {
            List<T> unequal = positionsNotSharedWith(earlier).stream()
                    .filter(position -> !get(position).equals(earlier.get(position)))
                    .map(this::get)
                    .toList();
            return new Changes<>(List.of(), unequal, List.of());
        }
        List<T> added = new ArrayList<>();
        List<T> changed = new ArrayList<>();
        for (T item : notSharedWith(earlier)) {
            T before = earlier.find(item.id());
            if (before == null) {
                added.add(item);
            } else if (!before.equals(item)) {
                changed.add(item);
            }
        }
        List<T> removed = earlier.notSharedWith(this).stream()
                .filter(item -> !has(item.id()))
                .toList();
        return new Changes<>(List.copyOf(added), List.copyOf(changed), removed);
    }

    /** The items that the other list does not hold, as the same object, at the same position. */
    private List<T> notSharedWith(Items<T> other) {
        return positionsNotSharedWith(other).stream().map(this::get).toList();
    }

    @SuppressWarnings("ReferenceEquality")
    List<Integer> positionsNotSharedWith(Items<T> other) {
        List<Integer> found = new ArrayList<>();
        for (int c = 0; c < chunks.length; c++) {
            if (c < other.chunks.length && chunks[c] == other.chunks[c]) {
                continue;
            }
            for (int i = c * CHUNK; i < c * CHUNK + chunks[c].length; i++) {
                if (i >= other.size || get(i) != other.get(i)) {
                    found.add(i);
                }
            }
        }
        return found;
    }

    private String idAt(int position) {
        return get(position).id();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        // Comparing arrays skips the chunks that are shared.
        return other instanceof Items<?> items ? Arrays.deepEquals(chunks, items.chunks) : super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }
}
