package dev.plumbline.scene.prefab;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.shape.ShapeVisitor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Scales shapes evenly and exactly, with no least size. Parts that have one shape and one scale share the result. A
 * name is replaced by what it stands for. Any thread may use it.
 */
public final class ScaledShapes {
    /** Dragging a scale makes a new one with each step, so they cannot all be kept. */
    private static final int MOST_SCALES = 1024;

    /** More than a valid shape nests. It ends the walk of a name that stands for itself, which the rules report. */
    private static final int MOST_NESTING = 300;

    private final Map<String, ShapeDef> named;
    private final Map<Double, Scaling> scalings = new HashMap<>();

    public ScaledShapes(Map<String, ShapeDef> named) {
        this.named = named;
    }

    synchronized ShapeDef scaled(ShapeDef shape, double scale) {
        if (scalings.size() > MOST_SCALES) {
            scalings.clear();
        }
        return scalings.computeIfAbsent(scale, Scaling::new).of(shape);
    }

    private final class Scaling implements ShapeVisitor<ShapeDef> {
        private final double scale;
        private final IdentityHashMap<ShapeDef, ShapeDef> made = new IdentityHashMap<>(2);
        private int depth;

        Scaling(double scale) {
            this.scale = scale;
        }

        ShapeDef of(ShapeDef shape) {
            ShapeDef scaled = made.get(shape);
            if (scaled == null) {
                depth++;
                scaled = depth > MOST_NESTING ? shape : visit(shape);
                depth--;
                made.put(shape, scaled);
            }
            return scaled;
        }

        @Override
        public ShapeDef box(ShapeDef.Box box) {
            return new ShapeDef.Box(box.size().map(this::length));
        }

        @Override
        public ShapeDef sphere(ShapeDef.Sphere sphere) {
            return new ShapeDef.Sphere(length(sphere.radius()));
        }

        @Override
        public ShapeDef capsule(ShapeDef.Capsule capsule) {
            double radius = length(capsule.radius());
            double height = length(capsule.height());
            // Rounding must not make a capsule shorter than its two ends.
            return new ShapeDef.Capsule(
                    radius, capsule.height() >= 2 * capsule.radius() ? Math.max(height, 2 * radius) : height);
        }

        @Override
        public ShapeDef cylinder(ShapeDef.Cylinder cylinder) {
            return new ShapeDef.Cylinder(length(cylinder.radius()), length(cylinder.height()));
        }

        @Override
        public ShapeDef hull(ShapeDef.Hull hull) {
            return new ShapeDef.Hull(lengths(hull.points()));
        }

        @Override
        public ShapeDef mesh(ShapeDef.Mesh mesh) {
            return new ShapeDef.Mesh(lengths(mesh.vertices()), mesh.triangles());
        }

        @Override
        public ShapeDef heightField(ShapeDef.HeightField field) {
            HeightGrid grid = field.grid();
            return new ShapeDef.HeightField(
                    grid.mapHeights(this::length).withSize(length(grid.sizeX()), length(grid.sizeZ())));
        }

        @Override
        public ShapeDef compound(ShapeDef.Compound compound) {
            return new ShapeDef.Compound(compound.children().stream()
                    .map(child -> new ShapeDef.Child(
                            of(child.shape()), child.position().map(this::length), child.rotation()))
                    .toList());
        }

        @Override
        public ShapeDef named(ShapeDef.Named name) {
            ShapeDef shape = named.get(name.name());
            return shape == null ? name : of(shape);
        }

        private double length(double metres) {
            return Rounding.denoise(metres * scale);
        }

        private double[] lengths(double[] metres) {
            return Arrays.stream(metres).map(this::length).toArray();
        }
    }
}
