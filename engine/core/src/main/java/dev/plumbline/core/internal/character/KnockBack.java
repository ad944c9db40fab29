package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Impulses;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.math.V3;

/**
 * The velocity that a game gives a mover or an axis character. In the air it lasts until the landing. On the ground the
 * character slides, and the ground's friction brakes it.
 */
final class KnockBack {
    /** In m/s², so that a slide ends on ground with no friction too. */
    private static final double LEAST_BRAKING = 1;
    /** An upward speed below this, in m/s, is rounding. */
    private static final double LEVEL = 1e-9;

    private final WorldSettings settings;
    private final Materials materials;
    private final Impulses impulses;
    private final V3 ground = new V3();
    private final V3 scratch = new V3();

    KnockBack(Dynamics dynamics) {
        settings = dynamics.settings();
        materials = dynamics.materials();
        impulses = dynamics.impulses();
    }

    /** Replaces all of its velocity but its walk. Zero stops it on its ground, however that moves. */
    void set(ActiveCharacter character, V3 velocity) {
        character.velocity.set(velocity);
        character.inheritedVelocity.zero();
        character.verticalSpeed = 0;
        character.knocked = false;
        if (!velocity.isZero()) {
            give(character, scratch.setDifference(velocity, groundVelocity(character)));
        }
    }

    void add(ActiveCharacter character, V3 change) {
        character.velocity.add(change);
        give(character, scratch.set(change));
    }

    /** Brakes a character on the ground for a tick, and writes the mean velocity of its slide in that time. */
    V3 slide(ActiveCharacter character, V3 out) {
        if (!character.knocked) {
            return out.zero();
        }
        double dt = settings.tickLength();
        double braking = Math.max(LEAST_BRAKING, materials.friction(character.groundBody) * gravity());
        double speed = out.set(character.inheritedVelocity).normalize();
        double time = Math.min(dt, speed / braking);
        brake(character, braking * dt);
        return out.scale((speed - braking * time / 2) * time / dt);
    }

    /** Ends a flight. A knock goes on as a slide, less what friction takes in a landing at this speed. */
    void land(ActiveCharacter character, double speed) {
        character.verticalSpeed = 0;
        if (character.knocked) {
            character.inheritedVelocity.sub(groundVelocity(character)).flatten(character.up);
            brake(character, materials.friction(character.groundBody) * speed);
        } else {
            character.inheritedVelocity.zero();
        }
    }

    private void give(ActiveCharacter character, V3 change) {
        double rise = change.dot(character.up);
        character.inheritedVelocity.add(change.flatten(character.up));
        if (!character.isGrounded()) {
            character.verticalSpeed += rise;
            character.leaveGround();
            return;
        }
        // A hop this low is still a knock along the ground. A throw that is higher ends where it lands.
        character.knocked = rise <= LEVEL || rise * rise <= 2 * gravity() * character.spec.snapDistance;
        if (rise > LEVEL) {
            character.verticalSpeed = rise + groundVelocity(character).dot(character.up);
            character.inheritedVelocity.add(ground.flatten(character.up));
            character.leaveGround();
        }
    }

    private static void brake(ActiveCharacter character, double loss) {
        double speed = character.inheritedVelocity.length();
        character.knocked = speed > loss;
        if (character.knocked) {
            character.inheritedVelocity.scale(1 - loss / speed);
        } else {
            character.inheritedVelocity.zero();
        }
    }

    /** Between ticks too, when a platform has yet to make its next move. */
    private V3 groundVelocity(ActiveCharacter character) {
        return !character.isGrounded() || character.surfaceMoves
                ? ground.set(character.isGrounded() ? character.surfaceVelocity : ground.zero())
                : impulses.velocityAt(character.groundBody, character.position, ground);
    }

    private double gravity() {
        return settings.gravity(ground).length();
    }
}
