package dev.plumbline.scene.shape;

import dev.plumbline.scene.ShapeDef;

/**
 * An exhaustive switch over shapes, which Java 17 lacks. A new kind of shape adds a method here, with no default, so
 * that the compiler lists each place that must learn of it.
 *
 * <p>Most code needs no visitor: the leaves and triangles of {@code scene.geometry} are right for any kind.
 */
public interface ShapeVisitor<R> {
    R box(ShapeDef.Box box);

    R sphere(ShapeDef.Sphere sphere);

    R capsule(ShapeDef.Capsule capsule);

    R cylinder(ShapeDef.Cylinder cylinder);

    R hull(ShapeDef.Hull hull);

    R mesh(ShapeDef.Mesh mesh);

    R heightField(ShapeDef.HeightField field);

    R compound(ShapeDef.Compound compound);

    R named(ShapeDef.Named named);

    default R visit(ShapeDef shape) {
        if (shape instanceof ShapeDef.Box box) {
            return box(box);
        } else if (shape instanceof ShapeDef.Sphere sphere) {
            return sphere(sphere);
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            return capsule(capsule);
        } else if (shape instanceof ShapeDef.Cylinder cylinder) {
            return cylinder(cylinder);
        } else if (shape instanceof ShapeDef.Hull hull) {
            return hull(hull);
        } else if (shape instanceof ShapeDef.Mesh mesh) {
            return mesh(mesh);
        } else if (shape instanceof ShapeDef.HeightField field) {
            return heightField(field);
        } else if (shape instanceof ShapeDef.Compound compound) {
            return compound(compound);
        } else if (shape instanceof ShapeDef.Named named) {
            return named(named);
        }
        throw new AssertionError("ShapeVisitor.visit has no case for " + shape.getClass());
    }
}
