package dev.plumbline.scene.shape;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.tap.Form;
import dev.plumbline.core.internal.tap.SharedMesh;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.ShapeDef;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Converts one level of a shape between a scene's form and the engine's. The caller converts and caches its parts. */
public final class EngineShapes {
    private EngineShapes() {}

    /**
     * The engine's form of a shape.
     *
     * @param resolve gives the shape that a name stands for
     * @param parts converts that shape, or a compound's child
     * @param meshes converts a mesh, whose arrays only its own package can share
     */
    public static Shape toEngine(
            ShapeDef shape,
            UnaryOperator<ShapeDef> resolve,
            Function<ShapeDef, Shape> parts,
            Function<ShapeDef.Mesh, Shape> meshes) {
        return new ToEngine(resolve, parts, meshes).visit(shape);
    }

    /** Trades a little speed on large meshes for half of their memory, in the whole program. A game does not call it. */
    public static void indexLargeMeshes() {
        SharedMesh.indexLargeOnes();
    }

    /** A scene's form of a shape that a game made. {@code parts} converts a compound's child. */
    @SuppressWarnings("exports") // The modules that see this package see the engine's tap too.
    public static ShapeDef fromEngine(Form form, Function<Form, ShapeDef> parts) {
        return form.make(new FromEngine(parts));
    }

    private record ToEngine(
            UnaryOperator<ShapeDef> resolve, Function<ShapeDef, Shape> parts, Function<ShapeDef.Mesh, Shape> meshes)
            implements ShapeVisitor<Shape> {
        @Override
        public Shape box(ShapeDef.Box box) {
            return Shape.box(box.size().x(), box.size().y(), box.size().z());
        }

        @Override
        public Shape sphere(ShapeDef.Sphere sphere) {
            return Shape.sphere(sphere.radius());
        }

        @Override
        public Shape capsule(ShapeDef.Capsule capsule) {
            return Shape.capsule(capsule.radius(), capsule.height());
        }

        @Override
        public Shape cylinder(ShapeDef.Cylinder cylinder) {
            return Shape.cylinder(cylinder.radius(), cylinder.height());
        }

        @Override
        public Shape hull(ShapeDef.Hull hull) {
            return Shape.hull(hull.points());
        }

        @Override
        public Shape mesh(ShapeDef.Mesh mesh) {
            return meshes.apply(mesh);
        }

        @Override
        public Shape heightField(ShapeDef.HeightField field) {
            return Shape.heightField(field.grid());
        }

        @Override
        public Shape compound(ShapeDef.Compound compound) {
            return Shape.compound(compound.children().stream()
                    .map(child -> new Shape.Child(
                            parts.apply(child.shape()),
                            child.position(),
                            child.rotation().quat()))
                    .toList());
        }

        @Override
        public Shape named(ShapeDef.Named named) {
            return parts.apply(resolve.apply(named));
        }
    }

    private record FromEngine(Function<Form, ShapeDef> parts) implements Form.Maker<ShapeDef> {
        @Override
        public ShapeDef box(Vec3 size) {
            return new ShapeDef.Box(size);
        }

        @Override
        public ShapeDef sphere(double radius) {
            return new ShapeDef.Sphere(radius);
        }

        @Override
        public ShapeDef capsule(double radius, double height) {
            return new ShapeDef.Capsule(radius, height);
        }

        @Override
        public ShapeDef cylinder(double radius, double height) {
            return new ShapeDef.Cylinder(radius, height);
        }

        @Override
        public ShapeDef hull(double[] points) {
            return new ShapeDef.Hull(points);
        }

        @Override
        public ShapeDef mesh(double[] vertices, int[] triangles) {
            return new ShapeDef.Mesh(vertices, triangles);
        }

        @Override
        public ShapeDef heightField(HeightGrid grid) {
            return new ShapeDef.HeightField(grid);
        }

        @Override
        public ShapeDef compound(List<Form.Part> children) {
            return new ShapeDef.Compound(children.stream()
                    .map(part ->
                            new ShapeDef.Child(parts.apply(part.form()), part.position(), Rotation.of(part.rotation())))
                    .toList());
        }
    }
}
