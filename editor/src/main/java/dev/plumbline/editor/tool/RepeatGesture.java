package dev.plumbline.editor.tool;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.Snapping;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Extents;
import dev.plumbline.editor.viewport.sketch.Grid;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.Repeats;
import dev.plumbline.scene.edit.Sizes;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Objects;

/** Repeats the selection along a line or around a circle. It follows the pointer with the button up, until a click. */
final class RepeatGesture extends PreviewGesture {
    private final Editor editor;
    private final boolean round;
    private final Scene before;
    private final List<String> ids;
    private final Vec3 start;

    /** What the circle goes round, and what the line stays square to. */
    private final Vec3 axis;

    /** Where the next copy is, or the centre of the circle. */
    private Vec3 aim;

    private int count;
    private double degrees;
    private double rise;
    private EditResult latest;

    RepeatGesture(Editor editor, boolean round) {
        super(editor);
        this.editor = editor;
        this.round = round;
        before = editor.scene();
        ids = editor.movable();
        Camera camera = editor.viewport().camera().get();
        Bounds box = Objects.requireNonNull(Extents.of(editor.viewport().picture(), ids, Pose.IDENTITY));
        Vec3 pivot = editor.toolSettings().pivot().get();
        Vec3 right = camera.right().nearestAxis();
        axis = Grid.normal(camera);
        start = box.centre().minus(axis.times(box.size().dot(axis.abs()) / 2));
        double width = Math.max(1, Math.abs(box.size().dot(right)));
        aim = round && pivot != null ? pivot : start.plus(right.times(round ? 2 * width : width));
        count = round ? 6 : 4;
        degrees = 360.0 / count;
        latest = new EditResult(before, ids);
        editor.notices().attempt(() -> show(count));
    }

    @Override
    public void follow(Pointer pointer) {
        Snapping snapping = editor.toolSettings().snapping();
        Vec3 met = pointer.ray().onPlane(start, axis);
        if (met == null || (round && editor.toolSettings().pivot().get() != null)) {
            return;
        }
        Vec3 step = met.minus(start).map(length -> snapping.length(length, pointer.inverted()));
        Vec3 wanted = round
                ? snapping.onSurface(met, axis, pointer.inverted())
                : start.plus(pointer.adding() ? step : step.scaled(Vec3.unit(step.longestAxis())));
        if (!wanted.equals(aim) && wanted.distanceTo(start) >= Sizes.LEAST) {
            aim = wanted;
            show(count);
        }
    }

    @Override
    public void type(double[] numbers) {
        int wanted = (int) Math.max(1, numbers[0]);
        if (round) {
            degrees = numbers.length > 1 ? numbers[1] : 360.0 / wanted;
        } else if (numbers.length > 1 && numbers[1] >= Sizes.LEAST) {
            aim = start.plus(aim.minus(start).normalized().times(numbers[1]));
        }
        rise = numbers.length > 2 ? numbers[2] : 0;
        show(wanted);
    }

    private void show(int wanted) {
        latest = round
                ? Repeats.aroundCircle(before, ids, wanted, aim, axis, degrees, rise)
                : Repeats.alongLine(before, ids, wanted, aim.minus(start).plus(axis.times(rise)));
        count = wanted;
        editor.preview(latest.scene());
    }

    @Override
    public boolean finish() {
        editor.edit("Repeat " + Words.things(ids), latest);
        return true;
    }

    private double radius() {
        return start.minus(aim).cross(axis).length();
    }

    @Override
    public void draw(Sketch sketch) {
        if (round) {
            sketch.circle(aim, axis, radius(), Stroke.dashes(Ink.HOT));
            sketch.dot(aim, 4, Ink.HOT);
        } else {
            sketch.arrow(start, aim, Stroke.solid(Ink.HOT, 2));
        }
    }

    @Override
    public String readout() {
        return count + " in all, "
                + (round
                        ? Words.degrees(degrees) + " apart, radius " + Words.dimension(radius())
                        : Words.dimension(aim.distanceTo(start)) + " apart");
    }

    @Override
    public String typable() {
        return "how many, the " + (round ? "degrees" : "metres") + " between them and the rise of each";
    }

    @Override
    public String advice() {
        return round ? "Click at the centre. " : "Click where the next goes. Shift leaves the axes. ";
    }
}
