package dev.plumbline.core.internal.shape;

import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.V3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A grid of heights, each cell of which is two triangles. The triangles are never stored. A triangle's place is twice
 * its cell's number, plus one for the second. Its index skips the triangles that holes remove, as a mesh's would.
 *
 * <p>All data is held by the tile, so a field that is made from another shares each tile that did not change.
 */
public final class HeightField extends Geometry {
    /** The corners of a cell's two triangles, counter-clockwise from above. Bit 0 is a step in X, and bit 1 in Z. */
    private static final int[] RISING = {0, 2, 3, 0, 3, 1};

    private static final int[] FALLING = {0, 2, 1, 1, 2, 3};

    /** By rising Z, each by rising X. */
    public final HeightTile[][] tiles;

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

    /** For each row of cells, and then for the whole, how many triangles before it are missing. Null if none is. */
    private final int @Nullable [] missingBefore;

    /** The sum of a hash of each tile and its place, which an edit can bring up to date without the other tiles. */
    private final long tileSum;

    /** Copies rows of heights, by rising Z and each by rising X. NaN is a hole. */
    public static HeightField of(double sizeX, double sizeZ, double[][] heights, boolean falling) {
        return new HeightField(sizeX, sizeZ, falling, null, 0, 0, heights);
    }

    /** A copy in which a patch, whose rows have one length, replaces the heights from this column and row on. */
    public HeightField withHeights(int column, int row, double[][] patch) {
        return new HeightField(sizeX, sizeZ, falling, this, column, row, patch);
    }

    public HeightField withSize(double x, double z) {
        return new HeightField(x, z, falling, this, 0, 0, new double[][] {{height(0, 0)}});
    }

    private HeightField(
            double sizeX,
            double sizeZ,
            boolean falling,
            @Nullable HeightField earlier,
            int column,
            int row,
            double[][] patch) {
        this.sizeX = sizeX;
        this.sizeZ = sizeZ;
        this.falling = falling;
        cut = falling ? FALLING : RISING;
        cellsX = earlier == null ? patch[0].length - 1 : earlier.cellsX;
        cellsZ = earlier == null ? patch.length - 1 : earlier.cellsZ;
        stepX = sizeX / cellsX;
        stepZ = sizeZ / cellsZ;
        int left = tileOf(column - 1, cellsX);
        int right = tileOf(column + patch[0].length - 1, cellsX);
        int near = tileOf(row - 1, cellsZ);
        int far = tileOf(row + patch.length - 1, cellsZ);
        tiles = earlier == null ? new HeightTile[far + 1][right + 1] : earlier.tiles.clone();
        long sum = earlier == null ? 0 : earlier.tileSum;
        boolean holesChange = false;
        for (int z = near; z <= far; z++) {
            tiles[z] = tiles[z].clone();
            for (int x = left; x <= right; x++) {
                HeightTile old = earlier == null ? null : earlier.tiles[z][x];
                HeightTile tile = patched(old, x << HeightTile.SHIFT, z << HeightTile.SHIFT, column, row, patch);
                tiles[z][x] = tile;
                sum += hashAt(tile, x, z) - (old == null ? 0 : hashAt(old, x, z));
                holesChange |= !Arrays.equals(tile.missing, old == null ? null : old.missing);
            }
        }
        tileSum = sum;
        int[] missingEarlier = earlier == null ? null : earlier.missingBefore;
        missingBefore = holesChange ? countMissing(missingEarlier, near, far) : missingEarlier;
        pyramid = new HeightPyramid(tiles, earlier == null ? null : earlier.pyramid, left, near, right, far);
        boolean empty = pyramid.low() > pyramid.high();
        bounds.min.set(x(0), empty ? 0 : pyramid.low(), z(0));
        bounds.max.set(x(cellsX), empty ? 0 : pyramid.high(), z(cellsZ));
        outerRadius = reachFrom(mass.centre);
        fingerprint = Hashing.mix(fingerprint, tileSum);
        stamp(sizeX, sizeZ, falling ? 1 : 0);
    }

