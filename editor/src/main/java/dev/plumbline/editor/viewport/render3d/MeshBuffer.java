package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/**
 * Collects the corners and triangles of one JavaFX mesh. Corners share equal points, normals and texture places, since
 * JavaFX keeps about 90 bytes of objects for each one of those.
 *
 * <p>That comes to 500 bytes a triangle or more, but only for a mesh that brings its normals. One that leaves JavaFX to
 * work them out takes about 80, so a large mesh does that where it can.
 */
final class MeshBuffer {
    private static final int FIRST_ROOM = 64;

    /** A smaller mesh keeps its normals: JavaFX blends those of faces that meet at under 6 degrees. */
    private static final int FEWEST_COMPACT = 2_000;

    private final FloatPool points = new FloatPool(3);
    private final FloatPool normals = new FloatPool(3);
    private final FloatPool places = new FloatPool(2);
    /** For each corner: the numbers of its point, its normal and its place. */
    private int[] numbers = new int[3 * FIRST_ROOM];
    /** The same three numbers for each corner of each triangle. */
    private int[] faces = new int[9 * FIRST_ROOM];

    private int corners;
    private int triangles;
    private boolean curved;

    /** Empties it, and keeps its room. */
    void clear() {
        points.clear();
        normals.clear();
        places.clear();
        corners = 0;
        triangles = 0;
        curved = false;
    }

    /** Says that some normals are not those of their faces, so that they must be kept. */
    void keepNormals() {
        curved = true;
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
        return curved || triangles < FEWEST_COMPACT ? withNormals() : withoutNormals();
    }

    /**
     * Leaves the normals to JavaFX. Unless every triangle is flat, it shades smoothly across the corners that agree
     * in point and normal, so hard edges stay hard.
     */
    TriangleMesh withoutNormals() {
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_TEXCOORD);
        int[] pairs = new int[6 * triangles];
        boolean flat = IntStream.range(0, 3 * triangles)
                .allMatch(corner -> faces[3 * corner + 1] == faces[corner / 3 * 9 + 1]);
        float[] xyz = new float[9 * triangles];
        FloatPool vertices = new FloatPool(2);
        for (int corner = 0; corner < 3 * triangles; corner++) {
            int vertex = vertices.numberOf(faces[3 * corner], flat ? -1 : faces[3 * corner + 1], 0);
            points.copy(faces[3 * corner], xyz, 3 * vertex);
            pairs[2 * corner] = vertex;
            pairs[2 * corner + 1] = faces[3 * corner + 2];
        }
        mesh.getPoints().setAll(xyz, 0, 3 * vertices.size());
        places.copyTo(mesh.getTexCoords());
        mesh.getFaces().setAll(pairs);
        // Group 0 is smoothed with nothing. With no groups, all is smoothed.
        mesh.getFaceSmoothingGroups().resize(flat ? triangles : 0);
        return mesh;
    }

    private TriangleMesh withNormals() {
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        points.copyTo(mesh.getPoints());
        normals.copyTo(mesh.getNormals());
        places.copyTo(mesh.getTexCoords());
        mesh.getFaces().setAll(faces, 0, 9 * triangles);
        return mesh;
    }
}
