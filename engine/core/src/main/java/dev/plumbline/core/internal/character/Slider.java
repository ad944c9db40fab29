package dev.plumbline.core.internal.character;

import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.V3;

/**
 * Collide and slide. Each round finds the move nearest to the wanted one that keeps out of all that the mover touches, and
 * casts along it to the next obstacle.
 */
final class Slider {
    /** How a slide treats the surfaces that it meets. */
    enum Mode {
        /** The mover slides along everything. */
        FREE,
        /** Walkable slopes lift the mover at no cost in speed, and steep ones are upright walls. */
        LEVEL,
        /** The mover slides down steep slopes, and stops on walkable ones. */
        FALL
    }

    /** The result of a slide. */
    static final class Slide {
        final V3 end = new V3();
        /** Whether a wall stood in the way of a level slide. */
        boolean blocked;
        /** The wall that stood most squarely in the way, if {@link #blocked}. */
        final MoverContact wall = new MoverContact();
        /** False if all that was in the way is known to be higher than a step. */
        boolean mayStep;
    }

    /** A step may be this much over the limit, since coordinates in files are rounded. */
    static final double STEP_TOLERANCE = 1e-3;

    private static final int MAX_CASTS = 8;
    /** What a metre of height counts against a metre of level error. */
    private static final double HEIGHT_WEIGHT = 0.01;
    /** A surface that faces further down than this is a ceiling, not a wall that leans. */
    private static final double CEILING = -0.5;

    private static final double SHORTEST = 1e-8;

    private final Surroundings around;
    private final Trace trace;
    private final PlaneSolver solver = new PlaneSolver();
    private final MoverContact hit = new MoverContact();
    private final V3 target = new V3();
    private final V3 wanted = new V3();
    private final V3 step = new V3();
    private final V3 normal = new V3();

    Slider(Surroundings around, Trace trace) {
        this.around = around;
        this.trace = trace;
    }

    /** Advances {@code position} along a unit direction, and says whether something stopped it, written to {@code met}. */
    boolean advance(V3 position, V3 direction, double length, long skip, CastPurpose purpose, MoverContact met) {
        double distance = around.cast(position, direction, length, skip, met);
        trace.cast(purpose, position, direction, length, distance, met);
        position.addScaled(direction, distance);
        return distance < length;
    }

    /** Writes to {@code out} how far a move from {@code from} gets. */
    void slide(Stance stance, V3 from, V3 move, Mode mode, long skip, CastPurpose purpose, Slide out) {
        out.blocked = false;
        out.mayStep = false;
        target.set(out.end.set(from)).add(move);
        double closeEnough = Math.max(SHORTEST, 1e-3 * move.length());
        for (int i = 0; i < MAX_CASTS; i++) {
            wanted.setDifference(target, out.end);
            if (mode == Mode.LEVEL) {
                wanted.flatten(stance.up);
            }
            if (wanted.length() < closeEnough || !solve(stance, around.touching(out.end, skip), move, mode, out)) {
                return;
            }
            double length = step.normalize();
            if (length < closeEnough) {
                return;
            }
            advance(out.end, step, length, skip, purpose, hit);
        }
    }

    /** Whether a contact is the edge of a step that is too high, though the round base could roll over it. */
    private static boolean isHighEdge(Stance stance, MoverContact contact) {
        return stance.isGrounded()
                && !contact.onFace
                && contact.steepest < stance.spec.walkable
                && stance.heightOf(contact.point) > stance.spec.stepHeight + STEP_TOLERANCE;
    }

    /** Writes the next step, or says that there is none. */
    private boolean solve(Stance stance, MoverContacts touching, V3 move, Mode mode, Slide out) {
        V3 up = stance.up;

        solver.clear();
        for (int i = 0; i < touching.size(); i++) {
            MoverContact contact = touching.get(i);
            double upward = contact.normal.dot(up);
            double least = Math.min(0, Tolerances.SKIN - contact.gap);
            if (mode == Mode.FALL && stance.isWalkable(contact.normal)) {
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
            boolean isWall = !stance.isWalkable(contact.normal) || isHighEdge(stance, contact);
            if (upward < 0 || !isWall) {
                solver.add(normal, least / stretch);
            }
            if (isWall) {
                noteWall(stance, contact, move, out);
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

    private static void noteWall(Stance stance, MoverContact contact, V3 move, Slide out) {
        double against = -contact.normal.dot(move);
        if (against <= 1e-3 * move.length()) {
            return;
        }
        // A ramp that leads to a step may raise its foot by as much as the mover is wide.
        out.mayStep |= contact.heightAbove == 0
                || stance.heightOf(contact.point) + contact.heightAbove
                        <= stance.spec.stepHeight + 2 * stance.spec.radius;
        if (!out.blocked || against > -out.wall.normal.dot(move) + SHORTEST) {
            out.wall.set(contact);
            out.blocked = true;
        }
    }
}
