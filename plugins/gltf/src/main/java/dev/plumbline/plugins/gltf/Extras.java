package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.SceneException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * A node's extras are its item's properties, which Blender and Godot show as custom ones. What cannot stand there as it
 * is goes under the key {@code plumbline}.
 */
final class Extras {
    /** Under our key, it marks a node whose mesh is art, and not the picture of a collider. */
    static final String ART = "art";

    /** Under our key on a sensor's node. */
    static final String KILL_ZONE = "killZone";

    /** Under our key on the scene: the id to follow, and the radius. */
    static final String STREAMING = "streaming";

    /** Under our key, it marks the node of a joint that stands on the joint's first body. */
    static final String ON_FIRST_BODY = "onFirstBody";

    private static final String OURS = "plumbline";
    private static final String PROPERTIES = "properties";

    private Extras() {}

    static void write(Item item, ObjectNode node) {
        FreeJson properties = item.properties();
        if (properties == null) {
            return;
        }
        try {
            JsonNode value = JsonValue.MAPPER.readTree(properties.text());
            if (value.isObject() && !value.isEmpty() && !value.has(OURS)) {
                node.set("extras", value);
            } else {
                ours(node).set(PROPERTIES, value);
            }
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The place for what glTF has no field for. */
    static ObjectNode ours(ObjectNode node) {
        return node.withObjectProperty("extras").withObjectProperty(OURS);
    }

    static JsonValue ours(JsonValue node) throws SceneException {
        // Other programs' extras may be of any type.
        return node.get("extras").node.isObject() ? node.get("extras").get(OURS) : node.missing();
    }

    static @Nullable FreeJson read(Node node) throws SceneException {
        node.extrasRead = true;
        JsonNode value = node.json.node.path("extras");
        if (ours(node.json).has(PROPERTIES)) {
            value = ours(node.json).get(PROPERTIES).node;
        } else {
            value = value.isObject() ? value.<ObjectNode>deepCopy().without(OURS) : value;
            if (value.isMissingNode() || (value.isObject() && value.isEmpty())) {
                return null;
            }
        }
        try {
            return FreeJson.parse(value.toString());
        } catch (IllegalArgumentException e) {
            throw node.json.get("extras").error(String.valueOf(e.getMessage()));
        }
    }
}
