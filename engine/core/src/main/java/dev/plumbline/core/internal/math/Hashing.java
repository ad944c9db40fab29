package dev.plumbline.core.internal.math;

/** A 64-bit hash that tells states apart. It is no defence against someone who wants a collision. */
public final class Hashing {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private Hashing() {}

    public static long mix(long hash, long value) {
        long mixed = (hash + 0x632BE59BD9B4E019L + value) * GOLDEN_RATIO;
        return mixed ^ (mixed >>> 29);
    }

    /** Mixes in the first values of an array. Four chains run side by side, since each must wait for its product. */
    public static long mix(long hash, double[] values, int count) {
        long a = 1, b = 2, c = 3, d = 4;
        int i = 0;
        for (; i < count - 3; i += 4) {
            a = absorb(a, Double.doubleToRawLongBits(values[i]));
            b = absorb(b, Double.doubleToRawLongBits(values[i + 1]));
            c = absorb(c, Double.doubleToRawLongBits(values[i + 2]));
            d = absorb(d, Double.doubleToRawLongBits(values[i + 3]));
        }
        for (; i < count; i++) {
            a = absorb(a, Double.doubleToRawLongBits(values[i]));
        }
        return mix(mix(mix(mix(hash, a), b), c), d);
    }

    /** Mixes in one row of a column. */
    public static long mixRow(long hash, double[] values, int row, int stride) {
        long chain = hash;
        for (int i = stride * row; i < stride * (row + 1); i++) {
            chain = absorb(chain, Double.doubleToRawLongBits(values[i]));
        }
        return mix(hash, chain);
    }

    public static long mix(long hash, int[] values, int count) {
        long a = 1, b = 2;
        int i = 0;
        for (; i < count - 3; i += 4) {
            a = absorb(a, ((long) values[i] << Integer.SIZE) + values[i + 1]);
            b = absorb(b, ((long) values[i + 2] << Integer.SIZE) + values[i + 3]);
        }
        for (; i < count; i++) {
            a = absorb(a, values[i]);
        }
        return mix(mix(hash, a), b);
    }

    public static long mix(long hash, int value) {
        return mix(hash, (long) value);
    }

    public static long mix(long hash, double value) {
        return mix(hash, Double.doubleToLongBits(value));
    }

    private static long absorb(long chain, long value) {
        return Long.rotateLeft((chain ^ value) * GOLDEN_RATIO, 29);
    }
}
