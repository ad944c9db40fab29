package dev.plumbline.plugins.bullet.binding;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Triangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the parts of one of Bullet's shapes as a scene's. */
public final class ReadShape {
    /** The width of the box that stands for an endless plane, in metres. */
    private static final double PLANE_WIDTH = 2000;

    private final Pose frame;
    private final List<Leaf> parts = new ArrayList<>();
    private final Set<Loss> losses = new LinkedHashSet<>();

    /** The frame is the engine's for the body, within the one that the result is wanted in. */
    public ReadShape(Pose frame) {
        this.frame = frame;
    }

    public void box(Pose pose, Vec3 halfSize) {
        add(pose, new ShapeDef.Box(halfSize.times(2).map(Rounding::tidy)));
    }

    public void sphere(Pose pose, double radius) {
        add(pose, new ShapeDef.Sphere(Rounding.tidy(radius)));
    }

    /** The axis is 0, 1 or 2, and the length is between the centres of its ends. */
    public void capsule(Pose pose, int axis, double radius, double length) {
        add(
                along(pose, axis),
                new ShapeDef.Capsule(Rounding.tidy(radius), 2 * Rounding.tidy(radius) + Rounding.tidy(length)));
    }

    public void cylinder(Pose pose, int axis, Vec3 halfSize) {
        add(
                along(pose, axis),
                new ShapeDef.Cylinder(
                        Rounding.tidy(halfSize.get(axis == 0 ? 1 : 0)), Rounding.tidy(2 * halfSize.get(axis))));
    }

    /** A hull, grown by its margin as the engine grows it. The thin margin of a loaded level is left out. */
    public void hull(Pose pose, List<Vec3> points, double margin) {
        List<Vec3> placed = points.stream().map(frame.times(pose)::apply).toList();
        keep(Pose.IDENTITY, hullOf(margin > 2 * BodyPlan.OUTER_MARGIN ? grown(placed, margin) : placed));
    }

    /** Points on the surface of a convex shape that a scene has no kind for. */
    public void sampled(Pose pose, List<Vec3> points, String kind) {
        losses.add(new Loss(Loss.Kind.ROUGH, null, "its " + kind + " is shown as a hull"));
        hull(pose, points, 0);
    }

    /** Triangles, as nine coordinates each. Those of a height field are turned to face its up axis; any other has -1. */
    public void mesh(Pose pose, double[] corners, int upAxis) {
        ShapeDef.Mesh mesh =
                Meshes.welded(Arrays.stream(corners).map(Rounding::tidy).toArray());
        boolean down = upAxis >= 0
                && mesh.triangleCount() > 0
                && Meshes.normal(mesh.vertices(), mesh.triangles(), 0).get(upAxis) < 0;
        if (mesh.triangleCount() > 0) {
            add(pose, down ? Meshes.flipped(mesh) : mesh);
        }
    }

    /** The half space behind the plane on which a point's dot product with the normal is the constant. */
    public void plane(Pose pose, Vec3 normal, double constant) {
        losses.add(new Loss(Loss.Kind.ROUGH, null, "its endless plane is shown as a box 2 km wide and 1 m thick"));
        Vec3 up = normal.normalized();
        box(
                pose.times(new Pose(up.times(constant - 0.5), Quat.between(Vec3.Y, up))),
                new Vec3(PLANE_WIDTH / 2, 0.5, PLANE_WIDTH / 2));
    }

    public void unknown(String kind) {
        losses.add(new Loss(Loss.Kind.LOST, null, "its " + kind + ", which cannot be read"));
    }

    /** What is shown only roughly, or not at all. */
    public List<Loss> losses() {
        return List.copyOf(losses);
    }

    public boolean hasMesh() {
        return parts.stream().anyMatch(part -> !part.isConvex());
    }

    /** The whole shape, or null if it has no part. */
    public @Nullable ShapeDef result() {
        if (parts.isEmpty()) {
            return null;
        } else if (parts.size() == 1 && parts.get(0).pose().isIdentity()) {
            return parts.get(0).shape();
        }
        return new ShapeDef.Compound(parts.stream()
                .map(part -> new ShapeDef.Child(
                        part.shape(),
                        part.pose().position(),
                        rotation(part.pose().rotation())))
                .toList());
    }

    /** A pose without the noise of floats. */
    public static Pose round(Pose pose) {
        return new Pose(
                pose.position().map(Rounding::tidy), round(pose.rotation()).normalized());
    }

    /** Short to write, and so not quite of unit length. */
    public static Quat round(Quat q) {
        return new Quat(Rounding.tidy(q.x()), Rounding.tidy(q.y()), Rounding.tidy(q.z()), Rounding.tidy(q.w()));
    }

    public static Rotation rotation(Quat turn) {
        return turn.xyz().length() == 0 ? Rotation.NONE : Rotation.of(turn);
    }

    private void add(Pose pose, ShapeDef shape) {
        keep(round(frame.times(pose)), shape);
    }

    private void keep(Pose pose, ShapeDef shape) {
        try {
            Shapes.build(shape);
            parts.add(new Leaf(shape, pose));
        } catch (IllegalArgumentException e) {
            losses.add(new Loss(Loss.Kind.LOST, null, "a part of its shape: " + e.getMessage()));
        }
    }

    private static Pose along(Pose pose, int axis) {
        return pose.times(new Pose(Vec3.ZERO, Quat.between(Vec3.Y, Vec3.unit(axis))));
    }

    private static ShapeDef hullOf(List<Vec3> points) {
        return new ShapeDef.Hull(Vec3.flatten(points.stream()
                .map(point -> point.map(Rounding::tidy))
                .distinct()
                .toList()));
    }

    /** Moving each face out puts it where the engine has it. The rounded edges between become bevels. */
    private static List<Vec3> grown(List<Vec3> points, double margin) {
        List<Vec3> grown = new ArrayList<>();
        try {
            List<Vec3> corners = Vec3.listOf(Shape.hull(Vec3.flatten(points)).hullTriangles());
            for (int i = 0; i < corners.size(); i += 3) {
                Vec3 out = new Triangle(corners.get(i), corners.get(i + 1), corners.get(i + 2))
                        .normal()
                        .times(margin);
                corners.subList(i, i + 3).forEach(corner -> grown.add(corner.plus(out)));
            }
        } catch (IllegalArgumentException flat) {
            // A flat hull has no faces, and only its margin makes it solid.
            for (int axis = 0; axis < 6; axis++) {
                Vec3 out = Vec3.unit(axis / 2).times(axis % 2 == 0 ? margin : -margin);
                points.forEach(point -> grown.add(point.plus(out)));
            }
        }
        return grown;
    }
}
