package dev.plumbline.scene.edit;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import java.util.HashSet;
import java.util.LinkedHashMap;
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
        Set<String> names = new HashSet<>();
        Ids.mapItems(scene, item -> Copies.mapShape(item, shape -> note(scene, shape, names)));
        return names;
    }

    /** These names, and those that their shapes use. */
    static Set<String> withParts(Scene scene, Set<String> given) {
        Set<String> names = new HashSet<>();
        given.forEach(name -> note(scene, new ShapeDef.Named(name), names));
        return names;
    }

    private static ShapeDef note(Scene scene, ShapeDef shape, Set<String> names) {
        return Shapes.mapParts(shape, part -> {
            if (part instanceof ShapeDef.Named named && names.add(named.name())) {
                note(scene, Objects.requireNonNull(scene.shapes().get(named.name())), names);
            }
            return part;
        });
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
