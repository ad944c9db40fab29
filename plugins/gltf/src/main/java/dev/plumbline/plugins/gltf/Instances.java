package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.scene.SceneException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Replaces the instances of {@code EXT_mesh_gpu_instancing} by child nodes, so that no reader has to know of them. */
final class Instances {
    static final String EXTENSION = "EXT_mesh_gpu_instancing";

    private static final List<String> FIELDS = List.of("translation", "rotation", "scale");

    private final JsonValue root;
    private final Accessors accessors;
    private final LimitCounter limits;

    private Instances(JsonValue root, Accessors accessors, LimitCounter limits) {
        this.root = root;
        this.accessors = accessors;
        this.limits = limits;
    }

    static void expand(JsonValue root, Accessors accessors, LimitCounter limits) throws SceneException {
        Instances instances = new Instances(root, accessors, limits);
        List<JsonValue> nodes = root.get("nodes").items();
        int inFile = nodes.size();
        for (int i = 0; i < inFile; i++) {
            JsonValue node = nodes.get(i);
            if (node.has("mesh") && node.extension(EXTENSION).exists()) {
                instances.expand(
                        node, node.extension(EXTENSION).get("attributes").required());
            }
        }
    }

    private void expand(JsonValue node, JsonValue attributes) throws SceneException {
        // These are checked while an error can still name the node that the file has.
        node.get("mesh").indexIn(root.get("meshes"));
        node.get("name").text();
        node.get("children").items();
        int count = count(attributes);
        limits.count(ImportLimit.OBJECTS, count, attributes);

        ObjectNode holder = (ObjectNode) node.node;
        List<ObjectNode> copies =
                Stream.generate(DocumentWriter::object).limit(count).toList();
        for (String key : List.of("name", "mesh", "extras")) {
            JsonNode value = key.equals("name") ? holder.get(key) : holder.remove(key);
            if (value != null) {
                copies.forEach(copy -> copy.set(key, value));
            }
        }
        for (String field : FIELDS) {
            JsonValue reference = attributes.get(field.toUpperCase(Locale.ROOT));
            if (reference.exists()) {
                place(copies, field, accessors.read(reference, field.equals("rotation") ? 4 : 3));
            }
        }
        ArrayNode all = (ArrayNode) root.get("nodes").node;
        copies.forEach(
                copy -> holder.withArrayProperty("children").add(all.add(copy).size() - 1));
    }

    private int count(JsonValue attributes) throws SceneException {
        Set<Integer> counts = new HashSet<>();
        for (Map.Entry<String, JsonNode> attribute : attributes.node.properties()) {
            counts.add(accessors.count(attributes.get(attribute.getKey())));
        }
        if (counts.size() != 1) {
            throw attributes.error("there must be at least one, and each must have the same count");
        }
        return counts.iterator().next();
    }

    private static void place(List<ObjectNode> copies, String field, double[] values) {
        for (int i = 0; i < copies.size(); i++) {
            int width = values.length / copies.size();
            copies.get(i).set(field, DocumentWriter.array(Arrays.copyOfRange(values, width * i, width * (i + 1))));
        }
    }
}
