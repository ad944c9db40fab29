package dev.plumbline.core.internal.character;

import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;

/** Moves a mover through the air, and takes from its velocity what the walls and roofs that it meets do not allow. */
final class Flight {
    private final Bodies bodies;
    private final WorldSettings settings;
    private final Surroundings around;
    private final Slider slider;
    private final SurfaceMotion surfaces;
    private final MovingFrame frame;
    private final Trace trace;
    private final PlaneSolver solver = new PlaneSolver();
    private final Slider.Slide slide = new Slider.Slide();
    private final MoverContact hit = new MoverContact();
    private final Aabb region = new Aabb();
    private final V3 move = new V3();
    private final V3 made = new V3();
    private final V3 surface = new V3();
    private final V3 scratch = new V3();

    Flight(
            Bodies bodies,
            WorldSettings settings,
            Surroundings around,
            Slider slider,
            SurfaceMotion surfaces,
            MovingFrame frame,
            Trace trace) {
        this.bodies = bodies;
        this.settings = settings;
        this.around = around;
        this.slider = slider;
        this.surfaces = surfaces;
        this.frame = frame;
        this.trace = trace;
    }

    /** Finds what the mover travels with, and says whether anything around it moves. */
    boolean findFrame(ActiveCharacter character) {
        move.set(character.inheritedVelocity)
                .addScaled(character.up, character.verticalSpeed)
                .scale(settings.tickLength());
        around.cover(around.boundsAt(character.position, region).extend(move, 1));
        boolean moves = frame.choose(character, move, around);
        if (!frame.shift.isZero()) {
            around.enter(frame);
        }
        return moves;
    }

    /**
     * Flies for a tick, and returns how far the mover rose.
     *
     * @param framed whether it has yet to make the move of its frame
     * @param carried has that move added, unless something was in its way
     */
    double fly(ActiveCharacter character, double gravity, boolean framed, V3 carried) {
        double dt = settings.tickLength();
        V3 up = character.up;
        made.zero();
        if (framed && !frame.shift.isZero()) {
            double length = move.set(frame.shift).normalize();
            made.set(character.position);
            if (!slider.advance(character.position, move, length, Skip.FRAME, CastPurpose.MOVE, hit)) {
                carried.add(frame.shift);
            }
            made.setDifference(character.position, made);
        }
        move.set(character.walk).add(character.inheritedVelocity).scale(dt);
        slideBy(character, move.sub(scratch.set(made).flatten(up)), Slider.Mode.LEVEL);
        if (slide.blocked && trace.on) {
            trace.decide("blocked", slide.wall.body, "%s is in the way", trace.name(slide.wall.body));
        }
        double height = character.position.dot(up) - made.dot(up);
        // Half the tick's gravity makes the arc exact at any tick rate.
        double climb = (character.verticalSpeed - gravity * dt / 2) * dt - made.dot(up);
        slideBy(character, move.set(up).scale(climb), climb > 0 ? Slider.Mode.FREE : Slider.Mode.FALL);
        character.verticalSpeed -= gravity * dt;
        return character.position.dot(up) - height;
    }

    /** Roofs take from the vertical speed, and walls from the inherited velocity, each down to its own. */
    void clip(ActiveCharacter character) {
        MoverContacts contacts = around.touching(character.position);
        V3 up = character.up;
        double overhead = -GroundFinder.LEAST_UP;
        double roofSpeed = 0;
        solver.clear();
        for (int i = 0; i < contacts.size(); i++) {
            MoverContact contact = contacts.get(i);
            solver.add(contact.normal, 0);
            if (character.isWalkable(contact.normal)) {
                continue;
            }
            surfaces.travel(contact.body, contact.point, surface).scale(settings.tickRate());
            if (contact.normal.dot(up) < overhead) {
                overhead = contact.normal.dot(up);
                boolean shoves = bodies.type(contact.body) != Bodies.DYNAMIC || frame.holds(contact.body);
                roofSpeed = shoves ? surface.dot(up) : Math.max(0, surface.dot(up));
                if (trace.on && character.verticalSpeed > roofSpeed) {
                    trace.decide("too-low", contact.body, "its head hits %s", trace.name(contact.body));
                }
            }
            scratch.set(contact.normal).flatten(up).normalize();
            double away = character.inheritedVelocity.dot(scratch);
            // A wall that comes at the mover only pushes it out, and does not throw it.
            double least = Math.min(surface.dot(scratch), Math.max(0, away));
            if (away < least) {
                character.inheritedVelocity.addScaled(scratch, least - away);
            }
        }
        if (character.verticalSpeed > roofSpeed) {
            solver.solve(up, scratch);
            character.verticalSpeed = roofSpeed + (character.verticalSpeed - roofSpeed) * Math.max(0, scratch.dot(up));
        }
    }

    private void slideBy(ActiveCharacter character, V3 shift, Slider.Mode mode) {
        slider.slide(character, character.position, shift, mode, Skip.NOTHING, CastPurpose.MOVE, slide);
        character.position.set(slide.end);
    }
}
