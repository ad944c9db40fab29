package dev.plumbline.editor.tool;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Outline;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.Block;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.Sizes;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Drags out a footprint on the grid or on a surface, and then, with the button up, its height. */
final class DrawGesture implements Gesture {
    private final Editor editor;
    private final Block block;
    private final Scene before;

    /** The world's own axes on a surface that is square to them, and otherwise turned to stand on it. */
    private final Pose frame;

    private final Vec3 normal;
    private final int up;
    private final Vec3 first;
    private Vec3 second;
    private double height;
    private @Nullable Pointer last;
    private @Nullable Pointer raisedFrom;
    private boolean heightTyped;
    private @Nullable Body drawn;

    DrawGesture(Editor editor, Block block, Pointer pressed) {
        this.editor = editor;
        this.block = block;
        before = editor.scene();
        Spot spot = startAt(editor, pressed);
        boolean square = spot.normal().nearestAxis().dot(spot.normal()) > 1 - 1e-9;
        frame = square ? Pose.IDENTITY : new Pose(spot.point(), Quat.between(Vec3.Y, spot.normal()));
        normal = square ? spot.normal().nearestAxis() : Vec3.Y;
        up = normal.longestAxis();
        first = frame.inverse().apply(spot.point());
        second = first;
        height = editor.toolSettings().snapping().step().get();
    }

    /** Where a footprint would begin. */
    static Spot startAt(Editor editor, Pointer pointer) {
        Spot spot = Snaps.ground(editor, pointer);
        Vec3 corner = Snaps.corner(editor, pointer, Set.of());
        return corner == null ? spot : new Spot(spot.id(), corner, spot.normal());
    }

    @Override
    public void follow(Pointer pointer) {
        last = pointer;
        heightTyped = false;
        if (raisedFrom == null) {
            Vec3 met =
                    pointer.ray().onPlane(frame.apply(first), frame.rotation().rotate(normal));
            if (met != null) {
                Vec3 span = frame.inverse().apply(met).minus(first);
                second = first.plus(span.map(d -> snapped(d, pointer)).with(up, 0));
            }
        } else {
            double raised = snapped(rise(raisedFrom, pointer), pointer);
            height = raised == 0
                    ? Math.copySign(editor.toolSettings().snapping().step().get(), height)
                    : raised;
        }
        preview();
    }

    private double snapped(double length, Pointer pointer) {
        return editor.toolSettings().snapping().length(length, pointer.inverted());
    }

    private double rise(Pointer from, Pointer to) {
        Camera camera = editor.viewport().camera().get();
        Vec3 corner = frame.apply(second);
        Vec3 axis = frame.rotation().rotate(normal);
        Double travel = to.travelFrom(from, corner, axis);
        boolean endOn = Math.abs(axis.dot(camera.sightOf(corner))) > 0.95;
        return endOn || travel == null ? (from.at().y() - to.at().y()) * camera.metresPerPixel(corner) : travel;
    }

    @Override
    public void type(double[] numbers) {
        int used = 0;
        for (int axis = 0; axis < 3 && raisedFrom == null && used < numbers.length; axis++) {
            if (axis != up) {
                double sign = second.get(axis) < first.get(axis) ? -1 : 1;
                // A length that is still being typed may be 0, which must not lose the direction.
                second = second.with(axis, first.get(axis) + sign * Math.max(1e-9, Math.abs(numbers[used++])));
            }
        }
        heightTyped = used < numbers.length;
        if (heightTyped) {
            height = isRamp() ? run() * Math.tan(Math.toRadians(Math.min(89, numbers[used]))) : numbers[used];
        }
        preview();
    }

    private boolean isRamp() {
        return block == Block.RAMP && up == 1;
    }

    /** A ramp or stairs climb along the longer side, in the direction of the drag. */
    private Vec3 climb() {
        return second.minus(first).with(1, 0).nearestAxis();
    }

    private double run() {
        return Math.abs(second.minus(first).dot(climb()));
    }

    private Bounds box() {
        return Bounds.around(List.of(first, second.plus(normal.times(height))));
    }

    private void preview() {
        Vec3 size = box().size();
        if (size.minComponent() < Sizes.LEAST) {
            drawn = null;
            editor.cancelPreview();
            return;
        }
        Quat turn = Quat.IDENTITY;
        if (block.climbs() && up == 1) {
            turn = Quat.aboutAxis(Vec3.Y, Math.toDegrees(Math.atan2(-climb().z(), climb().x())));
            size = turn.inverse().rotate(size).abs();
        }
        drawn = editor.toolSettings().filed(block.body(before, frame.times(new Pose(box().centre(), turn)), size));
        editor.preview(before.with(drawn));
    }

    @Override
    public boolean finish() {
        if (drawn == null) {
            cancel();
            editor.notices().say("Nothing was drawn: a shape needs a length, a width and a height.");
            return true;
        } else if (raisedFrom == null && !heightTyped) {
            raisedFrom = last;
            return false;
        }
        editor.edit("Draw " + drawn.id(), EditResult.adding(before, List.of(drawn)));
        return true;
    }

    @Override
    public void cancel() {
        editor.cancelPreview();
    }

    @Override
    public void draw(Sketch sketch) {
        Bounds box = box();
        Outline.draw(
                sketch, new ShapeDef.Box(box.size()), frame.times(Pose.at(box.centre())), Stroke.solid(Ink.HOT, 1.5));
    }

    @Override
    public String readout() {
        String slope = isRamp() ? "   " + Words.degrees(Math.toDegrees(Math.atan2(Math.abs(height), run()))) : "";
        return Words.dimensions(box().size()) + slope;
    }

    @Override
    public String typable() {
        String rise = isRamp() ? "the slope in degrees" : "the height";
        return raisedFrom != null ? rise : "XYZ".replace(Words.axis(up), "").replaceAll("(.)", "$1, ") + "and " + rise;
    }
}
