package dev.plumbline.core.internal.state;

import java.util.Arrays;

/**
 * Sorts a set of small ints by keys that no two share, in linear time if it is much the same set as the last. The last
 * order is only a hint, and no part of the state.
 */
public final class SteadyOrder {
    private final KeyedList fresh = new KeyedList();
    private int[] values = new int[16];
    private long[] keys = new long[16];
    private int[] spareValues = new int[16];
    private long[] spareKeys = new long[16];
    private int size;

    /** By value: the round in which it was last added, the one in which it was last new, and its key. */
    private long[] notes = new long[0];

    private long round = 1;

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    /** Adds to the set that is being collected. A second time does nothing. */
    public void add(long key, int value) {
        if (3 * value >= notes.length) {
            notes = Arrays.copyOf(notes, 3 * Math.max(64, 2 * value));
        }
        long seen = notes[3 * value];
        if (seen != round) {
            notes[3 * value] = round;
            if (seen == 0 || seen != round - 1 || notes[3 * value + 2] != key) {
                notes[3 * value + 1] = round;
                notes[3 * value + 2] = key;
                fresh.add(key, value);
            }
        }
    }

    /** Makes the values added since the last call the ones that {@link #get} yields. */
    public void sort() {
        fresh.sort();
        if (spareValues.length < size + fresh.size()) {
            spareValues = new int[2 * (size + fresh.size())];
            spareKeys = new long[spareValues.length];
        }
        int count = 0;
        int next = 0;
        for (int i = 0; i <= size; i++) {
            while (next < fresh.size() && (i == size || fresh.key(next) < keys[i])) {
                spareKeys[count] = fresh.key(next);
                spareValues[count++] = fresh.value(next++);
            }
            if (i < size && notes[3 * values[i]] == round && notes[3 * values[i] + 1] != round) {
                spareKeys[count] = keys[i];
                spareValues[count++] = values[i];
            }
        }
        int[] oldValues = values;
        long[] oldKeys = keys;
        values = spareValues;
        keys = spareKeys;
        spareValues = oldValues;
        spareKeys = oldKeys;
        size = count;
        fresh.clear();
        round++;
    }
}
