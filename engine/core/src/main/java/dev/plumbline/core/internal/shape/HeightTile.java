package dev.plumbline.core.internal.shape;

import dev.plumbline.core.internal.math.Hashing;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A square of a height field's cells, which is the unit that an edit copies. Neighbours both hold the points between
 * them, so a cell's four corners are always in one tile. Immutable.
 */
public final class HeightTile {
    public static final int SHIFT = 5;

    /** Cells along a side. The triangles of one row fit the bits of a long. */
    public static final int CELLS = 1 << SHIFT;

    /** Points along a side. */
    public static final int POINTS = CELLS + 1;

    /** Row by row. NaN is a hole, or lies past the field's last column. Rows past its last are left off. */
    public final double[] heights;

    /**
     * A low and a high, rounded outwards, for each square block of 2, 4, 8 and 16 cells: see {@link #rangeAt}. Where all
     * is hole, low is above high.
     */
    public final float[] ranges = new float[2 * CELLS * CELLS / 3];

    /** For each row of cells, a bit for each triangle that a hole removes. Null if there is no hole. */
    final long @Nullable [] missing;

    final long hash;
    final double low;
    final double high;

    /** Keeps the heights, of which the field has so many columns. */
    HeightTile(double[] heights, int columns, int[] cut) {
        this.heights = heights;
        hash = Hashing.mix(0, heights, heights.length);
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        boolean hasHole = false;
        for (int first = 0; first < heights.length; first += POINTS) {
            for (int at = first; at < first + columns; at++) {
                // A hole fails both comparisons.
                least = heights[at] < least ? heights[at] : least;
                most = heights[at] > most ? heights[at] : most;
                hasHole |= Double.isNaN(heights[at]);
            }
        }
        low = least;
        high = most;
        missing = hasHole ? findMissing(heights, columns, cut) : null;
        findRanges();
    }

    /** Where the low of a block of {@code 1 << shift} cells is. The block's column and row may be the field's own. */
    public static int rangeAt(int shift, int column, int row) {
        int bits = SHIFT - shift;
        int mask = (1 << bits) - 1;
        // The coarser levels come first, and have 4, 16 and 64 blocks.
        return 2 * ((0x55555554 & ((1 << (2 * bits)) - 1)) + ((row & mask) << bits) + (column & mask));
    }

    /** Where the first corner of a cell is in {@link #heights}. The cell's column and row may be the field's own. */
    public static int cornerAt(int column, int row) {
        return (row & (CELLS - 1)) * POINTS + (column & (CELLS - 1));
    }

    /** Compares the heights from one corner point to another. Those may lie outside the tile. */
    @SuppressWarnings("ReferenceEquality") // A shared tile is the same object.
    boolean hasSameHeights(HeightTile other, int left, int near, int right, int far) {
        for (int row = Math.max(0, near); other != this && row <= Math.min(far, heights.length / POINTS - 1); row++) {
            int from = row * POINTS + Math.max(0, left);
            int to = row * POINTS + Math.min(CELLS, right) + 1;
            if (!Arrays.equals(heights, from, to, other.heights, from, to)) {
                return false;
            }
        }
        return true;
    }

    static double[] allHoles(int rows) {
        double[] heights = new double[rows * POINTS];
        Arrays.fill(heights, Double.NaN);
        return heights;
    }

    private static long[] findMissing(double[] heights, int columns, int[] cut) {
        long[] bits = new long[CELLS];
        for (int row = 0; row < heights.length / POINTS - 1; row++) {
            for (int triangle = 0; triangle < 2 * (columns - 1); triangle++) {
                for (int i = 3 * (triangle & 1); i < 3 * (triangle & 1) + 3; i++) {
                    if (Double.isNaN(heights[(row + (cut[i] >> 1)) * POINTS + (triangle >> 1) + (cut[i] & 1)])) {
                        bits[row] |= 1L << triangle;
                    }
                }
            }
        }
        return bits;
    }

    private void findRanges() {
        for (int row = 0; row < CELLS / 2; row++) {
            int end = Math.min(heights.length, (2 * row + 3) * POINTS);
            for (int column = 0; column < CELLS / 2; column++) {
                double least = Float.MAX_VALUE / 2;
                double most = -least;
                for (int first = 2 * (row * POINTS + column); first < end; first += POINTS) {
                    for (int at = first; at < first + 3; at++) {
                        least = heights[at] < least ? heights[at] : least;
                        most = heights[at] > most ? heights[at] : most;
                    }
                }
                ranges[rangeAt(1, column, row)] = Math.nextDown((float) least);
                ranges[rangeAt(1, column, row) + 1] = Math.nextUp((float) most);
            }
        }
        for (int shift = 2; shift < SHIFT; shift++) {
            for (int row = 0; row < CELLS >> shift; row++) {
                for (int column = 0; column < CELLS >> shift; column++) {
                    int at = rangeAt(shift, column, row);
                    int near = rangeAt(shift - 1, 2 * column, 2 * row);
                    int far = rangeAt(shift - 1, 2 * column, 2 * row + 1);
                    ranges[at] =
                            Math.min(Math.min(ranges[near], ranges[near + 2]), Math.min(ranges[far], ranges[far + 2]));
                    ranges[at + 1] = Math.max(
                            Math.max(ranges[near + 1], ranges[near + 3]), Math.max(ranges[far + 1], ranges[far + 3]));
                }
            }
        }
    }
}
