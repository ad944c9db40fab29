package dev.plumbline.scene.edit;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.brush.Polyhedron;
import dev.plumbline.scene.brush.Stairs;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.geometry.Triangle;
import dev.plumbline.scene.shape.ShapeVisitor;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The kinds of shape: how each is scaled, and how one is turned into another of about the same size. */
public enum ShapeKind {
    BOX(ShapeDef.Box.class),
    SPHERE(ShapeDef.Sphere.class),
    CAPSULE(ShapeDef.Capsule.class),
    CYLINDER(ShapeDef.Cylinder.class),
    HULL(ShapeDef.Hull.class),
    MESH(ShapeDef.Mesh.class),
    HEIGHT_FIELD(ShapeDef.HeightField.class),
    COMPOUND(ShapeDef.Compound.class);

    /** Round shapes get few enough triangles to be edited by hand. */
    private static final Tessellator COARSE = new Tessellator(12);

    /** Along each side of a height field that is made from another kind of shape. */
    private static final int SAMPLED_POINTS = 65;

    private final Class<? extends ShapeDef> type;

    ShapeKind(Class<? extends ShapeDef> type) {
        this.type = type;
    }

    /** Takes a shape that is not a name. */
    public static ShapeKind of(ShapeDef shape) {
        return Stream.of(values())
                .filter(kind -> kind.type.isInstance(shape))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("ShapeKind has no constant for " + shape));
    }

    public boolean isConvex() {
        return switch (this) {
            case BOX, SPHERE, CAPSULE, CYLINDER, HULL -> true;
            case MESH, HEIGHT_FIELD, COMPOUND -> false;
        };
    }

    public ShapeDef convert(Scene scene, ShapeDef shape) {
        ShapeDef own = scene.resolve(shape);
        if (type.isInstance(own)) {
            return own;
        }
        Vec3 span = Shapes.build(scene, own).bounds().size();
        Vec3 size = span.map(ShapeKind::length);
        double width = Math.max(size.x(), size.z());
        return switch (this) {
            case BOX -> new ShapeDef.Box(size);
            case SPHERE -> new ShapeDef.Sphere(Math.max(width, size.y()) / 2);
            case CAPSULE -> new ShapeDef.Capsule(width / 2, Math.max(width, size.y()));
            case CYLINDER -> new ShapeDef.Cylinder(width / 2, size.y());
            case HULL -> new ShapeDef.Hull(hullAround(surface(scene, own)).vertices());
            case MESH -> surface(scene, own);
            case HEIGHT_FIELD -> fromAbove(Leaves.of(scene, own, Pose.IDENTITY));
            case COMPOUND -> new ShapeDef.Compound(List.of(new ShapeDef.Child(shape, Vec3.ZERO, Rotation.NONE)));
        };
    }

    /** Converts, and keeps a primitive where the shape was: off the origin, it is the one part of a compound. */
    public ShapeDef convertInPlace(Scene scene, ShapeDef shape) {
        ShapeDef converted = convert(scene, shape);
        Vec3 centre = Shapes.build(scene, shape).bounds().centre().map(ShapeKind::rounded);
        return isPrimitive() && !centre.equals(Vec3.ZERO)
                ? new ShapeDef.Compound(List.of(new ShapeDef.Child(converted, centre, Rotation.NONE)))
                : converted;
    }

    private boolean isPrimitive() {
        return isConvex() && this != HULL;
    }

    /**
     * The body with a new shape. If that is a primitive which {@link #convertInPlace} had to wrap, the body moves to it
     * and has it plain, unless something depends on where the body's origin is.
     */
    public static Body reshaped(Scene scene, Body body, ShapeDef shape) {
        if (shape instanceof ShapeDef.Compound wrapped
                && wrapped.children().size() == 1
                && canMoveOrigin(scene, body)) {
            ShapeDef.Child only = wrapped.children().get(0);
            ShapeKind kind = of(scene.resolve(only.shape()));
            if (kind.isPrimitive() && shape.equals(kind.convertInPlace(scene, body.shape()))) {
                return body.withShape(only.shape())
                        .withPosition(Rounding.tidy(body.startPose().apply(only.position())));
            }
        }
        return body.withShape(shape);
    }

    static boolean canMoveOrigin(Scene scene, Body body) {
        String id = body.id();
        return body.path() == null
                && body.centreOfMass() == null
                && body.spin().equals(Vec3.ZERO)
                && scene.bodies().stream().noneMatch(other -> id.equals(other.parent()))
                && scene.queries().stream().noneMatch(query -> id.equals(query.attach()))
                && scene.joints().stream().noneMatch(joint -> joint.joins(id))
                && scene.actions().stream()
                        .noneMatch(action -> id.equals(action.effect().target()));
    }

    /** The shape stretched along its axes, as nearly as its kind allows. A named shape is copied. */
    static ShapeDef scaled(Scene scene, ShapeDef shape, Vec3 factors) {
        return new Scaling(scene, factors).visit(shape);
    }

    /**
     * A shape that is turned by a pose, stretched along the axes outside that. Where this shears a box, it becomes a hull, so
     * that brushes which met still do. Stairs and round shapes get the nearest size along their own axes.
     */
    static ShapeDef stretched(Scene scene, ShapeDef given, Pose pose, Vec3 factors) {
        Quat turn = pose.rotation();
        UnaryOperator<Vec3> stretch =
                point -> turn.inverse().rotate(turn.rotate(point).scaled(factors));
        ShapeDef shape = scene.resolve(given);
        boolean shears = IntStream.range(0, 3)
                .mapToObj(Vec3::unit)
                .anyMatch(axis -> stretch.apply(axis).cross(axis).length() > 1e-6);
        if (shears && (shape instanceof ShapeDef.Box || shape instanceof ShapeDef.Hull)) {
            return new ShapeDef.Hull(Vec3.flatten(Polyhedron.of(shape).corners().stream()
                    .map(stretch)
                    .map(Rounding::tidy)
                    .toList()));
        } else if (shears && shape instanceof ShapeDef.Compound compound && Stairs.of(shape) == null) {
            return new ShapeDef.Compound(compound.children().stream()
                    .map(child -> new ShapeDef.Child(
                            stretched(scene, child.shape(), pose.times(child.pose()), factors),
                            Rounding.tidy(stretch.apply(child.position())),
                            child.rotation()))
                    .toList());
        }
        return scaled(scene, shape, Sizes.along(pose, factors));
    }

    private static ShapeDef.Mesh surface(Scene scene, ShapeDef shape) {
        return welded(Leaves.of(scene, shape, Pose.IDENTITY).stream()
                .flatMap(leaf -> leaf.triangles(COARSE).stream())
                .flatMap(triangle -> Stream.of(triangle.a(), triangle.b(), triangle.c()))
                .toList());
    }

    private static ShapeDef fromAbove(Leaves leaves) {
        Vec3 reach = leaves.bounds().max().zip(leaves.bounds().min(), (max, min) -> length(2 * Math.max(max, -min)));
        List<Triangle> triangles = leaves.stream()
                .flatMap(leaf -> leaf.triangles(Tessellator.FINE).stream())
                .toList();
        HeightGrid grid = HeightSampler.sample(triangles, reach.x(), reach.z(), SAMPLED_POINTS, SAMPLED_POINTS);
        if (grid.triangleCount() == 0) {
            throw new Refusal("No height field fits this shape: too little of it shows from above.");
        }
        return new ShapeDef.HeightField(grid);
    }

    private static ShapeDef.Mesh hullAround(ShapeDef.Mesh mesh) {
        try {
            return COARSE.mesh(new ShapeDef.Hull(mesh.vertices()));
        } catch (IllegalArgumentException flat) {
            throw new Refusal("No hull fits this shape: " + flat.getMessage() + ".");
        }
    }

    /** Takes three corners for each triangle, and shares those that coincide. */
    private static ShapeDef.Mesh welded(List<Vec3> corners) {
        return Meshes.welded(
                Arrays.stream(Vec3.flatten(corners)).map(ShapeKind::rounded).toArray());
    }

    /** A flat mesh becomes a solid of the least thickness. */
    private static double length(double metres) {
        return Math.max(Sizes.LEAST, rounded(metres));
    }

    /** To a hundredth of a millimetre, so that the file stays readable. */
    private static double rounded(double metres) {
        return Rounding.toDecimals(metres, 5);
    }

    private record Scaling(Scene scene, Vec3 factors) implements ShapeVisitor<ShapeDef> {
        @Override
        public ShapeDef box(ShapeDef.Box box) {
            return new ShapeDef.Box(box.size().zip(factors, (size, by) -> by == 1 ? size : Sizes.length(size * by)));
        }

        @Override
        public ShapeDef sphere(ShapeDef.Sphere sphere) {
            return new ShapeDef.Sphere(Sizes.length(sphere.radius() * Sizes.boldest(radial(), factors.y())));
        }

        @Override
        public ShapeDef capsule(ShapeDef.Capsule capsule) {
            double radius = Sizes.length(capsule.radius() * radial());
            return new ShapeDef.Capsule(radius, Math.max(2 * radius, Sizes.length(capsule.height() * factors.y())));
        }

        @Override
        public ShapeDef cylinder(ShapeDef.Cylinder cylinder) {
            return new ShapeDef.Cylinder(
                    Sizes.length(cylinder.radius() * radial()), Sizes.length(cylinder.height() * factors.y()));
        }

        @Override
        public ShapeDef hull(ShapeDef.Hull hull) {
            Vec3 size = Leaves.of(hull, Pose.IDENTITY).bounds().size();
            return new ShapeDef.Hull(stretched(
                    hull.points(), factors.zip(size, (by, length) -> Math.max(by, Sizes.LEAST / length))));
        }

        @Override
        public ShapeDef mesh(ShapeDef.Mesh mesh) {
            return new ShapeDef.Mesh(stretched(mesh.vertices(), factors), mesh.triangles());
        }

        @Override
        public ShapeDef heightField(ShapeDef.HeightField field) {
            HeightGrid grid = field.grid()
                    .withSize(
                            Sizes.length(field.grid().sizeX() * factors.x()),
                            Sizes.length(field.grid().sizeZ() * factors.z()));
            return new ShapeDef.HeightField(
                    factors.y() == 1 ? grid : grid.mapHeights(height -> Rounding.tidy(height * factors.y())));
        }

        @Override
        public ShapeDef compound(ShapeDef.Compound compound) {
            Stairs stairs = Stairs.of(compound);
            if (stairs instanceof Stairs.Straight straight) {
                Stairs stretched =
                        new Stairs.Straight(straight.size().scaled(factors).map(Sizes::length));
                return factors.y() == 1 ? stretched.shape(compound.children().size()) : stretched.shape();
            } else if (stairs instanceof Stairs.Spiral spiral) {
                return new Stairs.Spiral(
                                Sizes.length(spiral.radius() * radial()),
                                Sizes.length(spiral.height() * factors.y()),
                                spiral.degrees(),
                                Sizes.length(spiral.post() * radial()))
                        .shape();
            }
            return new ShapeDef.Compound(compound.children().stream()
                    .map(child -> new ShapeDef.Child(
                            ShapeKind.stretched(scene, child.shape(), child.pose(), factors),
                            Rounding.tidy(child.position().scaled(factors)),
                            child.rotation()))
                    .toList());
        }

        @Override
        public ShapeDef named(ShapeDef.Named named) {
            return visit(scene.resolve(named));
        }

        private double radial() {
            return Sizes.boldest(factors.x(), factors.z());
        }

        private static double[] stretched(double[] xyz, Vec3 by) {
            return IntStream.range(0, xyz.length)
                    .mapToDouble(i -> Rounding.tidy(xyz[i] * by.get(i % 3)))
                    .toArray();
        }
    }
}
