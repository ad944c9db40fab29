package dev.plumbline.core;

import dev.plumbline.core.Reference.Convex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** One shape told twice: to the engine, and to {@link Reference} as convex parts (a mesh's are its triangles). */
record Solid(Shape shape, List<Convex> parts) {
    /** The outward triangles of eight corners, in which bits 0, 1 and 2 of an index stand for X, Y and Z. */
    private static final int[] CLOSED = {
        0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6
    };

    enum Kind {
        BOX,
        SPHERE,
        CAPSULE,
        CYLINDER,
        HULL,
        COMPOUND,
        MESH;

        static final List<Kind> ALL = List.of(values());
        static final List<Kind> CONVEX = ALL.subList(0, 5);

        /** Those that a dynamic body may have. */
        static final List<Kind> SOLID = ALL.subList(0, 6);
    }

    static Solid box(Vec3 size) {
        return new Solid(Shape.box(size.x(), size.y(), size.z()), List.of(Reference.box(size)));
    }

    static Solid sphere(double radius) {
        return new Solid(Shape.sphere(radius), List.of(d -> d.normalized().times(radius)));
    }

    static Solid capsule(double radius, double height) {
        Convex part = d -> d.normalized().times(radius).plus(Vec3.Y.times(Math.copySign(height / 2 - radius, d.y())));
        return new Solid(Shape.capsule(radius, height), List.of(part));
    }

    static Solid cylinder(double radius, double height) {
        Convex part = d -> new Vec3(d.x(), 0, d.z())
                .normalized()
                .times(radius)
                .plus(Vec3.Y.times(Math.copySign(height / 2, d.y())));
        return new Solid(Shape.cylinder(radius, height), List.of(part));
    }

    static Solid hull(List<Vec3> points) {
        return new Solid(Shape.hull(flatten(points)), List.of(Reference.hull(points)));
    }

    static Solid mesh(List<Vec3> points, int[] triangles) {
        List<Convex> parts = new ArrayList<>();
        for (int i = 0; i < triangles.length; i += 3) {
            parts.add(Reference.hull(
                    List.of(points.get(triangles[i]), points.get(triangles[i + 1]), points.get(triangles[i + 2]))));
        }
        return new Solid(Shape.mesh(flatten(points), triangles), parts);
    }

    /** A square of ground about the origin that faces up, with each vertex at the height given for its x and z. */
    static Solid ground(double side, int cells, DoubleBinaryOperator height) {
        List<Vec3> points = new ArrayList<>();
        int[] triangles = new int[6 * cells * cells];
        int written = 0;
        for (int i = 0; i <= cells; i++) {
            for (int j = 0; j <= cells; j++) {
                double x = side * i / cells - side / 2;
                double z = side * j / cells - side / 2;
                int a = points.size();
                points.add(new Vec3(x, height.applyAsDouble(x, z), z));
                if (i < cells && j < cells) {
                    for (int corner : new int[] {a, a + 1, a + cells + 2, a, a + cells + 2, a + cells + 1}) {
                        triangles[written++] = corner;
                    }
                }
            }
        }
        return mesh(points, triangles);
    }

    /** A shape of this kind whose longest side is of the order of the size. */
    static Solid random(Kind kind, Dice dice, double size) {
        double a = size * dice.between(0.3, 1);
        double b = size * dice.between(0.3, 1);
        return switch (kind) {
            case BOX -> box(new Vec3(a, b, size * dice.between(0.3, 1)));
            case SPHERE -> sphere(a / 2);
            case CAPSULE -> capsule(a / 3, 2 * a / 3 + b / 2);
            case CYLINDER -> cylinder(a / 2, b);
            case HULL ->
                hull(Stream.generate(() -> dice.direction().times(size / 2))
                        .limit(8 + dice.below(16))
                        .toList());
            case COMPOUND -> randomCompound(dice, size);
            case MESH -> ground(2 * size, 3, (x, z) -> size * dice.between(-0.2, 0.2));
        };
    }

    /** A shape of this kind with round measures, whose lowest point is half the size below its origin. */
    static Solid regular(Kind kind, double size) {
        double h = size / 2;
        return switch (kind) {
            case BOX -> box(new Vec3(size, size, size));
            case SPHERE -> sphere(h);
            case CAPSULE -> capsule(h / 2, size);
            case CYLINDER -> cylinder(h, size);
            case HULL -> hull(frustum(h));
            case COMPOUND -> twoBars(size);
            case MESH -> mesh(frustum(h), CLOSED);
        };
    }

    /** A square base and a top of half its width. */
    private static List<Vec3> frustum(double half) {
        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            double wide = (i & 2) == 0 ? half : half / 2;
            points.add(new Vec3((i & 1) == 0 ? -wide : wide, (i & 2) == 0 ? -half : half, (i & 4) == 0 ? -wide : wide));
        }
        return points;
    }

    private static Solid twoBars(double size) {
        Solid bar = box(new Vec3(size / 2, size, size));
        Vec3 right = Vec3.X.times(size / 4);
        Vec3 left = right.times(-1);
        return new Solid(
                Shape.compound(List.of(
                        new Shape.Child(bar.shape(), left, Quat.IDENTITY),
                        new Shape.Child(bar.shape(), right, Quat.IDENTITY))),
                List.of(bar.at(left, Quat.IDENTITY), bar.at(right, Quat.IDENTITY)));
    }

    private static Solid randomCompound(Dice dice, double size) {
        List<Shape.Child> children = new ArrayList<>();
        List<Convex> parts = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Solid child = random(dice.pick(Kind.CONVEX), dice, 0.7 * size);
            Vec3 position = dice.point(0.3 * size);
            Quat rotation = dice.rotation();
            children.add(new Shape.Child(child.shape(), position, rotation));
            parts.add(child.at(position, rotation));
        }
        return new Solid(Shape.compound(children), parts);
    }

    /** A convex solid in a pose. */
    Convex at(Vec3 position, Quat rotation) {
        return parts.get(0).placed(position, rotation);
    }

    List<Convex> partsAt(Vec3 position, Quat rotation) {
        return parts.stream().map(part -> part.placed(position, rotation)).toList();
    }

    /** How far the turned solid reaches from its origin along a unit direction. */
    double reach(Quat rotation, Vec3 direction) {
        return partsAt(Vec3.ZERO, rotation).stream()
                .mapToDouble(part -> part.reach(direction))
                .max()
                .orElseThrow();
    }

    static double[] flatten(List<Vec3> points) {
        return points.stream()
                .flatMapToDouble(p -> DoubleStream.of(p.x(), p.y(), p.z()))
                .toArray();
    }
}
