package dev.plumbline.editor.render;

import dev.plumbline.core.Vec3;
import java.util.Arrays;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/** Collects the corners and triangles of one JavaFX mesh. */
final class MeshBuffer {
    private static final int FIRST_ROOM = 64;

    private float[] points = new float[3 * FIRST_ROOM];
    private float[] normals = new float[3 * FIRST_ROOM];
    private float[] places = new float[2 * FIRST_ROOM];
    /** For each corner of a triangle: its point, its normal and its place, which here have one number. */
    private int[] faces = new int[9 * FIRST_ROOM];

    private int corners;
    private int triangles;

    /** Empties it, and keeps its room. */
    void clear() {
        corners = 0;
        triangles = 0;
    }

    /** Adds a corner with its place on the texture, and gives its number. */
    int corner(Vec3 point, Vec3 normal, double u, double v) {
        if (3 * corners == points.length) {
            points = Arrays.copyOf(points, 2 * points.length);
            normals = Arrays.copyOf(normals, 2 * normals.length);
            places = Arrays.copyOf(places, 2 * places.length);
        }
        put(points, point);
        put(normals, normal);
        places[2 * corners] = (float) u;
        places[2 * corners + 1] = (float) v;
        return corners++;
    }

    private void put(float[] xyz, Vec3 vector) {
        xyz[3 * corners] = (float) vector.x();
        xyz[3 * corners + 1] = (float) vector.y();
        xyz[3 * corners + 2] = (float) vector.z();
    }

    void triangle(int a, int b, int c) {
        int at = 9 * triangles++;
        if (at == faces.length) {
            faces = Arrays.copyOf(faces, 2 * at);
        }
        for (int i = at; i < at + 3; i++) {
            faces[i] = a;
            faces[i + 3] = b;
            faces[i + 6] = c;
        }
    }

    int cornerCount() {
        return corners;
    }

    int triangleCount() {
        return triangles;
    }

    TriangleMesh build() {
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        mesh.getPoints().setAll(points, 0, 3 * corners);
        mesh.getNormals().setAll(normals, 0, 3 * corners);
        mesh.getTexCoords().setAll(places, 0, 2 * corners);
        mesh.getFaces().setAll(faces, 0, 9 * triangles);
        return mesh;
    }
}
