package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A node of the scene that is being imported. */
final class Node {
    final JsonValue json;
    final int index;
    final @Nullable Node parent;
    final Affine world;

    /** The node's entry for the physics extension. */
    final JsonValue physics;

    /** The nearest node with a motion, of itself and those above it. */
    final @Nullable Node mover;

    /** The root of the node's tree, which may be the node itself. */
    final Node top;

    /** Empty if it has none. */
    final String name;

    /** Whether its extras have become some item's properties. */
    boolean extrasRead;

    private Node(Document document, int index, JsonValue json, @Nullable Node parent) throws SceneException {
        this.json = json;
        this.index = index;
        this.parent = parent;
        this.name = json.get("name").text();
        this.physics = json.extension(Objects.requireNonNullElse(document.dialect, Dialect.KHR).bodies);
        this.world = above(document).times(local(json));
        for (Vec3 column : List.of(world.origin(), world.x(), world.y(), world.z())) {
            LimitCounter.requireInRange(column, json);
        }
        this.mover = physics.has("motion") ? this : parent == null ? null : parent.mover;
        this.top = parent == null ? this : parent.top;
    }

    /** The nodes of the file's default scene, by their number, each before its children. */
    static Map<Integer, Node> all(Document document) throws SceneException {
        record Pending(JsonValue reference, @Nullable Node parent) {}
        JsonValue list = document.root.get("nodes");
        Map<Integer, Node> nodes = new LinkedHashMap<>();
        Deque<Pending> pending = new ArrayDeque<>();
        Set<Integer> seen = new HashSet<>();
        for (JsonValue root : roots(document)) {
            pending.add(new Pending(once(root, list, seen), null));
        }
        while (!pending.isEmpty()) {
            Pending next = pending.pop();
            Node node = new Node(document, next.reference.indexIn(list), next.reference.in(list), next.parent);
            nodes.put(node.index, node);
            List<JsonValue> children = node.json.get("children").items();
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.push(new Pending(once(children.get(i), list, seen), node));
            }
        }
        if (document.root.get("scenes").items().isEmpty()
                && nodes.size() < list.items().size()) {
            int unseen = IntStream.iterate(0, i -> i + 1)
                    .filter(i -> !seen.contains(i))
                    .findFirst()
                    .orElseThrow();
            throw list.items().get(unseen).error("it is in a cycle of parents, or under one");
        }
        return nodes;
    }

    /** The reference, unless an earlier one named the same node. */
    static JsonValue once(JsonValue reference, JsonValue nodes, Set<Integer> seen) throws SceneException {
        int index = reference.indexIn(nodes);
        if (!seen.add(index)) {
            throw reference.error("nodes[" + index + "] has two parents, or is in a cycle");
        }
        return reference;
    }

    private static List<JsonValue> roots(Document document) throws SceneException {
        JsonValue root = document.root;
        List<JsonValue> scenes = root.get("scenes").items();
        if (scenes.size() > 1) {
            document.transfer.lost(null, Transfer.count(scenes.size() - 1, "scene") + " besides the default one");
        }
        if (!scenes.isEmpty() || root.has("scene")) {
            return (root.has("scene") ? root.get("scene").in(root.get("scenes")) : scenes.get(0))
                    .get("nodes")
                    .items();
        }
        BitSet children = new BitSet();
        for (JsonValue node : root.get("nodes").items()) {
            for (JsonValue child : node.get("children").items()) {
                children.set(child.indexIn(root.get("nodes")));
            }
        }
        ArrayNode parentless = JsonNodeFactory.instance.arrayNode();
        IntStream.range(0, root.get("nodes").node.size())
                .filter(i -> !children.get(i))
                .forEach(parentless::add);
        return new JsonValue(parentless, document.transfer).items();
    }

    /** The transform from the parent's frame to the world. */
    Affine above(Document document) {
        double scale = document.scale();
        return parent == null ? Affine.scaling(new Vec3(scale, scale, scale)) : parent.world;
    }

    /** The transform from a node's frame to its parent's. */
    static Affine local(JsonValue node) throws SceneException {
        if (node.has("matrix")) {
            return matrix(node.get("matrix").numbers(new double[16]), 0);
        }
        return Affine.of(new Pose(node.get("translation").vector(0), rotation(node)))
                .times(Affine.scaling(node.get("scale").vector(1)));
    }

    static Quat rotation(JsonValue node) throws SceneException {
        return unit(node.get("rotation").numbers(0, 0, 0, 1), 0, node.get("rotation"));
    }

    static Quat unit(double[] xyzw, int at, JsonValue place) throws SceneException {
        Quat unit = new Quat(xyzw[at], xyzw[at + 1], xyzw[at + 2], xyzw[at + 3]).normalized();
        if (!(Math.abs(unit.times(unit.inverse()).w() - 1) < 1e-6)) {
            throw place.error("a rotation must be a quaternion of length 1");
        }
        return unit;
    }

    /** The transform of 16 numbers, column by column. */
    static Affine matrix(double[] values, int at) {
        return new Affine(column(values, at), column(values, at + 4), column(values, at + 8), column(values, at + 12));
    }

    private static Vec3 column(double[] values, int at) {
        return new Vec3(values[at], values[at + 1], values[at + 2]);
    }

    /**
     * A direction of the node's frame, in the frame of its pose. The pose of a mirrored node has its X reversed.
     *
     * @param turning whether it is the axis of a turn, which a mirror also sends the other way round
     */
    Vec3 unmirrored(Vec3 direction, boolean turning) {
        return world.mirrors() ? direction.with(0, -direction.x()).times(turning ? -1 : 1) : direction;
    }

    /** A direction of the node's frame in the world, with its length kept. */
    Vec3 direction(Vec3 direction, boolean turning) {
        return world.pose().rotation().rotate(unmirrored(direction, turning));
    }

    boolean isCameraOrLight() throws SceneException {
        return json.has("camera") || json.extension("KHR_lights_punctual").exists();
    }

    /** For a node that has a mesh: its label, or the mesh's name if the node has none. */
    String meshLabel(Document document) throws SceneException {
        String meshName =
                json.get("mesh").in(document.root.get("meshes")).get("name").text();
        return name.isEmpty() && !meshName.isEmpty() ? meshName : label();
    }

    /** Its name, or one made from its number. */
    String label() {
        return name.isEmpty() ? "node-" + index : name;
    }
}