    /** The tile of a cell, or of the nearest one that there is. */
    private static int tileOf(int cell, int cells) {
        return Math.max(0, Math.min(cells - 1, cell)) >> HeightTile.SHIFT;
    }

    private static long hashAt(HeightTile tile, int x, int z) {
        return Hashing.mix(Hashing.mix(tile.hash, x), z);
    }

    /** The tile whose first point is at {@code left} and {@code near}. It is the old one if the patch changes nothing. */
    private HeightTile patched(@Nullable HeightTile old, int left, int near, int column, int row, double[][] patch) {
        int columns = Math.min(HeightTile.CELLS, cellsX - left) + 1;
        int rows = Math.min(HeightTile.CELLS, cellsZ - near) + 1;
        double[] heights = old == null ? HeightTile.allHoles(rows) : old.heights.clone();
        for (int z = Math.max(near, row); z < Math.min(near + rows, row + patch.length); z++) {
            for (int x = Math.max(left, column); x < Math.min(left + columns, column + patch[0].length); x++) {
                double height = patch[z - row][x - column];
                // Equal fields must have equal bits, so there is one NaN and one zero.
                heights[(z - near) * HeightTile.POINTS + x - left] = Double.isNaN(height) ? Double.NaN : height + 0.0;
            }
        }
        return old != null && Arrays.equals(heights, old.heights) ? old : new HeightTile(heights, columns, cut);
    }

    /** Counts again in the rows of tiles from {@code near} to {@code far}. */
    private int @Nullable [] countMissing(int @Nullable [] earlier, int near, int far) {
        int[] before = new int[cellsZ + 1];
        for (int row = 0; row < cellsZ; row++) {
            int z = row >> HeightTile.SHIFT;
            int kept = earlier == null ? 0 : earlier[row + 1] - earlier[row];
            before[row + 1] = before[row] + (z >= near && z <= far ? missingIn(row, 2 * cellsX) : kept);
        }
        return before[cellsZ] == 0 ? null : before;
    }

    /** How many of the first triangles of a row of cells are missing. */
    private int missingIn(int row, int triangles) {
        HeightTile[] line = tiles[row >> HeightTile.SHIFT];
        int count = 0;
        for (int x = 0, rest = triangles; rest > 0; x++, rest -= Long.SIZE) {
            long[] bits = line[x].missing;
            if (bits != null) {
                count += Long.bitCount(bits[row % HeightTile.CELLS] << Math.max(0, Long.SIZE - rest));
            }
        }
        return count;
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
        return trianglesBefore(cellsZ);
    }

    private int trianglesBefore(int row) {
        return 2 * row * cellsX - (missingBefore == null ? 0 : missingBefore[row]);
    }

    /** NaN at a hole. The point is one of the field's. */
    public double height(int column, int row) {
        int x = tileOf(column, cellsX);
        int z = tileOf(row, cellsZ);
        return tiles[z][x].heights[(row - z * HeightTile.CELLS) * HeightTile.POINTS + column - x * HeightTile.CELLS];
    }

    /** A copy of one row's heights. */
    public double[] row(int row) {
        double[] heights = new double[cellsX + 1];
        Arrays.setAll(heights, column -> height(column, row));
        return heights;
    }

    /** A copy of all the heights. */
    public double[][] rows() {
        double[][] rows = new double[cellsZ + 1][];
        Arrays.setAll(rows, this::row);
        return rows;
    }

