package dev.plumbline.scene.edit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.geometry.Triangle;
import java.util.Arrays;
import java.util.List;

/** Makes a height field of what some triangles look like from above. */
final class HeightSampler {
    /** A point this far outside a triangle, as a share of its size, still counts, so that none slips between two. */
    private static final double SLACK = 1e-9;

    private HeightSampler() {}

    /** Each point gets the highest surface over it, to the millimetre, or is a hole. The grid is centred on the origin. */
    static HeightGrid sample(List<Triangle> triangles, double sizeX, double sizeZ, int columns, int rows) {
        double[][] heights = new double[rows][columns];
        Arrays.stream(heights).forEach(row -> Arrays.fill(row, Double.NaN));
        double stepX = sizeX / (columns - 1);
        double stepZ = sizeZ / (rows - 1);
        for (Triangle triangle : triangles) {
            Bounds box = Bounds.around(List.of(triangle.a(), triangle.b(), triangle.c()));
            int lastRow = Math.min(rows - 1, (int) Math.ceil((box.max().z() + sizeZ / 2) / stepZ));
            int lastColumn = Math.min(columns - 1, (int) Math.ceil((box.max().x() + sizeX / 2) / stepX));
            for (int row = Math.max(0, (int) ((box.min().z() + sizeZ / 2) / stepZ)); row <= lastRow; row++) {
                for (int column = Math.max(0, (int) ((box.min().x() + sizeX / 2) / stepX));
                        column <= lastColumn;
                        column++) {
                    double height = heightAt(triangle, column * stepX - sizeX / 2, row * stepZ - sizeZ / 2);
                    if (Double.isNaN(heights[row][column]) || height > heights[row][column]) {
                        heights[row][column] = Rounding.toDecimals(height, 3);
                    }
                }
            }
        }
        return HeightGrid.of(sizeX, sizeZ, heights, HeightGrid.Diagonal.RISING);
    }

    /** NaN if the triangle is not over the place. */
    private static double heightAt(Triangle triangle, double x, double z) {
        Vec3 a = triangle.a();
        Vec3 b = triangle.b().minus(a);
        Vec3 c = triangle.c().minus(a);
        double area = b.x() * c.z() - b.z() * c.x();
        double u = ((x - a.x()) * c.z() - (z - a.z()) * c.x()) / area;
        double v = (b.x() * (z - a.z()) - b.z() * (x - a.x())) / area;
        return u >= -SLACK && v >= -SLACK && u + v <= 1 + SLACK ? a.y() + u * b.y() + v * c.y() : Double.NaN;
    }
}
