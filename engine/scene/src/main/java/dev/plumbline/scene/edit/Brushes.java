package dev.plumbline.scene.edit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.brush.Polyhedron;
import dev.plumbline.scene.fit.PartShapes;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes bodies apart into convex solids, and puts changed solids back. All that reshapes a brush goes through here. */
public final class Brushes {
    /** Gives what becomes of one solid. It is in its own frame, which is at a pose in the world. */
    interface Change {
        List<Polyhedron> apply(Polyhedron solid, Pose pose);
    }

    private Brushes() {}

    /** Whether a body has a convex part to work on. The shape of a body with a model only stands in for that. */
    public static boolean isBrush(Scene scene, Body body) {
        return body.art() == null && Leaves.local(scene, body).stream().anyMatch(Leaf::isConvex);
    }

    /** Whether a body is one convex solid. */
    public static boolean isConvex(Scene scene, Body body) {
        return isBrush(scene, body) && Leaves.local(scene, body).size() == 1;
    }

    /** A body's convex parts, in the world. */
    public static List<Polyhedron> solids(Scene scene, Body body) {
        return solids(scene, body, Leaf::isConvex);
    }

    static List<Polyhedron> solids(Scene scene, Body body, Predicate<Leaf> wanted) {
        return Leaves.inWorld(scene, body).stream()
                .filter(wanted)
                .map(leaf -> Polyhedron.of(leaf.shape()).transformed(leaf.pose()))
                .toList();
    }

    /** The parts of a body after a change to those that are wanted. Null if the change left them all as they were. */
    static @Nullable List<ShapeDef.Child> parts(Scene scene, Body body, Predicate<Leaf> wanted, Change change) {
        List<ShapeDef.Child> parts = new ArrayList<>();
        boolean changed = false;
        for (Leaf leaf : Leaves.local(scene, body)) {
            List<Polyhedron> before = wanted.test(leaf) ? List.of(Polyhedron.of(leaf.shape())) : List.of();
            List<Polyhedron> after = before.isEmpty()
                    ? before
                    : change.apply(before.get(0), body.startPose().times(leaf.pose()));
            if (after.equals(before)) {
                parts.add(child(leaf.shape(), leaf.pose()));
            } else {
                changed = true;
                after.forEach(solid -> parts.add(placed(solid, leaf.pose())));
            }
        }
        return changed ? parts : null;
    }

    static ShapeDef.Child placed(Polyhedron solid, Pose frame) {
        ShapeDef.Child part = solid.toShape();
        return child(part.shape(), frame.times(part.pose()));
    }

    /** The position keeps its digits, since parts that were rounded each by itself would have cracks between them. */
    private static ShapeDef.Child child(ShapeDef shape, Pose pose) {
        return new ShapeDef.Child(shape, Rounding.denoise(pose.position()), Poses.rotation(pose.rotation()));
    }

    /**
     * The body with these parts, of which there is at least one. One part becomes its plain shape, unless that would move
     * an origin that something depends on.
     */
    static Body withParts(Scene scene, Body body, List<ShapeDef.Child> parts) {
        ShapeDef shape = PartShapes.asShape(parts);
        boolean wrapped = parts.size() == 1 && shape instanceof ShapeDef.Compound;
        return wrapped && ShapeKind.canMoveOrigin(scene, body) ? movedTo(body, parts.get(0)) : body.withShape(shape);
    }

    private static Body movedTo(Body body, ShapeDef.Child part) {
        ShapeDef.Child placed = child(part.shape(), body.startPose().times(part.pose()));
        return body.withShape(part.shape())
                .withPosition(placed.position())
                .withRotation(part.rotation().equals(Rotation.NONE) ? body.rotation() : placed.rotation());
    }

    /** A new static body of solids that are given in the world. */
    static Body body(String id, List<Polyhedron> solids) {
        List<ShapeDef.Child> parts = solids.stream().map(Polyhedron::toShape).toList();
        if (parts.size() == 1) {
            return movedTo(Body.of(id, parts.get(0).shape()), parts.get(0));
        }
        Vec3 centre = Rounding.toDecimals(
                solids.stream()
                        .map(Polyhedron::bounds)
                        .reduce(Bounds::union)
                        .orElseThrow()
                        .centre(),
                3);
        Pose into = Pose.at(centre.negated());
        return Body.of(
                        id,
                        new ShapeDef.Compound(parts.stream()
                                .map(part -> child(part.shape(), into.times(part.pose())))
                                .toList()))
                .withPosition(centre);
    }

    /** The direction of the world's Y in a frame. */
    static Vec3 up(Pose frame) {
        return frame.rotation().inverse().rotate(Vec3.Y);
    }
}
