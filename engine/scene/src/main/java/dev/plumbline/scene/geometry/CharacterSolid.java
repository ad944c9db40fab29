package dev.plumbline.scene.geometry;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;

/**
 * The box or capsule that a character collides with, placed as the engine places it. It stands on the character's
 * position, along its up. An axis character's box keeps to the world's axes, whichever way the character faces.
 */
public final class CharacterSolid {
    private CharacterSolid() {}

    public static boolean isBox(SceneCharacter character) {
        return character.shape() == SceneCharacter.Form.BOX || character.type() == SceneCharacter.Type.AXIS;
    }

    /** The solid in the world, where the scene puts the character. */
    public static Leaf of(SceneCharacter character) {
        return of(character, character.pose(), character.height());
    }

    /** The solid in the world, of a character that has this pose and height, as a frame gives them. */
    public static Leaf of(SceneCharacter character, Pose pose, double height) {
        double width = 2 * character.radius();
        boolean box = isBox(character);
        double length = box ? height : Math.max(width, height);
        boolean aligned = character.type() == SceneCharacter.Type.AXIS;
        Vec3 up = aligned ? character.up().nearestAxis() : character.up().normalized();
        return new Leaf(
                box ? new ShapeDef.Box(width, length, width) : new ShapeDef.Capsule(character.radius(), length),
                new Pose(
                        pose.position().plus(up.times(length / 2)),
                        upright(aligned ? Quat.IDENTITY : pose.rotation(), up)));
    }

    /** The same solid, in the frame of the character's pose. */
    public static Leaf local(SceneCharacter character, Pose pose, double height) {
        Pose turned = new Pose(Vec3.ZERO, pose.rotation());
        Leaf solid = of(character, turned, height);
        return new Leaf(solid.shape(), turned.inverse().times(solid.pose()));
    }

    /** Turns a rotation by the shortest way until its Y is up. From upside down, it turns about its own X. */
    private static Quat upright(Quat rotation, Vec3 up) {
        Vec3 own = rotation.rotate(Vec3.Y);
        if (own.distanceTo(up) < 1e-12) {
            return rotation;
        }
        Quat turn = 1 + own.dot(up) < 1e-12 ? Quat.aboutAxis(rotation.rotate(Vec3.X), 180) : Quat.between(own, up);
        return turn.times(rotation);
    }
}
