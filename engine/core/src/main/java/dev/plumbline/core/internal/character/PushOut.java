package dev.plumbline.core.internal.character;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.RowSet;

/** Gets a mover out of what has moved into it, or what it was put in. */
final class PushOut {
    private static final int MAX_ROUNDS = 8;
    /** A wall that moves less than this in a tick cannot get past a mover's middle, as a share of its radius. */
    private static final double SLOW = 0.5;

    /** What the mover gives way to, as the squeeze tightens: scenery always wins, so that it is never pushed through that. */
    private static final int ALL_WITH_SKIN = 0;

    private static final int NO_CHARACTERS = 2;
    private static final int STATIC_ONLY = 3;

    private final WorldSettings settings;
    private final Motion motion;
    private final Bodies bodies;
    private final Surroundings around;
    private final Slider slider;
    private final SurfaceMotion surfaces;
    private final MovingFrame frame;
    private final Trace trace;
    private final PlaneSolver solver = new PlaneSolver();
    private final Slider.Slide shove = new Slider.Slide();
    private final MoverContact hit = new MoverContact();
    private final IntList moving = new IntList();
    private final Aabb own = new Aabb();
    private final Aabb other = new Aabb();
    private final V3 nowhere = new V3();
    private final V3 push = new V3();
    private final V3 from = new V3();

