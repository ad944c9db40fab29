package dev.plumbline.core.internal.character;

import java.util.Arrays;

/** A list of contacts that keeps its objects from one use to the next. */
public final class MoverContacts {
    private MoverContact[] items = new MoverContact[0];
    private int size;

    public int size() {
        return size;
    }

    public MoverContact get(int index) {
        return items[index];
    }

    public void clear() {
        size = 0;
    }

    public MoverContact add() {
        if (size == items.length) {
            items = Arrays.copyOf(items, Math.max(16, 2 * size));
            Arrays.setAll(items, i -> i < size ? items[i] : new MoverContact());
        }
        return items[size++];
    }

    void dropLast() {
        size--;
    }
}
