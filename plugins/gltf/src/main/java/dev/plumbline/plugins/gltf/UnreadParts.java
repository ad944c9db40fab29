package dev.plumbline.plugins.gltf;

import dev.plumbline.core.BodyType;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Lists what a document holds that no reader took. It runs last, so that nothing is dropped without a word. */
record UnreadParts(Document document, Map<Integer, Node> nodes, ImportedBodies imported, MeshReader meshes) {
    void report(PathReader paths) throws SceneException {
        // The meshes and materials of our own exports only show the colliders.
        boolean foreign = document.isForeign();
        if (document.dialect != null) {
            reportVisibleMeshes(foreign);
        }
        if (foreign && document.root.has("materials") && !document.transfer.withArt()) {
            document.transfer.lost(null, "materials and textures, which collision has no use for");
        }
        for (Node node : nodes.values()) {
            if (!node.extrasRead && Extras.read(node) != null) {
                document.transfer.lost(node.label(), "its extras, since the node is no body, joint, marker or group");
            }
            if (node.physics.has("type")
                    || node.json.extension(Dialect.OMI.shapes).exists()) {
                document.transfer.lost(node.label(), "its body or shape, which is in a form from before Godot 4.3");
            }
            if (node.isCameraOrLight() && !imported.isMarker(node)) {
                document.transfer.lost(node.label(), "its camera or light");
            }
        }
        reportLeftBehind(paths);
        reportOutsideTheScene();
    }

    /** A marker cannot ride on anything, and a solid body cannot ride on a dynamic one. */
    private void reportLeftBehind(PathReader paths) {
        Map<Node, String> holders = imported.holders(nodes.values());
        for (Node node : nodes.values()) {
            Body above = imported.bodies.get(holders.get(node.parent));
            Body own = imported.at(node);
            boolean carried = above != null
                    && (above.type() == BodyType.DYNAMIC || above.spin().length() > 0 || above.path() != null);
            boolean stays = own == null
                    ? imported.isMarker(node) && (carried || paths.isAnimated(node))
                    : carried && own.type() == BodyType.STATIC && node != node.mover;
            if (stays) {
                document.transfer.rough(
                        own == null ? node.label() : own.id(), "it stays where it is placed, though its node moves");
            }
        }
    }

    /** In a file with physics, the colliders give the shapes, and the nodes' meshes are only for show. */
    private void reportVisibleMeshes(boolean foreign) throws SceneException {
        Transfer transfer = document.transfer;
        Map<Node, String> holders = imported.holders(nodes.values());
        for (Node node : nodes.values()) {
            boolean dropped = node.json.has("mesh") && !transfer.withArt();
            if (dropped && !holders.containsKey(node)) {
                transfer.lost(node.label(), "a visible mesh that has no collider");
            } else if (dropped && foreign && !meshes.wasRead(meshOf(node.json))) {
                transfer.lost(null, "the visible meshes of bodies, which have their colliders' shapes");
            }
            if (node.physics.has("motion") && !imported.isUsed(node)) {
                transfer.lost(node.label(), "its motion, since it has no collider");
            }
        }
    }

    private void reportOutsideTheScene() throws SceneException {
        List<JsonValue> all = document.root.get("nodes").items();
        BitSet placed = new BitSet();
        int outside = 0;
        for (int i = 0; i < all.size(); i++) {
            outside += nodes.containsKey(i) || document.geometryNodes.get(i) ? 0 : 1;
            if (all.get(i).has("mesh")) {
                placed.set(meshOf(all.get(i)));
            }
        }
        if (outside > 0) {
            document.transfer.lost(null, Transfer.count(outside, "node") + " outside the default scene");
        }
        long unplaced = IntStream.range(0, document.root.get("meshes").items().size())
                .filter(i -> !placed.get(i) && !meshes.wasRead(i))
                .count();
        if (unplaced > 0) {
            document.transfer.lost(null, Transfer.count(unplaced, "mesh") + " that no node shows");
        }
    }

    private int meshOf(JsonValue node) throws SceneException {
        return node.get("mesh").indexIn(document.root.get("meshes"));
    }
}
