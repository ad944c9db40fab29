package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.HeightField;
import dev.plumbline.core.internal.shape.HeightTile;

/**
 * Yields the triangles of a height field whose cells a box overlaps or meets as it moves, near ones first. It descends
 * the field's pyramid four blocks at a time, from the smallest four that hold the box's whole way. It errs towards
 * yielding, so it decides no result.
 */
final class FieldWalk {
    /** Covers the tolerances of the exact tests. */
    private static final double PAD = 1e-6;

    /** Stands in for 1 / 0, since zero times infinity is NaN. */
    private static final double HUGE = 1e100;

    /** The level of single cells, which is below the pyramid's first. */
    private static final int CELLS = -1;

    /** Each level leaves at most three blocks waiting, and a field has fewer than 20 levels. */
    private static final int DEEPEST = 64;

    /** The current triangle's place. */
    int place;

    private final Aabb box = new Aabb();
    private final V3 direction = new V3();
    private final V3 inverse = new V3();

    /** The level, column and row of each waiting block, and how far the box goes before it meets it. */
    private final int[] blocks = new int[3 * DEEPEST];

    private final double[] entries = new double[DEEPEST];
    private int top;
    private boolean started;
    private int column;
    private int row;

    /** Which of the current cell's triangles comes next, or 2 after both. */
    private int half;

    /** Starts on a box in the field's frame, and the unit direction in which it moves, which may be zero. */
    void begin(Aabb bounds, V3 along) {
        box.set(bounds).grow(PAD);
        direction.set(along);
        inverse.set(invert(along.x), invert(along.y), invert(along.z));
        started = false;
        top = 0;
        half = 2;
    }

    /** Writes the corners of the next triangle that the box may meet within {@code limit}. Says whether there is one. */
    boolean next(HeightField field, double limit, double[] corners) {
        while (true) {
            if (half == 2 && !nextCell(field, limit)) {
                return false;
            }
            place = 2 * (row * field.cellsX + column) + half;
            if (field.load(column, row, half++, corners)) {
                return true;
            }
        }
    }

    private boolean nextCell(HeightField field, double limit) {
        if (!started) {
            started = true;
            start(field, limit);
        }
        while (top > 0) {
            top--;
            if (entries[top] > limit) {
                continue;
            }
            if (blocks[3 * top] == CELLS) {
                column = blocks[3 * top + 1];
                row = blocks[3 * top + 2];
                half = 0;
                return true;
            }
            open(field, blocks[3 * top] - 1, 2 * blocks[3 * top + 1], 2 * blocks[3 * top + 2], limit);
        }
        return false;
    }

    /** Cuts the box's way to the field's bounds, and opens the four blocks that hold what is left of it. */
    private void start(HeightField field, double limit) {
        Aabb all = field.bounds;
        double x0 = (all.min.x - box.max.x) * inverse.x;
        double x1 = (all.max.x - box.min.x) * inverse.x;
        double y0 = (all.min.y - box.max.y) * inverse.y;
        double y1 = (all.max.y - box.min.y) * inverse.y;
        double z0 = (all.min.z - box.max.z) * inverse.z;
        double z1 = (all.max.z - box.min.z) * inverse.z;
        double enter = Math.max(Math.max(0, Math.min(x0, x1)), Math.max(Math.min(y0, y1), Math.min(z0, z1)));
        double exit = Math.min(Math.min(limit, Math.max(x0, x1)), Math.min(Math.max(y0, y1), Math.max(z0, z1)));
        if (enter > exit) {
            return;
        }
        double fromX = direction.x * enter - all.min.x;
        double toX = direction.x * exit - all.min.x;
        double fromZ = direction.z * enter - all.min.z;
        double toZ = direction.z * exit - all.min.z;
        int left = cell(box.min.x + Math.min(fromX, toX), field.stepX, field.cellsX);
        int right = cell(box.max.x + Math.max(fromX, toX), field.stepX, field.cellsX);
        int near = cell(box.min.z + Math.min(fromZ, toZ), field.stepZ, field.cellsZ);
        int far = cell(box.max.z + Math.max(fromZ, toZ), field.stepZ, field.cellsZ);
        int shift = 0;
        while ((right >> shift) - (left >> shift) > 1 || (far >> shift) - (near >> shift) > 1) {
            shift++;
        }
        open(field, shift - 1, left >> shift, near >> shift, limit);
    }

