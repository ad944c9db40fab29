package dev.plumbline.core.internal.shape;

import org.jspecify.annotations.Nullable;

/**
 * The lowest and highest height in each square block of a height field's tiles, for blocks of 1, 2, 4 and more tiles a
 * side. With the ranges inside the tiles it is a quadtree with no pointers, by which a cast skips the ground that it
 * passes over.
 */
public final class HeightPyramid {
    /** By level, then row, a low and a high for each block. Where all is hole, low is above high. */
    public final double[][][] levels;

    /** Only the tiles from the first to the last of these rows and columns differ from those of {@code earlier}. */
    HeightPyramid(HeightTile[][] tiles, @Nullable HeightPyramid earlier, int left, int near, int right, int far) {
        int lastColumn = tiles[0].length - 1;
        int lastRow = tiles.length - 1;
        levels = new double[33 - Integer.numberOfLeadingZeros(Math.max(lastColumn, lastRow))][][];
        for (int level = 0; level < levels.length; level++) {
            double[][] rows = earlier == null ? new double[(lastRow >> level) + 1][] : earlier.levels[level].clone();
            levels[level] = rows;
            for (int row = near >> level; row <= far >> level; row++) {
                rows[row] = earlier == null ? new double[2 * ((lastColumn >> level) + 1)] : rows[row].clone();
                for (int column = left >> level; column <= right >> level; column++) {
                    if (level == 0) {
                        rows[row][2 * column] = tiles[row][column].low;
                        rows[row][2 * column + 1] = tiles[row][column].high;
                    } else {
                        join(levels[level - 1], column, row, rows[row]);
                    }
                }
            }
        }
    }

    double low() {
        return levels[levels.length - 1][0][0];
    }

    double high() {
        return levels[levels.length - 1][0][1];
    }

    private static void join(double[][] finer, int column, int row, double[] ranges) {
        double[] near = finer[2 * row];
        double[] far = finer[Math.min(finer.length - 1, 2 * row + 1)];
        int left = 4 * column;
        int right = Math.min(near.length - 2, left + 2);
        ranges[2 * column] = Math.min(Math.min(near[left], near[right]), Math.min(far[left], far[right]));
        ranges[2 * column + 1] =
                Math.max(Math.max(near[left + 1], near[right + 1]), Math.max(far[left + 1], far[right + 1]));
    }
}
