package dev.plumbline.editor.viewport.sketch;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Draws lines, marks and labels given in the world onto a flat surface. JavaFX 3D has nothing for these. */
public record Sketch(Camera camera, Pen pen) {
    /** Pixels beyond the viewport that are still drawn, so that wide lines do not end visibly. */
    private static final double MARGIN = 20;

    public void line(Vec3 from, Vec3 to, Stroke stroke) {
        double a = camera.depth(from) - camera.near();
        double b = camera.depth(to) - camera.near();
        if (a < 0 && b < 0) {
            return;
        }
        Vec3 start = a < 0 ? from.lerp(to, a / (a - b)) : from;
        Vec3 end = b < 0 ? from.lerp(to, a / (a - b)) : to;
        clipped(camera.projectInFront(start), camera.projectInFront(end), stroke);
    }

    /** Liang and Barsky's clip. A dashed line of a million pixels would otherwise stall the renderer. */
    private void clipped(Pixel from, Pixel to, Stroke stroke) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double[] towards = {-dx, dx, -dy, dy};
        double[] room = {
            from.x() + MARGIN,
            camera.width() + MARGIN - from.x(),
            from.y() + MARGIN,
            camera.height() + MARGIN - from.y()
        };
        double first = 0;
        double last = 1;
        for (int side = 0; side < 4; side++) {
            if (towards[side] < 0) {
                first = Math.max(first, room[side] / towards[side]);
            } else if (towards[side] > 0) {
                last = Math.min(last, room[side] / towards[side]);
            } else if (room[side] < 0) {
                return;
            }
        }
        if (first < last) {
            pen.line(from.plus(dx * first, dy * first), from.plus(dx * last, dy * last), stroke);
        }
    }

    public void polyline(List<Vec3> points, Stroke stroke) {
        for (int i = 1; i < points.size(); i++) {
            line(points.get(i - 1), points.get(i), stroke);
        }
    }

    /** Fills a polygon, unless part of it is behind the camera. */
    public void fill(List<Vec3> polygon, int colour) {
        if (polygon.stream().allMatch(point -> camera.depth(point) >= camera.near())) {
            fillIfSeen(polygon.stream().map(camera::projectInFront).toList(), colour);
        }
    }

    private void fillIfSeen(List<Pixel> polygon, int colour) {
        if (polygon.stream().anyMatch(pixel -> pixel.x() > -MARGIN)
                && polygon.stream().anyMatch(pixel -> pixel.y() > -MARGIN)
                && polygon.stream().anyMatch(pixel -> pixel.x() < camera.width() + MARGIN)
                && polygon.stream().anyMatch(pixel -> pixel.y() < camera.height() + MARGIN)) {
            pen.fill(polygon, colour);
        }
    }

    /** The points of a right-handed arc about an axis, beginning at {@code centre + spoke}. */
    public static List<Vec3> arc(Vec3 centre, Vec3 axis, Vec3 spoke, double degrees) {
        int steps = Math.max(1, (int) Math.ceil(Math.min(720, Math.abs(degrees)) / 7.5));
        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i <= steps; i++) {
            points.add(centre.plus(Quat.aboutAxis(axis, degrees * i / steps).rotate(spoke)));
        }
        return points;
    }

    public void circle(Vec3 centre, Vec3 axis, double radius, Stroke stroke) {
        polyline(arc(centre, axis, axis.perpendicular().times(radius), 360), stroke);
    }

    /** A see-through slice of a disc, with its outline. */
    public void sector(Vec3 centre, Vec3 axis, Vec3 spoke, double degrees, int colour) {
        List<Vec3> outline = new ArrayList<>(arc(centre, axis, spoke, degrees));
        outline.add(0, centre);
        outline.add(centre);
        fill(outline, Ink.faded(colour, 0.22));
        polyline(outline, Stroke.solid(colour, 1.2));
    }

    public void arrow(Vec3 from, Vec3 to, Stroke stroke) {
        Pixel tail = camera.project(from);
        Pixel tip = camera.project(to);
        double length = tail == null || tip == null ? 0 : tail.distanceTo(tip);
        double head = 5 + 3.5 * stroke.width();
        if (tail == null || tip == null || length < head) {
            line(from, to, stroke);
            return;
        }
        double dx = (tip.x() - tail.x()) / length * head;
        double dy = (tip.y() - tail.y()) / length * head;
        Pixel base = tip.plus(-dx, -dy);
        clipped(tail, base, stroke);
        fillIfSeen(List.of(tip, base.plus(dy * 0.38, -dx * 0.38), base.plus(-dy * 0.38, dx * 0.38)), stroke.colour());
    }

    /** An arrow along a unit direction, of the same length in pixels wherever it is. */
    public void normal(Vec3 point, Vec3 direction, double pixels, int colour) {
        if (direction.isFinite()) {
            arrow(point, point.plus(direction.times(pixels * camera.metresPerPixel(point))), Stroke.solid(colour, 1));
        }
    }

    public void box(Bounds bounds, Stroke stroke) {
        List<Vec3> corners = bounds.corners();
        for (int corner = 0; corner < 8; corner++) {
            for (int bit = 1; bit < 8; bit <<= 1) {
                if ((corner & bit) == 0) {
                    line(corners.get(corner), corners.get(corner | bit), stroke);
                }
            }
        }
    }

    public void dot(Vec3 point, double radius, int colour) {
        at(point, pixel -> {
            pen.disc(pixel, radius + 1.2, Ink.DARK);
            pen.disc(pixel, radius, colour);
        });
    }

    public void ring(Vec3 point, double radius, int colour) {
        at(point, pixel -> {
            pen.ring(pixel, radius, Stroke.solid(Ink.faded(Ink.DARK, 0.7), 4));
            pen.ring(pixel, radius, Stroke.solid(colour, 2));
        });
    }

    public void square(Vec3 point, double half, int colour) {
        regular(point, half, half, colour);
    }

    public void diamond(Vec3 point, double half, int colour) {
        regular(point, half, 0, colour);
    }

    private void regular(Vec3 point, double x, double y, int colour) {
        at(point, pixel -> {
            pen.fill(quarterTurns(pixel, x * 1.3, y * 1.3), Ink.DARK);
            pen.fill(quarterTurns(pixel, x, y), colour);
        });
    }

    private static List<Pixel> quarterTurns(Pixel centre, double x, double y) {
        return List.of(centre.plus(x, y), centre.plus(-y, x), centre.plus(-x, -y), centre.plus(y, -x));
    }

    /** A label that gives way to those drawn before it. */
    public void label(Vec3 point, String text, int colour) {
        at(point, pixel -> pen.label(pixel, text, colour, false));
    }

    /** A label that is always drawn: a figure that the user is setting. */
    public void figure(Vec3 point, String text, int colour) {
        at(point, pixel -> pen.label(pixel, text, colour, true));
    }

    public boolean shows(Vec3 point) {
        Pixel pixel = camera.project(point);
        return pixel != null
                && pixel.x() > -MARGIN
                && pixel.y() > -MARGIN
                && pixel.x() < camera.width() + MARGIN
                && pixel.y() < camera.height() + MARGIN;
    }

    /** False only if no part of a box is in view. */
    public boolean mayShow(Bounds box) {
        return camera.maySee(box.centre(), box.size().length() / 2 + MARGIN * camera.metresPerPixel(box.centre()));
    }

    private void at(Vec3 point, Consumer<Pixel> draw) {
        if (shows(point)) {
            draw.accept(camera.projectInFront(point));
        }
    }
}
