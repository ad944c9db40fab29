package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Measures between two places on surfaces or on the grid, and jumps to corners near the pointer. */
final class Ruler {
    private final Editor editor;
    private @Nullable Vec3 from;
    private Vec3 to = Vec3.ZERO;

    Ruler(Editor editor) {
        this.editor = editor;
    }

    Gesture begin(Pointer pressed) {
        from = pointAt(pressed);
        return new Gesture() {
            @Override
            public void follow(Pointer pointer) {
                to = pointAt(pointer);
            }

            @Override
            public boolean finish() {
                editor.notices().say("Measured " + Words.dimension(length()) + ".");
                return true;
            }

            @Override
            public void cancel() {
                clear();
            }
        };
    }

    Vec3 pointAt(Pointer pointer) {
        Camera camera = editor.viewport().camera().get();
        Vec3 corner = editor.viewport().picker().vertexNear(camera, pointer.at(), Set.of());
        return corner != null ? corner : Snaps.ground(editor, pointer).point();
    }

    private double length() {
        return from == null ? 0 : from.distanceTo(to);
    }

    void clear() {
        from = null;
    }

    void draw(Sketch sketch) {
        if (from == null) {
            return;
        }
        Vec3 under = new Vec3(to.x(), from.y(), to.z());
        double run = from.distanceTo(under);
        double rise = Math.abs(to.y() - from.y());
        String text = Words.dimension(length());
        if (run > 1e-3 && rise > 1e-3) {
            sketch.polyline(List.of(from, under, to), Stroke.dashes(Ink.WHITE));
            text += "   " + Words.degrees(Math.toDegrees(Math.atan2(rise, run))) + "   run " + Words.dimension(run)
                    + "   rise " + Words.dimension(rise);
        }
        sketch.line(from, to, Stroke.solid(Ink.HOT, 2));
        sketch.dot(from, 3.5, Ink.HOT);
        sketch.dot(to, 3.5, Ink.HOT);
        sketch.figure(from.lerp(to, 0.5), text, Ink.HOT);
    }
}
