package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.SceneException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns collision filters into layers and masks. Each set of collision systems that a collider is in becomes a layer.
 *
 * <p>The rule is that of the extension's reference loader: a filter accepts a collider if it allows any one of its systems,
 * and a collider that names no system is in all of them.
 */
final class FilterReader {
    private static final int MAX_LAYERS = 64;
    private static final Set<String> EVERY_SYSTEM = Set.of();

    private final Document document;

    /** The name of the layer for each set of systems. */
    private final Map<Set<String>, String> layers = new LinkedHashMap<>();

    private final UniqueNames names = new UniqueNames("-");
    private final Map<Integer, Read> known = new HashMap<>();

    /** A filter's layer, which is null if there was no room for it, and its mask. */
    private record Read(@Nullable String layer, @Nullable List<String> mask) {}

    FilterReader(Document document, boolean anyUnfiltered) throws SceneException {
        this.document = document;
        Set<Set<String>> own = new LinkedHashSet<>();
        Set<Set<String>> named = new LinkedHashSet<>();
        for (JsonValue filter : document.physicsList("collisionFilters").items()) {
            own.add(systems(filter, "collisionSystems"));
            // A system that no collider is in may be meant for the game's queries.
            systems(filter, "collideWithSystems").forEach(system -> named.add(Set.of(system)));
            systems(filter, "notCollideWithSystems").forEach(system -> named.add(Set.of(system)));
        }
        Set<String> usual = Set.of(Layer.DEFAULT_NAME);
        layers.put(own.contains(usual) || named.contains(usual) ? usual : EVERY_SYSTEM, names.take(Layer.DEFAULT_NAME));
        if (anyUnfiltered) {
            addLayer(EVERY_SYSTEM);
        }
        own.forEach(this::addLayer);
        named.forEach(this::addLayer);
    }

    private static Set<String> systems(JsonValue filter, String key) throws SceneException {
        Set<String> systems = new LinkedHashSet<>(filter.get(key).texts());
        systems.remove("");
        return systems;
    }

    private void addLayer(Set<String> systems) {
        if (layers.size() < MAX_LAYERS) {
            layers.computeIfAbsent(systems, key -> names.take(key.isEmpty() ? "unfiltered" : String.join("+", key)));
        }
    }

    List<Layer> layers() {
        return layers.values().stream().map(Layer::of).toList();
    }

    Body apply(Body body, JsonValue reference) throws SceneException {
        if (reference.optionalIndex() < 0) {
            return body.withLayer(layers.getOrDefault(EVERY_SYSTEM, Layer.DEFAULT_NAME));
        }
        Read read = known.get(reference.count());
        if (read == null) {
            read = read(reference.in(document.physicsList("collisionFilters")));
            known.put(reference.count(), read);
        }
        if (read.layer == null) {
            document.transfer.rough(
                    body.id(),
                    "it is on the default layer, since its collision systems would be one layer more than the limit of 64");
        }
        return body.withLayer(Objects.requireNonNullElse(read.layer, Layer.DEFAULT_NAME))
                .withMask(read.mask);
    }

    private Read read(JsonValue filter) throws SceneException {
        Set<String> allowed = systems(filter, "collideWithSystems");
        Set<String> denied = systems(filter, "notCollideWithSystems");
        boolean listsAllowed = filter.has("collideWithSystems");
        List<String> mask = new ArrayList<>();
        layers.forEach((systems, layer) -> {
            boolean accepted = systems.isEmpty()
                    ? !(listsAllowed && allowed.isEmpty())
                    : systems.stream()
                            .anyMatch(
                                    system -> (!listsAllowed || allowed.contains(system)) && !denied.contains(system));
            if (accepted) {
                mask.add(layer);
            }
        });
        return new Read(
                layers.get(systems(filter, "collisionSystems")),
                mask.size() == layers.size() ? null : List.copyOf(mask));
    }
}
