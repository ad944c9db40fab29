package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.content.Paints;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Pen;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** What is drawn in the viewport's corners: the axis widget and the legend. */
public final class Corners {
    private static final double MARGIN = 50;
    private static final double ARM = 30;
    private static final double KNOB = 8.5;
    private static final double ROW = 18;

    private Corners() {}

    /** The six directions of the widget, farthest first. */
    private static List<Vec3> directions(Camera camera) {
        return IntStream.range(0, 6)
                .mapToObj(i -> Vec3.unit(i % 3).times(i < 3 ? 1 : -1))
                .sorted(Comparator.comparingDouble(direction -> -direction.dot(camera.forward())))
                .toList();
    }

    /** Where the widget shows a direction. */
    public static Pixel knob(Camera camera, Vec3 direction) {
        return new Pixel(
                camera.width() - MARGIN + ARM * direction.dot(camera.right()),
                MARGIN - ARM * direction.dot(camera.up()));
    }

    /** The direction whose knob is at a pixel, or null. */
    public static @Nullable Vec3 directionAt(Camera camera, Pixel pixel) {
        return directions(camera).stream()
                .filter(direction -> knob(camera, direction).distanceTo(pixel) <= KNOB)
                .reduce((farther, nearer) -> nearer)
                .orElse(null);
    }

    public static void drawAxes(Sketch sketch) {
        Camera camera = sketch.camera();
        Pixel middle = knob(camera, Vec3.ZERO);
        sketch.pen().disc(middle, ARM + KNOB + 3, Ink.faded(Ink.MUTED, 0.12));
        for (Vec3 direction : directions(camera)) {
            int axis = direction.longestAxis();
            Pixel knob = knob(camera, direction);
            if (direction.get(axis) > 0) {
                sketch.pen().line(middle, knob, Stroke.solid(Ink.axis(axis), 2));
                sketch.pen().disc(knob, KNOB, Ink.axis(axis));
                sketch.pen().text(knob, Words.axis(axis), Ink.DARK);
            } else {
                sketch.pen().disc(knob, KNOB * 0.7, Ink.faded(Ink.axis(axis), 0.5));
            }
        }
    }

    public static Rectangle2D axesBox(Camera camera) {
        double half = ARM + KNOB;
        return new Rectangle2D(camera.width() - MARGIN - half, MARGIN - half, 2 * half, 2 * half);
    }

    /** Parts a view from those to its right and below it. */
    public static void drawFrame(Sketch sketch) {
        Pixel corner = new Pixel(sketch.camera().width() - 0.5, sketch.camera().height() - 0.5);
        Stroke stroke = Stroke.solid(Ink.faded(Ink.MUTED, 0.6), 1);
        sketch.pen().line(new Pixel(corner.x(), 0), corner, stroke);
        sketch.pen().line(new Pixel(0, corner.y()), corner, stroke);
    }

    /** Explains only the marks that this scene can show. */
    public static void drawLegend(Sketch sketch, boolean hits, boolean casts) {
        Pen pen = sketch.pen();
        Pixel row = new Pixel(16, sketch.camera().height() - 16);
        if (hits) {
            pen.plate(row.plus(-8, -ROW / 2), 128, ROW);
            pen.ring(row.plus(2, 0), 4, Stroke.solid(Ink.TOUCH, 2));
            pen.text(row.plus(30, 0), "touch", Ink.WHITE);
            pen.fill(List.of(row.plus(62, -4), row.plus(70, -4), row.plus(70, 4), row.plus(62, 4)), Ink.BLOCK);
            pen.text(row.plus(94, 0), "block", Ink.WHITE);
            row = row.plus(0, -ROW - 4);
        }
        if (casts) {
            pen.plate(row.plus(-8, -ROW / 2), 188, ROW);
            for (CastPurpose purpose : List.of(CastPurpose.MOVE, CastPurpose.STEP_UP, CastPurpose.SNAP)) {
                pen.line(row.plus(-2, 0), row.plus(10, 0), Stroke.solid(Ink.of(Palette.cast(purpose)), 3));
                pen.text(row.plus(32, 0), purpose == CastPurpose.STEP_UP ? "step" : Words.of(purpose), Ink.WHITE);
                row = row.plus(62, 0);
            }
        }
    }

    /** Says what the colours of the solids stand for, under the axis widget. */
    public static void drawColours(Sketch sketch, List<Paints.Key> keys) {
        int room = (int) Math.max(2, (sketch.camera().height() - 2 * MARGIN - 40) / (ROW + 2));
        int shown = keys.size() > room ? room - 1 : keys.size();
        Pixel row = new Pixel(sketch.camera().width() - 14, 2 * MARGIN + ROW / 2);
        for (Paints.Key key : keys.subList(0, shown)) {
            sketch.pen().disc(row, 6.2, Ink.DARK);
            sketch.pen().disc(row, 5, key.colour());
            sketch.pen().caption(row.plus(-10, 0), key.meaning());
            row = row.plus(0, ROW + 2);
        }
        if (shown < keys.size()) {
            sketch.pen().caption(row.plus(-10, 0), "and " + (keys.size() - shown) + " more");
        }
    }
}
