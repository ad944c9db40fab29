package dev.plumbline.editor.render;

import dev.plumbline.core.Vec3;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/** Collects the corners and triangles of one JavaFX mesh. */
final class MeshBuffer {
    private final DoubleStream.Builder points = DoubleStream.builder();
    private final DoubleStream.Builder normals = DoubleStream.builder();
    private final DoubleStream.Builder places = DoubleStream.builder();
    private final IntStream.Builder faces = IntStream.builder();
    private int corners;
    private int triangles;

    /** Adds a corner with its place on the texture, and gives its number. */
    int corner(Vec3 point, Vec3 normal, double u, double v) {
        points.add(point.x()).add(point.y()).add(point.z());
        normals.add(normal.x()).add(normal.y()).add(normal.z());
        places.add(u).add(v);
        return corners++;
    }

    void triangle(int a, int b, int c) {
        faces.add(a).add(a).add(a).add(b).add(b).add(b).add(c).add(c).add(c);
        triangles++;
    }

    int cornerCount() {
        return corners;
    }

    int triangleCount() {
        return triangles;
    }

    TriangleMesh build() {
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        mesh.getPoints().setAll(floats(points));
        mesh.getNormals().setAll(floats(normals));
        mesh.getTexCoords().setAll(floats(places));
        mesh.getFaces().setAll(faces.build().toArray());
        return mesh;
    }

    private static float[] floats(DoubleStream.Builder values) {
        double[] exact = values.build().toArray();
        float[] rounded = new float[exact.length];
        for (int i = 0; i < exact.length; i++) {
            rounded[i] = (float) exact[i];
        }
        return rounded;
    }
}
