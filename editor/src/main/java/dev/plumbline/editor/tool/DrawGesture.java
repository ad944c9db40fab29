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
import dev.plumbline.scene.brush.Arcs;
import dev.plumbline.scene.brush.Stairs;
import dev.plumbline.scene.edit.Block;
import dev.plumbline.scene.edit.BrushNames;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.Sizes;
import dev.plumbline.scene.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drags out a footprint on the grid or on a surface, and then, with the button up, its height. */
final class DrawGesture extends PreviewGesture {
    /** A surface that leans further than this from level, as the cosine, is a wall. */
    private static final double STEEP = 0.7;

    private final Editor editor;
    private final Block block;
    private final Scene before;

    /** The world's own axes on a surface that is square to them, and otherwise turned to stand on it. */
    private final Pose frame;

    private final Vec3 normal;
    private final @Nullable String under;
    private final int up;
    private final Vec3 first;
    private Vec3 second;
    private double height;

    /** Where something round begins, in degrees about Y from X. */
    private double bearing;

    private @Nullable Pointer last;
    private @Nullable Pointer raisedFrom;
    private boolean heightTyped;
    private @Nullable Body drawn;

    DrawGesture(Editor editor, Block block, Pointer pressed) {
        super(editor);
        this.editor = editor;
        this.block = block;
        before = editor.scene();
        Spot spot = Snaps.start(editor, pressed);
        // What is round stands upright on any ground, and so do stairs and arches on a slope.
        boolean gentle = Math.abs(spot.normal().y()) > STEEP;
        Vec3 facing =
                block.circles() || (gentle && (block == Block.STAIRS || block == Block.ARCH)) ? Vec3.Y : spot.normal();
        boolean square = facing.nearestAxis().dot(facing) > 1 - 1e-9;
        frame = square ? Pose.IDENTITY : new Pose(spot.point(), standingOn(facing));
        normal = frame.rotation().inverse().rotate(facing).nearestAxis();
        under = spot.id();
        up = normal.longestAxis();
        first = frame.inverse().apply(spot.point());
        second = first;
        height = editor.toolSettings().snapping().step().get();
    }

    /** Axes for a surface. On a wall, X is level, Y goes up it and Z is the normal. Elsewhere Y is the normal. */
    static Quat standingOn(Vec3 normal) {
        Vec3 level = Vec3.Y.cross(normal).normalized();
        return Math.abs(normal.y()) > STEEP ? Quat.between(Vec3.Y, normal) : Quat.fromAxes(level, normal.cross(level));
    }

    /** What to add to a readout if a body is stairs. */
    static String steps(@Nullable Body body) {
        Stairs stairs = body == null ? null : Stairs.of(body.shape());
        return stairs == null ? "" : "   " + stairs.summary();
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
                if (block.circles()) {
                    bearing = editor.toolSettings().snapping().turn(Arcs.degreesOf(span), pointer.inverted());
                    second = first.plus(Arcs.onCircle(snapped(span.length(), pointer), bearing, 0));
                } else {
                    second = first.plus(span.map(d -> snapped(d, pointer)).with(up, 0));
                }
            }
        } else {
            Camera camera = editor.viewport().camera().get();
            double raised = snapped(
                    pointer.riseFrom(
                            raisedFrom,
                            camera,
                            frame.apply(second),
                            frame.rotation().rotate(normal)),
                    pointer);
            height = raised == 0
                    ? Math.copySign(editor.toolSettings().snapping().step().get(), height)
                    : raised;
        }
        preview();
    }

    private double snapped(double length, Pointer pointer) {
        return editor.toolSettings().snapping().length(length, pointer.inverted());
    }

    @Override
    public void type(double[] numbers) {
        int used = 0;
        if (block.circles() && raisedFrom == null) {
            second = first.plus(Arcs.onCircle(Math.abs(numbers[used++]), bearing, 0));
        }
        for (int axis = 0; axis < 3 && !block.circles() && raisedFrom == null && used < numbers.length; axis++) {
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
        if (block.circles()) {
            Vec3 reach = new Vec3(1, 0, 1).times(first.distanceTo(second));
            return Bounds.around(List.of(first.minus(reach), first.plus(reach).plus(normal.times(height))));
        }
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
        } else if (block.circles()) {
            turn = Quat.aboutAxis(Vec3.Y, bearing);
        } else if (block == Block.ARCH && (up == 0 || (up == 1 && size.z() > size.x()))) {
            turn = Quat.aboutAxis(Vec3.Y, 90);
            size = new Vec3(size.z(), size.y(), size.x());
        }
        Body body = block.body(
                before,
                frame.times(new Pose(box().centre(), turn)),
                size,
                editor.toolSettings().drawing().get());
        drawn = editor.toolSettings().filed(BrushNames.onFloor(before, body, up == 1 ? under : null));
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
    public void draw(Sketch sketch) {
        if (block.circles()) {
            sketch.circle(first, Vec3.Y, first.distanceTo(second), Stroke.solid(Ink.HOT, 1.5));
            sketch.line(first, second, Stroke.solid(Ink.HOT, 1.5));
            return;
        }
        Bounds box = box();
        Outline.draw(
                sketch, new ShapeDef.Box(box.size()), frame.times(Pose.at(box.centre())), Stroke.solid(Ink.HOT, 1.5));
    }

    @Override
    public String readout() {
        String slope = isRamp() ? "   " + Words.degrees(Math.toDegrees(Math.atan2(Math.abs(height), run()))) : "";
        String size = block.circles()
                ? "radius " + Words.dimension(first.distanceTo(second)) + ", height "
                        + Words.dimension(Math.abs(height))
                : Words.dimensions(box().size());
        return size + slope + steps(drawn);
    }

    @Override
    public String typable() {
        String rise = isRamp() ? "the slope in degrees" : up == 1 ? "the height" : "the depth (negative goes in)";
        if (raisedFrom == null && block.circles()) {
            return "the radius and the height";
        }
        return raisedFrom != null ? rise : "XYZ".replace(Words.axis(up), "").replaceAll("(.)", "$1, ") + "and " + rise;
    }
}
