package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Body;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The bodies that an import has made so far, and the nodes that they came from. */
final class ImportedBodies {
    final UniqueNames ids = new UniqueNames("-");
    final Map<String, Body> bodies = new LinkedHashMap<>();
    private final Map<String, Node> owners = new HashMap<>();
    private final Map<Node, String> bodyAtNode = new HashMap<>();
    private final Set<Node> markers = new HashSet<>();
    private final Set<Node> used = new HashSet<>();

    void add(Node owner, Body body) {
        bodies.put(body.id(), body);
        owners.put(body.id(), owner);
        bodyAtNode.putIfAbsent(owner, body.id());
        use(owner);
    }

    /** Notes that the node has a meaning, and so is neither a marker nor a group. */
    void use(Node node) {
        used.add(node);
    }

    void addMarker(Node node) {
        markers.add(node);
    }

    boolean isMarker(Node node) {
        return markers.contains(node);
    }

    boolean isUsed(Node node) {
        return used.contains(node);
    }

    @Nullable
    Node ownerOf(Body body) {
        return owners.get(body.id());
    }

    /** The body whose frame is this node. */
    @Nullable
    Body at(@Nullable Node node) {
        return bodies.get(bodyAtNode.get(node));
    }

    /** For each node that is a body's or lies under one, the id of the nearest such body. */
    Map<Node, String> holders(Collection<Node> parentsFirst) {
        Map<Node, String> holders = new HashMap<>();
        for (Node node : parentsFirst) {
            String id = bodyAtNode.containsKey(node) ? bodyAtNode.get(node) : holders.get(node.parent);
            if (id != null) {
                holders.put(node, id);
            }
        }
        return holders;
    }
}
