package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Vec3;
import java.util.Arrays;
import java.util.List;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/**
 * Collects the corners and triangles of one JavaFX mesh. Corners share equal points, normals and texture places, since
 * JavaFX keeps about 90 bytes of objects for each one of those.
 */
final class MeshBuffer {
    private static final int FIRST_ROOM = 64;

    private final FloatPool points = new FloatPool(3);
    private final FloatPool normals = new FloatPool(3);
    private final FloatPool places = new FloatPool(2);
    /** For each corner: the numbers of its point, its normal and its place. */
    private int[] numbers = new int[3 * FIRST_ROOM];
    /** The same three numbers for each corner of each triangle. */
    private int[] faces = new int[9 * FIRST_ROOM];

    private int corners;
    private int triangles;

    /** Empties it, and keeps its room. */
    void clear() {
        points.clear();
        normals.clear();
        places.clear();
        corners = 0;
        triangles = 0;
    }

    /** Adds a corner with its place on the texture, and gives its number. */
    int corner(Vec3 point, Vec3 normal, double u, double v) {
        int at = 3 * corners;
        if (at == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * at);
        }
        numbers[at] = points.numberOf(point.x(), point.y(), point.z());
        numbers[at + 1] = normals.numberOf(normal.x(), normal.y(), normal.z());
        numbers[at + 2] = places.numberOf(u, v, 0);
        return corners++;
    }

    void triangle(int a, int b, int c) {
        int at = 9 * triangles++;
        if (at == faces.length) {
            faces = Arrays.copyOf(faces, 2 * at);
        }
        System.arraycopy(numbers, 3 * a, faces, at, 3);
        System.arraycopy(numbers, 3 * b, faces, at + 3, 3);
        System.arraycopy(numbers, 3 * c, faces, at + 6, 3);
    }

    /** Makes one convex polygon of the corners that were added from this one on. */
    void fanFrom(int first) {
        for (int last = first + 2; last < corners; last++) {
            triangle(first, last - 1, last);
        }
    }

    /** Adds a convex polygon that is neither lit nor textured, moved by {@code shift}. */
    void flatPolygon(List<Vec3> outline, Vec3 shift) {
        int first = corners;
        outline.forEach(point -> corner(point.plus(shift), Vec3.Y, 0, 0));
        fanFrom(first);
    }

    int cornerCount() {
        return corners;
    }

    int triangleCount() {
        return triangles;
    }

    TriangleMesh build() {
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        points.copyTo(mesh.getPoints());
        normals.copyTo(mesh.getNormals());
        places.copyTo(mesh.getTexCoords());
        mesh.getFaces().setAll(faces, 0, 9 * triangles);
        return mesh;
    }
}
