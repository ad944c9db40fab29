package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Compound;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.shape.Mesh;
import dev.plumbline.core.internal.tap.SharedMesh;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The form of a body or a query, in metres, with primitives centred on the origin. Immutable: bodies, worlds and
 * threads may share one.
 */
@SuppressWarnings("exports")
public final class Shape {
    static {
        SharedMesh.makeWith(Shape::meshOver);
    }

    final Geometry geometry;

    /** A part of a compound, placed in the compound's frame. */
    public record Child(Shape shape, Vec3 position, Quat rotation) {}

    Shape(Geometry geometry) {
        this.geometry = geometry;
    }

    /** A box with these full lengths. */
    public static Shape box(double sizeX, double sizeY, double sizeZ) {
        return new Shape(Convex.box(
                Require.positive("sizeX", sizeX), Require.positive("sizeY", sizeY), Require.positive("sizeZ", sizeZ)));
    }

    public static Shape sphere(double radius) {
        return new Shape(Convex.sphere(Require.positive("radius", radius)));
    }

    /** A capsule along Y. The height is from tip to tip, so it is at least twice the radius. */
    public static Shape capsule(double radius, double height) {
        if (Require.positive("height", height) < 2 * Require.positive("radius", radius)) {
            throw Require.refusal("height", "at least twice the radius of " + radius, height);
        }
        return new Shape(Convex.capsule(radius, height));
    }

    /** A cylinder along Y. */
    public static Shape cylinder(double radius, double height) {
        return new Shape(Convex.cylinder(Require.positive("radius", radius), Require.positive("height", height)));
    }

    /** The convex hull of the points x0, y0, z0, x1, …. They may repeat, and must not all lie in one plane. */
    public static Shape hull(double... points) {
        return new Shape(Convex.hullOf(coordinates("points", points).clone()));
    }

    /**
     * Triangles, for static and kinematic bodies. Those of no area are left out.
     *
     * @param vertices x0, y0, z0, x1, …
     * @param triangles three vertex indices each, counter-clockwise seen from the front
     */
    public static Shape mesh(double[] vertices, int[] triangles) {
        return meshOver(
                Require.given("vertices", vertices).clone(),
                Require.given("triangles", triangles).clone(),
                false);
    }

    private static Shape meshOver(double[] vertices, int[] triangles, boolean indexed) {
        int count = coordinates("vertices", vertices).length / 3;
        if (triangles.length % 3 != 0) {
            throw Require.refusal("the length of triangles", "a multiple of 3", triangles.length);
        }
        for (int i = 0; i < triangles.length; i++) {
            if (triangles[i] < 0 || triangles[i] >= count) {
                throw Require.refusal(
                        "triangles[" + i + "]", "the index of one of " + count + " vertices", triangles[i]);
            }
        }
        return new Shape(new Mesh(vertices, triangles, indexed));
    }

    /** Terrain, for static and kinematic bodies. It behaves as its triangles would as a mesh, in far less memory. */
    public static Shape heightField(HeightGrid grid) {
        return new Shape(Require.given("grid", grid).field);
    }

    /** Several shapes as one. A child that is itself a compound is replaced by its own children, in order. */
    public static Shape compound(List<Child> children) {
        List<Geometry> leaves = new ArrayList<>();
        List<Transform> poses = new ArrayList<>();
        for (Child child : Require.given("children", children)) {
            Transform pose = pose(child.position(), child.rotation());
            Geometry part = Require.given("shape", child.shape()).geometry;
            if (leaves.size() + part.leafCount() > Compound.MAX_LEAVES) {
                throw new IllegalArgumentException("children must hold at most 65,536 shapes in all");
            }
            for (int leaf = 0; leaf < part.leafCount(); leaf++) {
                leaves.add(part.leaf(leaf));
                poses.add(part.placeLeaf(leaf, pose, new Transform()));
            }
        }
        if (leaves.isEmpty()) {
            throw new IllegalArgumentException("children must not be empty");
        }
        return new Shape(new Compound(
                leaves.toArray(Geometry[]::new),
                poses.toArray(Transform[]::new),
                children.stream()
                        .map(child -> new Compound.Child(child.shape().geometry, child.position(), child.rotation()))
                        .toList()));
    }

    /** Whether it is a box, sphere, capsule, cylinder or hull. */
    public boolean isConvex() {
        return geometry instanceof Convex;
    }

    /** Whether it is or holds a mesh or a height field, and so can be neither dynamic nor swept. */
    public boolean hasMesh() {
        return geometry.hasMesh();
    }

    /** A box around it in its own frame. */
    public Bounds bounds() {
        return Bounds.of(geometry.bounds);
    }

    /** Cubic metres. A mesh has none, and where the children of a compound overlap, each counts. */
    public double volume() {
        return geometry.mass.volume;
    }

    public Vec3 centreOfMass() {
        return geometry.mass.centre.toVec3();
    }

    /** The moment of inertia about an axis through the centre of mass, at a density of 1 kg/m³. */
    public double inertiaAbout(Vec3 axis) {
        V3 unit = Require.direction("axis", axis, new V3());
        return new V3().set(unit).applySymmetric(geometry.mass.inertia, 0).dot(unit);
    }

    /** The surface of a hull, for drawing: nine coordinates for each triangle, counter-clockwise seen from outside. */
    public double[] hullTriangles() {
        if (!(geometry instanceof Convex convex) || convex.kind != Convex.HULL) {
            throw new IllegalStateException("this shape is not a hull");
        }
        int[] corners = convex.faces().triangles();
        double[] triangles = new double[3 * corners.length];
        for (int i = 0; i < corners.length; i++) {
            System.arraycopy(convex.vertices, 3 * corners[i], triangles, 3 * i, 3);
        }
        return triangles;
    }

    /** Two are equal if one call made both, as for a shape and what a body that was given it reads back. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape that && geometry.equals(that.geometry);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(geometry.fingerprint);
    }

    /** The shape as a convex one, or a refusal that names the argument. */
    Convex convex(String name) {
        if (geometry instanceof Convex convex) {
            return convex;
        }
        throw Require.refusal(name, "convex", geometry instanceof Compound ? "a compound" : "a mesh or a height field");
    }

    private static Transform pose(Vec3 position, Quat rotation) {
        Transform pose = new Transform().setRotation(Require.rotation("rotation", rotation, new Q4()));
        pose.position.set(Require.vector("position", position));
        return pose;
    }

    private static double[] coordinates(String name, double[] values) {
        if (Require.given(name, values).length % 3 != 0) {
            throw Require.refusal("the length of " + name, "a multiple of 3", values.length);
        }
        for (double value : values) {
            Require.number(name, value);
        }
        return values;
    }
}
