package dev.plumbline.editor.tool;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.content.Extents;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.AddedBodies;
import dev.plumbline.scene.edit.Carried;
import dev.plumbline.scene.edit.Moves;
import dev.plumbline.scene.edit.PathEdits;
import dev.plumbline.scene.edit.Poses;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a gizmo moves: the selection, a key of a path, or one end of a query or joint.
 *
 * @param pose where the gizmo stands
 * @param ids the things that move with it, which it must not snap to
 * @param move gives the scene after a motion, which is in the world as it is shown
 */
public record Subject(Workbench bench, String name, Pose pose, Set<String> ids, BiFunction<Scene, Pose, Scene> move) {
    /** The picked part, corners or key if there is one, and otherwise the selection. Null if nothing can be moved. */
    public static @Nullable Subject of(Editor editor) {
        List<String> ids = editor.movable();
        if (!editor.movableAdded().isEmpty()) {
            return withAdded(editor);
        } else if (ids.isEmpty()) {
            return null;
        }
        PickedPart part = PickedPart.of(editor);
        if (part != null) {
            return part.subject(editor);
        }
        Subject corners = VertexTool.pickedSubject(editor);
        if (corners != null) {
            return corners;
        }
        if (editor.single() instanceof Body body && editor.toolSettings().pickedKeyOf(body) >= 0) {
            return key(editor, body, editor.toolSettings().pickedKeyOf(body));
        }
        return selection(editor, ids);
    }

    static Subject key(Editor editor, Body body, int index) {
        Pose pose = PathEdits.poseOf(body, PathEdits.keys(body).get(index));
        return new Subject(
                editor,
                "key " + (index + 1) + " of " + body.id(),
                editor.toolSettings().gizmoAt(pose.position(), pose.rotation()),
                Set.of(body.id()),
                (scene, motion) -> scene.with(PathEdits.keyMoved(body, index, motion)));
    }

    static Subject selection(Editor editor, List<String> ids) {
        Picture picture = editor.viewport().picture();
        Item last = Objects.requireNonNull(editor.scene().find(ids.get(ids.size() - 1)));
        Pose shown = picture.moment().poseOf(last);
        Bounds box = Objects.requireNonNull(Extents.of(picture, ids, Pose.IDENTITY));
        // An imported mesh often has its origin far from its triangles.
        boolean onOrigin = ids.size() == 1
                && shown.position().distanceTo(box.centre()) <= box.size().length() / 2;
        Pose pose = editor.toolSettings().gizmoAt(onOrigin ? shown.position() : box.centre(), shown.rotation());
        // Past tick 0 it is the start that is edited, about the place that the gizmo has there.
        Pose back = Pose.at(Poses.of(editor.scene(), last).position().minus(shown.position()));
        return new Subject(
                editor,
                Words.things(ids),
                pose,
                Carried.ids(editor.scene(), ids),
                (scene, motion) -> Moves.moved(scene, ids, back.times(motion).times(back.inverse())));
    }

    /** A selection with bodies that actions add. It is the place at which they are added that is edited. */
    static Subject withAdded(Editor editor) {
        List<Body> added = editor.movableAdded();
        List<String> ids = editor.movableWithAdded();
        Body last = added.get(added.size() - 1);
        Pose shown = editor.viewport().picture().moment().poseOf(last.id());
        Pose back = Pose.at(last.startPosition().minus(shown.position()));
        return new Subject(
                editor,
                Words.things(ids),
                editor.toolSettings().gizmoAt(shown.position(), shown.rotation()),
                Carried.ids(editor.scene(), ids),
                (scene, motion) -> AddedBodies.edited(
                        scene,
                        ids,
                        whole -> Moves.moved(whole, ids, back.times(motion).times(back.inverse()))));
    }

    /** The same with its gizmo on the pivot, if there is one. */
    public Subject onPivot(Editor editor) {
        Vec3 pivot = editor.toolSettings().pivot().get();
        return pivot == null ? this : new Subject(bench, name, new Pose(pivot, pose.rotation()), ids, move);
    }

    /** A point that is put somewhere else. */
    static Subject point(Workbench bench, String name, Vec3 at, BiFunction<Scene, Vec3, Scene> put) {
        return new Subject(bench, name, Pose.at(at), Set.of(), (scene, motion) -> put.apply(scene, motion.apply(at)));
    }
}
