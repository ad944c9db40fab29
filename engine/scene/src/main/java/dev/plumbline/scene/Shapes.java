package dev.plumbline.scene;

import dev.plumbline.core.Shape;
import dev.plumbline.scene.check.Limits;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Makes the engine's shapes from a scene's. Each is built once, so an edit does not rebuild the level's meshes. */
public final class Shapes {
    /** A name or a compound means this shape only among the named shapes that it was built from. */
    private record Built(Shape shape, WeakReference<Map<String, ShapeDef>> among) {}

    private static final Map<ShapeDef, Built> BUILT = Collections.synchronizedMap(new WeakHashMap<>());

    private Shapes() {}

    /**
     * The engine's form of a shape, whose names are those of the scene. Any thread may call it.
     *
     * @throws IllegalArgumentException if the shape is not valid
     */
    public static Shape build(Scene scene, ShapeDef shape) {
        return build(scene, shape, 0);
    }

    @SuppressWarnings("ReferenceEquality") // Copies of a scene share the map, and comparing its contents is slow.
    private static Shape build(Scene scene, ShapeDef shape, int depth) {
        Built built = BUILT.get(shape);
        boolean mayName = shape instanceof ShapeDef.Named || shape instanceof ShapeDef.Compound;
        if (built == null || (mayName && built.among.get() != scene.shapes())) {
            built = new Built(make(scene, shape, depth), new WeakReference<>(scene.shapes()));
            BUILT.put(shape, built);
        }
        return built.shape;
    }

    private static Shape make(Scene scene, ShapeDef shape, int depth) {
        if (shape instanceof ShapeDef.Box box) {
            return Shape.box(box.size().x(), box.size().y(), box.size().z());
        } else if (shape instanceof ShapeDef.Sphere sphere) {
            return Shape.sphere(sphere.radius());
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            return Shape.capsule(capsule.radius(), capsule.height());
        } else if (shape instanceof ShapeDef.Cylinder cylinder) {
            return Shape.cylinder(cylinder.radius(), cylinder.height());
        } else if (shape instanceof ShapeDef.Hull hull) {
            return Shape.hull(hull.points());
        } else if (shape instanceof ShapeDef.Mesh mesh) {
            return Shape.mesh(mesh.vertices(), mesh.triangles());
        } else if (depth > Limits.SHAPE_NESTING) {
            throw new IllegalArgumentException("the shape contains itself, or is nested too deeply");
        } else if (shape instanceof ShapeDef.Compound compound) {
            List<Shape.Child> children = new ArrayList<>();
            for (ShapeDef.Child child : compound.children()) {
                children.add(new Shape.Child(
                        build(scene, child.shape(), depth + 1),
                        child.position(),
                        child.rotation().quat()));
            }
            return Shape.compound(children);
        }
        return build(scene, scene.resolve(shape), depth + 1);
    }
}
