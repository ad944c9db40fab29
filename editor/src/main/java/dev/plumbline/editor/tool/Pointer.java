package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.camera.Ray;
import org.jspecify.annotations.Nullable;

/**
 * The mouse in the viewport, with the keys that are held.
 *
 * @param adding Shift: add to the selection
 * @param inverted Ctrl: the opposite of the grid setting
 * @param toVertex V: snap to corners
 */
public record Pointer(Pixel at, Ray ray, boolean adding, boolean inverted, boolean toVertex) {
    /** With no keys held. */
    public static Pointer at(Camera camera, Pixel pixel) {
        return new Pointer(pixel, camera.ray(pixel), false, false, false);
    }

    /** How far it has gone since {@code pressed}, in metres along a line with a unit axis. Null if it looks along it. */
    @Nullable
    Double travelFrom(Pointer pressed, Vec3 point, Vec3 axis) {
        Double from = pressed.ray.alongLine(point, axis);
        Double to = ray.alongLine(point, axis);
        return from == null || to == null ? null : to - from;
    }

    /** The same for a height. Where that is seen end on, up the screen is higher. */
    double riseFrom(Pointer from, Camera camera, Vec3 point, Vec3 axis) {
        Double travel = travelFrom(from, point, axis);
        boolean endOn = Math.abs(axis.dot(camera.sightOf(point))) > 0.95;
        return endOn || travel == null ? (from.at.y() - at.y()) * camera.metresPerPixel(point) : travel;
    }
}
