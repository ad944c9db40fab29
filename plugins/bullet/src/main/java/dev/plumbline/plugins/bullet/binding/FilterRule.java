package dev.plumbline.plugins.bullet.binding;

import java.util.stream.IntStream;

/** How an engine decides from two groups and two masks whether a pair collides. */
public enum FilterRule {
    /** Minie's: 16 groups, and it is enough that one mask has the other's group. */
    EITHER(16, 0),
    /** Bullet's own: 32 groups, and each mask must have the other's. It gives bits 1 to 5 to bodies added with no group. */
    BOTH(31, 0b111110);

    /** Under {@link #BOTH}, the group of a cast that has no layer. Every mask of a level accepts it. */
    public static final int NO_LAYER = 1 << 31;

    private final int bitCount;
    private final int reserved;

    FilterRule(int bitCount, int reserved) {
        this.bitCount = bitCount;
        this.reserved = reserved;
    }

    public boolean collide(int groupA, int maskA, int groupB, int maskB) {
        boolean first = (maskA & groupB) != 0;
        boolean second = (maskB & groupA) != 0;
        return this == EITHER ? first || second : first && second;
    }

    /** The groups that a level may use, each as one bit, starting with the engine's default. */
    public int[] groups() {
        return IntStream.range(0, bitCount)
                .map(bit -> 1 << bit)
                .filter(group -> (group & reserved) == 0)
                .toArray();
    }

    /** The groups that the engine hands out itself. A level treats them as its default layer. */
    public int reserved() {
        return reserved;
    }
}
