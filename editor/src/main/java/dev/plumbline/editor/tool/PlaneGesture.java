package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.Reshaping;
import dev.plumbline.scene.surface.Polygon;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Set;

/** Moves a face of a brush along its normal, with the selected faces in its plane. With Shift, it extrudes the face. */
final class PlaneGesture extends PreviewGesture {
    private final Editor editor;
    private final Scene before;
    private final List<Body> bodies;
    private final Body body;
    private final Polygon face;
    private final Pointer pressed;
    private EditResult latest;
    private double pulled;

    PlaneGesture(Editor editor, Body body, Polygon face, Pointer pressed) {
        super(editor);
        this.editor = editor;
        this.body = body;
        this.face = face;
        this.pressed = pressed;
        before = editor.scene();
        bodies = SelectedSolids.bodies(editor);
        latest = new EditResult(before, List.copyOf(editor.selected()));
    }

    @Override
    public void follow(Pointer pointer) {
        Vec3 corner = Snaps.corner(editor, pointer, Set.copyOf(latest.ids()));
        Double travel = pointer.travelFrom(pressed, face.centre(), face.normal());
        if (corner != null) {
            pull(face.plane().height(corner));
        } else if (travel != null) {
            pull(editor.toolSettings().snapping().length(travel, pointer.inverted()));
        }
    }

    @Override
    public void type(double[] numbers) {
        pull(numbers[0]);
    }

    private void pull(double metres) {
        if (metres != pulled) {
            latest = pressed.adding()
                    ? Reshaping.extruded(before, body, face, metres)
                    : new EditResult(Reshaping.facesMoved(before, bodies, face.plane(), metres), latest.ids());
            pulled = metres;
            editor.preview(latest.scene());
        }
    }

    @Override
    public boolean finish() {
        editor.edit((pressed.adding() ? "Extrude a face of " : "Move a face of ") + body.id(), latest);
        return true;
    }

    @Override
    public void draw(Sketch sketch) {
        Vec3 shift = face.normal().times(pulled);
        sketch.line(face.centre(), face.centre().plus(shift), Stroke.dashes(Ink.WHITE));
        sketch.fill(face.corners().stream().map(shift::plus).toList(), Ink.faded(Ink.HOT, 0.25));
    }

    @Override
    public String readout() {
        return (pressed.adding() ? "extrude " : "") + Words.dimension(pulled);
    }

    @Override
    public String typable() {
        return "metres outwards";
    }
}
