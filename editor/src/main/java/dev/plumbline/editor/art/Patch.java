package dev.plumbline.editor.art;

import dev.plumbline.core.Vec3;

/**
 * Triangles of one coat, few enough for JavaFX to prepare within a frame. Each triangle has three corners of its own, in
 * counter-clockwise order. Two patches are equal only if they are one object.
 */
public final class Patch {
    /** A corner's numbers: its point, its normal, and its place on the picture. */
    static final int WIDTH = 8;

    private final float[] corners;
    private final Coat coat;

    /** A corner of a triangle. Its place on the picture is the x and y of {@code uv}. */
    public record Corner(Vec3 point, Vec3 normal, Vec3 uv) {
        public Corner lerp(Corner to, double share) {
            return new Corner(point.lerp(to.point, share), normal.lerp(to.normal, share), uv.lerp(to.uv, share));
        }
    }

    Patch(float[] corners, Coat coat) {
        this.corners = corners;
        this.coat = coat;
    }

    public Coat coat() {
        return coat;
    }

    public int triangleCount() {
        return corners.length / (3 * WIDTH);
    }

    public Corner corner(int triangle, int which) {
        int at = WIDTH * (3 * triangle + which);
        return new Corner(
                new Vec3(corners[at], corners[at + 1], corners[at + 2]),
                new Vec3(corners[at + 3], corners[at + 4], corners[at + 5]),
                new Vec3(corners[at + 6], corners[at + 7], 0));
    }
}
