package dev.plumbline.scene.edit;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.shape.ShapeNames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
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

    /** The names that an item uses, directly or through other named shapes. */
    static Set<String> used(Scene scene) {
        List<ShapeDef> shapes = new ArrayList<>();
        Ids.mapItems(
                scene,
                item -> Copies.mapShape(item, shape -> {
                    shapes.add(shape);
                    return shape;
                }));
        return ShapeNames.neededBy(shapes.stream(), scene.shapes()::get).keySet();
    }

    /** These names, and those that their shapes use. */
    static Set<String> withParts(Scene scene, Set<String> given) {
        return ShapeNames.neededBy(given.stream().map(ShapeDef.Named::new), scene.shapes()::get)
                .keySet();
    }

    private static Scene replace(Scene scene, String name, ShapeDef by) {
        return mapNames(scene, each -> each.equals(name) ? by : new ShapeDef.Named(each));
    }

    static Scene mapNames(Scene scene, Function<String, ShapeDef> change) {
        UnaryOperator<ShapeDef> swap = shape -> Shapes.mapParts(
                shape, part -> part instanceof ShapeDef.Named named ? change.apply(named.name()) : part);
        Map<String, ShapeDef> shapes = new LinkedHashMap<>(scene.shapes());
        shapes.replaceAll((key, shape) -> swap.apply(shape));
        return Ids.mapItems(scene, item -> Copies.mapShape(item, swap)).withShapes(shapes);
    }
}