    /** Tests the two by two blocks of a level from this column and row, and stacks those that are met, the nearest on top. */
    private void open(HeightField field, int level, int firstColumn, int firstRow, double limit) {
        int shift = level + 1;
        int backX = inverse.x < 0 ? 1 : 0;
        int backZ = inverse.z < 0 ? 1 : 0;
        for (int j = 1; j >= 0; j--) {
            int z = firstRow + (j ^ backZ);
            double z0 = (field.z(z << shift) - box.max.z) * inverse.z;
            double z1 = (field.z((z + 1) << shift) - box.min.z) * inverse.z;
            double enterRow = Math.max(0, Math.min(z0, z1));
            double exitRow = Math.min(limit, Math.max(z0, z1));
            if (enterRow > exitRow || z << shift >= field.cellsZ) {
                continue;
            }
            for (int i = 1; i >= 0; i--) {
                int x = firstColumn + (i ^ backX);
                double x0 = (field.x(x << shift) - box.max.x) * inverse.x;
                double x1 = (field.x((x + 1) << shift) - box.min.x) * inverse.x;
                double enter = Math.max(enterRow, Math.min(x0, x1));
                double exit = Math.min(exitRow, Math.max(x0, x1));
                if (enter <= exit && x << shift < field.cellsX) {
                    pushIfMet(field, level, x, z, enter, exit);
                }
            }
        }
    }

    /** Stacks a block if the box reaches its heights while it is over it. */
    private void pushIfMet(HeightField field, int level, int x, int z, double enter, double exit) {
        double low;
        double high;
        if (level == CELLS) {
            double[] heights = field.tiles[z >> HeightTile.SHIFT][x >> HeightTile.SHIFT].heights;
            int near = HeightTile.cornerAt(x, z);
            int far = near + HeightTile.POINTS;
            low = Math.min(Math.min(heights[near], heights[near + 1]), Math.min(heights[far], heights[far + 1]));
            high = Math.max(Math.max(heights[near], heights[near + 1]), Math.max(heights[far], heights[far + 1]));
            if (Double.isNaN(low)) {
                // Beside a hole, the cell may still have one triangle.
                low = field.bounds.min.y;
                high = field.bounds.max.y;
            }
        } else if (level + 1 < HeightTile.SHIFT) {
            int bits = HeightTile.SHIFT - level - 1;
            float[] ranges = field.tiles[z >> bits][x >> bits].ranges;
            int at = HeightTile.rangeAt(level + 1, x, z);
            low = ranges[at];
            high = ranges[at + 1];
        } else {
            double[] ranges = field.pyramid.levels[level + 1 - HeightTile.SHIFT][z];
            low = ranges[2 * x];
            high = ranges[2 * x + 1];
        }
        double y0 = (low - box.max.y) * inverse.y;
        double y1 = (high - box.min.y) * inverse.y;
        double entry = Math.max(enter, Math.min(y0, y1));
        if (low <= high && entry <= Math.min(exit, Math.max(y0, y1))) {
            blocks[3 * top] = level;
            blocks[3 * top + 1] = x;
            blocks[3 * top + 2] = z;
            entries[top++] = entry;
        }
    }

    private static int cell(double fromEdge, double step, int cells) {
        return Math.max(0, Math.min(cells - 1, (int) (fromEdge / step)));
    }

    private static double invert(double value) {
        return Math.abs(value) < 1 / HUGE ? HUGE : 1 / value;
    }
}
