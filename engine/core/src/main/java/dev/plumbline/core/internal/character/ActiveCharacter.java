package dev.plumbline.core.internal.character;

import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.V3;

/** The character that is being updated: its stance and its velocities, loaded from its row. Only controllers change it. */
final class ActiveCharacter extends Stance {
    /** The numbers that {@link #store} writes. */
    static final int STRIDE = 25;

    private static final Ground[] GROUNDS = {Ground.AIR, Ground.STEEP, Ground.WALKABLE};
    static final int WALK = 0;
    private static final int INHERITED_VELOCITY = 3;
    static final int VELOCITY = 6;
    private static final int SUPPORT = 9;
    static final int NORMAL = 12;
    private static final int SURFACE_VELOCITY = 15;
    private static final int VERTICAL_SPEED = 18;
    static final int JUMP = 19;
    static final int HEIGHT = 20;
    private static final int GROUND = 21;
    private static final int GROUND_BODY = 22;
    private static final int GROUND_ORDER = 23;
    private static final int FLAGS = 24;

    private static final int SURFACE_MOVES = 1;
    private static final int KNOCKED = 2;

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

    static Ground ground(double[] from, int at) {
        return GROUNDS[(int) from[at + GROUND]];
    }

    /** The body that a character stands on, unless that has left the world. */
    static int groundBody(Bodies bodies, double[] from, int at) {
        int body = (int) from[at + GROUND_BODY];
        boolean there = ground(from, at) != Ground.AIR
                && body < bodies.table.size()
                && bodies.is(body, Bodies.PRESENT)
                && bodies.order(body) == (long) from[at + GROUND_ORDER];
        return there ? body : Bodies.NONE;
    }

    /** Whether numbers from outside can be loaded. */
    static boolean isSound(double[] from, int at) {
        double ground = from[at + GROUND];
        return (ground == 0 || ground == 1 || ground == 2)
                && from[at + HEIGHT] > 0
                && (ground == 0 || from[at + GROUND_BODY] >= 0);
    }

    void load(Bodies bodies, int slot, CharacterSpec settings, double[] from, int at) {
        body = slot;
        spec = settings;
        up = settings.up;
        bodies.position(slot, position);
        bodies.rotation(slot, rotation);
        walk.load(from, at + WALK);
        inheritedVelocity.load(from, at + INHERITED_VELOCITY);
        velocity.load(from, at + VELOCITY);
        support.load(from, at + SUPPORT).add(position);
        groundNormal.load(from, at + NORMAL);
        surfaceVelocity.load(from, at + SURFACE_VELOCITY);
        verticalSpeed = from[at + VERTICAL_SPEED];
        jumpSpeed = from[at + JUMP];
        height = from[at + HEIGHT];
        surfaceMoves = ((int) from[at + FLAGS] & SURFACE_MOVES) != 0;
        knocked = ((int) from[at + FLAGS] & KNOCKED) != 0;
        groundBody = groundBody(bodies, from, at);
        ground = ground(from, at);
        if (groundBody == Bodies.NONE) {
            leaveGround();
        }
    }

    void store(Bodies bodies, double[] to, int at) {
        walk.store(to, at + WALK);
        inheritedVelocity.store(to, at + INHERITED_VELOCITY);
        velocity.store(to, at + VELOCITY);
        boolean flying = ground == Ground.AIR;
        (flying ? support.zero() : support.sub(position)).store(to, at + SUPPORT);
        support.add(position);
        groundNormal.store(to, at + NORMAL);
        surfaceVelocity.store(to, at + SURFACE_VELOCITY);
        to[at + VERTICAL_SPEED] = verticalSpeed;
        to[at + JUMP] = jumpSpeed;
        to[at + HEIGHT] = height;
        to[at + GROUND] = flying ? 0 : ground == Ground.STEEP ? 1 : 2;
        to[at + GROUND_BODY] = groundBody;
        to[at + GROUND_ORDER] = flying ? 0 : (double) bodies.order(groundBody);
        to[at + FLAGS] = (surfaceMoves ? SURFACE_MOVES : 0) | (knocked ? KNOCKED : 0);
    }
}
