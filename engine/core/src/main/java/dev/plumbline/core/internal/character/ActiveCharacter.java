package dev.plumbline.core.internal.character;

import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.V3;

/** The character that is being updated: its stance and its velocities, loaded from its row. Only controllers change it. */
final class ActiveCharacter extends Stance {
    /** The velocity that the game asked for, in m/s, at right angles to up. */
    final V3 walk = new V3();
    /** The level velocity that it keeps in the air, from a platform or a throw. On the ground, that of its slide over it. */
    final V3 inheritedVelocity = new V3();
    /** Whether it has been knocked along the ground, and slides until friction has stopped it. */
    boolean knocked;
    /** The speed along up in the air. On steep ground it is that of a free fall, of which the slope lets a part through. */
    double verticalSpeed;
    /** The speed of the jump that the next tick makes, or 0. */
    double jumpSpeed;
    /** The velocity of the last tick, as the game reads it. */
    final V3 velocity = new V3();

    /** The body that a character stands on, unless that has left the world. */
    static int groundBody(Bodies bodies, double[] from, int at) {
        int body = (int) from[at + CharacterRow.GROUND_BODY];
        boolean there = CharacterRow.ground(from, at) != Ground.AIR
                && body < bodies.table.size()
                && bodies.is(body, Bodies.PRESENT)
                && bodies.order(body) == (long) from[at + CharacterRow.GROUND_ORDER];
        return there ? body : Bodies.NONE;
    }

    /** Whether numbers from outside can be loaded. */
    static boolean isSound(double[] from, int at) {
        double ground = from[at + CharacterRow.GROUND];
        return (ground == 0 || ground == 1 || ground == 2)
                && from[at + CharacterRow.HEIGHT] > 0
                && (ground == 0 || from[at + CharacterRow.GROUND_BODY] >= 0);
    }

    void load(Bodies bodies, int slot, CharacterSpec settings, double[] from, int at) {
        body = slot;
        spec = settings;
        up = settings.up;
        bodies.position(slot, position);
        bodies.rotation(slot, rotation);
        walk.load(from, at + CharacterRow.WALK);
        inheritedVelocity.load(from, at + CharacterRow.INHERITED_VELOCITY);
        velocity.load(from, at + CharacterRow.VELOCITY);
        support.load(from, at + CharacterRow.SUPPORT).add(position);
        groundNormal.load(from, at + CharacterRow.NORMAL);
        surfaceVelocity.load(from, at + CharacterRow.SURFACE_VELOCITY);
        verticalSpeed = from[at + CharacterRow.VERTICAL_SPEED];
        jumpSpeed = from[at + CharacterRow.JUMP];
        height = from[at + CharacterRow.HEIGHT];
        surfaceMoves = CharacterRow.has(from, at, CharacterRow.SURFACE_MOVES);
        knocked = CharacterRow.has(from, at, CharacterRow.KNOCKED);
        groundBody = groundBody(bodies, from, at);
        ground = CharacterRow.ground(from, at);
        if (groundBody == Bodies.NONE) {
            leaveGround();
        }
    }

    void store(Bodies bodies, double[] to, int at) {
        walk.store(to, at + CharacterRow.WALK);
        inheritedVelocity.store(to, at + CharacterRow.INHERITED_VELOCITY);
        velocity.store(to, at + CharacterRow.VELOCITY);
        boolean flying = ground == Ground.AIR;
        (flying ? support.zero() : support.sub(position)).store(to, at + CharacterRow.SUPPORT);
        support.add(position);
        groundNormal.store(to, at + CharacterRow.NORMAL);
        surfaceVelocity.store(to, at + CharacterRow.SURFACE_VELOCITY);
        to[at + CharacterRow.VERTICAL_SPEED] = verticalSpeed;
        to[at + CharacterRow.JUMP] = jumpSpeed;
        to[at + CharacterRow.HEIGHT] = height;
        to[at + CharacterRow.GROUND] = CharacterRow.code(ground);
        to[at + CharacterRow.GROUND_BODY] = groundBody;
        to[at + CharacterRow.GROUND_ORDER] = flying ? 0 : (double) bodies.order(groundBody);
        to[at + CharacterRow.FLAGS] =
                (surfaceMoves ? CharacterRow.SURFACE_MOVES : 0) | (knocked ? CharacterRow.KNOCKED : 0);
    }
}
