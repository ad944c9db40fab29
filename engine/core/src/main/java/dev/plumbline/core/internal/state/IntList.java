package dev.plumbline.core.internal.state;

import java.util.Arrays;

/** A growing list of ints, for scratch that is no part of the state. */
public final class IntList {
    private int[] values = new int[16];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public void clear() {
        size = 0;
    }

    /** Gives it a size, and leaves its values to be set. */
    public void resize(int count) {
        if (count > values.length) {
            values = new int[2 * count];
        }
        size = count;
    }

    /** Makes it {@code count} copies of a value. */
    public void fill(int count, int value) {
        resize(count);
        Arrays.fill(values, 0, count, value);
    }
}
