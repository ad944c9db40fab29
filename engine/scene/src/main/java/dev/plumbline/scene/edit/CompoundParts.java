package dev.plumbline.scene.edit;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Edits of one part of a body's compound. A shape that is no compound counts as one of a single part. */
public final class CompoundParts {
    private static final String PART = "part";

    private CompoundParts() {}

    public static List<ShapeDef.Child> of(Scene scene, Body body) {
        return scene.resolve(body.shape()) instanceof ShapeDef.Compound compound
                ? compound.children()
                : List.of(new ShapeDef.Child(body.shape(), Vec3.ZERO, Rotation.NONE));
    }

    /** The motion is in the body's frame. */
    public static Scene moved(Scene scene, Body body, int index, Pose motion) {
        return edited(scene, body, index, alone -> Moves.moved(alone, List.of(PART), motion));
    }

    /** Moves one face of the box around the part outwards, as {@link Sizes#faceMoved} does for a body. */
    public static Scene faceMoved(Scene scene, Body body, int index, int axis, int side, double by) {
        return edited(
                scene,
                body,
                index,
                alone -> Sizes.faceMoved(alone, alone.bodies().require(PART), axis, side, by));
    }

    /** Adds a part as the last. */
    public static Scene added(Scene scene, Body body, ShapeDef.Child part) {
        return with(
                scene,
                body,
                Stream.concat(of(scene, body).stream(), Stream.of(part)).toList());
    }

    public static Scene removed(Scene scene, Body body, int index) {
        List<ShapeDef.Child> parts = new ArrayList<>(of(scene, body));
        if (parts.size() == 1) {
            throw new Refusal("This is the last part of " + body.id() + ". Press Esc, and delete the body itself.");
        }
        parts.remove(index);
        return with(scene, body, parts);
    }

    /** The part is made a body alone in a scene, so that it changes exactly as a body would. */
    private static Scene edited(Scene scene, Body body, int index, UnaryOperator<Scene> edit) {
        List<ShapeDef.Child> parts = new ArrayList<>(of(scene, body));
        ShapeDef.Child before = parts.get(index);
        Body alone =
                Body.of(PART, before.shape()).withPosition(before.position()).withRotation(before.rotation());
        Body after = edit.apply(Scene.empty().withShapes(scene.shapes()).with(alone))
                .bodies()
                .require(PART);
        parts.set(index, new ShapeDef.Child(after.shape(), after.position(), after.rotation()));
        return after.equals(alone) ? scene : with(scene, body, parts);
    }

    private static Scene with(Scene scene, Body body, List<ShapeDef.Child> parts) {
        return scene.with(body.withShape(new ShapeDef.Compound(parts)));
    }
}
