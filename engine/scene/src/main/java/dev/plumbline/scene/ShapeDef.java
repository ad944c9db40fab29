package dev.plumbline.scene;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.tap.SharedMesh;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A shape as a scene gives it, in the frame of its body. Primitives are centred on the origin. Immutable. */
public sealed interface ShapeDef {
    /**
     * The same shape with every length multiplied by a positive factor.
     *
     * @throws IllegalArgumentException if it is or holds a name, which only a scene can look up
     */
    ShapeDef scaled(double factor);

    private static double times(double metres, double factor) {
        return Rounding.denoise(metres * factor);
    }

    private static double[] times(double[] metres, double factor) {
        return Arrays.stream(metres).map(each -> times(each, factor)).toArray();
    }

    /** A box with these full lengths. */
    record Box(Vec3 size) implements ShapeDef {
        public Box(double x, double y, double z) {
            this(new Vec3(x, y, z));
        }

        @Override
        public ShapeDef scaled(double factor) {
            return new Box(size.map(length -> times(length, factor)));
        }
    }

    /** A ball. */
    record Sphere(double radius) implements ShapeDef {
        @Override
        public ShapeDef scaled(double factor) {
            return new Sphere(times(radius, factor));
        }
    }

    /** A capsule along Y. The height is from tip to tip. */
    record Capsule(double radius, double height) implements ShapeDef {
        @Override
        public ShapeDef scaled(double factor) {
            double scaled = times(radius, factor);
            // Rounding must not make a capsule shorter than its two ends.
            double least = height >= 2 * radius ? 2 * scaled : Double.NEGATIVE_INFINITY;
            return new Capsule(scaled, Math.max(least, times(height, factor)));
        }
    }

    /** A cylinder along Y. */
    record Cylinder(double radius, double height) implements ShapeDef {
        @Override
        public ShapeDef scaled(double factor) {
            return new Cylinder(times(radius, factor), times(height, factor));
        }
    }

    /** Terrain, which behaves as its triangles would as a mesh. For static and kinematic bodies only. */
    record HeightField(HeightGrid grid) implements ShapeDef {
        @Override
        public ShapeDef scaled(double factor) {
            return new HeightField(grid.mapHeights(height -> times(height, factor))
                    .withSize(times(grid.sizeX(), factor), times(grid.sizeZ(), factor)));
        }
    }

    /** One of the scene's named shapes. */
    record Named(String name) implements ShapeDef {
        @Override
        public ShapeDef scaled(double factor) {
            throw new IllegalArgumentException("the name " + name + " cannot be scaled: look it up with Shapes.expand");
        }
    }

    /** Several shapes as one. */
    record Compound(List<Child> children) implements ShapeDef {
        public Compound {
            children = List.copyOf(children);
        }

        @Override
        public ShapeDef scaled(double factor) {
            return new Compound(children.stream()
                    .map(child -> new Child(
                            child.shape().scaled(factor),
                            child.position().map(at -> times(at, factor)),
                            child.rotation()))
                    .toList());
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

        @Override
        public ShapeDef scaled(double factor) {
            return new Hull(times(points, factor));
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

        @Override
        public ShapeDef scaled(double factor) {
            return new Mesh(times(vertices, factor), triangles);
        }

        public int vertexCount() {
            return vertices.length / 3;
        }

        public int triangleCount() {
            return triangles.length / 3;
        }

        /** One vertex, by its number. */
        public Vec3 vertex(int index) {
            return Vec3.at(vertices, index);
        }

        /** The number of the vertex at corner 0, 1 or 2 of a triangle. */
        public int corner(int triangle, int corner) {
            return triangles[3 * triangle + Objects.checkIndex(corner, 3)];
        }

        /** The engine's form, which shares its arrays. */
        Shape toEngine() {
            return SharedMesh.of(vertices, triangles);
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
