package dev.plumbline.editor.tool;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Pulls one point of a hull, along whichever of the body's axes the pointer goes most nearly along. */
final class CornerGesture extends EditGesture {
    /** More points than this are a fitted hull, whose handles would cover it. */
    private static final int MOST_POINTS = 32;

    private final Editor editor;
    private final Body body;
    private final Pose pose;
    private final List<Vec3> points;
    private final int index;
    private final Pointer pressed;
    private int axis;
    private double travel;

    private CornerGesture(Editor editor, Body body, Pose pose, List<Vec3> points, int index, Pointer pressed) {
        super(editor, "Move a corner of " + body.id());
        this.editor = editor;
        this.body = body;
        this.pose = pose;
        this.points = points;
        this.index = index;
        this.pressed = pressed;
    }

    /** A square on each point of the one selected body, if that is a hull with room for them. */
    static List<Handle> handles(Editor editor) {
        Placed placed = editor.single() instanceof Body one
                ? editor.viewport().picture().asAuthored(one.id())
                : null;
        if (placed == null
                || !(placed.shape() instanceof ShapeDef.Hull hull)
                || hull.pointCount() > MOST_POINTS
                || placed.bounds().size().length()
                        < 6
                                * Handle.REACH
                                * editor.viewport()
                                        .camera()
                                        .get()
                                        .metresPerPixel(placed.pose().position())) {
            return List.of();
        }
        List<Vec3> points = Vec3.listOf(hull.points());
        return IntStream.range(0, points.size())
                .mapToObj(i -> {
                    Vec3 at = placed.pose().apply(points.get(i));
                    return Handle.dragged(
                            "corner " + (i + 1),
                            List.of(at),
                            (sketch, colour) -> sketch.square(at, 3, colour.applyAsInt(Ink.WHITE)),
                            pointer ->
                                    new CornerGesture(editor, (Body) placed.item(), placed.pose(), points, i, pointer));
                })
                .toList();
    }

    private Vec3 start() {
        return pose.apply(points.get(index));
    }

    @Override
    public void follow(Pointer pointer) {
        double least = Double.POSITIVE_INFINITY;
        for (int each = 0; each < 3; each++) {
            Vec3 way = pose.axis(each);
            Double from = pressed.ray().alongLine(start(), way);
            Double to = pointer.ray().alongLine(start(), way);
            if (from == null || to == null) {
                continue;
            }
            Pixel reached = editor.viewport().camera().get().project(start().plus(way.times(to)));
            if (reached != null && reached.distanceTo(pointer.at()) < least) {
                least = reached.distanceTo(pointer.at());
                axis = each;
                travel = editor.toolSettings().snapping().length(to - from, pointer.inverted());
            }
        }
        pull();
    }

    @Override
    public void type(double[] numbers) {
        travel = numbers[0];
        pull();
    }

    private void pull() {
        List<Vec3> pulled = new ArrayList<>(points);
        pulled.set(index, Rounding.tidy(points.get(index).plus(Vec3.unit(axis).times(travel))));
        show(travel == 0 ? before() : before().with(body.withShape(new ShapeDef.Hull(Vec3.flatten(pulled)))));
    }

    @Override
    public void draw(Sketch sketch) {
        Vec3 now = start().plus(pose.axis(axis).times(travel));
        sketch.line(start(), now, Stroke.solid(Ink.axis(axis), 2));
        sketch.square(now, 3, Ink.HOT);
    }

    @Override
    public String readout() {
        return Words.axis(axis) + " " + Words.dimension(travel);
    }

    @Override
    public String typable() {
        return "metres along " + Words.axis(axis);
    }
}
