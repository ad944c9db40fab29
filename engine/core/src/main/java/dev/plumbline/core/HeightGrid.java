package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.shape.HeightField;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The points of a terrain, for {@link Shape#heightField}. They are evenly spaced and centred on the origin in X and Z.
 * Columns go by rising X and rows by rising Z. A height of NaN is a hole, which removes the triangles at that point.
 *
 * <p>Immutable. A changed copy shares every tile of 32 by 32 cells that did not change, so an edit costs what it touches.
 */
public final class HeightGrid {
    /** The most points that a grid may have: 4,097 by 4,097. */
    public static final int MAX_POINTS = 4097 * 4097;

    /** The most points along one side. */
    public static final int MAX_SIDE = 65_537;

    final HeightField field;

    /** How each cell is cut into two triangles. */
    public enum Diagonal {
        /** From (−x, −z) to (+x, +z). */
        RISING,
        /** From (−x, +z) to (+x, −z). */
        FALLING
    }

    private HeightGrid(HeightField field) {
        this.field = field;
    }

    /** Copies at least two rows of at least two heights each. The sizes are full lengths. All is in metres. */
    public static HeightGrid of(double sizeX, double sizeZ, double[][] heights, Diagonal diagonal) {
        int rows = Require.given("heights", heights).length;
        int columns = rows == 0 ? 0 : Require.given("heights[0]", heights[0]).length;
        if (Math.min(rows, columns) < 2 || Math.max(rows, columns) > MAX_SIDE || (long) rows * columns > MAX_POINTS) {
            throw Require.refusal(
                    "heights",
                    "from 2 to 65,537 points a side, and at most 4,097 by 4,097 in all",
                    columns + " by " + rows);
        }
        requireHeights("heights", heights);
        boolean falling = Require.given("diagonal", diagonal) == Diagonal.FALLING;
        return new HeightGrid(
                HeightField.of(Require.positive("sizeX", sizeX), Require.positive("sizeZ", sizeZ), heights, falling));
    }

    private static void requireHeights(String name, double[][] rows) {
        for (int row = 0; row < rows.length; row++) {
            if (Require.given("a row of " + name, rows[row]).length != rows[0].length) {
                throw Require.refusal(
                        "the length of " + name + "[" + row + "]",
                        rows[0].length + ", as in the first row",
                        rows[row].length);
            }
            for (double height : rows[row]) {
                if (!Double.isNaN(height)) {
                    Require.number("a height", height);
                }
            }
        }
    }

    public double sizeX() {
        return field.sizeX;
    }

    public double sizeZ() {
        return field.sizeZ;
    }

    /** How many points there are along X. */
    public int columns() {
        return field.cellsX + 1;
    }

    /** How many points there are along Z. */
    public int rows() {
        return field.cellsZ + 1;
    }

    public Diagonal diagonal() {
        return field.falling ? Diagonal.FALLING : Diagonal.RISING;
    }

    /** NaN at a hole. */
    public double height(int column, int row) {
        return field.height(Objects.checkIndex(column, columns()), Objects.checkIndex(row, rows()));
    }

    /** Where a point is. Its Y is NaN at a hole. */
    public Vec3 point(int column, int row) {
        return new Vec3(field.x(column), height(column, row), field.z(row));
    }

    /** A copy of one row's heights. */
    public double[] row(int row) {
        return field.row(Objects.checkIndex(row, rows()));
    }

    /** The height of the surface over a place. NaN where there is no triangle. */
    public double heightAt(double x, double z) {
        double across = (x + sizeX() / 2) / field.stepX;
        double along = (z + sizeZ() / 2) / field.stepZ;
        if (!(Math.abs(x) <= sizeX() / 2 && Math.abs(z) <= sizeZ() / 2)) {
            return Double.NaN;
        }
        int column = Math.min(field.cellsX - 1, (int) across);
        int row = Math.min(field.cellsZ - 1, (int) along);
        // A falling cell is a rising one in a mirror.
        int from = field.falling ? column + 1 : column;
        int to = field.falling ? column : column + 1;
        double u = Math.abs(across - from);
        double v = along - row;
        double corner = u > v ? height(to, row) : height(from, row + 1);
        return corner
                + (1 - Math.max(u, v)) * (height(from, row) - corner)
                + Math.min(u, v) * (height(to, row + 1) - corner);
    }

    /**
     * Whether another grid has as many points, and the same heights from one corner point to another, both included. The
     * corners may lie outside the grid. It is quick where one grid was made from the other.
     */
    public boolean hasSameHeights(HeightGrid other, int firstColumn, int firstRow, int lastColumn, int lastRow) {
        int left = Math.max(0, firstColumn);
        int near = Math.max(0, firstRow);
        int right = Math.min(field.cellsX, lastColumn);
        int far = Math.min(field.cellsZ, lastRow);
        return (left > right || near > far)
                ? columns() == other.columns() && rows() == other.rows()
                : field.hasSameHeights(other.field, left, near, right, far);
    }

    /** Two for each cell, less those that holes remove. */
    public int triangleCount() {
        return field.triangleCount();
    }

    /**
     * The three corners of each triangle, counter-clockwise from above, in the order of a hit's {@code triangle}. A corner
     * is {@code row * columns() + column}.
     */
    public int[] triangles() {
        int[] points = new int[3 * triangleCount()];
        double[] corners = new double[9];
        for (int place = 0, at = 0; at < points.length; place++) {
            if (field.load(place, corners)) {
                for (int corner = 0; corner < 3; corner++) {
                    points[at++] = field.point(place, corner);
                }
            }
        }
        return points;
    }

    /** The three corners of the triangle that a hit names, counter-clockwise from above. */
    public List<Vec3> triangle(int index) {
        double[] corners = new double[9];
        field.load(field.place(Objects.checkIndex(index, triangleCount())), corners);
        return Vec3.listOf(corners);
    }

    /** A copy in which the rows of {@code patch}, all of one length, replace the heights from this column and row on. */
    public HeightGrid withHeights(int column, int row, double[][] patch) {
        Require.between("row", row, 0, rows() - Require.given("patch", patch).length);
        requireHeights("patch", patch);
        if (patch.length == 0 || patch[0].length == 0) {
            return this;
        }
        Require.between("column", column, 0, columns() - patch[0].length);
        return new HeightGrid(field.withHeights(column, row, patch));
    }

    /** A copy with each height changed. Holes stay holes. */
    public HeightGrid mapHeights(DoubleUnaryOperator change) {
        double[][] changed = new double[rows()][];
        Arrays.setAll(
                changed,
                row -> Arrays.stream(field.row(row))
                        .map(height -> Double.isNaN(height) ? height : change.applyAsDouble(height))
                        .toArray());
        return of(sizeX(), sizeZ(), changed, diagonal());
    }

    public HeightGrid withSize(double sizeX, double sizeZ) {
        return new HeightGrid(field.withSize(Require.positive("sizeX", sizeX), Require.positive("sizeZ", sizeZ)));
    }

    public HeightGrid withDiagonal(Diagonal diagonal) {
        return of(sizeX(), sizeZ(), field.rows(), diagonal);
    }

    @Override
    @SuppressWarnings("exports") // Nothing needs the annotation at run time.
    public boolean equals(@Nullable Object other) {
        return other instanceof HeightGrid that && field.hasSamePoints(that.field);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(field.fingerprint);
    }

    @Override
    public String toString() {
        return "HeightGrid[" + columns() + " by " + rows() + " points]";
    }
}
