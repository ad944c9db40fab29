package dev.plumbline.scene.edit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/** Measures on a height field in its own frame, with its holes taken as mended, so that a tool can work inside them. */
public final class GridMeasures {
    /** How many points away the rim of a hole is looked for. */
    private static final int RIM_REACH = 64;

    private GridMeasures() {}

    /** Metres from column to column. */
    public static double stepX(HeightGrid grid) {
        return grid.sizeX() / (grid.columns() - 1);
    }

    /** Metres from row to row. */
    public static double stepZ(HeightGrid grid) {
        return grid.sizeZ() / (grid.rows() - 1);
    }

    /** The column at an X, with its fraction. */
    public static double column(HeightGrid grid, double x) {
        return (x + grid.sizeX() / 2) / stepX(grid);
    }

    /** The row at a Z, with its fraction. */
    public static double row(HeightGrid grid, double z) {
        return (z + grid.sizeZ() / 2) / stepZ(grid);
    }

    /** NaN at a hole, and outside the grid. */
    public static double height(HeightGrid grid, int column, int row) {
        boolean inside = column >= 0 && row >= 0 && column < grid.columns() && row < grid.rows();
        return inside ? grid.height(column, row) : Double.NaN;
    }

    /**
     * A point's height. A hole gets the mean of the nearest ground in each of four directions, weighed by nearness, which
     * carries an even slope across it. NaN if no ground is near.
     */
    public static double mended(HeightGrid grid, int column, int row) {
        if (!Double.isNaN(grid.height(column, row))) {
            return grid.height(column, row);
        }
        double sum = 0;
        double weight = 0;
        for (int side = 0; side < 4; side++) {
            int across = side < 2 ? 2 * side - 1 : 0;
            int along = side < 2 ? 0 : 2 * side - 5;
            for (int away = 1; away <= RIM_REACH; away++) {
                double rim = height(grid, column + away * across, row + away * along);
                if (!Double.isNaN(rim)) {
                    sum += rim / away;
                    weight += 1.0 / away;
                    break;
                }
            }
        }
        return sum / weight;
    }

    /** The height of the mended surface over a place. NaN outside the field. */
    public static double mendedAt(HeightGrid grid, double x, double z) {
        double height = grid.heightAt(x, z);
        if (!Double.isNaN(height) || Math.abs(x) > grid.sizeX() / 2 || Math.abs(z) > grid.sizeZ() / 2) {
            return height;
        }
        int column = Math.min(grid.columns() - 2, (int) column(grid, x));
        int row = Math.min(grid.rows() - 2, (int) row(grid, z));
        double u = column(grid, x) - column;
        double v = row(grid, z) - row;
        return (1 - v) * ((1 - u) * mended(grid, column, row) + u * mended(grid, column + 1, row))
                + v * ((1 - u) * mended(grid, column, row + 1) + u * mended(grid, column + 1, row + 1));
    }

    /** Where a line of sight first goes down through the mended surface, or null. The bounds are the field's. */
    public static @Nullable Vec3 sighted(HeightGrid grid, Bounds bounds, Vec3 origin, Vec3 direction) {
        double step = Math.min(stepX(grid), stepZ(grid)) / 2;
        double enter = 0;
        double exit = Double.MAX_VALUE;
        for (int axis = 0; axis < 3; axis++) {
            // Flat ground has a box of no height. At the sides, rounding must not put the ends outside.
            double pad = axis == 1 ? step : -1e-6 * step;
            double a = (bounds.min().get(axis) - pad - origin.get(axis)) / direction.get(axis);
            double b = (bounds.max().get(axis) + pad - origin.get(axis)) / direction.get(axis);
            enter = Math.max(enter, Math.min(a, b));
            exit = Math.min(exit, Math.max(a, b));
        }
        if (!(enter < exit)) {
            return null;
        }
        double cells = Math.abs(direction.x()) / stepX(grid) + Math.abs(direction.z()) / stepZ(grid);
        int steps = 1 + (int) (2 * cells * (exit - enter));
        Vec3 above = null;
        for (int i = 0; i <= steps; i++) {
            Vec3 point = origin.plus(direction.times(enter + (exit - enter) * i / steps));
            double clearance = point.y() - mendedAt(grid, point.x(), point.z());
            if (above != null && clearance <= 0) {
                return crossing(grid, above, point);
            }
            above = clearance > 0 ? point : null;
        }
        return null;
    }

    private static Vec3 crossing(HeightGrid grid, Vec3 first, Vec3 last) {
        Vec3 above = first;
        Vec3 below = last;
        for (int halving = 0; halving < 40; halving++) {
            Vec3 middle = above.lerp(below, 0.5);
            if (middle.y() > mendedAt(grid, middle.x(), middle.z())) {
                above = middle;
            } else {
                below = middle;
            }
        }
        return below;
    }
}
