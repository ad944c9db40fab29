package dev.plumbline.scene.edit;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.brush.Stairs;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Joins bodies into one compound, and takes compounds apart. */
public final class Compounds {
    private Compounds() {}

    /** The first body takes in the others' shapes, and keeps its id and settings. The others are still to be deleted. */
    public static Scene combined(Scene scene, List<Body> bodies) {
        Body first = bodies.get(0);
        Pose into = Poses.of(scene, first).inverse();
        List<ShapeDef.Child> children = new ArrayList<>();
        for (Body body : bodies) {
            ShapeDef shape = Shapes.expand(scene, body.shape());
            if (first.type() == BodyType.DYNAMIC
                    && Leaves.of(shape, Pose.IDENTITY).hasMesh()) {
                throw new Refusal(
                        body.id() + " is a mesh, so it cannot be part of the dynamic body " + first.id() + ".");
            }
            Leaves.of(shape, into.times(Poses.of(scene, body))).forEach(leaf -> children.add(Poses.child(leaf)));
        }
        return scene.with(first.withShape(new ShapeDef.Compound(children)));
    }

    public static boolean isCompound(Scene scene, Body body) {
        return body.art() == null && scene.resolve(body.shape()) instanceof ShapeDef.Compound;
    }

    /** A body for each child. The first keeps the compound's id, and with it whatever refers to the compound. The others are named after their sides. */
    public static EditResult separated(Scene scene, List<Body> bodies) {
        return separated(scene, bodies, body -> partNames(scene, body));
    }

    private static IntFunction<String> partNames(Scene scene, Body body) {
        List<ShapeDef.Child> parts = CompoundParts.of(scene, body);
        boolean stairs = Stairs.of(scene.resolve(body.shape())) != null;
        Vec3 middle = Leaves.local(scene, body).bounds().centre();
        return i -> {
            ShapeDef.Child part = parts.get(i);
            Vec3 out = Leaves.of(scene, part.shape(), part.pose())
                    .bounds()
                    .centre()
                    .minus(middle);
            String step = part.shape() instanceof ShapeDef.Cylinder ? "post" : "step-" + (i + 1);
            return BrushNames.joined(
                    body.id(),
                    stairs ? step : BrushNames.side(body.startPose().rotation().rotate(out)));
        };
    }

    /** The same, with the ids that are wanted for each body's children, by their numbers. */
    static EditResult separated(Scene scene, List<Body> bodies, Function<Body, IntFunction<String>> wanted) {
        IdAllocator names = new IdAllocator(scene);
        List<Item> parts = new ArrayList<>();
        List<Item> reattached = new ArrayList<>();
        for (Body body : bodies) {
            if (!(Shapes.expand(scene, body.shape()) instanceof ShapeDef.Compound compound)) {
                continue;
            }
            IntFunction<String> name = wanted.apply(body);
            for (int i = 0; i < compound.children().size(); i++) {
                parts.add(part(scene, body, compound, i).withId(i == 0 ? body.id() : names.fresh(name.apply(i))));
            }
            // The body's frame becomes its first child's, and what is given in that frame must stay where it is.
            Pose back = compound.children().get(0).pose().inverse();
            scene.queries().stream()
                    .filter(query -> body.id().equals(query.attach()))
                    .forEach(query -> reattached.add(Moves.moved(query, back)));
            scene.joints().stream()
                    .filter(joint -> body.id().equals(joint.a()) && joint.anchor() == null)
                    .forEach(joint -> reattached.add(joint.withAnchor(body.startPosition())));
        }
        return EditResult.adding(SceneItems.withAll(scene, reattached), parts);
    }

    private static Body part(Scene scene, Body body, ShapeDef.Compound compound, int index) {
        ShapeDef.Child child = compound.children().get(index);
        Pose local = child.pose();
        Pose pose = Poses.of(scene, body).times(local);
        // The whole's centre of mass is that of no part.
        Body part = body.withShape(child.shape())
                .withCentreOfMass(null)
                .withPosition(Rounding.denoise(pose.position()))
                .withRotation(Poses.rotation(pose.rotation()));
        Double mass = body.mass();
        if (mass != null && !Leaves.of(compound, Pose.IDENTITY).hasMesh()) {
            part = part.withMass(mass
                    * Shapes.build(child.shape()).volume()
                    / Shapes.build(compound).volume());
        }
        MotionPath path = body.path();
        if (path == null) {
            return part;
        }
        List<MotionPath.Key> keys = new ArrayList<>();
        for (MotionPath.Key key : path.keys()) {
            Pose at = PathEdits.poseOf(body, key).times(local);
            keys.add(new MotionPath.Key(
                    key.time(),
                    Rounding.tidy(at.position()),
                    key.rotation() == null ? null : Poses.rotation(at.rotation())));
        }
        return part.withPath(path.withKeys(keys));
    }
}
