package dev.plumbline.editor.tool;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.Snapping;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.text.Words;

/** Turns a subject about one axis of its gizmo. */
final class RotateGesture extends EditGesture {
    private final Snapping snapping;
    private final Subject subject;
    private final int axis;
    private final Dial dial;
    private double degrees;

    RotateGesture(Editor editor, Subject subject, int axis, double radius, Pointer pressed) {
        super(subject.bench(), "Rotate " + subject.name());
        this.subject = subject;
        this.axis = axis;
        snapping = editor.toolSettings().snapping();
        dial = new Dial(
                editor.viewport().camera().get(),
                subject.pose().position(),
                subject.pose().axis(axis),
                radius,
                pressed);
    }

    @Override
    public void follow(Pointer pointer) {
        turnBy(snapping.turn(dial.read(pointer), pointer.inverted()));
    }

    @Override
    public void type(double[] numbers) {
        turnBy(numbers[0]);
    }

    private void turnBy(double angle) {
        degrees = angle;
        Pose pose = subject.pose();
        show(subject.move().apply(before(), Pose.turning(pose.position(), Quat.aboutAxis(pose.axis(axis), angle))));
    }

    @Override
    public void draw(Sketch sketch) {
        Pose pose = subject.pose();
        sketch.circle(pose.position(), pose.axis(axis), dial.spoke().length(), Stroke.solid(Ink.axis(axis), 2));
        sketch.sector(pose.position(), pose.axis(axis), dial.spoke(), degrees % 360, Ink.HOT);
    }

    @Override
    public String readout() {
        return Words.axis(axis) + " " + Words.degrees(degrees);
    }

    @Override
    public String typable() {
        return "degrees";
    }
}
