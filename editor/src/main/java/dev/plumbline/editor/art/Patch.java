package dev.plumbline.editor.art;

import dev.plumbline.core.Vec3;
import java.util.function.IntFunction;

/**
 * Triangles of one coat, few enough for JavaFX to prepare within a frame. Their corners are in counter-clockwise
 * order, and are read from arrays that all the patches of a surface share. Two patches are equal only if they are one object.
 */
public final class Patch {
    private final int triangleCount;
    private final IntFunction<Corner> corners;
    private final boolean ownNormals;
    private final Coat coat;

    /** A corner of a triangle. Its place on the picture is the x and y of {@code uv}. */
    public record Corner(Vec3 point, Vec3 normal, Vec3 uv) {
        public Corner lerp(Corner to, double share) {
            return new Corner(point.lerp(to.point, share), normal.lerp(to.normal, share), uv.lerp(to.uv, share));
        }
    }

    Patch(int triangleCount, IntFunction<Corner> corners, boolean ownNormals, Coat coat) {
        this.triangleCount = triangleCount;
        this.ownNormals = ownNormals;
        this.corners = corners;
        this.coat = coat;
    }

    public Coat coat() {
        return coat;
    }

    public int triangleCount() {
        return triangleCount;
    }

    /** Whether its normals are the file's, and not those of its faces. */
    public boolean hasOwnNormals() {
        return ownNormals;
    }

    public Corner corner(int triangle, int which) {
        return corners.apply(3 * triangle + which);
    }
}
