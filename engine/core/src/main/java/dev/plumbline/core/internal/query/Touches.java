package dev.plumbline.core.internal.query;

import dev.plumbline.core.internal.collision.Impact;
import java.util.Arrays;

/** The nearest touches of a query. They form a heap with the furthest on top, until they are sorted at the end. */
public final class Touches {
    /** Up to this many are kept in order as they come, which is quicker than a heap. */
    private static final int FEW = 12;

    private Impact[] impacts = new Impact[0];

    /** The impact at each place. Ints are swapped, since storing a reference costs the collector's barrier. */
    private int[] order = new int[0];

    private int size;
    private int capacity;
    private boolean heaped;
    private boolean overflow;

    public int size() {
        return size;
    }

    public Impact get(int index) {
        return impacts[order[index]];
    }

    public boolean overflow() {
        return overflow;
    }

    void clear(int maxTouches) {
        size = 0;
        capacity = maxTouches;
        heaped = false;
        overflow = false;
    }

    /** One more than was asked for is kept, since only the block tells whether that one counts as overflow. */
    void add(Impact impact) {
        if (!heaped && (size == FEW || size > capacity)) {
            heaped = true;
            for (int i = 0; i < size / 2; i++) {
                swap(i, size - 1 - i);
            }
        }
        if (size > capacity) {
            if (impact.comesBefore(get(0))) {
                get(0).set(impact);
                sink(size);
            }
            return;
        }
        if (size == impacts.length) {
            grow();
        }
        impacts[size].set(impact);
        order[size] = size;
        int at = size++;
        if (heaped) {
            for (; at > 0 && get((at - 1) / 2).comesBefore(impact); at = (at - 1) / 2) {
                swap(at, (at - 1) / 2);
            }
        } else {
            for (; at > 0 && impact.comesBefore(get(at - 1)); at--) {
                swap(at, at - 1);
            }
        }
    }

    /** Sorts them, and drops those beyond a distance. */
    void finish(double furthest) {
        for (int end = size - 1; heaped && end > 0; end--) {
            swap(0, end);
            sink(end);
        }
        while (size > 0 && Impact.rank(get(size - 1).distance) > Impact.rank(furthest)) {
            size--;
        }
        overflow = size > capacity;
        size = Math.min(size, capacity);
    }

    private void grow() {
        impacts = Arrays.copyOf(impacts, Math.max(4, 2 * size));
        order = Arrays.copyOf(order, impacts.length);
        for (int i = size; i < impacts.length; i++) {
            impacts[i] = new Impact();
        }
    }

    private void sink(int end) {
        int at = 0;
        for (int child = 1; child < end; child = 2 * at + 1) {
            if (child + 1 < end && get(child).comesBefore(get(child + 1))) {
                child++;
            }
            if (!get(at).comesBefore(get(child))) {
                return;
            }
            swap(at, child);
            at = child;
        }
    }

    private void swap(int a, int b) {
        int kept = order[a];
        order[a] = order[b];
        order[b] = kept;
    }
}
