package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Spot;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The places in the level that the pointer snaps to. */
public final class Snaps {
    private Snaps() {}

    /** The surface or the grid under the pointer, at the nearest grid step. */
    public static Spot ground(Editor editor, Pointer pointer) {
        Spot spot = editor.viewport().picker().ground(editor.viewport().camera().get(), pointer.ray());
        Vec3 point = editor.toolSettings().snapping().onSurface(spot.point(), spot.normal(), pointer.inverted());
        return new Spot(spot.id(), point, spot.normal());
    }

    /** The corner near the pointer, leaving these things out. Null if there is none, or corners are not snapped to. */
    static @Nullable Vec3 corner(Editor editor, Pointer pointer, Set<String> without) {
        boolean on = pointer.toVertex()
                || editor.toolSettings().snapping().toVertex().get();
        Camera camera = editor.viewport().camera().get();
        return on ? editor.viewport().picker().vertexNear(camera, pointer.at(), without) : null;
    }
}
