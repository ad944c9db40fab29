package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.SceneException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns collision filters into layers and masks. A collider's first collision system becomes its layer. */
final class FilterReader {
    private static final int MAX_LAYERS = 64;

    private final Document document;
    private final Set<String> layers = new LinkedHashSet<>(List.of(Layer.DEFAULT_NAME));

    /** For each layer, the collision systems of the colliders that are on it. */
    private final Map<String, Set<String>> systems = new HashMap<>();

    private final Map<Integer, Read> known = new HashMap<>();

    /** A filter's layer and mask, and what to tell the user, which may be nothing. */
    private record Read(String layer, @Nullable List<String> mask, String note) {}

    FilterReader(Document document) throws SceneException {
        this.document = document;
        List<JsonValue> filters = document.physicsList("collisionFilters").items();
        for (JsonValue filter : filters) {
            List<String> own = names(filter, "collisionSystems");
            own.stream().limit(1).forEach(this::addLayer);
            systems.computeIfAbsent(layer(own), key -> new HashSet<>()).addAll(own);
        }
        // A system that no collider is in may be meant for the game's queries.
        for (JsonValue filter : filters) {
            names(filter, "collideWithSystems").forEach(this::addLayer);
            names(filter, "notCollideWithSystems").forEach(this::addLayer);
        }
    }

    private static List<String> names(JsonValue filter, String key) throws SceneException {
        return filter.get(key).texts().stream().filter(name -> !name.isEmpty()).toList();
    }

    private void addLayer(String name) {
        if (layers.size() < MAX_LAYERS) {
            layers.add(name);
        }
    }

    private String layer(List<String> own) {
        return !own.isEmpty() && layers.contains(own.get(0)) ? own.get(0) : Layer.DEFAULT_NAME;
    }

    List<Layer> layers() {
        return layers.stream().map(Layer::of).toList();
    }

    Body apply(Body body, JsonValue reference) throws SceneException {
        if (reference.optionalIndex() < 0) {
            return body;
        }
        Read read = known.get(reference.count());
        if (read == null) {
            read = read(reference.in(document.physicsList("collisionFilters")));
            known.put(reference.count(), read);
        }
        if (!read.note.isEmpty()) {
            document.transfer.rough(body.id(), read.note);
        }
        return body.withLayer(read.layer).withMask(read.mask);
    }

    private Read read(JsonValue filter) throws SceneException {
        List<String> own = names(filter, "collisionSystems");
        String layer = layer(own);
        String note = own.isEmpty() || own.equals(List.of(layer))
                ? ""
                : "its collision systems " + Texts.excerpt(String.join(", ", own)) + " are the one layer " + layer;
        Set<String> allowed = new HashSet<>(names(filter, "collideWithSystems"));
        Set<String> denied = new HashSet<>(names(filter, "notCollideWithSystems"));
        boolean listsAllowed = filter.has("collideWithSystems");
        List<String> mask = layers.stream()
                .filter(other -> !listsAllowed || holdsAny(other, allowed))
                .filter(other -> !holdsAny(other, denied))
                .toList();
        return new Read(layer, mask.size() == layers.size() ? null : mask, note);
    }

    private boolean holdsAny(String layer, Set<String> wanted) {
        return wanted.contains(layer) || wanted.stream().anyMatch(systems.getOrDefault(layer, Set.of())::contains);
    }
}
