package dev.plumbline.core.internal.character;

import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** The rigid character: an upright dynamic body whose level velocity is set before each tick. */
final class RigidWalk {
    /** Faster than this away from a surface, in m/s, it has left it. */
    private static final double PARTING_SPEED = 0.5;

    private final Bodies bodies;
    private final WorldSettings settings;
    private final Motion motion;
    private final Walker walker;
    private final Surroundings around;
    private final Surfaces surfaces;
    private final Footing footing;
    private final Trace trace;
    private final Contacts contacts = new Contacts();
    private final V3 groundVelocity = new V3();
    private final PlaneSolver solver = new PlaneSolver();
    private final V3 wanted = new V3();
    private final V3 wallVelocity = new V3();
    private final V3 velocity = new V3();

    RigidWalk(Dynamics dynamics, Walker walker, Surroundings around, Surfaces surfaces, Trace trace) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        motion = dynamics.motion();
        this.walker = walker;
        this.around = around;
        this.surfaces = surfaces;
        this.trace = trace;
        footing = new Footing(around);
    }

    void drive() {
        boolean jumps = walker.jump > 0 && walker.isGrounded();
        trace.jump(walker, walker.jump);
        if (walker.isGrounded()) {
            walker.drift.set(surfaces.groundVelocity(walker, groundVelocity)).flatten(walker.up);
        }
        if (jumps || !walker.walk.isZero()) {
            double rise = motion.velocity(walker.body, velocity).dot(walker.up);
            velocity.flatten(walker.up);
            if (!walker.walk.isZero()) {
                clip(wanted.set(walker.walk).add(walker.drift));
            }
            velocity.addScaled(walker.up, jumps ? groundVelocity.dot(walker.up) + walker.jump : rise);
            motion.setVelocity(walker.body, 0, velocity);
        }
        if (jumps) {
            walker.leaveGround();
        }
        walker.jump = 0;
    }

    /** Set anew each tick, a velocity into the edge of a step or a steep slope would become lift, and take it up. */
    private void clip(V3 level) {
        double dt = settings.tickLength();
        takeShape();
        around.touch(
                walker.position,
                Tolerances.SLOP + Math.min(walker.spec.radius, level.length() * dt),
                Skip.NOTHING,
                contacts);
        solver.clear();
        for (int i = 0; i < contacts.size(); i++) {
            Contact contact = contacts.get(i);
            if (wouldLift(contact)) {
                double sideways =
                        velocity.set(contact.normal).flatten(walker.up).normalize();
                double own = surfaces.velocity(contact.body, contact.point, wallVelocity)
                        .dot(velocity);
                solver.add(velocity, Math.min(0, own - Math.max(0, contact.gap) / (sideways * dt)));
            }
        }
        solver.solve(level, velocity);
    }

    private boolean wouldLift(Contact contact) {
        if (bodies.type(contact.body) == Bodies.DYNAMIC || walker.isWalkable(contact.normal)) {
            return false;
        }
        // The edge of a tread at the height of its feet is a seam in the floor.
        return walker.isWalkable(contact.surface)
                ? velocity.setDifference(contact.point, walker.position).dot(walker.up) > Tolerances.REST_DEPTH
                : Math.max(contact.normal.dot(walker.up), contact.surface.dot(walker.up)) > Footing.LEAST_UP;
    }

    private void takeShape() {
        around.begin((Convex) bodies.shape(walker.body).leaf(0), walker.rotation, walker.height / 2);
    }

    /** Finds its ground where the solver has left it. */
    void sense() {
        takeShape();
        around.touch(
                walker.position,
                walker.isGrounded() ? Tolerances.CONTACT_MARGIN : Tolerances.SLOP,
                Skip.NOTHING,
                contacts);
        motion.velocity(walker.body, walker.velocity);
        Contact best = footing.uppermost(walker, contacts);
        if (best == null || (!walker.isGrounded() && isLeaving(best))) {
            walker.leaveGround();
        } else {
            boolean bears = walker.isWalkable(best.normal) || footing.isWedged(walker, contacts);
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
