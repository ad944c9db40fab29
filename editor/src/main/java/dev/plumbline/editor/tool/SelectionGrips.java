package dev.plumbline.editor.tool;

import dev.plumbline.debug.Run;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.edit.Carried;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the selection can be taken hold of with each tool: by its handles, or by its own surface. */
final class SelectionGrips {
    private final Editor editor;
    private final VertexTool vertices;

    SelectionGrips(Editor editor, VertexTool vertices) {
        this.editor = editor;
        this.vertices = vertices;
    }

    List<Handle> handles(Tool tool) {
        // While the scene plays, gizmos would only chase what the user is watching.
        Subject subject = tool == Tool.RULER
                        || tool == Tool.FIT
                        || tool == Tool.POLYGON
                        || editor.playback().playing().get()
                        || !editor.playback().can(Run.Ability.EDIT)
                ? null
                : Subject.of(editor);
        if (subject == null) {
            return List.of();
        }
        if (PickedPart.of(editor) != null && (tool == Tool.SELECT || tool == Tool.SCALE)) {
            return FaceGesture.handles(editor);
        }
        List<Handle> handles = new ArrayList<>(
                switch (tool) {
                    case MOVE -> Gizmos.move(editor, subject, "move", Gizmos.FULL);
                    case ROTATE -> Gizmos.rotate(editor, subject.onPivot(editor));
                    case SCALE -> editor.movable().isEmpty() ? List.of() : Gizmos.scale(editor, editor.movable());
                    case SELECT ->
                        Stream.concat(FaceGesture.handles(editor).stream(), vertices.hullCorners().stream())
                                .toList();
                    default -> List.of();
                });
        Item single = tool == Tool.DRAW || tool == Tool.SCALE ? null : editor.single();
        if (single instanceof Body body) {
            handles.addAll(0, PathHandles.of(editor, body));
        } else if (single instanceof Joint joint) {
            handles.addAll(JointHandles.of(editor, joint));
        } else if (single instanceof SceneQuery query) {
            handles.addAll(QueryHandles.ofTip(editor, editor, query));
        }
        return handles;
    }

    /** Dragging what is selected moves it, or with the scale tool pulls its face. Anywhere else draws a box. */
    Gesture drag(Tool tool, Pointer from) {
        List<Body> added = editor.movableAdded();
        List<String> ids = editor.movableWithAdded();
        Spot spot = from.adding() ? null : spot(tool, from, ids);
        PickedPart part = PickedPart.of(editor);
        if (part != null && tool == Tool.MOVE && part.along(from.ray()).contains(part.index())) {
            return MoveGesture.free(
                    editor, part.subject(editor), spot == null ? part.pose().position() : spot.point(), from);
        } else if (part != null) {
            return new BoxSelectGesture(editor, from);
        }
        Placed placed = spot == null ? null : editor.viewport().picture().asAuthored(Objects.requireNonNull(spot.id()));
        if (spot != null && tool == Tool.MOVE) {
            Subject subject = added.isEmpty() ? Subject.selection(editor, ids) : Subject.withAdded(editor);
            return MoveGesture.free(editor, subject, spot.point(), from);
        } else if (spot != null
                && tool == Tool.SCALE
                && placed != null
                && ids.contains(placed.id())
                && placed.item() instanceof Body body) {
            return new FaceGesture(
                    editor, body, null, FaceGesture.Face.facing(placed, spot.normal()), spot.point(), from);
        }
        return new BoxSelectGesture(editor, from);
    }

    /** Where the pointer is on one of these things, unless something solid is in front. */
    @Nullable
    Spot spot(Tool tool, Pointer at, List<String> ids) {
        Set<String> parts = Carried.withParts(editor.scene(), ids);
        for (Spot spot : editor.viewport().picker().all(at.ray())) {
            Placed placed = editor.viewport().picture().get(Objects.requireNonNull(spot.id()));
            boolean rides = placed != null && editor.viewport().picture().goesWith(placed, ids);
            if (parts.contains(spot.id()) || (rides && tool == Tool.MOVE)) {
                return spot;
            } else if (placed != null && !rides && placed.look().opacity() == 1) {
                break;
            }
        }
        return null;
    }
}
