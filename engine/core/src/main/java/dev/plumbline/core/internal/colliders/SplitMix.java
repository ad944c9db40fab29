package dev.plumbline.core.internal.colliders;

/** Scatters bits, with the finaliser of Steele, Lea and Flood's SplitMix64. */
final class SplitMix {
    private SplitMix() {}

    static long of(long value) {
        long bits = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }

    static long withBits(long hash, long bits) {
        return of(hash + 0x9e3779b97f4a7c15L + bits);
    }

    /** Folds one more number into a running hash. Both zeros count as the same number. */
    static long with(long hash, double value) {
        return withBits(hash, Double.doubleToLongBits(value + 0.0));
    }
}
