package dev.plumbline.scene.edit;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Edits of the scene's named shapes. */
public final class NamedShapes {
    private NamedShapes() {}

    public static Scene rename(Scene scene, String from, String to) {
        if (from.equals(to)) {
            return scene;
        }
        Ids.requireFree(to, scene.shapes().containsKey(to));
        Map<String, ShapeDef> shapes = new LinkedHashMap<>();
        scene.shapes().forEach((name, shape) -> shapes.put(name.equals(from) ? to : name, shape));
        return replace(scene.withShapes(shapes), from, new ShapeDef.Named(to));
    }

    /** Whatever used the name gets a copy of the shape, so nothing looks or behaves differently. */
    public static Scene delete(Scene scene, String name) {
        Map<String, ShapeDef> shapes = new LinkedHashMap<>(scene.shapes());
        ShapeDef shape = Objects.requireNonNull(shapes.remove(name));
        return replace(scene.withShapes(shapes), name, shape);
    }

    private static Scene replace(Scene scene, String name, ShapeDef by) {
        UnaryOperator<ShapeDef> swap =
                shape -> Shapes.mapParts(shape, part -> part.equals(new ShapeDef.Named(name)) ? by : part);
        Map<String, ShapeDef> shapes = new LinkedHashMap<>(scene.shapes());
        shapes.replaceAll((key, shape) -> swap.apply(shape));
        return Ids.mapItems(scene, item -> Copies.mapShape(item, swap)).withShapes(shapes);
    }
}
