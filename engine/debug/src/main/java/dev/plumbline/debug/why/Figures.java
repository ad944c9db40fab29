package dev.plumbline.debug.why;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;

/** A character as a plain body. */
final class Figures {
    private Figures() {}

    static Body of(SceneCharacter character, Vec3 lowestPoint, Quat rotation, double height) {
        double width = 2 * character.radius();
        boolean boxed = character.shape() == SceneCharacter.Form.BOX || character.type() == SceneCharacter.Type.AXIS;
        ShapeDef shape = boxed
                ? new ShapeDef.Box(width, height, width)
                : new ShapeDef.Capsule(character.radius(), Math.max(height, width));
        Vec3 up = rotation.rotate(Vec3.Y);
        return Body.of(character.id(), shape)
                .withType(character.type() == SceneCharacter.Type.RIGID ? BodyType.DYNAMIC : BodyType.KINEMATIC)
                .withPosition(lowestPoint.plus(up.times(height / 2)))
                .withRotation(character.type() == SceneCharacter.Type.AXIS ? squared(up) : Rotation.of(rotation))
                .withLayer(character.layer())
                .withMask(character.mask());
    }

    /** An axis character's box keeps to the axes, whichever way it faces. */
    private static Rotation squared(Vec3 up) {
        return Rotation.ofAngles(Math.abs(up.z()) > 0.5 ? 90 : 0, 0, Math.abs(up.x()) > 0.5 ? 90 : 0);
    }
}
