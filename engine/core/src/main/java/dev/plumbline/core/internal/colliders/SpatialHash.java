package dev.plumbline.core.internal.colliders;

import dev.plumbline.core.internal.state.IntList;
import java.util.Arrays;

/**
 * Boxes in a hierarchy of hashed grids, each with cells four times as wide as the last. A box is filed in exactly one
 * cell: the one that holds its lowest corner, on the finest level whose cells are as wide as the box. So a floor of a
 * kilometre costs what a crate does, filing and removing take constant time, and a removal leaves nothing behind. A
 * search pays for it by looking one box's width further down each axis.
 */
final class SpatialHash {
    private static final int LEVELS = 32;
    private static final int CELL_BITS = 19;
    private static final long CELL_MASK = (1L << CELL_BITS) - 1;

    /** Cells in one block of 8 × 8 × 8 get neighbouring buckets, so that a region's work stays in few cache lines. */
    private static final long IN_BLOCK = 7L | 7L << CELL_BITS | 7L << (2 * CELL_BITS);

    private static final long FREE = -1;
    private static final int NONE = -1;

    private final double cellSize;
    private final double[] cellsPerMetre = new double[LEVELS];
    private final int[] levelCount = new int[LEVELS];
    private int usedLevels;

    // By level and axis, over all that the level has held since it was last empty. They only narrow searches.
    private final double[] widest = new double[3 * LEVELS];
    private final double[] lowest = new double[3 * LEVELS];
    private final double[] highest = new double[3 * LEVELS];

    private int[] buckets = {NONE};
    private double[] bounds = {};
    private long[] keys = {};

    /** The next and the previous slot in each slot's bucket. */
    private int[] links = {};

    SpatialHash(double cellSize) {
        this.cellSize = cellSize;
        for (int level = 0; level < LEVELS; level++) {
            cellsPerMetre[level] = Math.scalb(1 / cellSize, -2 * level);
        }
    }

    double cellSize() {
        return cellSize;
    }

    long bytes() {
        return 4L * (buckets.length + links.length + LEVELS) + 8L * (bounds.length + keys.length + 10 * LEVELS);
    }

    /** Makes room for more slots. */
    void grow(int capacity) {
        int old = keys.length;
        bounds = Arrays.copyOf(bounds, 6 * capacity);
        links = Arrays.copyOf(links, 2 * capacity);
        keys = Arrays.copyOf(keys, capacity);
        Arrays.fill(keys, old, capacity, FREE);
        if (buckets.length < 2 * capacity) {
            buckets = new int[4 * Integer.highestOneBit(capacity)];
            Arrays.fill(buckets, NONE);
            for (int slot = 0; slot < old; slot++) {
                if (keys[slot] != FREE) {
                    link(slot);
                }
            }
        }
    }

    /** A box is its lowest corner followed by its highest. */
    void insert(int slot, double[] box) {
        double width = Math.max(box[3] - box[0], Math.max(box[4] - box[1], box[5] - box[2]));
        int level = 0;
        while (level < LEVELS - 1 && width * cellsPerMetre[level] > 1) {
            level++;
        }
        file(slot, key(level, cell(box[0], level), cell(box[1], level), cell(box[2], level)), box, 0);
    }

    /** Files a box of another hash with the same cell size in the cell that it has there. */
    void adopt(int slot, SpatialHash other, int otherSlot) {
        file(slot, other.keys[otherSlot], other.bounds, 6 * otherSlot);
    }

    void remove(int slot) {
        int next = links[2 * slot];
        int previous = links[2 * slot + 1];
        if (previous == NONE) {
            buckets[bucket(keys[slot])] = next;
        } else {
            links[2 * previous] = next;
        }
        if (next != NONE) {
            links[2 * next + 1] = previous;
        }
        int level = levelOf(keys[slot]);
        if (--levelCount[level] == 0) {
            usedLevels &= ~(1 << level);
        }
        keys[slot] = FREE;
    }

