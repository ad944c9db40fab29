package dev.plumbline.debug.capture;

import dev.plumbline.core.internal.tap.Form;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.shape.EngineShapes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gives a game's shapes as a scene's. All but the primitives get a name, so that each is stored once. */
final class ShapeTable {
    private final Map<Form, ShapeDef> named = new HashMap<>();
    private final Map<String, ShapeDef> fresh = new LinkedHashMap<>();
    private final Map<String, ShapeDef> defined = new HashMap<>();

    /** The names that have been used since the last sweep. */
    private final Set<String> used = new HashSet<>();

    private int count;

    ShapeDef of(Form form) {
        ShapeDef known = named.get(form);
        if (known != null) {
            keep(known);
            return known;
        }
        ShapeDef shape = EngineShapes.fromEngine(form, this::of);
        if (shape instanceof ShapeDef.Box
                || shape instanceof ShapeDef.Sphere
                || shape instanceof ShapeDef.Capsule
                || shape instanceof ShapeDef.Cylinder) {
            return shape;
        }
        ShapeDef.Named name = new ShapeDef.Named("shape-" + ++count);
        defined.put(name.name(), shape);
        used.add(name.name());
        fresh.put(name.name(), shape);
        named.put(form, name);
        return name;
    }

    /** Keeps a shape and its parts through the next sweep. */
    void keep(ShapeDef shape) {
        Shapes.mapParts(shape, part -> {
            if (part instanceof ShapeDef.Named name && used.add(name.name())) {
                keep(Objects.requireNonNull(defined.get(name.name())));
            }
            return part;
        });
    }

    /** Forgets the shapes that have been neither asked for nor kept since the last sweep, and gives their names. */
    List<String> sweep() {
        List<String> unused =
                defined.keySet().stream().filter(name -> !used.contains(name)).toList();
        defined.keySet().retainAll(used);
        named.values().removeIf(shape -> shape instanceof ShapeDef.Named name && !used.contains(name.name()));
        used.clear();
        return unused;
    }

    boolean hasFresh() {
        return !fresh.isEmpty();
    }

    /** Those that have got their names since the last call. */
    Map<String, ShapeDef> takeFresh() {
        Map<String, ShapeDef> taken = new LinkedHashMap<>(fresh);
        fresh.clear();
        return taken;
    }
}
