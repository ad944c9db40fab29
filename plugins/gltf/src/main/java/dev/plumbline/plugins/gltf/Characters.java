package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.Set;

/** Characters travel as empty nodes, with their keys from the scene file in the extras. */
final class Characters {
    private static final String KEY = "character";

    private Characters() {}

    static void write(Scene scene, SceneCharacter character, ObjectNode node) {
        SceneCharacter keys =
                character.withPosition(Vec3.ZERO).withRotation(Rotation.NONE).withProperties(null);
        try {
            JsonNode file = JsonValue.MAPPER.readTree(
                    SceneFiles.toJson(Scene.empty().withLayers(scene.layers()).with(keys)));
            Extras.ours(node).set(KEY, ((ObjectNode) file.path("characters").get(0)).without("id"));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean isCharacter(Node node) throws SceneException {
        return Extras.ours(node.json).has(KEY);
    }

    /** The scene with the character of a node that stands where the marker does, and with any layers that only it names. */
    static Scene add(Scene scene, Node node, Marker place) throws SceneException {
        JsonValue keys = Extras.ours(node.json).get(KEY);
        Set<String> layers = new LinkedHashSet<>(scene.layerNames());
        layers.addAll(keys.get("mask").texts());
        if (keys.has("layer")) {
            layers.add(keys.get("layer").text());
        }
        ObjectNode file =
                DocumentWriter.object().put("format", "plumbline-scene").put("version", 1);
        layers.forEach(file.putArray("layers")::add);
        file.putArray("characters").add(keys.node.<ObjectNode>deepCopy().put("id", place.id()));
        SceneCharacter character;
        try {
            character = SceneFiles.parse(file.toString(), "the character")
                    .characters()
                    .get(0);
        } catch (SceneException e) {
            throw keys.error(String.valueOf(e.getMessage()));
        }
        return scene.withLayers(layers.stream().map(Layer::of).toList())
                .with(character
                        .withPosition(place.position())
                        .withRotation(place.rotation())
                        .withProperties(place.properties()));
    }
}