    /**
     * Lists every slot whose box meets this one, in no particular order.
     *
     * @return whether the box was so large that every slot was looked at instead of its cells
     */
    boolean gather(double[] box, IntList found) {
        found.clear();
        double budget = keys.length + 64.0;
        for (int levels = usedLevels; levels != 0; levels &= levels - 1) {
            int level = Integer.numberOfTrailingZeros(levels);
            long x0 = firstCell(box, level, 0);
            long y0 = firstCell(box, level, 1);
            long z0 = firstCell(box, level, 2);
            long x1 = lastCell(box, level, 0);
            long y1 = lastCell(box, level, 1);
            long z1 = lastCell(box, level, 2);
            if (x0 > x1 || y0 > y1 || z0 > z1) {
                continue;
            }
            budget -= (x1 - x0 + 1.0) * (y1 - y0 + 1.0) * (z1 - z0 + 1.0);
            if (budget < 0) {
                scan(box, found);
                return true;
            }
            for (long y = y0; y <= y1; y++) {
                for (long z = z0; z <= z1; z++) {
                    for (long x = x0; x <= x1; x++) {
                        gatherCell(key(level, x, y, z), box, found);
                    }
                }
            }
        }
        return false;
    }

    /** Writes a box that holds every box, perhaps with room to spare. It is inside out if there are none. */
    void roughBounds(double[] box) {
        Arrays.fill(box, 0, 3, Double.POSITIVE_INFINITY);
        Arrays.fill(box, 3, 6, Double.NEGATIVE_INFINITY);
        for (int levels = usedLevels; levels != 0; levels &= levels - 1) {
            int at = 3 * Integer.numberOfTrailingZeros(levels);
            for (int axis = 0; axis < 3; axis++) {
                box[axis] = Math.min(box[axis], lowest[at + axis]);
                box[3 + axis] = Math.max(box[3 + axis], highest[at + axis] + widest[at + axis]);
            }
        }
    }

    private void gatherCell(long key, double[] box, IntList found) {
        for (int slot = buckets[bucket(key)]; slot != NONE; slot = links[2 * slot]) {
            if (keys[slot] == key && meets(slot, box)) {
                found.add(slot);
            }
        }
    }

    private void scan(double[] box, IntList found) {
        found.clear();
        for (int slot = 0; slot < keys.length; slot++) {
            if (keys[slot] != FREE && meets(slot, box)) {
                found.add(slot);
            }
        }
    }

    private boolean meets(int slot, double[] box) {
        int at = 6 * slot;
        return bounds[at] <= box[3]
                && bounds[at + 3] >= box[0]
                && bounds[at + 2] <= box[5]
                && bounds[at + 5] >= box[2]
                && bounds[at + 1] <= box[4]
                && bounds[at + 4] >= box[1];
    }

    private void file(int slot, long key, double[] boxes, int from) {
        int level = levelOf(key);
        boolean first = levelCount[level]++ == 0;
        usedLevels |= 1 << level;
        for (int axis = 0; axis < 3; axis++) {
            int at = 3 * level + axis;
            double min = boxes[from + axis];
            double max = boxes[from + 3 + axis];
            bounds[6 * slot + axis] = min;
            bounds[6 * slot + 3 + axis] = max;
            if (first || max - min >= widest[at]) {
                // Rounded up, so that a box that only just reaches a search is still found.
                widest[at] = Math.nextUp(max - min);
            }
            if (first || min < lowest[at]) {
                lowest[at] = min;
            }
            if (first || min > highest[at]) {
                highest[at] = min;
            }
        }
        keys[slot] = key;
        link(slot);
    }

    private void link(int slot) {
        int bucket = bucket(keys[slot]);
        int next = buckets[bucket];
        links[2 * slot] = next;
        links[2 * slot + 1] = NONE;
        if (next != NONE) {
            links[2 * next + 1] = slot;
        }
        buckets[bucket] = slot;
    }

    private long firstCell(double[] box, int level, int axis) {
        int at = 3 * level + axis;
        return cell(Math.max(box[axis] - widest[at], lowest[at]), level);
    }

    private long lastCell(double[] box, int level, int axis) {
        return cell(Math.min(box[3 + axis], highest[3 * level + axis]), level);
    }

    private long cell(double coordinate, int level) {
        return (long) Math.floor(coordinate * cellsPerMetre[level]);
    }

    /** Cells half a million apart share a key, which costs a comparison of boxes and nothing else. */
    private static long key(long level, long x, long y, long z) {
        return level << (3 * CELL_BITS)
                | (y & CELL_MASK) << (2 * CELL_BITS)
                | (z & CELL_MASK) << CELL_BITS
                | (x & CELL_MASK);
    }

    private static int levelOf(long key) {
        return (int) (key >>> (3 * CELL_BITS));
    }

    private int bucket(long key) {
        long inBlock = (key & 7) | (key >>> CELL_BITS & 7) << 3 | (key >>> (2 * CELL_BITS) & 7) << 6;
        return (int) (SplitMix.of(key & ~IN_BLOCK) + inBlock) & (buckets.length - 1);
    }
}
