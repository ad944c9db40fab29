package dev.plumbline.editor.viewport.camera;

/** A place in the viewport, from its top left corner. */
public record Pixel(double x, double y) {
    public double distanceTo(Pixel other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    public Pixel plus(double dx, double dy) {
        return new Pixel(x + dx, y + dy);
    }

    public double distanceToSegment(Pixel from, Pixel to) {
        double dx = to.x - from.x;
        double dy = to.y - from.y;
        double squared = dx * dx + dy * dy;
        double along = squared == 0 ? 0 : ((x - from.x) * dx + (y - from.y) * dy) / squared;
        double clamped = Math.max(0, Math.min(1, along));
        return distanceTo(from.plus(dx * clamped, dy * clamped));
    }
}
