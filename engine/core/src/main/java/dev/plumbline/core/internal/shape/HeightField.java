package dev.plumbline.core.internal.shape;

import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.V3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A grid of heights, each cell of which is two triangles. The triangles are never stored. A triangle's place is twice
 * its cell's number, plus one for the second. Its index skips the triangles that holes remove, as a mesh's would.
 *
 * <p>All data is held by the row, so a field that is made from another shares each row that did not change.
 */
public final class HeightField extends Geometry {
    /** The corners of a cell's two triangles, counter-clockwise from above. Bit 0 is a step in X, and bit 1 in Z. */
    private static final int[] RISING = {0, 2, 3, 0, 3, 1};

    private static final int[] FALLING = {0, 2, 1, 1, 2, 3};

    /** By rising Z, each by rising X. NaN is a hole. */
    public final double[][] heights;

    public final double sizeX;
    public final double sizeZ;
    public final boolean falling;
    public final int cellsX;
    public final int cellsZ;

    /** Metres from point to point. */
    public final double stepX;

    public final double stepZ;
    public final HeightPyramid pyramid;
    private final int[] cut;
    private final RowFacts[] facts;

    /** For each row of cells, a bit for each triangle that is missing, or null if none is. */
    private final long[] @Nullable [] missing;

    /** For each row of cells, and then for the whole, how many triangles come before it. */
    private final int[] trianglesBefore;

