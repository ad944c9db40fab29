package dev.plumbline.editor.viewport.camera;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/** An immutable view of the world: it looks at a target from a distance, and maps between metres and pixels. */
public final class Camera {
    /** Vertical, in degrees. */
    public static final double FIELD_OF_VIEW = 40;

    public static final Camera HOME = new Camera(Vec3.ZERO, 24, -38, 20, false, 800, 600);

    private static final double HALF_SLOPE = Math.tan(Math.toRadians(FIELD_OF_VIEW / 2));
    private static final double NEAREST = 0.05;
    private static final double CLOSEST_FRAMING = 5;
    private static final double FARTHEST = 1e7;
    private static final double DEGREES_PER_PIXEL = 0.3;

    private final Vec3 target;
    private final double yaw;
    private final double pitch;
    private final double distance;
    private final boolean flat;
    private final double width;
    private final double height;
    private final Vec3 right;
    private final Vec3 up;
    private final Vec3 forward;
    private final Vec3 eye;

    private Camera(Vec3 target, double yaw, double pitch, double distance, boolean flat, double width, double height) {
        this.target = target;
        this.yaw = yaw;
        this.pitch = Math.max(-90, Math.min(90, pitch));
        this.distance = Math.max(NEAREST, Math.min(FARTHEST, distance));
        this.flat = flat;
        this.width = Math.max(1, width);
        this.height = Math.max(1, height);
        Quat turn = Quat.fromAngles(this.pitch, yaw, 0);
        right = turn.rotate(Vec3.X);
        up = turn.rotate(Vec3.Y);
        forward = turn.rotate(Vec3.Z).times(-1);
        eye = target.minus(forward.times(this.distance));
    }

    public Vec3 target() {
        return target;
    }

    public Vec3 eye() {
        return eye;
    }

    public Vec3 right() {
        return right;
    }

    public Vec3 up() {
        return up;
    }

    public Vec3 forward() {
        return forward;
    }

    /** The level direction that is "up the screen", also when looking straight down. */
    public Vec3 heading() {
        return Vec3.Y.cross(right);
    }

    public double distance() {
        return distance;
    }

