package dev.plumbline.core.internal.state;

import java.util.Arrays;

/** Ints with long keys, sorted by a stable merge that allocates nothing, as {@code Arrays.sort} may. */
public final class KeyedList {
    private long[] keys = new long[16];
    private int[] values = new int[16];
    private long[] spareKeys = new long[16];
    private int[] spareValues = new int[16];
    private int size;

    public int size() {
        return size;
    }

    public long key(int index) {
        return keys[index];
    }

    public int value(int index) {
        return values[index];
    }

    public void clear() {
        size = 0;
    }

    public void add(long key, int value) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
            spareKeys = new long[2 * size];
            spareValues = new int[2 * size];
        }
        keys[size] = key;
        values[size++] = value;
    }

    public void sort() {
        sort(0, size);
    }

    private void sort(int from, int to) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        sort(from, middle);
        sort(middle, to);
        if (keys[middle - 1] <= keys[middle]) {
            return;
        }
        System.arraycopy(keys, from, spareKeys, from, middle - from);
        System.arraycopy(values, from, spareValues, from, middle - from);
        int right = middle;
        for (int left = from, out = from; left < middle; out++) {
            if (right < to && keys[right] < spareKeys[left]) {
                keys[out] = keys[right];
                values[out] = values[right++];
            } else {
                keys[out] = spareKeys[left];
                values[out] = spareValues[left++];
            }
        }
    }
}