    /** Whether the ground of a square block of {@code 1 << shift} cells may have a height from low to high. */
    public boolean reaches(int shift, int x, int z, double low, double high) {
        if (shift >= HeightTile.SHIFT) {
            double[] ranges = pyramid.levels[shift - HeightTile.SHIFT][z];
            return low <= ranges[2 * x + 1] && high >= ranges[2 * x];
        }
        HeightTile tile = tiles[z >> (HeightTile.SHIFT - shift)][x >> (HeightTile.SHIFT - shift)];
        if (shift > 0) {
            int at = HeightTile.rangeAt(shift, x, z);
            return low <= tile.ranges[at + 1] && high >= tile.ranges[at];
        }
        double[] h = tile.heights;
        int near = HeightTile.cornerAt(x, z);
        int far = near + HeightTile.POINTS;
        // A hole fails both comparisons.
        return (low <= h[near] || low <= h[near + 1] || low <= h[far] || low <= h[far + 1])
                && (high >= h[near] || high >= h[near + 1] || high >= h[far] || high >= h[far + 1]);
    }

    /** Writes the nine coordinates of the triangle at a place. Says whether there is one. */
    public boolean load(int place, double[] corners) {
        int row = (place >> 1) / cellsX;
        return load((place >> 1) - row * cellsX, row, place & 1, corners);
    }

    /** The same for a cell's first (0) or second (1) triangle. */
    public boolean load(int column, int row, int half, double[] corners) {
        double[] heights = tiles[row >> HeightTile.SHIFT][column >> HeightTile.SHIFT].heights;
        int first = HeightTile.cornerAt(column, row);
        for (int i = 0; i < 3; i++) {
            int corner = cut[3 * half + i];
            corners[3 * i] = x(column + (corner & 1));
            corners[3 * i + 1] = heights[first + (corner >> 1) * HeightTile.POINTS + (corner & 1)];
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
        if (missingBefore == null) {
            return place;
        }
        int row = (place >> 1) / cellsX;
        boolean whole = missingBefore[row + 1] == missingBefore[row];
        return place - missingBefore[row] - (whole ? 0 : missingIn(row, place - 2 * row * cellsX));
    }

    /** The place of the triangle with an index. */
    public int place(int index) {
        int least = index;
        int most = index + 2 * cellsX * cellsZ - triangleCount();
        while (least < most) {
            // It is the last place with no more than so many triangles before it.
            int middle = (least + most + 1) >>> 1;
            if (index(middle) <= index) {
                least = middle;
            } else {
                most = middle - 1;
            }
        }
        return least;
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
        return !Double.isNaN(out.set(x(column), height(column, row), z(row)).y);
    }

    /** Writes the first point that is not a hole. Says whether there is one. */
    public boolean findPoint(V3 out) {
        for (int z = 0; z < tiles.length; z++) {
            for (int x = 0; x < tiles[z].length; x++) {
                HeightTile tile = tiles[z][x];
                for (int at = 0; at < tile.heights.length && tile.low <= tile.high; at++) {
                    if (!Double.isNaN(tile.heights[at])) {
                        int column = x * HeightTile.CELLS + at % HeightTile.POINTS;
                        out.set(x(column), tile.heights[at], z(z * HeightTile.CELLS + at / HeightTile.POINTS));
                        return true;
                    }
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
                && hasSameHeights(other, 0, 0, cellsX, cellsZ);
    }

    /** Whether another field has as many points, and the same heights from one corner point to another. */
    @SuppressWarnings("ReferenceEquality") // A shared row of tiles is the same array.
    public boolean hasSameHeights(HeightField other, int left, int near, int right, int far) {
        if (cellsX != other.cellsX || cellsZ != other.cellsZ) {
            return false;
        }
        for (int z = tileOf(near, cellsZ); z <= tileOf(far, cellsZ); z++) {
            for (int x = tileOf(left, cellsX); tiles[z] != other.tiles[z] && x <= tileOf(right, cellsX); x++) {
                int column = x * HeightTile.CELLS;
                int row = z * HeightTile.CELLS;
                if (!tiles[z][x].hasSameHeights(
                        other.tiles[z][x], left - column, near - row, right - column, far - row)) {
                    return false;
                }
            }
        }
        return true;
    }
}
