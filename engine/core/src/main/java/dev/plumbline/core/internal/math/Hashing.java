package dev.plumbline.core.internal.math;

/** A 64-bit hash that tells states apart. It is no defence against someone who wants a collision. */
public final class Hashing {
    private Hashing() {}

    public static long mix(long hash, long value) {
        long mixed = (hash + 0x632BE59BD9B4E019L + value) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }

    public static long mix(long hash, int value) {
        return mix(hash, (long) value);
    }

    public static long mix(long hash, double value) {
        return mix(hash, Double.doubleToLongBits(value));
    }
}
