package dev.plumbline.scene.edit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.geometry.Triangle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes terrain, which is a body whose shape is a height field, and puts changed ground back into its scene. */
public final class Terrains {
    /** Along each side of new terrain, a metre apart. */
    private static final int POINTS = 129;

    /** The most along a side of terrain that is made from meshes. */
    private static final int MOST_SAMPLED = 1025;

    private Terrains() {}

    /** Level ground around a place. */
    public static Body flat(Scene scene, Vec3 at) {
        HeightGrid grid = HeightGrid.of(POINTS - 1, POINTS - 1, new double[POINTS][POINTS], HeightGrid.Diagonal.RISING);
        return Body.of(Ids.fresh(scene, "terrain"), new ShapeDef.HeightField(grid))
                .withPosition(Rounding.tidy(at));
    }

    /**
     * Terrain that is what some leaves, placed in the world, look like from above. Its cells are square, and at most
     * half as wide as their median triangle, as far as the count of points allows.
     */
    public static Body fromAbove(Scene scene, List<Leaf> leaves) {
        Bounds box = leaves.stream()
                .map(Leaf::bounds)
                .reduce(Bounds::union)
                .orElseThrow(() -> new Refusal("Select the bodies to make terrain of."));
        Vec3 centre = Rounding.tidy(new Vec3(box.centre().x(), 0, box.centre().z()));
        List<Triangle> triangles = new ArrayList<>();
        for (Leaf leaf : leaves) {
            triangles.addAll(
                    new Leaf(leaf.shape(), Pose.at(centre.negated()).times(leaf.pose())).triangles(Tessellator.FINE));
        }
        Vec3 size = box.size();
        double[] widths = triangles.stream()
                .mapToDouble(each -> Math.sqrt(Math.abs(
                        each.b().minus(each.a()).cross(each.c().minus(each.a())).y())))
                .filter(width -> width > 0)
                .sorted()
                .toArray();
        double usual = widths.length == 0 ? 1 : widths[widths.length / 2];
        int cells = Integer.highestOneBit((int) (4 * Math.max(size.x(), size.z()) / usual));
        // Rounding down keeps the border points on the meshes.
        double step =
                Math.floor(1e6 * Math.max(size.x(), size.z()) / Math.max(POINTS - 1, Math.min(MOST_SAMPLED - 1, cells)))
                        / 1e6;
        int across = step > 0 ? (int) (size.x() / step + 1e-9) : 0;
        int along = step > 0 ? (int) (size.z() / step + 1e-9) : 0;
        HeightGrid grid = across == 0 || along == 0
                ? null
                : HeightSampler.sample(
                        triangles, Rounding.tidy(across * step), Rounding.tidy(along * step), across + 1, along + 1);
        if (grid == null || grid.triangleCount() == 0) {
            throw new Refusal("Too little of the selection shows from above.");
        }
        return Body.of(Ids.fresh(scene, "terrain"), new ShapeDef.HeightField(grid))
                .withPosition(centre);
    }

    /** The same ground over another number of points. A point is a hole where the old ground had no triangle. */
    public static HeightGrid resampled(HeightGrid grid, int columns, int rows) {
        if (Math.min(columns, rows) < 2
                || Math.max(columns, rows) > HeightGrid.MAX_SIDE
                || (long) columns * rows > HeightGrid.MAX_POINTS) {
            throw new Refusal("It must have from 2 to 65,537 points a side, and at most 4,097 by 4,097 in all.");
        } else if (columns == grid.columns() && rows == grid.rows()) {
            return grid;
        }
        double[][] heights = new double[rows][columns];
        for (int row = 0; row < rows; row++) {
            double z = grid.sizeZ() * (row / (rows - 1.0) - 0.5);
            for (int column = 0; column < columns; column++) {
                double x = grid.sizeX() * (column / (columns - 1.0) - 0.5);
                double across = GridMeasures.column(grid, x);
                double along = GridMeasures.row(grid, z);
                // An old point on the rim of a hole is ground, though a triangle beside it is not.
                boolean old = Math.abs(across - Math.rint(across)) + Math.abs(along - Math.rint(along)) < 1e-9;
                heights[row][column] = old
                        ? grid.height((int) Math.rint(across), (int) Math.rint(along))
                        : Rounding.toDecimals(grid.heightAt(x, z), 3);
            }
        }
        return HeightGrid.of(grid.sizeX(), grid.sizeZ(), heights, grid.diagonal());
    }

    /**
     * The scene in which one of a body's {@link Leaves} is this ground. A named shape is changed where it is defined, for
     * all who use it.
     */
    public static Scene withGround(Scene scene, String id, int leaf, HeightGrid grid) {
        Body body = scene.bodies().require(id);
        Map<String, ShapeDef> renewed = new LinkedHashMap<>();
        ShapeDef shape = replaced(scene, body.shape(), leaf, new ShapeDef.HeightField(grid), renewed);
        if (renewed.isEmpty()) {
            return scene.with(body.withShape(shape));
        }
        Map<String, ShapeDef> shapes = new LinkedHashMap<>(scene.shapes());
        shapes.putAll(renewed);
        return scene.withShapes(shapes);
    }

    private static ShapeDef replaced(
            Scene scene, ShapeDef shape, int leaf, ShapeDef field, Map<String, ShapeDef> renewed) {
        if (shape instanceof ShapeDef.Named named) {
            renewed.put(
                    named.name(),
                    replaced(scene, scene.shapes().getOrDefault(named.name(), field), leaf, field, renewed));
            return named;
        } else if (shape instanceof ShapeDef.Compound compound) {
            List<ShapeDef.Child> children = new ArrayList<>();
            int rest = leaf;
            for (ShapeDef.Child child : compound.children()) {
                int count = Leaves.of(scene, child.shape(), Pose.IDENTITY).size();
                ShapeDef part = rest >= 0 && rest < count
                        ? replaced(scene, child.shape(), rest, field, renewed)
                        : child.shape();
                children.add(new ShapeDef.Child(part, child.position(), child.rotation()));
                rest -= count;
            }
            return new ShapeDef.Compound(children);
        }
        return field;
    }
}
