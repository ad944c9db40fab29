package dev.plumbline.core.internal.state;

import java.util.Arrays;

/** A scratch set of indices that is emptied in constant time. */
public final class Marks {
    private int[] stamps = new int[0];
    private int stamp = 1;

    public void clear() {
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(stamps, 0);
            stamp = 1;
        }
    }

    public boolean has(int index) {
        return index < stamps.length && stamps[index] == stamp;
    }

    /** Marks an index, and says whether it is new. */
    public boolean add(int index) {
        if (index >= stamps.length) {
            stamps = Arrays.copyOf(stamps, Math.max(64, 2 * index));
        }
        boolean fresh = stamps[index] != stamp;
        stamps[index] = stamp;
        return fresh;
    }
}
