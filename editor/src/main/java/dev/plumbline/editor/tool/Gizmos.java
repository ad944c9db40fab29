package dev.plumbline.editor.tool;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The handles of the move, rotate and scale gizmos. They keep their size on the screen. */
final class Gizmos {
    /** The length of an arm, in pixels. */
    static final double FULL = 90;

    static final double SMALL = 52;

    /** A plane that faces the viewer less than this, as a cosine, cannot be dragged well. */
    private static final double EDGE_ON = 0.15;

    private Gizmos() {}

    static List<Handle> move(Editor editor, Subject subject, String name, double pixels) {
        Camera camera = editor.viewport().camera().get();
        Pose pose = subject.pose();
        Vec3 centre = pose.position();
        double arm = pixels * camera.metresPerPixel(centre);
        BiFunction<List<Integer>, Pointer, Gesture> moving =
                (axes, pointer) -> new MoveGesture(editor, subject, axes, centre, pointer);
        List<Handle> handles = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            int index = axis;
            if (pixels >= FULL) {
                plane(camera, pose, axis, arm, name, moving).ifPresent(handles::add);
            }
            Vec3 tip = centre.plus(pose.axis(axis).times(arm));
            if (facing(camera, pose, axis) < Handle.END_ON) {
                handles.add(Handle.dragged(
                        name + " " + Words.axis(axis),
                        List.of(centre.lerp(tip, 0.25), tip),
                        (sketch, colour) -> sketch.arrow(
                                centre,
                                tip,
                                Stroke.solid(colour.applyAsInt(Ink.axis(index)), pixels >= FULL ? 2.6 : 1.8)),
                        pointer -> moving.apply(List.of(index), pointer)));
            }
        }
        handles.add(Handle.dragged(
                name,
                List.of(centre),
                (sketch, colour) -> sketch.dot(centre, 4.5, colour.applyAsInt(Ink.WHITE)),
                pointer -> MoveGesture.free(editor, subject, centre, pointer)));
        return handles;
    }

    static List<Handle> rotate(Editor editor, Subject subject) {
        Camera camera = editor.viewport().camera().get();
        Vec3 centre = subject.pose().position();
        double radius = FULL * 0.85 * camera.metresPerPixel(centre);
        List<Handle> handles = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            int index = axis;
            Vec3 normal = subject.pose().axis(axis);
            Vec3 side = normal.cross(camera.sightOf(centre));
            // Only the half that faces the viewer can be grabbed, which keeps the three rings apart.
            List<Vec3> ring = side.length() < 0.3
                    ? Sketch.arc(centre, normal, normal.perpendicular().times(radius), 360)
                    : Sketch.arc(centre, normal, side.normalized().times(radius), 180);
            handles.add(Handle.dragged(
                    "rotate " + Words.axis(axis),
                    ring,
                    (sketch, colour) -> {
                        sketch.circle(centre, normal, radius, Stroke.solid(Ink.faded(Ink.axis(index), 0.3), 1));
                        sketch.polyline(ring, Stroke.solid(colour.applyAsInt(Ink.axis(index)), 2.8));
                    },
                    pointer -> new RotateGesture(editor, subject, index, radius, pointer)));
        }
        handles.add(Handle.dragged(
                "pivot",
                List.of(centre),
                (sketch, colour) -> sketch.dot(centre, 4, colour.applyAsInt(Ink.WHITE)),
                pointer -> new PivotGesture(editor)));
        return handles;
    }

    static List<Handle> scale(Editor editor, List<String> ids) {
        Camera camera = editor.viewport().camera().get();
        Pose placed = Subject.selection(editor, ids).onPivot(editor).pose();
        // One shape can only be stretched along its own axes.
        Pose pose = ids.size() > 1
                ? placed
                : new Pose(
                        placed.position(),
                        editor.viewport().picture().moment().poseOf(ids.get(0)).rotation());
        Vec3 centre = pose.position();
        double arm = FULL * camera.metresPerPixel(centre);
        BiFunction<List<Integer>, Pointer, Gesture> scaling =
                (axes, pointer) -> new ScaleGesture(editor, ids, pose, axes, pointer);
        List<Handle> handles = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            int index = axis;
            plane(camera, pose, axis, arm, "scale", scaling).ifPresent(handles::add);
            Vec3 tip = centre.plus(pose.axis(axis).times(arm));
            if (facing(camera, pose, axis) < Handle.END_ON) {
                handles.add(Handle.dragged(
                        "scale " + Words.axis(axis),
                        List.of(centre.lerp(tip, 0.25), tip),
                        (sketch, colour) -> {
                            sketch.line(centre, tip, Stroke.solid(colour.applyAsInt(Ink.axis(index)), 2.6));
                            sketch.square(tip, 5, colour.applyAsInt(Ink.axis(index)));
                        },
                        pointer -> scaling.apply(List.of(index), pointer)));
            }
        }
        handles.add(Handle.dragged(
                "scale",
                List.of(centre),
                (sketch, colour) -> sketch.square(centre, 5, colour.applyAsInt(Ink.WHITE)),
                pointer -> scaling.apply(List.of(0, 1, 2), pointer)));
        return handles;
    }

    /** The little square across an axis, unless it is seen edge on. It drags along the other two axes. */
    private static Optional<Handle> plane(
            Camera camera,
            Pose pose,
            int axis,
            double arm,
            String name,
            BiFunction<List<Integer>, Pointer, Gesture> drag) {
        if (facing(camera, pose, axis) < EDGE_ON) {
            return Optional.empty();
        }
        Vec3 u = pose.axis((axis + 1) % 3).times(arm * 0.1);
        Vec3 v = pose.axis((axis + 2) % 3).times(arm * 0.1);
        Vec3 middle = pose.position().plus(u.plus(v).times(3.8));
        Vec3 first = middle.minus(u).minus(v);
        List<Vec3> square = List.of(
                first,
                middle.plus(u).minus(v),
                middle.plus(u).plus(v),
                middle.minus(u).plus(v),
                first);
        return Optional.of(Handle.dragged(
                name + " " + "XYZ".replace(Words.axis(axis), ""),
                List.of(middle),
                (sketch, colour) -> {
                    sketch.fill(square, Ink.faded(colour.applyAsInt(Ink.axis(axis)), 0.45));
                    sketch.polyline(square, Stroke.solid(colour.applyAsInt(Ink.axis(axis)), 1.2));
                },
                pointer -> drag.apply(List.of((axis + 1) % 3, (axis + 2) % 3), pointer)));
    }

    private static double facing(Camera camera, Pose pose, int axis) {
        return Math.abs(pose.axis(axis).dot(camera.sightOf(pose.position())));
    }
}
