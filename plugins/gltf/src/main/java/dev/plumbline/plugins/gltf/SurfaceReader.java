package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.Combine;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives bodies the friction and restitution of physics materials. */
final class SurfaceReader {
    private final Document document;
    private final Transfer transfer;

    /** Whether the materials' rule for each key is meant, and not just the nearest to having none. */
    private final Map<CombineKey, Boolean> ruledKeys = new EnumMap<>(CombineKey.class);

    private final Set<Double> unruledFrictions = new HashSet<>();
    private final Map<JsonNode, Integer> numbers = new HashMap<>();
    private final IdentityHashMap<JsonNode, Integer> seen = new IdentityHashMap<>();

    SurfaceReader(Document document) {
        this.document = document;
        this.transfer = document.transfer;
    }

    /** A number that is the same for equal items of a list, and -1 for no item. Some exporters write one for each collider. */
    int identity(JsonValue reference, String list) throws SceneException {
        return reference.optionalIndex() < 0
                ? -1
                : seen.computeIfAbsent(
                        reference.in(document.physicsList(list)).node,
                        item -> numbers.computeIfAbsent(item, first -> seen.size()));
    }

    Body apply(Body body, JsonValue reference) throws SceneException {
        if (reference.optionalIndex() < 0) {
            return body;
        }
        JsonValue material = reference.in(document.physicsList("physicsMaterials"));
        double friction = material.get("dynamicFriction").notNegative(body.friction());
        double restitution = material.get("restitution").notNegative(0);
        if (material.get("staticFriction").number(friction) != friction) {
            transfer.rough(body.id(), "its static friction is the same as its dynamic one");
        }
        if (restitution > 1) {
            transfer.rough(body.id(), "its restitution is 1, and not " + Numbers.text(restitution));
        }
        if (document.isForeign()) {
            reportOpenRules(body, material, friction, restitution);
        }
        return body.withFriction(friction)
                .withRestitution(Math.min(1, restitution))
                .withFrictionCombine(rule(body, material, CombineKey.FRICTION))
                .withRestitutionCombine(rule(body, material, CombineKey.RESTITUTION));
    }

    /** Where a material names no rule, each engine has its own. */
    private void reportOpenRules(Body body, JsonValue material, double friction, double restitution)
            throws SceneException {
        if (restitution > 0 && material.get(CombineKey.RESTITUTION.key).word().isEmpty()) {
            transfer.rough(
                    body.id(), "its material names no rule for restitution, so a pair has the larger of the two");
        }
        if (material.get(CombineKey.FRICTION.key).word().isEmpty()
                && unruledFrictions.add(friction)
                && unruledFrictions.size() > 1) {
            transfer.rough(
                    null,
                    "materials name no rule for friction, so a pair has the root of the product, and none if either has none");
        }
    }

    private @Nullable Combine rule(Body body, JsonValue material, CombineKey key) throws SceneException {
        if (!ruledKeys.containsKey(key)) {
            boolean ruled = document.isForeign();
            for (JsonValue each : document.physicsList("physicsMaterials").items()) {
                ruled |= !each.get(key.key).word().equals(CombineKey.word(key.usual))
                        || Extras.ours(each).get(key.key).flag();
            }
            ruledKeys.put(key, ruled);
        }
        String word = material.get(key.key).word();
        Combine rule = CombineKey.rule(word);
        if (rule == null && !word.isEmpty()) {
            transfer.lost(body.id(), "its " + key.key + " of \"" + word + "\", which is no known rule");
        }
        return ruledKeys.getOrDefault(key, false) ? rule : null;
    }
}
