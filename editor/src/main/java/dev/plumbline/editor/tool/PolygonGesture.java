package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.Snapping;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.sketch.Grid;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.brush.Arcs;
import dev.plumbline.scene.brush.Polyhedron;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.Raising;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.Sizes;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes the corners of a polygon on level ground, click by click, and then its height. */
final class PolygonGesture extends PreviewGesture {
    /** A storey, in metres. The pointer raises or lowers it from there. */
    private static final double USUAL_HEIGHT = 3;

    private final Editor editor;
    private final Supplier<Raising> form;
    private final List<Vec3> corners = new ArrayList<>();
    private Scene before;
    private Vec3 next;
    private Pointer last;
    private boolean nextTyped;
    private boolean closed;
    private String refused = "";
    private @Nullable Pointer raisedFrom;
    private double height = USUAL_HEIGHT;
    private EditResult drawn;

    PolygonGesture(Editor editor, Supplier<Raising> form, Pointer pressed) {
        super(editor);
        this.editor = editor;
        this.form = form;
        last = pressed;
        next = Snaps.start(editor, pressed).point();
        corners.add(next);
        before = editor.scene();
        drawn = new EditResult(before, List.of());
    }

    private Vec3 latest() {
        return corners.get(corners.size() - 1);
    }

    private boolean isAt(Vec3 corner, Pointer pointer) {
        Pixel pixel = editor.viewport().camera().get().project(corner);
        return pixel != null && pixel.distanceTo(pointer.at()) < Handle.REACH;
    }

    @Override
    public void follow(Pointer pointer) {
        last = pointer;
        nextTyped = false;
        Snapping snapping = editor.toolSettings().snapping();
        if (raisedFrom != null) {
            double rise =
                    pointer.riseFrom(raisedFrom, editor.viewport().camera().get(), latest(), Vec3.Y);
            raise(snapping.length(USUAL_HEIGHT + rise, pointer.inverted()));
            return;
        }
        Vec3 first = corners.get(0);
        Vec3 corner = corners.size() > 2 && isAt(first, pointer) ? first : Snaps.corner(editor, pointer, Set.of());
        Vec3 met = pointer.ray().onPlane(first, Vec3.Y);
        if (corner != null) {
            next = corner.with(1, first.y());
        } else if (met != null && pointer.adding()) {
            next = towards(
                    snapping.turn(Arcs.degreesOf(met.minus(latest())), pointer.inverted()),
                    snapping.length(met.distanceTo(latest()), pointer.inverted()));
        } else if (met != null) {
            next = snapping.onSurface(met, Vec3.Y, pointer.inverted()).with(1, first.y());
        }
    }

    private Vec3 towards(double degrees, double length) {
        return Rounding.denoise(latest().plus(Arcs.onCircle(length, degrees, 0)));
    }

    @Override
    public void type(double[] numbers) {
        if (raisedFrom != null) {
            raise(numbers[0]);
            return;
        }
        Vec3 met = Objects.requireNonNullElse(last.ray().onPlane(latest(), Vec3.Y), next);
        double pointed = editor.toolSettings().snapping().turn(Arcs.degreesOf(met.minus(latest())), last.inverted());
        next = towards(numbers.length > 1 ? numbers[1] : pointed, numbers[0]);
        nextTyped = true;
    }

    private void raise(double metres) {
        if (Math.abs(metres) >= Sizes.LEAST && (metres != height || drawn.ids().isEmpty())) {
            List<Body> bodies = form.get()
                    .bodies(
                            before,
                            corners,
                            closed,
                            metres,
                            editor.toolSettings().drawing().get());
            height = metres;
            drawn = EditResult.adding(
                    before, bodies.stream().map(editor.toolSettings()::filed).toList());
            editor.preview(drawn.scene());
        }
    }

    /** A click adds a corner. On the first corner it closes the line, and on the latest it ends it. */
    @Override
    public boolean release() {
        if (raisedFrom != null) {
            return finish();
        }
        closed = corners.size() > 2 && next.distanceTo(corners.get(0)) < Polyhedron.SLIVER;
        if (closed || next.distanceTo(latest()) < Polyhedron.SLIVER) {
            return corners.size() > 1 && endLine();
        }
        corners.add(next);
        refused = "";
        return false;
    }

    @Override
    public boolean finish() {
        if (raisedFrom != null) {
            editor.edit("Draw " + (drawn.ids().size() == 1 ? drawn.ids().get(0) : Words.of(form.get())), drawn);
            return true;
        } else if (nextTyped) {
            nextTyped = false;
            return release();
        }
        closed = false;
        return endLine();
    }

    /** A line that is refused stays, so that its last corners can be taken back. */
    private boolean endLine() {
        before = editor.scene();
        try {
            raise(USUAL_HEIGHT);
            raisedFrom = last;
        } catch (Refusal refusal) {
            refused = refusal.reason();
        }
        return raisedFrom != null && form.get() == Raising.FLOOR && finish();
    }

    @Override
    public void back() {
        refused = "";
        if (raisedFrom != null) {
            raisedFrom = null;
            editor.cancelPreview();
            drawn = new EditResult(editor.scene(), List.of());
        } else if (corners.size() > 1) {
            corners.remove(corners.size() - 1);
        }
    }

    @Override
    public boolean pause() {
        if (raisedFrom != null) {
            back();
        }
        return true;
    }

    @Override
    public void draw(Sketch sketch) {
        sketch.polyline(corners, Stroke.solid(Ink.HOT, 2));
        corners.forEach(corner -> sketch.square(corner, 3, Ink.HOT));
        if (raisedFrom == null) {
            sketch.line(latest(), next, Stroke.solid(Ink.WHITE, 1.5));
            if (form.get() != Raising.WALLS) {
                sketch.line(next, corners.get(0), Stroke.dashes(Ink.MUTED));
            }
            sketch.ring(corners.get(0), 7, Ink.HOT);
            sketch.dot(next, 3.5, Ink.WHITE);
        }
    }

    @Override
    public String readout() {
        Vec3 side = next.minus(latest());
        return raisedFrom != null
                ? Words.dimension(height) + " high"
                : Words.dimension(side.length()) + "   " + Words.degrees(Arcs.degreesOf(side));
    }

    @Override
    public String typable() {
        return raisedFrom != null ? "the height" : "a length and an angle";
    }

    @Override
    public String advice() {
        if (raisedFrom == null && Grid.normal(editor.viewport().camera().get()).y() == 0) {
            return "A polygon lies level, so it cannot be clicked in a front or side view. ";
        } else if (raisedFrom == null && !refused.isEmpty()) {
            return refused + " Backspace takes a corner back. ";
        }
        return raisedFrom != null
                ? "Set the height and click. "
                : "Click each corner, and the first or Enter to end. Backspace takes one back, Shift keeps to angle steps. ";
    }
}
