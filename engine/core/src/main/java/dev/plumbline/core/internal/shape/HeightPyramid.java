package dev.plumbline.core.internal.shape;

import org.jspecify.annotations.Nullable;

/**
 * The lowest and highest height in each square block of a height field, for blocks of 2, 4, 8 and more cells a side.
 * It is a quadtree with no pointers, by which a cast skips all the ground that it passes over.
 */
public final class HeightPyramid {
    /**
     * By level, then row, a low and a high for each block, rounded outwards. A block of level k is 2 << k cells wide. Where
     * all is hole, low is above high.
     */
    public final float[][][] levels;

    HeightPyramid(double[][] heights, boolean[] changedRows, @Nullable HeightPyramid earlier) {
        int cellsZ = heights.length - 1;
        int cells = Math.max(heights[0].length - 1, cellsZ);
        levels = new float[Math.max(1, 31 - Integer.numberOfLeadingZeros(Math.max(1, cells - 1)))][][];
        for (int level = 0; level < levels.length; level++) {
            int width = 2 << level;
            levels[level] = new float[(cellsZ + width - 1) / width][];
            for (int row = 0; row < levels[level].length; row++) {
                if (earlier != null && !anyOf(changedRows, row * width, Math.min(cellsZ, (row + 1) * width))) {
                    levels[level][row] = earlier.levels[level][row];
                } else {
                    levels[level][row] = level == 0 ? ofPoints(heights, row) : ofBlocks(levels[level - 1], row);
                }
            }
        }
    }

    private static boolean anyOf(boolean[] changed, int first, int last) {
        for (int row = first; row <= last; row++) {
            if (changed[row]) {
                return true;
            }
        }
        return false;
    }

    private static float[] ofPoints(double[][] heights, int row) {
        int columns = heights[0].length;
        float[] ranges = new float[2 * (columns / 2)];
        for (int at = 0; at < ranges.length; at += 2) {
            double low = Float.MAX_VALUE / 2;
            double high = -low;
            for (int z = 2 * row; z < Math.min(heights.length, 2 * row + 3); z++) {
                for (int x = at; x < Math.min(columns, at + 3); x++) {
                    // A hole fails both comparisons.
                    low = heights[z][x] < low ? heights[z][x] : low;
                    high = heights[z][x] > high ? heights[z][x] : high;
                }
            }
            ranges[at] = Math.nextDown((float) low);
            ranges[at + 1] = Math.nextUp((float) high);
        }
        return ranges;
    }

    private static float[] ofBlocks(float[][] finer, int row) {
        float[] near = finer[2 * row];
        float[] far = finer[Math.min(finer.length - 1, 2 * row + 1)];
        float[] ranges = new float[2 * ((near.length / 2 + 1) / 2)];
        for (int at = 0; at < ranges.length; at += 2) {
            int left = 2 * at;
            int right = Math.min(near.length - 2, left + 2);
            ranges[at] = Math.min(Math.min(near[left], near[right]), Math.min(far[left], far[right]));
            ranges[at + 1] =
                    Math.max(Math.max(near[left + 1], near[right + 1]), Math.max(far[left + 1], far[right + 1]));
        }
        return ranges;
    }
}
