package dev.plumbline.scene.geometry;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.shape.ShapeVisitor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/**
 * Makes the surfaces of leaves into triangles that face out and share their vertices. A round shape's vertices lie on
 * it, and include its furthest points along each axis. Immutable.
 */
public final class Tessellator {
    /** With 32 sides, as exports and navigation meshes have. Its faces are within 1% of a radius of a round shape. */
    public static final Tessellator FINE = new Tessellator(32);

    /** Two triangles for each face, as indexes into {@link Bounds#corners}. */
    private static final int[] BOX = {
        0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5
    };

    private final int sides;
    private final Recipes recipes = new Recipes();

    /** Makes one whose circles have so many sides: a positive multiple of 4. */
    public Tessellator(int sides) {
        if (sides < 4 || sides % 4 != 0) {
            throw new IllegalArgumentException("sides must be a positive multiple of 4, but is " + sides);
        }
        this.sides = sides;
    }

    /**
     * The surface of a {@link Leaf}'s shape, in the shape's frame. A mesh is returned as it is.
     *
     * @throws IllegalArgumentException if the shape is a name, a compound or a flat hull
     */
    public ShapeDef.Mesh mesh(ShapeDef leaf) {
        return recipes.visit(leaf).mesh().get();
    }

    /** At least as many triangles as {@link #mesh} gives, found without making them. */
    public int maxTriangles(ShapeDef leaf) {
        return recipes.visit(leaf).maxTriangles();
    }

    static SurfaceKind surfaceOf(ShapeDef leaf) {
        return FINE.recipes.visit(leaf).surface();
    }

    private record Recipe(SurfaceKind surface, int maxTriangles, Supplier<ShapeDef.Mesh> mesh) {}

    private final class Recipes implements ShapeVisitor<Recipe> {
        @Override
        public Recipe box(ShapeDef.Box box) {
            return new Recipe(
                    SurfaceKind.FACETED,
                    12,
                    () -> new ShapeDef.Mesh(
                            Vec3.flatten(Bounds.ofSize(box.size()).corners()), BOX));
        }

        @Override
        public Recipe sphere(ShapeDef.Sphere sphere) {
            return capsule(new ShapeDef.Capsule(sphere.radius(), 2 * sphere.radius()));
        }

        @Override
        public Recipe capsule(ShapeDef.Capsule capsule) {
            double radius = capsule.radius();
            return new Recipe(
                    SurfaceKind.ROUND,
                    sides * sides,
                    () -> taperedCapsule(radius, radius, capsule.height() - 2 * radius));
        }

        @Override
        public Recipe cylinder(ShapeDef.Cylinder cylinder) {
            double radius = cylinder.radius();
            return new Recipe(SurfaceKind.ROUND, 4 * sides, () -> cone(radius, radius, cylinder.height()));
        }

        @Override
        public Recipe hull(ShapeDef.Hull hull) {
            return new Recipe(
                    SurfaceKind.FACETED,
                    2 * hull.pointCount(),
                    () -> Meshes.welded(Shapes.build(hull).hullTriangles()));
        }

        @Override
        public Recipe mesh(ShapeDef.Mesh mesh) {
            return new Recipe(SurfaceKind.SHEET, mesh.triangleCount(), () -> mesh);
        }

        @Override
        public Recipe heightField(ShapeDef.HeightField field) {
            HeightGrid grid = field.grid();
            return new Recipe(SurfaceKind.SHEET, grid.triangleCount(), () -> ground(grid));
        }

        @Override
        public Recipe compound(ShapeDef.Compound compound) {
            throw new IllegalArgumentException("a compound is not a leaf: take it apart with Leaves.of");
        }

        @Override
        public Recipe named(ShapeDef.Named named) {
            throw new IllegalArgumentException("a name is not a leaf: look it up with Leaves.of");
        }
    }

    /** The points that a triangle uses, row by row. */
    private static ShapeDef.Mesh ground(HeightGrid grid) {
        int[] corners = grid.triangles();
        int[] numbers = new int[grid.columns() * grid.rows()];
        for (int corner : corners) {
            numbers[corner] = 1;
        }
        double[] xyz = new double[3 * Arrays.stream(numbers).sum()];
        for (int at = 0, count = 0; at < numbers.length; at++) {
            if (numbers[at] != 0) {
                Vec3 point = grid.point(at % grid.columns(), at / grid.columns());
                xyz[3 * count] = point.x();
                xyz[3 * count + 1] = point.y();
                xyz[3 * count + 2] = point.z();
                numbers[at] = count++;
            }
        }
        Arrays.setAll(corners, at -> numbers[corners[at]]);
        return new ShapeDef.Mesh(xyz, corners);
    }

    /** A tapered capsule along Y: half spheres of these radii with this distance between their centres. */
    public ShapeDef.Mesh taperedCapsule(double bottom, double top, double between) {
        int rings = sides / 4;
        List<double[]> profile = new ArrayList<>();
        for (int side = -1; side <= 1; side += 2) {
            double radius = side < 0 ? bottom : top;
            for (int ring = side > 0 && between == 0 ? 1 : 0; ring <= rings; ring++) {
                double angle = Math.PI / 2 * (side < 0 ? ring - rings : ring) / rings;
                profile.add(new double[] {
                    Rounding.denoise(radius * StrictMath.cos(angle)),
                    side * between / 2 + radius * StrictMath.sin(angle)
                });
            }
        }
        return lathe(profile);
    }

    /** A cone along Y with these radii at its ends, of which one may be 0. It is centred on the origin. */
    public ShapeDef.Mesh cone(double bottom, double top, double height) {
        double half = height / 2;
        return lathe(List.of(
                new double[] {0, -half}, new double[] {bottom, -half}, new double[] {top, half}, new double[] {0, half
                }));
    }

    /** Turns a line of radii and heights, from the bottom up, about Y. */
    private ShapeDef.Mesh lathe(List<double[]> profile) {
        DoubleStream.Builder xyz = DoubleStream.builder();
        for (int ring = 1; ring < profile.size(); ring++) {
            double[] low = profile.get(ring - 1);
            double[] high = profile.get(ring);
            for (int side = 0; side < sides; side++) {
                if (low[0] > 0) {
                    corner(xyz, low, side);
                    corner(xyz, low, side + 1);
                    corner(xyz, high, side + 1);
                }
                if (high[0] > 0) {
                    corner(xyz, low, side);
                    corner(xyz, high, side + 1);
                    corner(xyz, high, side);
                }
            }
        }
        return Meshes.welded(xyz.build().toArray());
    }

    private void corner(DoubleStream.Builder xyz, double[] ring, int side) {
        double angle = 2 * Math.PI * (side % sides) / sides;
        xyz.add(Rounding.denoise(ring[0] * StrictMath.sin(angle)))
                .add(Rounding.denoise(ring[1]))
                .add(Rounding.denoise(ring[0] * StrictMath.cos(angle)));
    }
}
