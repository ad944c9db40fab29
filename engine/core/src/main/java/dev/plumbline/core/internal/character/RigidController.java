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
final class RigidController {
    /** Faster than this away from a surface, in m/s, it has left it. */
    private static final double PARTING_SPEED = 0.5;

    private final Bodies bodies;
    private final WorldSettings settings;
    private final Motion motion;
    private final ActiveCharacter character;
    private final Surroundings around;
    private final SurfaceMotion surfaces;
    private final GroundFinder groundFinder;
    private final Trace trace;
    private final MoverContacts contacts = new MoverContacts();
    private final V3 groundVelocity = new V3();
    private final PlaneSolver solver = new PlaneSolver();
    private final V3 wanted = new V3();
    private final V3 wallVelocity = new V3();
    private final V3 velocity = new V3();

    RigidController(
            Dynamics dynamics, ActiveCharacter character, Surroundings around, SurfaceMotion surfaces, Trace trace) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        motion = dynamics.motion();
        this.character = character;
        this.around = around;
        this.surfaces = surfaces;
        this.trace = trace;
        groundFinder = new GroundFinder(around);
    }

    void drive() {
        boolean jumps = character.jumpSpeed > 0 && character.isGrounded();
        trace.jump(character, character.jumpSpeed);
        if (character.isGrounded()) {
            character
                    .inheritedVelocity
                    .set(surfaces.groundVelocity(character, groundVelocity))
                    .flatten(character.up);
        }
        if (jumps || !character.walk.isZero()) {
            double rise = motion.velocity(character.body, velocity).dot(character.up);
            velocity.flatten(character.up);
            if (!character.walk.isZero()) {
                clip(wanted.set(character.walk).add(character.inheritedVelocity));
            }
            velocity.addScaled(character.up, jumps ? groundVelocity.dot(character.up) + character.jumpSpeed : rise);
            motion.setVelocity(character.body, 0, velocity);
        }
        if (jumps) {
            character.leaveGround();
        }
        character.jumpSpeed = 0;
    }

    /** Set anew each tick, a velocity into the edge of a step or a steep slope would become lift, and take it up. */
    private void clip(V3 level) {
        double dt = settings.tickLength();
        takeShape();
        around.touch(
                character.position,
                Tolerances.SLOP + Math.min(character.spec.radius, level.length() * dt),
                Skip.NOTHING,
                contacts);
        solver.clear();
        for (int i = 0; i < contacts.size(); i++) {
            MoverContact contact = contacts.get(i);
            if (wouldLift(contact)) {
                double sideways =
                        velocity.set(contact.normal).flatten(character.up).normalize();
                double own = surfaces.velocity(contact.body, contact.point, wallVelocity)
                        .dot(velocity);
                solver.add(velocity, Math.min(0, own - Math.max(0, contact.gap) / (sideways * dt)));
            }
        }
        solver.solve(level, velocity);
    }

    private boolean wouldLift(MoverContact contact) {
        if (bodies.type(contact.body) == Bodies.DYNAMIC || character.isWalkable(contact.normal)) {
            return false;
        }
        // The edge of a tread at the height of its feet is a seam in the floor.
        return character.isWalkable(contact.surface)
                ? velocity.setDifference(contact.point, character.position).dot(character.up) > Tolerances.REST_DEPTH
                : Math.max(contact.normal.dot(character.up), contact.surface.dot(character.up)) > GroundFinder.LEAST_UP;
    }

    private void takeShape() {
        around.begin((Convex) bodies.shape(character.body).leaf(0), character.rotation, character.height / 2);
    }

    /** Finds its ground where the solver has left it. */
    void sense() {
        takeShape();
        around.touch(
                character.position,
                character.isGrounded() ? Tolerances.CONTACT_MARGIN : Tolerances.SLOP,
                Skip.NOTHING,
                contacts);
        motion.velocity(character.body, character.velocity);
        MoverContact best = groundFinder.uppermost(character, contacts);
        if (best == null || (!character.isGrounded() && isLeaving(best))) {
            character.leaveGround();
        } else {
            boolean bears = character.isWalkable(best.normal) || groundFinder.isWedged(character, contacts);
            character.standOn(best, bears ? Ground.WALKABLE : Ground.STEEP);
        }
        for (int i = 0; i < contacts.size() && trace.on; i++) {
            MoverContact contact = contacts.get(i);
            if (!character.isWalkable(contact.normal) && contact.normal.dot(character.walk) < 0) {
                String text = "%s is in the way, and a rigid character takes no steps";
                trace.decide("blocked", contact.body, text, trace.name(contact.body));
            }
        }
    }

    private boolean isLeaving(MoverContact contact) {
        surfaces.velocity(contact.body, contact.point, groundVelocity);
        return velocity.setDifference(character.velocity, groundVelocity).dot(contact.normal) > PARTING_SPEED;
    }
}
