package dev.plumbline.plugins.godot;

import dev.plumbline.plugins.support.CollisionFilter;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Transfer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Turns layers, masks and the matrix into Godot's bits. A pair collides there if either mask matches, so a layer is
 * taken out of a mask when its own bodies all refuse.
 */
final class GodotLayers {
    private static final int BITS = 32;

    private final List<String> names;
    private final Transfer transfer;
    private final Map<String, Set<CollisionFilter>> solidsByLayer = new HashMap<>();

    GodotLayers(Scene scene, Transfer transfer) {
        this.names = scene.layerNames();
        this.transfer = transfer;
        Stream.concat(
                        scene.bodies().stream()
                                .filter(body -> !body.sensor())
                                .map(body -> CollisionFilter.of(scene, body)),
                        scene.characters().stream().map(character -> CollisionFilter.of(scene, character)))
                .forEach(filter -> solidsByLayer
                        .computeIfAbsent(filter.layer(), key -> new HashSet<>())
                        .add(filter));
        if (names.size() > 1) {
            transfer.rough(
                    null, "the names of the layers are the root's metadata, since Godot keeps them in the project");
        }
    }

    void set(Tscn.Section node, String id, CollisionFilter filter, boolean sensor) {
        long mask = 0;
        for (String layer : filter.meets()) {
            Set<CollisionFilter> others = sensor ? Set.of() : solidsByLayer.getOrDefault(layer, Set.of());
            long willing = others.stream().filter(filter::collidesWith).count();
            if (willing > 0 || others.isEmpty()) {
                mask |= bit(layer);
            }
            if (willing > 0 && willing < others.size()) {
                transfer.rough(id, "it also meets the bodies of the layer " + layer + " whose masks leave it out");
            }
        }
        if (names.size() > BITS && names.indexOf(filter.layer()) >= BITS - 1) {
            transfer.rough(id, "its layer " + filter.layer() + " shares the last of Godot's 32 layers with others");
        }
        node.set("collision_layer", Long.toString(bit(filter.layer()))).set("collision_mask", Long.toString(mask));
    }

    private long bit(String layer) {
        return 1L << Math.min(names.indexOf(layer), BITS - 1);
    }
}