    private record RowFacts(long hash, double low, double high, boolean hasHole) {
        static RowFacts of(double[] row) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            boolean hasHole = false;
            for (double height : row) {
                low = height < low ? height : low;
                high = height > high ? height : high;
                hasHole |= Double.isNaN(height);
            }
            return new RowFacts(Hashing.mix(0, row, row.length), low, high, hasHole);
        }
    }

    /** Keeps the rows. {@code earlier} is a field with the same grid and diagonal, whose work on shared rows is used again. */
    @SuppressWarnings("ReferenceEquality") // A shared row is the same array.
    public HeightField(double sizeX, double sizeZ, double[][] heights, boolean falling, @Nullable HeightField earlier) {
        this.sizeX = sizeX;
        this.sizeZ = sizeZ;
        this.heights = heights;
        this.falling = falling;
        cut = falling ? FALLING : RISING;
        cellsX = heights[0].length - 1;
        cellsZ = heights.length - 1;
        stepX = sizeX / cellsX;
        stepZ = sizeZ / cellsZ;
        boolean[] changed = new boolean[heights.length];
        facts = new RowFacts[heights.length];
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int row = 0; row < heights.length; row++) {
            changed[row] = earlier == null || earlier.heights[row] != heights[row];
            facts[row] = earlier == null || changed[row] ? RowFacts.of(heights[row]) : earlier.facts[row];
            fingerprint = Hashing.mix(fingerprint, facts[row].hash);
            low = Math.min(low, facts[row].low);
            high = Math.max(high, facts[row].high);
        }
        missing = new long[cellsZ][];
        trianglesBefore = new int[cellsZ + 1];
        for (int row = 0; row < cellsZ; row++) {
            missing[row] =
                    earlier == null || changed[row] || changed[row + 1] ? findMissing(row) : earlier.missing[row];
            trianglesBefore[row + 1] = trianglesBefore[row] + presentBefore(row, 2 * cellsX);
        }
        pyramid = new HeightPyramid(heights, changed, earlier == null ? null : earlier.pyramid);
        bounds.min.set(x(0), low > high ? 0 : low, z(0));
        bounds.max.set(x(cellsX), low > high ? 0 : high, z(cellsZ));
        outerRadius = reachFrom(mass.centre);
        stamp(sizeX, sizeZ, falling ? 1 : 0);
    }

    @Override
    public boolean hasMesh() {
        return true;
    }

    public double x(int column) {
        return column * stepX - sizeX / 2;
    }

    public double z(int row) {
        return row * stepZ - sizeZ / 2;
    }

    public int triangleCount() {
        return trianglesBefore[cellsZ];
    }

    /** Writes the nine coordinates of the triangle at a place. Says whether there is one. */
    public boolean load(int place, double[] corners) {
        int row = (place >> 1) / cellsX;
        return load((place >> 1) - row * cellsX, row, place & 1, corners);
    }

    /** The same for a cell's first (0) or second (1) triangle. */
    public boolean load(int column, int row, int half, double[] corners) {
        for (int i = 0; i < 3; i++) {
            int corner = cut[3 * half + i];
            corners[3 * i] = x(column + (corner & 1));
            corners[3 * i + 1] = heights[row + (corner >> 1)][column + (corner & 1)];
            corners[3 * i + 2] = z(row + (corner >> 1));
        }
        return !Double.isNaN(corners[1] + corners[4] + corners[7]);
    }

    /** The number, row by row, of the point that is one of a triangle's three corners. */
    public int point(int place, int corner) {
        int row = (place >> 1) / cellsX;
        int step = cut[3 * (place & 1) + corner];
        return (place >> 1) + row + (step & 1) + (step >> 1) * (cellsX + 1);
    }

    /** The index of the triangle at a place, among those that there are. */
    public int index(int place) {
        if (triangleCount() == 2 * cellsX * cellsZ) {
            return place;
        }
        int row = (place >> 1) / cellsX;
        return trianglesBefore[row] + presentBefore(row, place - 2 * row * cellsX);
    }

    /**
     * Writes the far corner of the triangle beyond an edge, which runs from that corner to the next. Says whether there
     * is such a triangle. The two make a parallelogram on the grid, since all cells are cut the same way.
     */
    public boolean beyond(int place, int edge, V3 out) {
        int first = 3 * (place & 1);
        int from = cut[first + edge];
        int to = cut[first + (edge + 1) % 3];
        int opposite = cut[first + (edge + 2) % 3];
        int row = (place >> 1) / cellsX + (from >> 1) + (to >> 1) - (opposite >> 1);
        int column = (place >> 1) % cellsX + (from & 1) + (to & 1) - (opposite & 1);
        if (row < 0 || row > cellsZ || column < 0 || column > cellsX) {
            return false;
        }
        return !Double.isNaN(out.set(x(column), heights[row][column], z(row)).y);
    }

    /** Writes the first point that is not a hole. Says whether there is one. */
    public boolean findPoint(V3 out) {
        for (int row = 0; row <= cellsZ; row++) {
            for (int column = 0; column <= cellsX && facts[row].low <= facts[row].high; column++) {
                if (!Double.isNaN(out.set(x(column), heights[row][column], z(row)).y)) {
                    return true;
                }
            }
        }
        return false;
    }

    public boolean hasSamePoints(HeightField other) {
        return fingerprint == other.fingerprint
                && sizeX == other.sizeX
                && sizeZ == other.sizeZ
                && falling == other.falling
                && Arrays.deepEquals(heights, other.heights);
    }

    private long @Nullable [] findMissing(int row) {
        if (!facts[row].hasHole && !facts[row + 1].hasHole) {
            return null;
        }
        long[] bits = new long[((2 * cellsX) >> 6) + 1];
        double[] corners = new double[9];
        for (int triangle = 0; triangle < 2 * cellsX; triangle++) {
            if (!load(triangle >> 1, row, triangle & 1, corners)) {
                bits[triangle >> 6] |= 1L << triangle;
            }
        }
        return bits;
    }

    private int presentBefore(int row, int triangle) {
        long[] bits = missing[row];
        if (bits == null) {
            return triangle;
        }
        int count = triangle - Long.bitCount(bits[triangle >> 6] & ((1L << triangle) - 1));
        for (int word = 0; word < triangle >> 6; word++) {
            count -= Long.bitCount(bits[word]);
        }
        return count;
    }
}
