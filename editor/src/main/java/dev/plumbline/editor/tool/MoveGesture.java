package dev.plumbline.editor.tool;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.editor.viewport.sketch.Grid;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moves a subject along one axis, in the plane of two, or freely. */
final class MoveGesture extends EditGesture {
    private final Editor editor;
    private final Subject subject;
    private final Pose frame;
    private final List<Integer> axes;
    private final Vec3 through;
    private final Pointer pressed;
    private final List<Placed> carried;
    private boolean free;
    private @Nullable Vec3 corner;
    private @Nullable Vec3 snappedTo;
    private Vec3 travel = Vec3.ZERO;

    /** @param through the point that follows the pointer */
    MoveGesture(Editor editor, Subject subject, List<Integer> axes, Vec3 through, Pointer pressed) {
        super(subject.bench(), "Move " + subject.name());
        this.editor = editor;
        this.subject = subject;
        this.axes = axes.stream().sorted().toList();
        this.through = through;
        this.pressed = pressed;
        frame = subject.pose();
        carried = subject.ids().stream()
                .flatMap(id -> Stream.ofNullable(editor.viewport().picture().get(id)))
                .toList();
    }

    /** Slides level, or in the plane of a flat view, and may leave that plane to snap. */
    static MoveGesture free(Editor editor, Subject subject, Vec3 through, Pointer pressed) {
        int across = Grid.normal(editor.viewport().camera().get()).longestAxis();
        Subject upright = new Subject(
                subject.bench(), subject.name(), Pose.at(subject.pose().position()), subject.ids(), subject.move());
        MoveGesture gesture =
                new MoveGesture(editor, upright, List.of((across + 1) % 3, (across + 2) % 3), through, pressed);
        gesture.free = true;
        return gesture;
    }

    @Override
    public void follow(Pointer pointer) {
        Vec3 wanted = toVertex(pointer);
        if (wanted == null && editor.toolSettings().snapping().toSurface().get()) {
            wanted = toSurface(pointer);
        }
        if (wanted != null) {
            moveBy(free ? wanted : constrained(wanted, DoubleUnaryOperator.identity()));
            return;
        }
        Vec3 from = under(pressed);
        Vec3 to = under(pointer);
        if (from != null && to != null) {
            moveBy(constrained(
                    to.minus(from), length -> editor.toolSettings().snapping().length(length, pointer.inverted())));
        }
    }

    private @Nullable Vec3 under(Pointer pointer) {
        if (axes.size() == 2) {
            return pointer.ray().onPlane(through, frame.axis(3 - axes.get(0) - axes.get(1)));
        }
        Vec3 axis = frame.axis(axes.get(0));
        Double along = pointer.ray().alongLine(through, axis);
        return along == null ? null : through.plus(axis.times(along));
    }

    private Vec3 constrained(Vec3 wanted, DoubleUnaryOperator snap) {
        return axes.stream()
                .map(frame::axis)
                .map(axis -> axis.times(snap.applyAsDouble(wanted.dot(axis))))
                .reduce(Vec3.ZERO, Vec3::plus);
    }

    /** The travel that puts the corner nearest to where the drag began on the corner under the pointer. */
    private @Nullable Vec3 toVertex(Pointer pointer) {
        snappedTo = Snaps.corner(editor, pointer, subject.ids());
        if (snappedTo == null) {
            return null;
        }
        if (corner == null) {
            Vec3 grabbed = Objects.requireNonNullElse(under(pressed), through);
            corner = carried.stream()
                    .flatMap(placed -> Solids.vertices(placed.shape(), placed.pose()).stream())
                    .min(Comparator.comparingDouble(grabbed::distanceTo))
                    .orElse(frame.position());
        }
        return snappedTo.minus(corner);
    }

    /** The travel that stands the subject on the surface under the pointer. */
    private @Nullable Vec3 toSurface(Pointer pointer) {
        Spot spot = axes.size() == 1 ? null : editor.viewport().picker().surface(pointer.ray(), subject.ids());
        if (spot == null) {
            return null;
        }
        Pose into = new Pose(frame.position(), Quat.between(Vec3.Y, spot.normal())).inverse();
        double below = carried.stream()
                .mapToDouble(placed -> Leaves.of(placed.shape(), into.times(placed.pose()))
                        .bounds()
                        .min()
                        .y())
                .min()
                .orElse(0);
        Vec3 foot = editor.toolSettings().snapping().onSurface(spot.point(), spot.normal(), pointer.inverted());
        return foot.minus(spot.normal().times(below)).minus(frame.position());
    }

    @Override
    public void type(double[] numbers) {
        Vec3 typed = Vec3.ZERO;
        for (int i = 0; i < Math.min(numbers.length, axes.size()); i++) {
            typed = typed.plus(frame.axis(axes.get(i)).times(numbers[i]));
        }
        moveBy(typed);
    }

    private void moveBy(Vec3 by) {
        travel = by;
        show(subject.move().apply(before(), Pose.at(by)));
    }

    @Override
    public void draw(Sketch sketch) {
        Vec3 from = frame.position();
        Vec3 to = from.plus(travel);
        for (int axis : axes) {
            Vec3 far = frame.axis(axis).times(sketch.camera().distance() * 20);
            sketch.line(to.minus(far), to.plus(far), Stroke.solid(Ink.faded(Ink.axis(axis), 0.6), 1));
        }
        sketch.line(from, to, Stroke.dashes(Ink.WHITE));
        sketch.dot(from, 2.5, Ink.MUTED);
        sketch.dot(to, 4, Ink.WHITE);
        // A plumb line shows how high it is, which a picture without shadows does not.
        Spot floor = editor.viewport().picker().surface(new Ray(to, Vec3.Y.times(-1)), subject.ids());
        if (floor != null) {
            sketch.line(to, floor.point(), Stroke.dashes(Ink.faded(Ink.WHITE, 0.6)));
            sketch.circle(
                    floor.point(), floor.normal(), 7 * sketch.camera().metresPerPixel(to), Stroke.solid(Ink.WHITE, 1));
        }
        if (snappedTo != null) {
            sketch.ring(snappedTo, 6, Ink.HOT);
        }
    }

    @Override
    public String readout() {
        return IntStream.range(0, 3)
                .filter(axis -> axes.contains(axis) || Math.abs(travel.dot(frame.axis(axis))) > 1e-6)
                .mapToObj(axis -> Words.axis(axis) + " " + Words.dimension(travel.dot(frame.axis(axis))))
                .collect(Collectors.joining("   "));
    }

    @Override
    public String typable() {
        return "metres along " + axes.stream().map(Words::axis).collect(Collectors.joining(" and "));
    }
}
