package dev.plumbline.core.internal.state;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A page of a snapshot without its zeros. Most contacts have fewer points than there is room for, and scenery has no
 * velocity, so over a third of a busy world's values are zero.
 */
final class SparsePage {
    /** One bit for each value, set where that is not zero. */
    private final long[] present;

    /** A {@code double[]} or an {@code int[]} of those values. */
    private final Object values;

    private final int length;
    private final int bytes;

    private SparsePage(long[] present, Object values, int length, int valueBytes) {
        this.present = present;
        this.values = values;
        this.length = length;
        bytes = valueBytes + Long.BYTES * present.length;
    }

    /** The page of some values: {@code earlier} itself if that holds the same. */
    static Object of(double[] all, int from, int to, @Nullable Object earlier) {
        if (earlier instanceof SparsePage old && old.length == to - from && old.holds(all, from)) {
            return old;
        }
        long[] present = new long[(to - from + 63) / 64];
        for (int i = 0; i < to - from; i++) {
            present[i >> 6] |= (Double.doubleToRawLongBits(all[from + i]) == 0 ? 0L : 1L) << i;
        }
        double[] kept = new double[count(present)];
        for (int word = 0, next = 0; word < present.length; word++) {
            for (long left = present[word]; left != 0; left &= left - 1) {
                kept[next++] = all[from + place(word, left)];
            }
        }
        return new SparsePage(present, kept, to - from, Double.BYTES * kept.length);
    }

    static Object of(int[] all, int from, int to, @Nullable Object earlier) {
        if (earlier instanceof SparsePage old && old.length == to - from && old.holds(all, from)) {
            return old;
        }
        long[] present = new long[(to - from + 63) / 64];
        for (int i = 0; i < to - from; i++) {
            present[i >> 6] |= (all[from + i] == 0 ? 0L : 1L) << i;
        }
        int[] kept = new int[count(present)];
        for (int word = 0, next = 0; word < present.length; word++) {
            for (long left = present[word]; left != 0; left &= left - 1) {
                kept[next++] = all[from + place(word, left)];
            }
        }
        return new SparsePage(present, kept, to - from, Integer.BYTES * kept.length);
    }

    int bytes() {
        return bytes;
    }

    /** Writes all its values into an array of the type that it was made from. */
    void copyTo(Object array, int at) {
        if (array instanceof double[] doubles) {
            Arrays.fill(doubles, at, at + length, 0);
            double[] kept = (double[]) values;
            for (int word = 0, next = 0; word < present.length; word++) {
                for (long left = present[word]; left != 0; left &= left - 1) {
                    doubles[at + place(word, left)] = kept[next++];
                }
            }
        } else if (array instanceof int[] ints) {
            Arrays.fill(ints, at, at + length, 0);
            int[] kept = (int[]) values;
            for (int word = 0, next = 0; word < present.length; word++) {
                for (long left = present[word]; left != 0; left &= left - 1) {
                    ints[at + place(word, left)] = kept[next++];
                }
            }
        }
    }

    private boolean holds(double[] all, int from) {
        double[] kept = (double[]) values;
        for (int i = 0, next = 0; i < length; i++) {
            if (Double.doubleToRawLongBits(all[from + i]) != (has(i) ? Double.doubleToRawLongBits(kept[next++]) : 0)) {
                return false;
            }
        }
        return true;
    }

    private boolean holds(int[] all, int from) {
        int[] kept = (int[]) values;
        for (int i = 0, next = 0; i < length; i++) {
            if (all[from + i] != (has(i) ? kept[next++] : 0)) {
                return false;
            }
        }
        return true;
    }

    private boolean has(int index) {
        return (present[index >> 6] >>> index & 1) != 0;
    }

    private static int place(int word, long bits) {
        return 64 * word + Long.numberOfTrailingZeros(bits);
    }

    private static int count(long[] present) {
        int count = 0;
        for (long word : present) {
            count += Long.bitCount(word);
        }
        return count;
    }
}
