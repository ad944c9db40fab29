package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.sketch.Sketch;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Something drawn in the viewport that can be grabbed.
 *
 * @param grip the point, or the line through these points, that the pointer has to be near
 * @param grab begins a drag from where the button went down, or null if it cannot be dragged
 * @param click what a click does, or null if that goes to whatever is behind it
 */
public record Handle(
        String name,
        List<Vec3> grip,
        Painter painter,
        @Nullable Function<Pointer, Gesture> grab,
        @Nullable Consumer<Pointer> click) {
    /** In pixels. */
    static final double REACH = 9;

    /** What points at the viewer more than this, as a cosine, cannot be dragged well along its length. */
    static final double END_ON = 0.985;

    /** Draws a handle, in the colour that it is given if the pointer is on it. */
    interface Painter {
        void paint(Sketch sketch, IntUnaryOperator colour);
    }

    static Handle dragged(String name, List<Vec3> grip, Painter painter, Function<Pointer, Gesture> grab) {
        return new Handle(name, grip, painter, grab, null);
    }

    /** In pixels. A point counts as nearer than it is, so that it wins over a line that runs through it. */
    double distance(Camera camera, Pixel pixel) {
        double least = Double.POSITIVE_INFINITY;
        Pixel last = null;
        for (Vec3 point : grip) {
            Pixel here = camera.project(point);
            if (here != null) {
                least = Math.min(least, pixel.distanceToSegment(last == null ? here : last, here));
            }
            last = here;
        }
        return grip.size() == 1 && least < REACH ? least - REACH / 2 : least;
    }
}
