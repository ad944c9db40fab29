package dev.plumbline.core.internal.character;

import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;

/**
 * A character's settings, where it is and what it stands on. Each step of a mover reads one as its input, and writes only
 * the result that its caller hands it.
 */
class Stance {
    int body;
    CharacterSpec spec = new CharacterSpec(CharacterType.MOVER);
    V3 up = spec.up;
    double height;
    /** The character's lowest point. */
    final V3 position = new V3();

    final Q4 rotation = new Q4();
    Ground ground = Ground.AIR;
    int groundBody;
    /** The point that the character stands on, from which steps are measured. */
    final V3 support = new V3();

    final V3 groundNormal = new V3();
    /** The velocity that a listener gave the ground, if {@link #surfaceMoves}. */
    final V3 surfaceVelocity = new V3();

    boolean surfaceMoves;

    final void set(Stance other) {
        body = other.body;
        spec = other.spec;
        up = other.up;
        height = other.height;
        position.set(other.position);
        rotation.set(other.rotation);
        ground = other.ground;
        groundBody = other.groundBody;
        support.set(other.support);
        groundNormal.set(other.groundNormal);
        surfaceVelocity.set(other.surfaceVelocity);
        surfaceMoves = other.surfaceMoves;
    }

    final boolean isGrounded() {
        return ground == Ground.WALKABLE;
    }

    final boolean isWalkable(V3 normal) {
        return normal.dot(up) >= spec.walkable;
    }

    /** How far a point is above the support. */
    final double heightOf(V3 point) {
        return (point.x - support.x) * up.x + (point.y - support.y) * up.y + (point.z - support.z) * up.z;
    }

    final void standOn(MoverContact contact, Ground kind) {
        ground = kind;
        groundBody = contact.body;
        support.set(contact.point);
        boolean onTread = kind == Ground.WALKABLE && contact.surface.dot(up) > contact.normal.dot(up);
        groundNormal.set(onTread ? contact.surface : contact.normal);
        surfaceMoves = contact.velocityChanged;
        surfaceVelocity.set(contact.velocity);
        if (!surfaceMoves) {
            surfaceVelocity.zero();
        }
    }

    final void leaveGround() {
        ground = Ground.AIR;
        groundBody = Bodies.NONE;
        groundNormal.zero();
        surfaceMoves = false;
        surfaceVelocity.zero();
    }
}
