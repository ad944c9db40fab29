package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Names the meshes and hulls that several bodies have, so that the scene file holds each once. */
final class SharedShapes {
    private final Map<ShapeDef, ShapeDef> distinct = new HashMap<>();
    private final IdentityHashMap<ShapeDef, ShapeDef> firsts = new IdentityHashMap<>();
    private final IdentityHashMap<ShapeDef, Integer> uses = new IdentityHashMap<>();
    private final IdentityHashMap<ShapeDef, ShapeDef.Named> names = new IdentityHashMap<>();
    private final Map<String, ShapeDef> shapes = new LinkedHashMap<>();
    private final UniqueNames free = new UniqueNames("-");

    private SharedShapes() {}

    static Scene named(Scene scene) {
        SharedShapes shared = new SharedShapes();
        for (Body body : scene.bodies()) {
            Leaves.local(scene, body).stream()
                    .map(Leaf::shape)
                    .filter(shape -> shape instanceof ShapeDef.Mesh || shape instanceof ShapeDef.Hull)
                    .forEach(shape -> shared.uses.merge(shared.first(shape), 1, Integer::sum));
        }
        Items<Body> bodies = scene.bodies()
                .map(body -> body.withShape(Shapes.mapParts(body.shape(), part -> shared.replaced(part, body.id()))));
        return scene.withBodies(bodies).withShapes(shared.shapes);
    }

    /** The first shape that equals this one. Each object is compared once, however many bodies have it. */
    private ShapeDef first(ShapeDef shape) {
        return firsts.computeIfAbsent(shape, key -> distinct.computeIfAbsent(key, same -> same));
    }

    private ShapeDef replaced(ShapeDef shape, String id) {
        if (uses.getOrDefault(first(shape), 0) < 2) {
            return shape;
        }
        ShapeDef.Named name = names.computeIfAbsent(first(shape), key -> new ShapeDef.Named(free.take(id)));
        shapes.put(name.name(), shape);
        return name;
    }
}
