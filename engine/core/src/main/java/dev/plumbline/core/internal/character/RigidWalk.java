package dev.plumbline.core.internal.character;

import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.Physics;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** The rigid character: an upright dynamic body whose level velocity is set before each tick. */
final class RigidWalk {
    /** Faster than this away from a surface, in m/s, it has left it. */
    private static final double PARTING_SPEED = 0.5;

    private final Physics physics;
    private final Walker walker;
    private final Surroundings around;
    private final Surfaces surfaces;
    private final Footing footing;
    private final Trace trace;
    private final Contacts contacts = new Contacts();
    private final V3 groundVelocity = new V3();
    private final V3 velocity = new V3();

    RigidWalk(Physics physics, Walker walker, Surroundings around, Surfaces surfaces, Trace trace) {
        this.physics = physics;
        this.walker = walker;
        this.around = around;
        this.surfaces = surfaces;
        this.trace = trace;
        footing = new Footing(walker, around);
    }

    void drive() {
        boolean jumps = walker.jump > 0 && walker.isGrounded();
        trace.jump();
        if (walker.isGrounded()) {
            walker.drift.set(surfaces.groundVelocity(walker, groundVelocity)).flatten(walker.up);
        }
        if (jumps || !walker.walk.isZero()) {
            double rise = physics.motion.velocity(walker.body, velocity).dot(walker.up);
            velocity.flatten(walker.up);
            if (!walker.walk.isZero()) {
                velocity.set(walker.walk).add(walker.drift);
            }
            velocity.addScaled(walker.up, jumps ? groundVelocity.dot(walker.up) + walker.jump : rise);
            physics.motion.setVelocity(walker.body, 0, velocity);
        }
        if (jumps) {
            walker.leaveGround();
        }
        walker.jump = 0;
    }

    /** Finds its ground where the solver has left it. */
    void sense() {
        around.begin((Convex) physics.bodies.shape(walker.body).leaf(0), walker.rotation, walker.height / 2);
        around.touch(walker.position, walker.isGrounded() ? Tolerances.CONTACT_MARGIN : Tolerances.SLOP, contacts);
        physics.motion.velocity(walker.body, walker.velocity);
        Contact best = footing.uppermost(contacts);
        if (best == null || (!walker.isGrounded() && isLeaving(best))) {
            walker.leaveGround();
        } else {
            boolean bears = walker.isWalkable(best.normal) || footing.isWedged(contacts);
            walker.standOn(best, bears ? Ground.WALKABLE : Ground.STEEP);
        }
        for (int i = 0; i < contacts.size() && trace.on; i++) {
            Contact contact = contacts.get(i);
            if (!walker.isWalkable(contact.normal) && contact.normal.dot(walker.walk) < 0) {
                String text = "%s is in the way, and a rigid character takes no steps";
                trace.decide("blocked", contact.body, text, trace.name(contact.body));
            }
        }
    }

    private boolean isLeaving(Contact contact) {
        surfaces.velocity(contact.body, contact.point, groundVelocity);
        return velocity.setDifference(walker.velocity, groundVelocity).dot(contact.normal) > PARTING_SPEED;
    }
}
