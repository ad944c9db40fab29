package dev.plumbline.editor.geometry;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.edit.GridMeasures;
import dev.plumbline.scene.geometry.SurfaceKind;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A square of a height field that is drawn as one mesh. Patches form a quadtree, and each has as many cells as any other.
 *
 * @param column of its first point
 * @param stride how many of the field's cells one of its own is wide. At 1 it has the field's true triangles
 */
public record FieldPatch(int column, int row, int stride) {
    private static final int CELLS = 32;

    /** A mesh of lines has one at every so many points. */
    private static final int WIRE = 4;

    /** Terrain is shaded as if it were so many times as steep, as on a map. Gentle hills would otherwise not show. */
    private static final double RELIEF = 2;

    /** The ground that can be walked on, with all the lines, and the rest. */
    public record Surfaces(Solid walkable, Solid steep) {}

    /** The one patch that covers a field. */
    public static FieldPatch over(HeightGrid grid) {
        int stride = 1;
        while (stride * CELLS < Math.max(grid.columns(), grid.rows()) - 1) {
            stride *= 2;
        }
        return new FieldPatch(0, 0, stride);
    }

    /** The finer patches that cover the same ground. */
    public List<FieldPatch> quarters(HeightGrid grid) {
        List<FieldPatch> quarters = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            FieldPatch quarter =
                    new FieldPatch(column + (i & 1) * width() / 2, row + (i >> 1) * width() / 2, stride / 2);
            if (quarter.isOn(grid)) {
                quarters.add(quarter);
            }
        }
        return quarters;
    }

    /** In the field's cells. The last patches reach past the field. */
    public int width() {
        return CELLS * stride;
    }

    /** The patch of the same size towards −X, +X, −Z or +Z, for a side from 0 to 3. */
    public FieldPatch beside(int side) {
        int by = (side & 1) == 0 ? -width() : width();
        return side < 2 ? new FieldPatch(column + by, row, stride) : new FieldPatch(column, row + by, stride);
    }

    public boolean isOn(HeightGrid grid) {
        return column >= 0 && row >= 0 && column < grid.columns() - 1 && row < grid.rows() - 1;
    }

    /** About where it is, from a few of its points and with room to spare. {@code all} is the box of the whole field. */
    public Bounds roughBounds(HeightGrid grid, Bounds all) {
        int right = Math.min(grid.columns() - 1, column + width());
        int far = Math.min(grid.rows() - 1, row + width());
        DoubleSummaryStatistics heights = IntStream.range(0, 25)
                .mapToDouble(i -> grid.height(column + (right - column) * (i % 5) / 4, row + (far - row) * (i / 5) / 4))
                .summaryStatistics();
        double spare = width() * GridMeasures.stepX(grid) / 8;
        boolean hasHole = Double.isNaN(heights.getSum());
        return new Bounds(
                grid.point(column, row).with(1, hasHole ? all.min().y() : heights.getMin() - spare),
                grid.point(right, far).with(1, hasHole ? all.max().y() : heights.getMax() + spare));
    }

    /** Whether it looks the same on both. Its normals and rims depend on the points just outside it too. */
    public boolean isSameOn(HeightGrid one, HeightGrid other) {
        return one.sizeX() == other.sizeX()
                && one.sizeZ() == other.sizeZ()
                && one.diagonal() == other.diagonal()
                && one.hasSameHeights(
                        other, column - stride, row - stride, column + width() + stride, row + width() + stride);
    }

    /**
     * Its triangles, shaded smoothly, with lines along the field's border and the rims of holes.
     *
     * @param walkable judges a unit normal. A coarse triangle is judged by a true one near its middle
     * @param seams a bit for each side whose neighbour has another stride. A skirt hangs there, to hide the crack
     * @param wired whether it also has a mesh of lines
     */
    public Surfaces surfaces(HeightGrid grid, Predicate<Vec3> walkable, int seams, boolean wired) {
        return new Maker(this, grid, walkable, seams, wired).make();
    }

    private static final class Maker {
        /** The corners of a cell's two triangles, counter-clockwise from above. Bit 0 is a step in X, and bit 1 in Z. */
        private static final int[] RISING = {0, 2, 3, 0, 3, 1};

        private static final int[] FALLING = {0, 2, 1, 1, 2, 3};

        private final FieldPatch patch;
        private final HeightGrid grid;
        private final Predicate<Vec3> walkable;
        private final int seams;
        private final boolean wired;
        private final int[] cut;
        private final int cellsX;
        private final int cellsZ;
        private final List<Solid.Builder> solids =
                List.of(new Solid.Builder(SurfaceKind.SHEET), new Solid.Builder(SurfaceKind.SHEET));

        /** For each solid and point, one more than the point's number there, or 0. */
        private final int[][] numbers = new int[2][(CELLS + 1) * (CELLS + 1)];

        Maker(FieldPatch patch, HeightGrid grid, Predicate<Vec3> walkable, int seams, boolean wired) {
            this.patch = patch;
            this.grid = grid;
            this.walkable = walkable;
            this.seams = seams;
            this.wired = wired;
            cut = grid.diagonal() == HeightGrid.Diagonal.RISING ? RISING : FALLING;
            cellsX = Math.min(CELLS, (grid.columns() - 2 - patch.column) / patch.stride + 1);
            cellsZ = Math.min(CELLS, (grid.rows() - 2 - patch.row) / patch.stride + 1);
        }

        Surfaces make() {
            for (int j = 0; j < cellsZ; j++) {
                for (int i = 0; i < cellsX; i++) {
                    triangle(i, j, 0);
                    triangle(i, j, 3);
                }
            }
            return new Surfaces(solids.get(0).build(), solids.get(1).build());
        }

        private void triangle(int i, int j, int first) {
            int[] x = new int[3];
            int[] z = new int[3];
            for (int k = 0; k < 3; k++) {
                x[k] = i + (cut[first + k] & 1);
                z[k] = j + (cut[first + k] >> 1);
                if (Double.isNaN(height(x[k], z[k]))) {
                    return;
                }
            }
            int left = Math.floorDiv(columnOf(x[0]) + columnOf(x[1]) + columnOf(x[2]), 3);
            int near = Math.floorDiv(rowOf(z[0]) + rowOf(z[1]) + rowOf(z[2]), 3);
            Vec3 normal = trueNormal(left, near, first);
            int kind = walkable.test(Double.isNaN(normal.y()) ? normal(x[0], z[0], 1) : normal) ? 0 : 1;
            solids.get(kind).triangle(number(kind, x[0], z[0]), number(kind, x[1], z[1]), number(kind, x[2], z[2]));
            for (int a = 0; a < 3; a++) {
                int b = (a + 1) % 3;
                int c = (a + 2) % 3;
                boolean ruled = (x[a] == x[b] && x[a] % WIRE == 0) || (z[a] == z[b] && z[a] % WIRE == 0);
                // With the triangle across an edge, this one makes a parallelogram.
                if (Double.isNaN(height(x[a] + x[b] - x[c], z[a] + z[b] - z[c])) || (wired && ruled)) {
                    solids.get(0).edge(number(0, x[a], z[a]), number(0, x[b], z[b]));
                }
                boolean seam = (x[a] == x[b] && isSeam(x[a], 0)) || (z[a] == z[b] && isSeam(z[a], 2));
                if (seam) {
                    int lowA = lowered(kind, x[a], z[a]);
                    int lowB = lowered(kind, x[b], z[b]);
                    solids.get(kind).triangle(number(kind, x[b], z[b]), number(kind, x[a], z[a]), lowA);
                    solids.get(kind).triangle(number(kind, x[b], z[b]), lowA, lowB);
                }
            }
        }

        private boolean isSeam(int line, int firstSide) {
            return line % CELLS == 0 && (seams >> (firstSide + line / CELLS) & 1) != 0;
        }

        private Vec3 trueNormal(int left, int near, int first) {
            Vec3 a = grid.point(left + (cut[first] & 1), near + (cut[first] >> 1));
            Vec3 b = grid.point(left + (cut[first + 1] & 1), near + (cut[first + 1] >> 1));
            Vec3 c = grid.point(left + (cut[first + 2] & 1), near + (cut[first + 2] >> 1));
            Vec3 normal = b.minus(a).cross(c.minus(a));
            return normal.times(1 / normal.length());
        }

        private int number(int kind, int x, int z) {
            int at = z * (CELLS + 1) + x;
            if (numbers[kind][at] == 0) {
                numbers[kind][at] = 1 + solids.get(kind).point(grid.point(columnOf(x), rowOf(z)), normal(x, z, RELIEF));
            }
            return numbers[kind][at] - 1;
        }

        private int lowered(int kind, int x, int z) {
            double depth = patch.stride * (GridMeasures.stepX(grid) + GridMeasures.stepZ(grid));
            return solids.get(kind)
                    .point(grid.point(columnOf(x), rowOf(z)).minus(Vec3.Y.times(depth)), normal(x, z, RELIEF));
        }

        private Vec3 normal(int x, int z, double relief) {
            double here = height(x, z);
            return new Vec3(
                            -rise(height(x - 1, z), here, height(x + 1, z)) / GridMeasures.stepX(grid),
                            patch.stride / relief,
                            -rise(height(x, z - 1), here, height(x, z + 1)) / GridMeasures.stepZ(grid))
                    .normalized();
        }

        /** From one point to the next, by those neighbours that there are. */
        private static double rise(double before, double here, double after) {
            if (Double.isNaN(before)) {
                return Double.isNaN(after) ? 0 : after - here;
            }
            return Double.isNaN(after) ? here - before : (after - before) / 2;
        }

        /** NaN at a hole, and past the field's border. */
        private double height(int x, int z) {
            boolean past = columnOf(x) == columnOf(x - 1) || rowOf(z) == rowOf(z - 1);
            return past ? Double.NaN : GridMeasures.height(grid, columnOf(x), rowOf(z));
        }

        /** The last cell is cut short at the field's border. */
        private int columnOf(int x) {
            return Math.min(grid.columns() - 1, patch.column + x * patch.stride);
        }

        private int rowOf(int z) {
            return Math.min(grid.rows() - 1, patch.row + z * patch.stride);
        }
    }
}
