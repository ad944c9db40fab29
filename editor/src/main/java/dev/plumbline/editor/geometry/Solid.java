package dev.plumbline.editor.geometry;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.SurfaceKind;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Triangles and lines that draw one shape, or one slice of a large mesh, in the shape's own frame. */
public final class Solid {
    private final SurfaceKind kind;
    private final double[] points;
    private final double[] normals;

    /** A slice of a mesh has no points of its own, but the numbers of the mesh's vertices. */
    private final int[] vertices;

    private final ShapeDef.@Nullable Mesh mesh;

    /** Unsigned 16-bit numbers of points. */
    private final char[] triangles;

    private final char[] edges;

    private Solid(Builder builder) {
        kind = builder.kind;
        points = builder.points.build().toArray();
        normals = builder.normals.build().toArray();
        vertices = builder.vertices.build().toArray();
        mesh = null;
        triangles = narrowed(builder.triangles);
        edges = narrowed(builder.edges);
    }

    private Solid(Solid original, double[] points, ShapeDef.@Nullable Mesh mesh) {
        kind = original.kind;
        this.points = points;
        normals = original.normals;
        vertices = original.vertices;
        this.mesh = mesh;
        triangles = original.triangles;
        edges = original.edges;
    }

    private static char[] narrowed(IntStream.Builder numbers) {
        int[] wide = numbers.build().toArray();
        char[] narrow = new char[wide.length];
        for (int i = 0; i < wide.length; i++) {
            narrow[i] = (char) Objects.checkIndex(wide[i], Character.MAX_VALUE + 1);
        }
        return narrow;
    }

    /** A slice, with the mesh whose vertices it numbers. It is cached without, so that the mesh can be collected. */
    Solid over(ShapeDef.Mesh whole) {
        return new Solid(this, points, whole);
    }

    /** It keeps its normals, which is right only for faces that are square to the axes. */
    Solid stretched(Vec3 by) {
        double[] moved = new double[points.length];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = points[i] * by.get(i % 3);
        }
        return new Solid(this, moved, null);
    }

    public SurfaceKind kind() {
        return kind;
    }

    public int pointCount() {
        return mesh == null ? points.length / 3 : vertices.length;
    }

    public Vec3 point(int index) {
        return mesh == null ? Vec3.at(points, index) : mesh.vertex(vertices[index]);
    }

    /** Whether its points have normals. If not, each triangle is lit as the flat face that it is. */
    public boolean hasNormals() {
        return normals.length > 0;
    }

    public Vec3 normal(int index) {
        return Vec3.at(normals, index);
    }

    public int triangleCount() {
        return triangles.length / 3;
    }

    /** The point at corner 0, 1 or 2 of a triangle, counter-clockwise from outside. */
    public int corner(int triangle, int corner) {
        return triangles[triangle * 3 + corner];
    }

    /** The number of lines: creases and borders, and a few rings on a curved shape. */
    public int edgeCount() {
        return edges.length / 2;
    }

    /** The point at end 0 or 1 of a line. */
    public int end(int edge, int end) {
        return edges[edge * 2 + end];
    }

    static final class Builder {
        private final SurfaceKind kind;
        private final DoubleStream.Builder points = DoubleStream.builder();
        private final DoubleStream.Builder normals = DoubleStream.builder();
        private final IntStream.Builder vertices = IntStream.builder();
        private final IntStream.Builder triangles = IntStream.builder();
        private final IntStream.Builder edges = IntStream.builder();
        private int count;

        Builder(SurfaceKind kind) {
            this.kind = kind;
        }

        int point(Vec3 point, Vec3 normal) {
            normals.add(normal.x()).add(normal.y()).add(normal.z());
            return point(point);
        }

        /** Either every point of a solid has a normal, or none has. */
        int point(Vec3 point) {
            points.add(point.x()).add(point.y()).add(point.z());
            return count++;
        }

        /** A point that is a mesh's vertex. Either every point of a solid is one, or none is. */
        int vertex(int number) {
            vertices.add(number);
            return count++;
        }

        void triangle(int a, int b, int c) {
            triangles.add(a).add(b).add(c);
        }

        void edge(int a, int b) {
            edges.add(a).add(b);
        }

        Solid build() {
            return new Solid(this);
        }
    }
}
