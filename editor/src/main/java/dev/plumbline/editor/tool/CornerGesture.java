package dev.plumbline.editor.tool;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.text.Words;
import java.util.Set;

/** Pulls corners along whichever of their subject's axes the pointer goes most nearly along. */
final class CornerGesture extends EditGesture {
    private final Editor editor;
    private final Subject subject;
    private final Vec3 start;
    private final Pointer pressed;
    private int axis;
    private Vec3 travel = Vec3.ZERO;

    CornerGesture(Editor editor, Subject subject, Pointer pressed) {
        super(editor, "Move " + subject.name());
        this.editor = editor;
        this.subject = subject;
        this.pressed = pressed;
        start = subject.pose().position();
    }

    @Override
    public void follow(Pointer pointer) {
        Vec3 corner = Snaps.corner(editor, pointer, Set.of());
        if (corner != null) {
            pull(corner.minus(start));
            return;
        }
        double least = Double.POSITIVE_INFINITY;
        double metres = 0;
        for (int each = 0; each < 3; each++) {
            Vec3 way = subject.pose().axis(each);
            Double along = pointer.travelFrom(pressed, start, way);
            Pixel reached =
                    along == null ? null : editor.viewport().camera().get().project(start.plus(way.times(along)));
            if (along != null && reached != null && reached.distanceTo(pointer.at()) < least) {
                least = reached.distanceTo(pointer.at());
                axis = each;
                metres = editor.toolSettings().snapping().length(along, pointer.inverted());
            }
        }
        pull(subject.pose().axis(axis).times(metres));
    }

    @Override
    public void type(double[] numbers) {
        pull(subject.pose().axis(axis).times(numbers[0]));
    }

    private void pull(Vec3 by) {
        show(subject.move().apply(before(), Pose.at(by)));
        travel = by;
    }

    @Override
    public void draw(Sketch sketch) {
        sketch.line(start, start.plus(travel), Stroke.solid(Ink.axis(axis), 2));
        sketch.square(start.plus(travel), 3, Ink.HOT);
    }

    @Override
    public String readout() {
        Vec3 way = subject.pose().axis(axis);
        return travel.cross(way).length() < 1e-9
                ? Words.axis(axis) + " " + Words.dimension(travel.dot(way))
                : Words.coordinates(travel);
    }

    @Override
    public String typable() {
        return "metres along " + Words.axis(axis);
    }
}
