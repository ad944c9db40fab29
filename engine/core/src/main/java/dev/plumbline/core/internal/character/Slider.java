package dev.plumbline.core.internal.character;

import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.V3;

/** Moves a mover as far towards a target as its surroundings allow: it solves against what it touches, and casts. */
final class Slider {
    /** How it treats what it meets. */
    enum Mode {
        /** It slides along everything. */
        FREE,
        /** Walkable slopes lift it at no cost in speed, and steep ones are upright walls. */
        LEVEL,
        /** It slides down steep slopes, and stops on walkable ones. */
        FALL
    }

    /** A step may be this much over the limit, since coordinates in files are rounded. */
    static final double STEP_TOLERANCE = 1e-3;

    private static final int MAX_CASTS = 8;
    /** What a metre of height counts against a metre of level error. */
    private static final double HEIGHT_WEIGHT = 0.01;
    /** A surface that faces further down than this is a ceiling, not a wall that leans. */
    private static final double CEILING = -0.5;

    private static final double SHORTEST = 1e-8;

    /** The wall that stood most squarely in the way of the last level slide, if {@link #blocked}. */
    final Contact wall = new Contact();

    boolean blocked;
    /** False if all that was in its way is known to be higher than a step. */
    boolean mayStep;

    private final Walker walker;
    private final Surroundings around;
    private final Trace trace;
    private final PlaneSolver solver = new PlaneSolver();
    private final Contacts contacts = new Contacts();
    private final V3 touchedAt = new V3();
    private final V3 target = new V3();
    private final V3 wanted = new V3();
    private final V3 step = new V3();
    private final V3 normal = new V3();
    private boolean known;

    Slider(Walker walker, Surroundings around, Trace trace) {
        this.walker = walker;
        this.around = around;
        this.trace = trace;
    }

    /** What it touches where it is now. The list holds until it is asked for somewhere else. */
    Contacts contacts() {
        if (!known || touchedAt.distanceSquared(walker.position) != 0) {
            around.touch(touchedAt.set(walker.position), Surroundings.TOUCHING, contacts);
            known = true;
        }
        return contacts;
    }

    /** To be called when the mover's shape, or what it meets, has changed. */
    void forget() {
        known = false;
    }

    /** Goes straight along a unit direction, and says whether something stopped it. */
    boolean cast(V3 direction, double length, CastPurpose purpose) {
        double distance = around.cast(walker.position, direction, length);
        trace.cast(purpose, walker.position, direction, length, distance, around.hit);
        walker.position.addScaled(direction, distance);
        return distance < length;
    }

    void slide(V3 move, Mode mode, CastPurpose purpose) {
        blocked = false;
        mayStep = false;
        target.set(walker.position).add(move);
        double closeEnough = Math.max(SHORTEST, 1e-3 * move.length());
        for (int i = 0; i < MAX_CASTS; i++) {
            wanted.setDifference(target, walker.position);
            if (mode == Mode.LEVEL) {
                wanted.flatten(walker.up);
            }
            if (wanted.length() < closeEnough || !solve(move, mode)) {
                return;
            }
            double length = step.normalize();
            if (length < closeEnough) {
                return;
            }
            cast(step, length, purpose);
        }
    }

    /** Whether a contact is the edge of a step that is too high, though the round base could roll over it. */
    boolean isHighEdge(Contact contact) {
        return walker.isGrounded()
                && !contact.onFace
                && contact.steepest < walker.spec.walkable
                && walker.heightOf(contact.point) > walker.spec.stepHeight + STEP_TOLERANCE;
    }

    /** Writes the next step, or says that there is none. */
    private boolean solve(V3 move, Mode mode) {
        V3 up = walker.up;
        Contacts touching = contacts();
        solver.clear();
        for (int i = 0; i < touching.size(); i++) {
            Contact contact = touching.get(i);
            double upward = contact.normal.dot(up);
            double least = Math.min(0, Tolerances.SKIN - contact.gap);
            if (mode == Mode.FALL && walker.isWalkable(contact.normal)) {
                return false;
            }
            if (mode != Mode.LEVEL) {
                solver.add(contact.normal, least);
                continue;
            }
            // Solving in a space where height is squeezed makes it cheap.
            double stretch = normal.set(contact.normal)
                    .addScaled(up, upward * (1 / HEIGHT_WEIGHT - 1))
                    .normalize();
            boolean isWall = !walker.isWalkable(contact.normal) || isHighEdge(contact);
            if (upward < 0 || !isWall) {
                solver.add(normal, least / stretch);
            }
            if (isWall) {
                noteWall(contact, move);
            }
            if (isWall && upward > CEILING) {
                double level = normal.set(contact.normal).flatten(up).normalize();
                solver.add(normal, level > 0 ? least / level : 0);
            }
        }
        solver.solve(wanted, step);
        if (mode == Mode.LEVEL) {
            step.addScaled(up, step.dot(up) * (1 / HEIGHT_WEIGHT - 1));
        }
        return true;
    }

    private void noteWall(Contact contact, V3 move) {
        double against = -contact.normal.dot(move);
        if (against <= 1e-3 * move.length()) {
            return;
        }
        // A ramp that leads to a step may raise its foot by as much as the mover is wide.
        mayStep |= contact.heightAbove == 0
                || walker.heightOf(contact.point) + contact.heightAbove
                        <= walker.spec.stepHeight + 2 * walker.spec.radius;
        if (!blocked || against > -wall.normal.dot(move) + SHORTEST) {
            wall.set(contact);
            blocked = true;
        }
    }
}
