package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Lists what a document holds that no reader took. It runs last, so that nothing is dropped without a word. */
record UnreadParts(Document document, Map<Integer, Node> nodes, ImportedBodies imported, MeshReader meshes) {
    void report() throws SceneException {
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
            if (node.isCameraOrLight() && !imported.isMarker(node)) {
                document.transfer.lost(node.label(), "its camera or light");
            }
        }
        reportOutsideTheScene();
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
            document.transfer.lost(null, Numbers.count(outside, "node") + " outside the default scene");
        }
        long unplaced = IntStream.range(0, document.root.get("meshes").items().size())
                .filter(i -> !placed.get(i) && !meshes.wasRead(i))
                .count();
        if (unplaced > 0) {
            document.transfer.lost(null, unplaced + (unplaced == 1 ? " mesh" : " meshes") + " that no node shows");
        }
    }

    private int meshOf(JsonValue node) throws SceneException {
        return node.get("mesh").indexIn(document.root.get("meshes"));
    }
}
