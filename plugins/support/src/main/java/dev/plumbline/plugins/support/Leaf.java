package dev.plumbline.plugins.support;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.List;

/** A shape that is neither a name nor a compound, placed in its body's frame. */
public record Leaf(ShapeDef shape, Pose pose) {
    /** Named shapes let a small scene hold far more than any other format could. */
    private static final int MAX_IN_A_SCENE = 2_000_000;

    public static List<Leaf> of(Scene scene, Body body) {
        List<Leaf> leaves = new ArrayList<>();
        collect(scene, body.shape(), Pose.IDENTITY, leaves);
        return leaves;
    }

    private static void collect(Scene scene, ShapeDef given, Pose pose, List<Leaf> leaves) {
        ShapeDef shape = scene.resolve(given);
        if (shape instanceof ShapeDef.Compound compound) {
            for (ShapeDef.Child child : compound.children()) {
                collect(
                        scene,
                        child.shape(),
                        pose.times(new Pose(child.position(), child.rotation().quat())),
                        leaves);
            }
        } else {
            leaves.add(new Leaf(shape, pose));
        }
    }

    /** The shape of a character, in the frame of its position and rotation. */
    public static Leaf of(SceneCharacter character) {
        double width = 2 * character.radius();
        boolean box = character.shape() == SceneCharacter.Form.BOX || character.type() == SceneCharacter.Type.AXIS;
        Vec3 up = character.rotation().quat().inverse().rotate(character.up().normalized());
        return new Leaf(
                box
                        ? new ShapeDef.Box(width, character.height(), width)
                        : new ShapeDef.Capsule(character.radius(), character.height()),
                new Pose(up.times(character.height() / 2), Quat.between(Vec3.Y, up)));
    }

    /** Refuses a scene that has too many leaves to export. */
    public static void requireFewEnough(Scene scene, Transfer transfer) throws SceneException {
        long count = 0;
        for (Body body : scene.bodies()) {
            count += of(scene, body).size();
            if (count > MAX_IN_A_SCENE) {
                throw transfer.error(0, "the scene has more shapes than the limit of 2,000,000 for an export");
            }
        }
    }
}
