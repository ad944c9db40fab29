package dev.plumbline.debug.capture;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.JointId;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.debug.recording.WorldRows;
import dev.plumbline.scene.Layer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gives the parts of a game's world, whose names may be empty or repeated, the unique ids of a scene. */
final class SceneIds implements WorldRows.Names {
    private final List<String> givenLayers;
    private final Map<Integer, String> layers = new TreeMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();
    /** A removed body stays, since a restored snapshot may bring it back. */
    private final Map<BodyId, String> bodies = new HashMap<>();

    private final Map<JointId, String> joints = new HashMap<>();
    private final Map<String, String> groups = new HashMap<>();
    private final Map<String, String> queries = new HashMap<>();

    private final Map<String, String> colors = new HashMap<>();
    private final Tap tap;

    private long namedLayers;

    static void requireLayerNames(List<String> layerNames) {
        if (layerNames.size() > Long.SIZE
                || layerNames.contains("")
                || Set.copyOf(layerNames).size() < layerNames.size()) {
            throw new IllegalArgumentException(
                    "layerNames must be at most 64 different names, none empty, but is " + layerNames);
        }
    }

    SceneIds(List<String> layerNames, Tap tap) {
        this.tap = tap;
        requireLayerNames(layerNames);
        givenLayers = List.copyOf(layerNames);
        for (int layer = 0; layer < Long.SIZE; layer++) {
            if (layer == 0 || layer < layerNames.size() || tap.layer(layer) != null) {
                layer(layer);
            }
        }
    }

    /** A second "crate" is "crate #2". */
    private String unique(String name, String unnamed) {
        String stem = name.isEmpty() ? unnamed : name;
        String id;
        do {
            int count = repeats.merge(stem, 1, Integer::sum);
            id = count == 1 ? stem : stem + " #" + count;
        } while (!taken.add(id));
        return id;
    }

    @Override
    public String body(BodyId body) {
        return bodies.computeIfAbsent(body, added -> unique(body.name(), "body"));
    }

    /** Null for a body that the recording never had. */
    @Nullable
    String known(BodyId body) {
        return bodies.get(body);
    }

    String joint(JointId joint) {
        return joints.computeIfAbsent(joint, added -> unique(joint.name(), "joint"));
    }

    Set<BodyId> namedBodies() {
        return bodies.keySet();
    }

    Set<JointId> namedJoints() {
        return joints.keySet();
    }

    /** Frees a body's id, and gives it. */
    String forget(BodyId body) {
        return free(Objects.requireNonNull(bodies.remove(body)));
    }

    String forget(JointId joint) {
        return free(Objects.requireNonNull(joints.remove(joint)));
    }

    /** A name that was repeated keeps its count, so that a later bullet never has a lower number. */
    private String free(String id) {
        taken.remove(id);
        repeats.remove(id, 1);
        return id;
    }

    String group(String name) {
        return groups.computeIfAbsent(name, added -> unique(name, "group"));
    }

    /** The id of the query of this name that is the nth of its tick, from 1. */
    String query(String name, int nth) {
        return queries.computeIfAbsent(nth + " " + name, added -> unique(name, "query"));
    }

    /** Asking makes a layer known. */
    @Override
    public String layer(int layer) {
        namedLayers |= 1L << layer;
        String name = layers.get(layer);
        return name == null ? learn(layer) : name;
    }

    /** The recorder's own names come before those in the world's journal. */
    private String learn(int layer) {
        Facts.OfLayer facts = tap.layer(layer);
        String name = facts != null ? facts.name() : layer == 0 ? Layer.DEFAULT_NAME : "layer " + layer;
        while (givenLayers.contains(name) || layers.containsValue(name)) {
            name += "'";
        }
        name = layer < givenLayers.size() ? givenLayers.get(layer) : name;
        layers.put(layer, name);
        if (facts != null && facts.rgb() >= 0) {
            colors.put(name, String.format(Locale.ROOT, "#%06x", facts.rgb()));
        }
        return name;
    }

    /** A known layer, with the colour that it had when it became known. */
    Layer described(String name) {
        return new Layer(name, colors.get(name));
    }

    @Override
    public long namedLayers() {
        return namedLayers;
    }

    /** The layers that have been named or used, by number. */
    Map<Integer, String> knownLayers() {
        return layers;
    }

    /** The known layers among some, or null if they are all that there can be. */
    @Nullable
    List<String> mask(long bits) {
        return bits == -1L ? null : layers(bits);
    }

    List<String> layers(long bits) {
        return layers.entrySet().stream()
                .filter(layer -> (bits >>> layer.getKey() & 1) != 0)
                .map(Map.Entry::getValue)
                .toList();
    }
}
