package dev.plumbline.scene;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shape as a scene gives it, in the frame of its body. Primitives are centred on the origin. Immutable. */
public sealed interface ShapeDef {
    /** A box with these full lengths. */
    record Box(Vec3 size) implements ShapeDef {
        public Box(double x, double y, double z) {
            this(new Vec3(x, y, z));
        }
    }

    /** A ball. */
    record Sphere(double radius) implements ShapeDef {}

    /** A capsule along Y. The height is from tip to tip. */
    record Capsule(double radius, double height) implements ShapeDef {}

    /** A cylinder along Y. */
    record Cylinder(double radius, double height) implements ShapeDef {}

    /** Terrain, which behaves as its triangles would as a mesh. For static and kinematic bodies only. */
    record HeightField(HeightGrid grid) implements ShapeDef {}

    /** One of the scene's named shapes. */
    record Named(String name) implements ShapeDef {}

    /** Several shapes as one. */
    record Compound(List<Child> children) implements ShapeDef {
        public Compound {
            children = List.copyOf(children);
        }
    }

    /** A part of a compound, placed in the compound's frame. */
    record Child(ShapeDef shape, Vec3 position, Rotation rotation) {
        public Pose pose() {
            return new Pose(position, rotation.quat());
        }
    }

    /** The convex hull of some points. */
    final class Hull implements ShapeDef {
        private final double[] points;
        private final int hash;

        /** Copies x, y and z of each point. */
        public Hull(double[] points) {
            if (points.length % 3 != 0) {
                throw new IllegalArgumentException("points must hold three numbers for each point");
            }
            this.points = points.clone();
            this.hash = Arrays.hashCode(points);
        }

        public int pointCount() {
            return points.length / 3;
        }

        /** A copy of x, y and z of each point. */
        public double[] points() {
            return points.clone();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Hull that && hash == that.hash && Arrays.equals(points, that.points);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public String toString() {
            return "Hull[" + pointCount() + " points]";
        }
    }

    /** Triangles whose front faces are counter-clockwise. For static and kinematic bodies only. */
    final class Mesh implements ShapeDef {
        private final double[] vertices;
        private final int[] triangles;
        private final int hash;

        /** Copies x, y and z of each vertex, and the three vertex numbers of each triangle. */
        public Mesh(double[] vertices, int[] triangles) {
            if (vertices.length % 3 != 0 || triangles.length % 3 != 0) {
                throw new IllegalArgumentException("vertices and triangles must hold three numbers for each one");
            }
            this.vertices = vertices.clone();
            this.triangles = triangles.clone();
            this.hash = 31 * Arrays.hashCode(vertices) + Arrays.hashCode(triangles);
        }

        public int vertexCount() {
            return vertices.length / 3;
        }

        public int triangleCount() {
            return triangles.length / 3;
        }

        /** A copy of x, y and z of each vertex. */
        public double[] vertices() {
            return vertices.clone();
        }

        /** A copy of the three vertex numbers of each triangle. */
        public int[] triangles() {
            return triangles.clone();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Mesh that
                    && hash == that.hash
                    && Arrays.equals(vertices, that.vertices)
                    && Arrays.equals(triangles, that.triangles);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public String toString() {
            return "Mesh[" + vertexCount() + " vertices, " + triangleCount() + " triangles]";
        }
    }
}