    /** Whether the projection is orthographic. */
    public boolean flat() {
        return flat;
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    /** The least depth that is drawn. A flat view also sees what is behind its eye. */
    public double near() {
        return flat ? distance - reach() : Math.max(0.01, distance / 200);
    }

    /** The greatest depth that is drawn. */
    public double far() {
        return distance + (flat ? reach() : Math.max(5000, distance * 100));
    }

    private double reach() {
        return Math.max(100, distance * 20);
    }

    public double depth(Vec3 point) {
        return point.minus(eye).dot(forward);
    }

    /** The length that one pixel covers at a point. */
    public double metresPerPixel(Vec3 point) {
        return 2 * HALF_SLOPE * (flat ? distance : Math.max(near(), depth(point))) / height;
    }

    /** Where a point is drawn, or null if it is behind the camera. */
    public @Nullable Pixel project(Vec3 point) {
        return depth(point) < near() ? null : projectInFront(point);
    }

    public Pixel projectInFront(Vec3 point) {
        Vec3 offset = point.minus(eye);
        double scale = metresPerPixel(point);
        return new Pixel(width / 2 + offset.dot(right) / scale, height / 2 - offset.dot(up) / scale);
    }

    /** The line of sight through a pixel. */
    public Ray ray(Pixel pixel) {
        double scale = metresPerPixel(target);
        Vec3 through = target.plus(right.times((pixel.x() - width / 2) * scale))
                .plus(up.times((height / 2 - pixel.y()) * scale));
        return flat
                ? new Ray(through.minus(forward.times(reach())), forward)
                : new Ray(eye, through.minus(eye).normalized());
    }

    /** The unit direction in which a point is seen. */
    public Vec3 sightOf(Vec3 point) {
        return flat ? forward : point.minus(eye).normalized();
    }

    /** False only if no part of a ball is in view. */
    public boolean maySee(Vec3 centre, double radius) {
        // How far the view reaches to each side, for each pixel, at the target and for each metre beyond it.
        double atTarget = metresPerPixel(target()) / 2;
        double widening = flat() ? 0 : atTarget / distance();
        Vec3 offset = centre.minus(target());
        double reach = atTarget + widening * offset.dot(forward());
        return Math.abs(offset.dot(right())) - reach * width() <= radius * (1 + widening * width())
                && Math.abs(offset.dot(up())) - reach * height() <= radius * (1 + widening * height());
    }

    public Camera resized(double newWidth, double newHeight) {
        return new Camera(target, yaw, pitch, distance, flat, newWidth, newHeight);
    }

    public Camera lookingAt(Vec3 point, double from) {
        return new Camera(point, yaw, pitch, from, flat, width, height);
    }

    /** A perspective view from one point towards another. */
    public Camera placed(Vec3 from, Vec3 towards) {
        Vec3 back = from.minus(towards);
        double newYaw = Math.toDegrees(Math.atan2(back.x(), back.z()));
        return facing(newYaw, Vec3.Y.degreesTo(back) - 90, false).lookingAt(towards, back.length());
    }

    public Camera facing(double newYaw, double newPitch, boolean orthographic) {
        return new Camera(target, newYaw, newPitch, distance, orthographic, width, height);
    }

    /** A flat view from the side that a world axis points to. */
    public Camera from(Vec3 side) {
        double round = side.y() == 0 ? Math.toDegrees(Math.atan2(side.x(), side.z())) : 0;
        return facing(round, -90 * side.y(), true);
    }

    /** Whether it is the flat view that {@link #from} gives. */
    public boolean isFrom(Vec3 side) {
        return flat && forward.dot(side) < -0.9;
    }

    /** This view if it is in perspective, and otherwise the usual one of the same target. */
    public Camera inPerspective() {
        return flat ? facing(HOME.yaw, HOME.pitch, false) : this;
    }

    /** Swings about a point, which stays where it is on the screen. A flat view becomes a perspective one. */
    public Camera orbited(Vec3 pivot, double dx, double dy) {
        Camera turned = facing(yaw - dx * DEGREES_PER_PIXEL, pitch - dy * DEGREES_PER_PIXEL, false);
        Vec3 offset = target.minus(pivot);
        Vec3 swung = turned.right
                .times(offset.dot(right))
                .plus(turned.up.times(offset.dot(up)))
                .plus(turned.forward.times(offset.dot(forward)));
        return turned.lookingAt(pivot.plus(swung), distance);
    }

    /** Slides so that a point follows the pointer. */
    public Camera panned(Vec3 held, double dx, double dy) {
        double scale = metresPerPixel(held);
        return moved(right.times(-dx * scale).plus(up.times(dy * scale)));
    }

    public Camera moved(Vec3 by) {
        return lookingAt(target.plus(by), distance);
    }

    /** Scales the view about a point, which stays where it is on the screen. Factors under 1 go nearer. */
    public Camera zoomed(Vec3 towards, double factor) {
        double allowed = Math.max(NEAREST, Math.min(FARTHEST, distance * factor)) / distance;
        return lookingAt(towards.lerp(target, allowed), distance * allowed);
    }

    /** The nearest view from this direction that shows all of a box. */
    public Camera framing(Bounds bounds) {
        Vec3 centre = bounds.centre();
        double slopeUp = HALF_SLOPE * 0.88;
        double slopeAcross = slopeUp * width / height;
        double left = reach(bounds, right.times(-1), slopeAcross);
        double rightwards = reach(bounds, right, slopeAcross);
        double below = reach(bounds, up.times(-1), slopeUp);
        double above = reach(bounds, up, slopeUp);
        double needed = Math.max((left + rightwards) / slopeAcross, (below + above) / slopeUp) / 2;
        // Near corners loom larger, so the middle of the picture is not quite the middle of the box.
        Vec3 middle = centre.plus(right.times((rightwards - left) / 2)).plus(up.times((above - below) / 2));
        return needed < CLOSEST_FRAMING ? lookingAt(centre, CLOSEST_FRAMING) : lookingAt(middle, needed);
    }

    /** How far to one side of a box's centre the edge of the view must pass, if it spreads with this slope. */
    private double reach(Bounds bounds, Vec3 side, double slope) {
        Vec3 outwards = flat ? side : side.minus(forward.times(slope));
        return outwards.abs().dot(bounds.size()) / 2;
    }
}
