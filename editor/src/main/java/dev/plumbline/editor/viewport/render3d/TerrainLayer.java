package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Terrain;
import dev.plumbline.scene.SceneCharacter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/** Keeps nodes for each of a picture's height fields, among those of its other solids. */
final class TerrainLayer {

    private final Picture picture;
    private final Pieces pieces;
    private final Affine sink;
    private final Mesher mesher = new Mesher();
    private Map<Key, TerrainNodes> shown = Map.of();
    private final TimeSlices slices = new TimeSlices();

    private record Key(String id, int leaf, boolean seeThrough) {}

    /** @param sink moves the ground's faces along the line of sight */
    TerrainLayer(Picture picture, Pieces pieces, Affine sink) {
        this.sink = sink;
        this.picture = picture;
        this.pieces = pieces;
    }

    /** Builds for one slice of time, and says whether everything is built. */
    boolean show(@Nullable SceneCharacter walker, Camera camera, Cutaway cutaway) {
        long deadline = slices.begin();
        Map<Key, TerrainNodes> gone = new HashMap<>(shown);
        shown = new HashMap<>();
        boolean built = true;
        for (Terrain terrain : picture.terrains()) {
            if (terrain.owner().art() == null && terrain.owner().look().isSeen()) {
                Key key = new Key(
                        terrain.owner().id(),
                        terrain.leaf(),
                        terrain.owner().look().opacity() < 1);
                TerrainNodes nodes = Objects.requireNonNullElseGet(gone.remove(key), () -> added(key));
                shown.put(key, nodes);
                built &= nodes.show(terrain, walker, camera, cutaway, mesher, deadline);
                nodes.cull(new Frustum(camera), terrain.pose());
            }
        }
        gone.forEach(
                (key, nodes) -> homes(key).forEach(home -> home.getChildren().removeAll(nodes.groups())));
        return slices.end(built);
    }

    private TerrainNodes added(Key key) {
        TerrainNodes nodes = new TerrainNodes(pieces.materials());
        nodes.groups().get(0).getTransforms().add(0, sink);
        // Among what is see-through, the ground is furthest back.
        nodes.groups().get(0).setViewOrder(key.seeThrough ? Float.MAX_VALUE : 0);
        for (int i = 0; i < nodes.groups().size(); i++) {
            homes(key).get(i).getChildren().add(nodes.groups().get(i));
        }
        return nodes;
    }

    private List<Group> homes(Key key) {
        return List.of(key.seeThrough ? pieces.seeThrough() : pieces.opaque(), pieces.lines(), pieces.hiddenLines());
    }
}
