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
        /** The mover slides down steep slopes, and stops on walkable ones and in a walkable crease. */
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

    /** A wall that takes less than this share of a move is not in the way. */
    private static final double GLANCING = 1e-3;

    private static final double SHORTEST = 1e-8;

    private final Surroundings around;
    private final Trace trace;
    private final PlaneSolver solver = new PlaneSolver();
    private final MoverContact hit = new MoverContact();
    private final V3 target = new V3();
    private final V3 wanted = new V3();
    private final V3 step = new V3();
    private final V3 normal = new V3();
    private final V3 crease = new V3();
    private final V3 inCrease = new V3();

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
            boolean isWall = !stance.isWalkable(contact.normal) || isHighEdge(stance, contact);
            if (upward < 0 || !isWall) {
                addSlope(contact, up);
            }
            if (isWall) {
                noteWall(stance, contact, move, GLANCING * move.length(), out);
            }
            if (isWall && upward > CEILING) {
                double level = normal.set(contact.normal).flatten(up).normalize();
                solver.add(normal, level > 0 ? least / level : 0);
            }
        }
        if (mode == Mode.FALL && findCrease(stance, touching)) {
            return false;
        }
        solver.solve(wanted, step);
        if (mode == Mode.LEVEL) {
            stretch(step, up);
            if (touching.size() > 1 && step.dot(wanted) < (1 - GLANCING) * wanted.lengthSquared()) {
                solvePinch(stance, touching, move, out);
            }
        }
        return true;
    }

    /** Walls that each stand almost along the move can stop it together, and then one of them must be named. */
    private void solvePinch(Stance stance, MoverContacts touching, V3 move, Slide out) {
        if (stance.isGrounded() && findCrease(stance, touching)) {
            followCrease(stance, touching);
        }
        double share = step.dot(wanted) / wanted.lengthSquared();
        if (share > 1 - GLANCING) {
            out.blocked = false;
        }
        for (int i = 0; i < touching.size() && share < 0.5 && !out.blocked; i++) {
            if (!stance.isWalkable(touching.get(i).normal)) {
                noteWall(stance, touching.get(i), move, 0, out);
            }
        }
    }

    /** Writes the level direction of a crease between steep slopes that bear the mover, if that is walkable itself. */
    private boolean findCrease(Stance stance, MoverContacts touching) {
        double least = 0;
        for (int i = 0; i < touching.size(); i++) {
            V3 one = touching.get(i).normal;
            if (stance.isWalkable(one)) {
                return false;
            }
            for (int k = 0; k < touching.size() && one.dot(stance.up) > GroundFinder.LEAST_UP; k++) {
                V3 other = touching.get(k).normal;
                // The two faces are opposed more squarely than any edge between their triangles.
                double opposed = one.dot(other) - 1;
                if (opposed < least && normal.set(one).flatten(stance.up).dot(other) < 0) {
                    least = opposed;
                    crease.setCross(one, other).normalize();
                }
            }
        }
        return least < 0 && crease.flatten(stance.up).normalize() >= stance.spec.walkable;
    }

    /**
     * As upright walls, the two sides of a V would close in on the mover wherever the crease rises or has a seam. So along
     * the crease they are slopes that lift it.
     */
    private void followCrease(Stance stance, MoverContacts touching) {
        solver.clear();
        for (int i = 0; i < touching.size(); i++) {
            addSlope(touching.get(i), stance.up);
        }
        solver.solve(crease.scale(crease.dot(wanted)), inCrease);
        stretch(inCrease, stance.up);
        double level = normal.set(inCrease).flatten(stance.up).length();
        if (level >= stance.spec.walkable * inCrease.length() && inCrease.dot(wanted) > step.dot(wanted)) {
            step.set(inCrease);
        }
    }

    /** Solving in a space where height is squeezed makes it cheap. */
    private void addSlope(MoverContact contact, V3 up) {
        double length = stretch(normal.set(contact.normal), up).normalize();
        solver.add(normal, Math.min(0, Tolerances.SKIN - contact.gap) / length);
    }

    private static V3 stretch(V3 v, V3 up) {
        return v.addScaled(up, v.dot(up) * (1 / HEIGHT_WEIGHT - 1));
    }

    private static void noteWall(Stance stance, MoverContact contact, V3 move, double least, Slide out) {
        double against = -contact.normal.dot(move);
        if (against <= least) {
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
