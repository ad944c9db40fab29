package dev.plumbline.scene.edit;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Puts fitted shapes into a scene. Bodies that shared a named mesh share its collider, which takes over the name once
 * nothing uses the mesh.
 */
public final class FitEdit {
    private record Replacement(String name, ShapeDef shape) {}

    private final Scene before;
    private final IdAllocator shapeNames;
    private final Map<Replacement, String> named = new LinkedHashMap<>();

    FitEdit(Scene before) {
        this.before = before;
        shapeNames = new IdAllocator(before.shapes()::containsKey);
    }

    /**
     * Gives each target its shape. The result's ids are those of the colliders, in the same order.
     *
     * @param keepsLooks whether a body's own meshes stay as art that rides on it, if it has none yet
     */
    public static EditResult apply(Scene scene, List<FitTarget> targets, List<ShapeDef> shapes, boolean keepsLooks) {
        return new FitEdit(scene).complete(scene, targets, shapes, keepsLooks);
    }

    /** The same, for a scene in which this edit may have reshaped other bodies already. */
    EditResult complete(Scene scene, List<FitTarget> targets, List<ShapeDef> shapes, boolean keepsLooks) {
        IdAllocator ids = new IdAllocator(scene);
        Set<String> hasArt = new HashSet<>();
        scene.bodies().stream().filter(Body::reference).forEach(art -> hasArt.add(art.parent()));
        List<Body> changed = new ArrayList<>();
        List<String> colliders = new ArrayList<>();
        for (int i = 0; i < targets.size(); i++) {
            Body body = targets.get(i).body();
            Body collider = reshaped(body, shapes.get(i));
            if (body.reference()) {
                collider = beside(body, ids.fresh(body.id() + "-collider"), collider.shape());
                // Art that rides on a character or a sensor goes on doing so, and a part cannot leave its instance.
                if (body.parent() == null && scene.instanceOf(body.id()) == null) {
                    changed.add(body.withParent(collider.id()));
                }
            } else if (keepsLooks && !targets.get(i).fromArt() && !hasArt.contains(body.id())) {
                changed.add(beside(body, ids.fresh(body.id() + "-art"), body.shape())
                        .withReference(true)
                        .withParent(body.id()));
            }
            changed.add(collider);
            colliders.add(collider.id());
        }
        return new EditResult(finish(SceneItems.withAll(withNames(scene), changed)), colliders);
    }

    private static Body beside(Body body, String id, ShapeDef shape) {
        return Body.of(id, shape)
                .withPosition(body.startPosition())
                .withRotation(body.startRotation())
                .withLayer(body.layer())
                .withGroup(body.group());
    }

    Body reshaped(Body body, ShapeDef shape) {
        if (body.shape() instanceof ShapeDef.Named old) {
            return body.withShape(new ShapeDef.Named(named.computeIfAbsent(
                    new Replacement(old.name(), shape), key -> shapeNames.fresh(old.name() + "-fit"))));
        }
        return body.withShape(shape);
    }

    /** The scene with the shapes that {@link #reshaped} has named. */
    Scene withNames(Scene scene) {
        Map<String, ShapeDef> shapes = new LinkedHashMap<>(scene.shapes());
        named.forEach((replacement, name) -> shapes.put(name, replacement.shape));
        return named.isEmpty() ? scene : scene.withShapes(shapes);
    }

    /** Drops the named shapes that have lost their last user. */
    private Scene finish(Scene edited) {
        if (before.shapes().isEmpty()) {
            return edited;
        }
        Set<String> lost = NamedShapes.used(before);
        lost.removeAll(NamedShapes.used(edited));
        // A shape that nothing used may still be made of one of these.
        Set<String> spare = new HashSet<>(edited.shapes().keySet());
        spare.removeAll(lost);
        lost.removeAll(NamedShapes.withParts(edited, spare));
        Map<String, String> heirs = new HashMap<>();
        named.forEach((replacement, name) -> {
            if (lost.contains(replacement.name)) {
                heirs.putIfAbsent(replacement.name, name);
            }
        });
        Map<String, String> renames = new HashMap<>();
        heirs.forEach((old, heir) -> renames.put(heir, old));
        Map<String, ShapeDef> shapes = new LinkedHashMap<>();
        edited.shapes().forEach((name, shape) -> {
            if (heirs.containsKey(name)) {
                shapes.put(name, edited.resolve(new ShapeDef.Named(heirs.get(name))));
            } else if (!lost.contains(name) && !renames.containsKey(name)) {
                shapes.put(name, shape);
            }
        });
        return NamedShapes.mapNames(edited, name -> new ShapeDef.Named(renames.getOrDefault(name, name)))
                .withShapes(shapes);
    }
}
