package dev.plumbline.editor.tool;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.ToolSettings;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Outline;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.edit.PathEdits;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The keys of the selected body's path, the buttons that add keys, and a preview of the body along the way. */
final class PathHandles {
    private PathHandles() {}

    static List<Handle> of(Editor editor, Body body) {
        List<MotionPath.Key> keys = PathEdits.keys(body);
        List<Handle> handles = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            int index = i;
            Vec3 at = keys.get(i).position();
            boolean picked = editor.toolSettings().pickedKey().get() == i;
            // The body's own gizmo stands on the first key, so that key's mark is set off to one side.
            Vec3 mark = i == 0 ? beside(editor, at, -18, 18) : at;
            handles.add(new Handle(
                    "key " + (i + 1),
                    List.of(mark),
                    (sketch, colour) -> {
                        sketch.line(at, mark, Stroke.solid(Ink.PATH, 1));
                        sketch.diamond(mark, picked ? 8 : 6.5, colour.applyAsInt(picked ? Ink.WHITE : Ink.PATH));
                    },
                    pointer -> {
                        editor.toolSettings().pickedKey().set(index);
                        return MoveGesture.free(editor, Subject.key(editor, body, index), at, pointer);
                    },
                    clicked -> editor.toolSettings().pickedKey().set(picked ? ToolSettings.NO_KEY : index)));
            if (PathEdits.waitsAfter(body, i)) {
                continue;
            }
            Vec3 plus = i + 1 < keys.size() ? PathEdits.between(body, i, 0.5).position() : beside(editor, at, -20, -20);
            handles.add(new Handle(
                    "add key " + (i + 2),
                    List.of(plus),
                    (sketch, colour) -> plus(sketch, plus, colour),
                    null,
                    clicked -> {
                        editor.edit("Add a key to " + body.id(), editor.scene().with(PathEdits.keyAdded(body, index)));
                        editor.toolSettings().pickedKey().set(index + 1);
                    }));
        }
        return handles;
    }

    private static Vec3 beside(Editor editor, Vec3 point, double right, double up) {
        Camera camera = editor.viewport().camera().get();
        return point.plus(
                camera.right().times(right).plus(camera.up().times(up)).times(camera.metresPerPixel(point)));
    }

    private static void plus(Sketch sketch, Vec3 at, IntUnaryOperator colour) {
        sketch.dot(at, 6, colour.applyAsInt(Ink.PATH));
        Pixel pixel = sketch.camera().project(at);
        if (pixel != null) {
            sketch.pen().line(pixel.plus(-3, 0), pixel.plus(3, 0), Stroke.solid(Ink.DARK, 1.5));
            sketch.pen().line(pixel.plus(0, -3), pixel.plus(0, 3), Stroke.solid(Ink.DARK, 1.5));
        }
    }

    /** With the pointer on the path, shows the body there and says when it passes. */
    static void preview(Sketch sketch, Editor editor, Body body, Pointer pointer) {
        MotionPath path = body.path();
        List<MotionPath.Key> keys = PathEdits.keys(body);
        for (int i = 0; path != null && i + 1 < keys.size(); i++) {
            Vec3 leg = keys.get(i + 1).position().minus(keys.get(i).position());
            Double along = pointer.ray().alongLine(keys.get(i).position(), leg.normalized());
            if (along == null || !(along > 0 && along < leg.length())) {
                continue;
            }
            double share = along / leg.length();
            Pose pose = PathEdits.between(body, i, share);
            Pixel pixel = sketch.camera().project(pose.position());
            if (pixel != null && pixel.distanceTo(pointer.at()) < Handle.REACH) {
                // The inverse of 3t² − 2t³.
                double elapsed =
                        path.ease() == MotionPath.Ease.SMOOTH ? 0.5 - Math.sin(Math.asin(1 - 2 * share) / 3) : share;
                double time = keys.get(i).time()
                        + elapsed * (keys.get(i + 1).time() - keys.get(i).time());
                Outline.draw(sketch, Shapes.expand(editor.scene(), body.shape()), pose, Stroke.solid(Ink.HOT, 1.5));
                sketch.figure(pose.position(), Words.fixed(time, 2) + " s", Ink.HOT);
                return;
            }
        }
    }
}
