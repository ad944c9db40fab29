package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.editor.viewport.content.Terrain;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The places in the level that the pointer snaps to. */
public final class Snaps {
    private Snaps() {}

    /** The surface or the grid under the pointer, at the nearest grid step. */
    public static Spot ground(Editor editor, Pointer pointer) {
        Spot spot = editor.viewport().picker().ground(editor.viewport().camera().get(), pointer.ray());
        Vec3 point = editor.toolSettings().snapping().onSurface(spot.point(), spot.normal(), pointer.inverted());
        Terrain terrain = terrainAt(editor, spot);
        return new Spot(spot.id(), terrain == null ? point : laid(editor, terrain, spot, pointer), spot.normal());
    }

    /** The same for building on. Terrain counts as level there, so that a house does not lean with the ground. */
    static Spot site(Editor editor, Pointer pointer) {
        Spot spot = ground(editor, pointer);
        Terrain terrain = terrainAt(editor, spot);
        return terrain == null
                ? spot
                : new Spot(spot.id(), spot.point(), terrain.pose().axis(1));
    }

    private static @Nullable Terrain terrainAt(Editor editor, Spot spot) {
        return editor.viewport().picture().terrains().stream()
                .filter(terrain -> terrain.owner().id().equals(spot.id())
                        && spot.normal().dot(terrain.pose().axis(1)) > 0
                        && terrain.laid(spot.point()).distanceTo(spot.point()) < 1e-3)
                .findFirst()
                .orElse(null);
    }

    /** The grid's nearest point may be over another triangle than the pointer is. */
    private static Vec3 laid(Editor editor, Terrain terrain, Spot spot, Pointer pointer) {
        Vec3 point = terrain.laid(editor.toolSettings()
                .snapping()
                .onSurface(spot.point(), terrain.pose().axis(1), pointer.inverted()));
        return Double.isNaN(point.y()) ? spot.point() : point;
    }

    /** The corner near the pointer, leaving these things out. Null if there is none, or corners are not snapped to. */
    static @Nullable Vec3 corner(Editor editor, Pointer pointer, Set<String> without) {
        boolean on = pointer.toVertex()
                || editor.toolSettings().snapping().toVertex().get();
        Camera camera = editor.viewport().camera().get();
        return on ? editor.viewport().picker().vertexNear(camera, pointer.at(), without) : null;
    }

    /** Where a footprint or a cut would begin: on the corner near the pointer, or else at its site. */
    static Spot start(Editor editor, Pointer pointer) {
        Spot spot = site(editor, pointer);
        Vec3 corner = corner(editor, pointer, Set.of());
        return corner == null ? spot : new Spot(spot.id(), corner, spot.normal());
    }
}
