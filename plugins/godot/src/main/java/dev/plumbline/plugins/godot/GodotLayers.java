package dev.plumbline.plugins.godot;

import dev.plumbline.core.BodyType;
import dev.plumbline.plugins.support.CollisionFilter;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns layers, masks and the matrix into Godot's bits. There one mask is enough for a pair to meet, so a layer is taken out of a
 * mask when its own bodies all refuse.
 */
final class GodotLayers {
    private static final int BITS = 32;

    private final List<String> names;
    private final Transfer transfer;

    /** The solid bodies and the characters, which solids meet; and those of them that can move, which sensors see. */
    private final Members solids = new Members();

    private final Members movers = new Members();

    /** Counts the members of each layer, and those of them that accept each other layer. */
    private static final class Members {
        private final Map<String, Integer> onLayer = new HashMap<>();
        private final Map<List<String>, Integer> accepting = new HashMap<>();

        void add(String layer, List<String> accepted) {
            onLayer.merge(layer, 1, Integer::sum);
            accepted.forEach(other -> accepting.merge(List.of(layer, other), 1, Integer::sum));
        }
    }

    GodotLayers(Scene scene, Transfer transfer) {
        this.names = scene.layerNames();
        this.transfer = transfer;
        for (Body body : scene.bodies()) {
            if (!body.sensor()) {
                solids.add(body.layer(), CollisionFilter.of(scene, body).meets());
                if (body.type() != BodyType.STATIC) {
                    movers.add(body.layer(), body.mask() == null ? names : body.mask());
                }
            }
        }
        scene.characters().forEach(character -> {
            solids.add(character.layer(), CollisionFilter.of(scene, character).meets());
            movers.add(character.layer(), character.mask() == null ? names : character.mask());
        });
        if (names.size() > 1) {
            transfer.rough(
                    null, "the names of the layers are the root's metadata, since Godot keeps them in the project");
        }
        if (names.size() > BITS) {
            transfer.rough(
                    null,
                    "the layers " + String.join(", ", names.subList(BITS - 1, names.size()))
                            + " share the last of Godot's 32 layers, so a mask that has one of them has all");
        }
    }

    void set(Section node, String id, CollisionFilter filter, boolean sensor) {
        Members others = sensor ? movers : solids;
        List<String> divided = new ArrayList<>();
        long mask = 0;
        for (String layer : filter.meets()) {
            int all = others.onLayer.getOrDefault(layer, 0);
            int willing = others.accepting.getOrDefault(List.of(layer, filter.layer()), 0);
            // A layer with no members stays in, for what the game adds.
            if (willing > 0 || all == 0) {
                mask |= bit(layer);
            }
            if (willing > 0 && willing < all) {
                divided.add(layer);
            }
        }
        if (!divided.isEmpty()) {
            String where = divided.size() <= 3 ? String.join(", ", divided) : divided.size() + " layers";
            transfer.rough(
                    id,
                    "it also " + (sensor ? "sees" : "meets") + " the bodies on " + where + " whose masks leave it out");
        }
        if (sensor && filter.meets().stream().anyMatch(this::hasStatics)) {
            transfer.rough(null, "under Jolt Physics, an area also reports the static bodies that its mask has");
        }
        node.set("collision_layer", Long.toString(bit(filter.layer()))).set("collision_mask", Long.toString(mask));
    }

    private boolean hasStatics(String layer) {
        return solids.onLayer.getOrDefault(layer, 0) > movers.onLayer.getOrDefault(layer, 0);
    }

    private long bit(String layer) {
        return 1L << Math.min(names.indexOf(layer), BITS - 1);
    }
}
