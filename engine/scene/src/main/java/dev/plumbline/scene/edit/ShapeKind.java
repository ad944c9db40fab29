package dev.plumbline.scene.edit;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The kinds of shape, and how one is turned into another of about the same size. */
public enum ShapeKind {
    BOX(ShapeDef.Box.class),
    SPHERE(ShapeDef.Sphere.class),
    CAPSULE(ShapeDef.Capsule.class),
    CYLINDER(ShapeDef.Cylinder.class),
    HULL(ShapeDef.Hull.class),
    MESH(ShapeDef.Mesh.class),
    COMPOUND(ShapeDef.Compound.class);

    /** In metres: what a flat mesh becomes as a solid. */
    private static final double THINNEST = 0.01;

    private final Class<? extends ShapeDef> type;

    ShapeKind(Class<? extends ShapeDef> type) {
        this.type = type;
    }

    /** Takes a shape that is not a name. */
    public static ShapeKind of(ShapeDef shape) {
        return Stream.of(values())
                .filter(kind -> kind.type.isInstance(shape))
                .findFirst()
                .orElseThrow();
    }

    public boolean isConvex() {
        return this != MESH && this != COMPOUND;
    }

    public ShapeDef convert(Scene scene, ShapeDef shape) {
        ShapeDef own = scene.resolve(shape);
        if (type.isInstance(own)) {
            return own;
        }
        Vec3 span = Shapes.build(scene, own).bounds().size();
        Vec3 size = new Vec3(length(span.x()), length(span.y()), length(span.z()));
        double width = Math.max(size.x(), size.z());
        return switch (this) {
            case BOX -> new ShapeDef.Box(size);
            case SPHERE -> new ShapeDef.Sphere(Math.max(width, size.y()) / 2);
            case CAPSULE -> new ShapeDef.Capsule(width / 2, Math.max(width, size.y()));
            case CYLINDER -> new ShapeDef.Cylinder(width / 2, size.y());
            case HULL ->
                new ShapeDef.Hull(
                        mesh(Triangulation.around(Triangulation.of(scene, own))).vertices());
            case MESH -> mesh(Triangulation.of(scene, own));
            case COMPOUND -> new ShapeDef.Compound(List.of(new ShapeDef.Child(shape, Vec3.ZERO, Rotation.NONE)));
        };
    }

    /** Takes three corners for each triangle, and shares those that coincide. */
    private static ShapeDef.Mesh mesh(List<Vec3> corners) {
        Map<Vec3, Integer> numbers = new LinkedHashMap<>();
        int[] triangles = new int[corners.size()];
        for (int i = 0; i < triangles.length; i++) {
            Vec3 corner = corners.get(i);
            triangles[i] = numbers.computeIfAbsent(
                    new Vec3(rounded(corner.x()), rounded(corner.y()), rounded(corner.z())), fresh -> numbers.size());
        }
        return new ShapeDef.Mesh(Vec3.flatten(List.copyOf(numbers.keySet())), triangles);
    }

    private static double length(double metres) {
        return Math.max(THINNEST, rounded(metres));
    }

    /** To a hundredth of a millimetre, so that the file stays readable. Adding 0 turns -0 into 0. */
    private static double rounded(double metres) {
        return Rounding.toDecimals(metres, 5);
    }
}
