package dev.plumbline.editor.viewport.render3d;

import java.util.Arrays;
import javafx.collections.ObservableFloatArray;

/** Numbers the distinct pairs or triples of floats that it is given. It makes no object for one, unlike a map. */
final class FloatPool {
    private static final int FIRST_ROOM = 64;

    private final int width;
    private float[] values;
    /** A hash table that is at most half full: each slot is 0, or 1 more than a tuple's number. */
    private int[] slots = new int[2 * FIRST_ROOM];

    private int count;

    /** @param width 2 or 3 */
    FloatPool(int width) {
        this.width = width;
        values = new float[width * FIRST_ROOM];
    }

    void clear() {
        if (count > 0) {
            count = 0;
            // A large table would take longer to wipe than a small mesh takes to build.
            slots = new int[2 * FIRST_ROOM];
        }
    }

    /** A pair leaves out z. */
    int numberOf(double x, double y, double z) {
        int at = width * count;
        if (at == values.length) {
            values = Arrays.copyOf(values, 2 * at);
        }
        if (2 * count == slots.length) {
            slots = new int[2 * slots.length];
            for (int i = 0; i < count; i++) {
                slots[slotOf(i)] = i + 1;
            }
        }
        values[at] = (float) x;
        values[at + 1] = (float) y;
        if (width == 3) {
            values[at + 2] = (float) z;
        }
        int slot = slotOf(count);
        if (slots[slot] == 0) {
            slots[slot] = ++count;
        }
        return slots[slot] - 1;
    }

    /** The slot of a tuple that equals this one, or else the free slot for it. */
    private int slotOf(int tuple) {
        int at = width * tuple;
        long hash = 0;
        for (int i = at; i < at + width; i++) {
            hash = (Long.rotateLeft(hash, 32) + Float.floatToIntBits(values[i])) * 0x9E3779B97F4A7C15L;
        }
        int slot = (int) (hash >>> 32) & (slots.length - 1);
        while (slots[slot] != 0 && !same(at, width * (slots[slot] - 1))) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private boolean same(int a, int b) {
        return values[a] == values[b]
                && values[a + 1] == values[b + 1]
                && (width == 2 || values[a + 2] == values[b + 2]);
    }

    int size() {
        return count;
    }

    void copy(int tuple, float[] target, int at) {
        System.arraycopy(values, width * tuple, target, at, width);
    }

    void copyTo(ObservableFloatArray target) {
        target.setAll(values, 0, width * count);
    }
}
