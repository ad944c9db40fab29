package dev.plumbline.core.internal.query;

import dev.plumbline.core.internal.collision.Impact;
import java.util.Arrays;

/** The nearest touches of a query. They form a heap with the furthest on top, until they are sorted at the end. */
public final class Touches {
    private Impact[] impacts = new Impact[0];
    private int size;
    private int capacity;
    private boolean overflow;

    public int size() {
        return size;
    }

    public Impact get(int index) {
        return impacts[index];
    }

    public boolean overflow() {
        return overflow;
    }

    void clear(int maxTouches) {
        size = 0;
        capacity = maxTouches;
        overflow = false;
    }

    /** One more than was asked for is kept, since only the block tells whether that one counts as overflow. */
    void add(Impact impact) {
        if (size > capacity) {
            if (impact.comesBefore(impacts[0])) {
                impacts[0].set(impact);
                sink(size);
            }
            return;
        }
        if (size == impacts.length) {
            impacts = Arrays.copyOf(impacts, Math.max(4, 2 * size));
            for (int i = size; i < impacts.length; i++) {
                impacts[i] = new Impact();
            }
        }
        impacts[size].set(impact);
        for (int at = size++; at > 0 && impacts[(at - 1) / 2].comesBefore(impacts[at]); at = (at - 1) / 2) {
            swap(at, (at - 1) / 2);
        }
    }

    /** Sorts them, and drops those beyond a distance. */
    void finish(double furthest) {
        for (int end = size - 1; end > 0; end--) {
            swap(0, end);
            sink(end);
        }
        while (size > 0 && Impact.rank(impacts[size - 1].distance) > Impact.rank(furthest)) {
            size--;
        }
        overflow = size > capacity;
        size = Math.min(size, capacity);
    }

    private void sink(int end) {
        int at = 0;
        for (int child = 1; child < end; child = 2 * at + 1) {
            if (child + 1 < end && impacts[child].comesBefore(impacts[child + 1])) {
                child++;
            }
            if (!impacts[at].comesBefore(impacts[child])) {
                return;
            }
            swap(at, child);
            at = child;
        }
    }

    private void swap(int a, int b) {
        Impact kept = impacts[a];
        impacts[a] = impacts[b];
        impacts[b] = kept;
    }
}
