package dev.plumbline.scene;

import dev.plumbline.core.Shape;
import dev.plumbline.scene.check.Limits;
import dev.plumbline.scene.shape.EngineShapes;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.UnaryOperator;

/**
 * Makes the engine's shapes from a scene's, and rewrites the parts of shapes. Each engine shape is built once, so an edit does not rebuild the level's meshes.
 */
public final class Shapes {
    /** A name or a compound means this shape only among the named shapes that it was built from. */
    private record Built(Shape shape, WeakReference<Map<String, ShapeDef>> among) {}

    private static final Map<ShapeDef, Built> BUILT = Collections.synchronizedMap(new WeakHashMap<>());

    private static final Scene NO_NAMES = Scene.empty();

    private Shapes() {}

    /**
     * The engine's form of a shape, whose names are those of the scene. Any thread may call it.
     *
     * @throws IllegalArgumentException if the shape is not valid
     */
    public static Shape build(Scene scene, ShapeDef shape) {
        return build(scene, shape, 0);
    }

    /** The engine's form of a shape that holds no names. */
    public static Shape build(ShapeDef shape) {
        return build(NO_NAMES, shape);
    }

    /** The shape with every name in it replaced by what it stands for in the scene. */
    public static ShapeDef expand(Scene scene, ShapeDef shape) {
        return mapParts(scene.resolve(shape), part -> part instanceof ShapeDef.Named ? expand(scene, part) : part);
    }

    /** The shape with each part that is not a compound changed, names included, in order. Compounds keep their structure. */
    public static ShapeDef mapParts(ShapeDef shape, UnaryOperator<ShapeDef> change) {
        if (shape instanceof ShapeDef.Compound compound) {
            return new ShapeDef.Compound(compound.children().stream()
                    .map(child ->
                            new ShapeDef.Child(mapParts(child.shape(), change), child.position(), child.rotation()))
                    .toList());
        }
        return change.apply(shape);
    }

    @SuppressWarnings("ReferenceEquality") // Copies of a scene share the map, and comparing its contents is slow.
    private static Shape build(Scene scene, ShapeDef shape, int depth) {
        Built built = BUILT.get(shape);
        boolean mayName = shape instanceof ShapeDef.Named || shape instanceof ShapeDef.Compound;
        if (built == null || (mayName && built.among.get() != scene.shapes())) {
            if (mayName && depth > Limits.SHAPE_NESTING) {
                throw new IllegalArgumentException("the shape contains itself, or is nested too deeply");
            }
            Shape made = EngineShapes.toEngine(
                    shape, scene::resolve, part -> build(scene, part, depth + 1), ShapeDef.Mesh::toEngine);
            built = new Built(made, new WeakReference<>(scene.shapes()));
            BUILT.put(shape, built);
        }
        return built.shape;
    }
}
