package dev.plumbline.debug.capture;

import dev.plumbline.core.internal.tap.Form;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.shape.EngineShapes;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Gives a game's shapes as a scene's. All but the primitives get a name, so that each is stored once. */
final class ShapeTable {
    private final Map<Form, ShapeDef> named = new HashMap<>();
    private final Map<String, ShapeDef> fresh = new LinkedHashMap<>();

    ShapeDef of(Form form) {
        ShapeDef known = named.get(form);
        if (known != null) {
            return known;
        }
        ShapeDef shape = EngineShapes.fromEngine(form, this::of);
        if (shape instanceof ShapeDef.Box
                || shape instanceof ShapeDef.Sphere
                || shape instanceof ShapeDef.Capsule
                || shape instanceof ShapeDef.Cylinder) {
            return shape;
        }
        ShapeDef.Named name = new ShapeDef.Named("shape-" + (named.size() + 1));
        fresh.put(name.name(), shape);
        named.put(form, name);
        return name;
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
