package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.shape.HeightField;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The points of a terrain, for {@link Shape#heightField}. They are evenly spaced and centred on the origin in X and Z.
 * Columns go by rising X and rows by rising Z. A height of NaN is a hole, which removes the triangles at that point.
 *
 * <p>Immutable. A changed copy shares every row that did not change, so an edit costs only the rows that it touches.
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
        double[][] copy = new double[rows][];
        for (int row = 0; row < rows; row++) {
            if (Require.given("a row of heights", heights[row]).length != columns) {
                throw Require.refusal(
                        "the length of heights[" + row + "]", columns + ", as in the first row", heights[row].length);
            }
            copy[row] = new double[columns];
            copyHeights(heights[row], copy[row], 0);
        }
        return make(sizeX, sizeZ, copy, diagonal, null);
    }

    private static HeightGrid make(
            double sizeX, double sizeZ, double[][] rows, Diagonal diagonal, @Nullable HeightField earlier) {
        boolean falling = Require.given("diagonal", diagonal) == Diagonal.FALLING;
        return new HeightGrid(new HeightField(
                Require.positive("sizeX", sizeX), Require.positive("sizeZ", sizeZ), rows, falling, earlier));
    }

    /** Equal grids must have equal bits, so there is one NaN and one zero. */
    private static void copyHeights(double[] from, double[] to, int at) {
        for (int i = 0; i < from.length; i++) {
            to[at + i] = Double.isNaN(from[i]) ? Double.NaN : Require.number("a height", from[i]) + 0.0;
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
        return field.heights[row][column];
    }

    /** Where a point is. Its Y is NaN at a hole. */
    public Vec3 point(int column, int row) {
        return new Vec3(field.x(column), height(column, row), field.z(row));
    }

    /** A copy of one row's heights. */
    public double[] row(int row) {
        return field.heights[row].clone();
    }

    /** Whether another grid has the same heights in a row. It is quick where they share the row. */
    public boolean hasSameRow(HeightGrid other, int row) {
        return row < other.rows() && Arrays.equals(field.heights[row], other.field.heights[row]);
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

    /** A copy in which the rows of {@code patch} replace the heights from this column and row on. */
    public HeightGrid withHeights(int column, int row, double[][] patch) {
        Require.between("row", row, 0, rows() - Require.given("patch", patch).length);
        double[][] changed = field.heights.clone();
        for (int i = 0; i < patch.length; i++) {
            Require.between("column", column, 0, columns() - Require.given("a row of patch", patch[i]).length);
            changed[row + i] = row(row + i);
            copyHeights(patch[i], changed[row + i], column);
        }
        return make(sizeX(), sizeZ(), changed, diagonal(), field);
    }

    /** A copy with each height changed. Holes stay holes. */
    public HeightGrid mapHeights(DoubleUnaryOperator change) {
        double[][] changed = new double[rows()][];
        Arrays.setAll(
                changed,
                row -> Arrays.stream(field.heights[row])
                        .map(height -> Double.isNaN(height) ? height : change.applyAsDouble(height))
                        .toArray());
        return of(sizeX(), sizeZ(), changed, diagonal());
    }

    public HeightGrid withSize(double sizeX, double sizeZ) {
        return make(sizeX, sizeZ, field.heights, diagonal(), field);
    }

    public HeightGrid withDiagonal(Diagonal diagonal) {
        return make(sizeX(), sizeZ(), field.heights, diagonal, null);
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