    PushOut(
            Dynamics dynamics,
            Surroundings around,
            Slider slider,
            SurfaceMotion surfaces,
            MovingFrame frame,
            Trace trace) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        motion = dynamics.motion();
        this.around = around;
        this.slider = slider;
        this.surfaces = surfaces;
        this.frame = frame;
        this.trace = trace;
    }

    /** Lists the kinematic bodies that have been moved in this tick. */
    void beginTick() {
        moving.clear();
        RowSet dirty = motion.dirty;
        for (int i = 0; i < dirty.size(); i++) {
            int body = dirty.get(i);
            if (motion.has(body, Motion.MOVED) && !bodies.is(body, Bodies.CHARACTER)) {
                moving.add(body);
            }
        }
    }

    void endTick() {
        moving.clear();
    }

    /** Writes where the mover is once it is free, or as free as it can get, to {@code position}. */
    void run(Stance stance, V3 position) {
        position.set(stance.position);
        for (int i = 0; i < moving.size(); i++) {
            if (moving.get(i) != stance.groundBody && !frame.holds(moving.get(i))) {
                yieldToFastWall(stance, moving.get(i), position);
            }
        }
        for (int round = 0; round < MAX_ROUNDS && isTooDeep(stance, around.touching(position), round == 0); round++) {
            MoverContacts contacts = around.touching(position);
            int tier = ALL_WITH_SKIN;
            while (!risesFromFloor(stance, contacts)
                    && !solve(stance, contacts, tier, round == 0)
                    && tier < STATIC_ONLY) {
                tier++;
            }
            double length = push.normalize();
            if (trace.on) {
                explain(contacts, tier, length);
            }
            if (length < Surroundings.TOUCH / 2) {
                return;
            }
            long skip = Skip.DYNAMIC | Skip.CHARACTERS | (tier == STATIC_ONLY ? Skip.KINEMATIC : Skip.NOTHING);
            slider.advance(position, push, length, skip, CastPurpose.PUSH_OUT, hit);
        }
    }

    /** The nearest way out of a fast wall may be through its back, so this finds the side that came first. */
    private void yieldToFastWall(Stance stance, int body, V3 position) {
        double length = surfaces.shift(body, position, push).normalize();
        around.boundsAt(position, own);
        boolean ccd = bodies.is(body, Bodies.CCD);
        if (length < SLOW * stance.spec.radius
                || !own.overlaps(other.load(bodies.boxes.values, 6 * body).extend(push, ccd ? -length : 0))
                || !(ccd || touches(around.touching(position), body))) {
            return;
        }
        from.set(position).addScaled(push, length);
        double free = around.cast(from, push.negate(), length, Skip.allBut(body), hit);
        if (free < length) {
            double depth = (free - length) * push.dot(hit.normal);
            push.set(hit.normal).scale(depth);
            long skip = Skip.body(body) | Skip.DYNAMIC;
            slider.slide(stance, position, push, Slider.Mode.FREE, skip, CastPurpose.PUSH_OUT, shove);
            position.set(shove.end);
            if (trace.on) {
                trace.decide("pushed-out", body, "%s pushes it by %s", trace.name(body), Trace.metres(depth));
            }
        }
    }

    private static boolean touches(MoverContacts contacts, int body) {
        for (int i = 0; i < contacts.size(); i++) {
            if (contacts.get(i).body == body) {
                return true;
            }
        }
        return false;
    }

    private boolean isTooDeep(Stance stance, MoverContacts contacts, boolean first) {
        for (int i = 0; i < contacts.size(); i++) {
            if (pushes(stance, contacts.get(i))
                    && depth(stance, contacts.get(i), Tolerances.SKIN, first) > Surroundings.TOUCH) {
                return true;
            }
        }
        return false;
    }

    /** A dynamic body shoves no mover, but does bear one. */
    private boolean pushes(Stance stance, MoverContact contact) {
        return bodies.type(contact.body) != Bodies.DYNAMIC
                || (contact.body == stance.groundBody && stance.isWalkable(contact.normal));
    }

    private double depth(Stance stance, MoverContact contact, double skin, boolean first) {
        boolean advances = first && contact.velocityChanged && !stance.isWalkable(contact.normal);
        double advance = advances ? Math.max(0, contact.velocity.dot(contact.normal)) : 0;
        return skin - contact.gap + advance * settings.tickLength();
    }

    /** Sunk deep into a mesh floor, it goes straight up: the triangles beside it would only push it to and fro. */
    private boolean risesFromFloor(Stance stance, MoverContacts contacts) {
        MoverContact deepest = deepest(contacts);
        boolean sunk = deepest.triangle != Parts.NONE
                && deepest.gap < -stance.spec.radius / 2
                && deepest.onFace
                && stance.isWalkable(deepest.normal);
        if (sunk) {
            push.set(stance.up).scale((Tolerances.SKIN - deepest.gap) / deepest.normal.dot(stance.up));
        }
        return sunk;
    }

    private static MoverContact deepest(MoverContacts contacts) {
        MoverContact deepest = contacts.get(0);
        for (int i = 1; i < contacts.size(); i++) {
            deepest = contacts.get(i).gap < deepest.gap ? contacts.get(i) : deepest;
        }
        return deepest;
    }

    private boolean solve(Stance stance, MoverContacts contacts, int tier, boolean first) {
        solver.clear();
        double deepest = 0;
        for (int i = 0; i < contacts.size(); i++) {
            MoverContact contact = contacts.get(i);
            if (pushes(stance, contact)
                    && !(tier >= NO_CHARACTERS && bodies.is(contact.body, Bodies.CHARACTER))
                    && !(tier >= STATIC_ONLY && bodies.type(contact.body) != Bodies.STATIC)) {
                double depth = depth(stance, contact, tier == ALL_WITH_SKIN ? Tolerances.SKIN : 0, first);
                deepest = Math.max(deepest, depth);
                if (tier == ALL_WITH_SKIN && depth > 0 && contact.onFace && stance.isWalkable(contact.normal)) {
                    // Along the normal it would creep down the slope.
                    solver.add(stance.up, depth / contact.normal.dot(stance.up));
                }
                solver.add(contact.normal, depth);
            }
        }
        // Between two nearly parallel faces the way out is very long, and would shoot it away.
        if (solver.solve(nowhere, push) && push.length() <= 8 * deepest + Tolerances.SKIN) {
            return true;
        }
        push.zero();
        if (tier == STATIC_ONLY && deepest > Tolerances.REST_DEPTH) {
            climbOut(stance, contacts);
        }
        return false;
    }

    /** Buried among solids that push against each other, it makes for the top. Under a roof it stays. */
    private void climbOut(Stance stance, MoverContacts contacts) {
        for (int i = 0; i < contacts.size(); i++) {
            if (contacts.get(i).normal.dot(stance.up) < -GroundFinder.LEAST_UP) {
                return;
            }
        }
        push.set(stance.up).scale(stance.spec.radius);
    }

    private void explain(MoverContacts contacts, int tier, double length) {
        MoverContact deepest = deepest(contacts);
        BodyId name = trace.name(deepest.body);
        if (tier >= NO_CHARACTERS || (length == 0 && deepest.gap < 0)) {
            String depth = Trace.metres(-deepest.gap);
            trace.decide("squeezed", deepest.body, "%s is %s into it, and it has nowhere to go", name, depth);
        } else if (deepest.gap < -Surroundings.TOUCH) {
            trace.decide("pushed-out", deepest.body, "%s pushes it by %s", name, Trace.metres(length));
        }
    }
}
