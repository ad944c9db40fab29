package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.V3;
import org.jspecify.annotations.Nullable;

/** Judges what a mover stands on from what it touches. */
final class GroundFinder {
    /** A surface must face up by this much to be ground at all. */
    static final double LEAST_UP = 1e-3;
    /** How far beside an edge the floor below it is looked for. */
    private static final double BESIDE = 0.02;

    private final Surroundings around;
    private final PlaneSolver solver = new PlaneSolver();
    private final MoverContact below = new MoverContact();
    private final V3 point = new V3();
    private final V3 scratch = new V3();

    GroundFinder(Surroundings around) {
        this.around = around;
    }

    /** The contact that faces most nearly up, if any does at all. */
    @Nullable
    MoverContact uppermost(Stance stance, MoverContacts contacts) {
        MoverContact best = null;
        double most = LEAST_UP;
        for (int i = 0; i < contacts.size(); i++) {
            double upward = contacts.get(i).normal.dot(stance.up);
            // At a tie it keeps the body that it was on, so that a seam between two floors does not flicker.
            if (upward > most + (contacts.get(i).body == stance.groundBody ? -1e-9 : 1e-9)) {
                best = contacts.get(i);
                most = upward;
            }
        }
        return best;
    }

    /** The uppermost contact, if it is walkable. */
    @Nullable
    MoverContact floor(Stance stance, MoverContacts contacts) {
        MoverContact best = uppermost(stance, contacts);
        return best != null && stance.isWalkable(best.normal) ? best : null;
    }

    /** The highest edge of a walkable surface, at most {@code highest} above its support, that its base rests against. */
    @Nullable
    MoverContact edge(Stance stance, MoverContacts contacts, double highest) {
        MoverContact best = null;
        for (int i = 0; i < contacts.size(); i++) {
            MoverContact contact = contacts.get(i);
            double height = stance.heightOf(contact.point);
            if (contact.normal.dot(stance.up) > LEAST_UP
                    && stance.isWalkable(contact.surface)
                    && height <= highest
                    && (best == null || height > stance.heightOf(best.point))
                    && !isWithinSlope(stance, contact, contacts)) {
                best = contact;
            }
        }
        return best;
    }

    /** How far below an edge there is walkable floor, just beside it, or infinity if not within {@code depth}. */
    double floorBeside(Stance stance, MoverContact edge, double depth) {
        scratch.set(edge.normal).flatten(stance.up).normalize();
        double reach = depth + Slider.STEP_TOLERANCE;
        double fall = around.drop(point.set(edge.point).addScaled(scratch, BESIDE), reach, Skip.NOTHING, below);
        return fall < reach && stance.isWalkable(below.normal) ? fall : Double.POSITIVE_INFINITY;
    }

    /** How high above its support the walkable top of a wall is, or infinity if there is none below its head. */
    double topOf(Stance stance, MoverContact wall) {
        scratch.set(wall.normal).flatten(stance.up).normalize();
        point.set(wall.point)
                .addScaled(scratch, -BESIDE)
                .addScaled(stance.up, stance.height - stance.heightOf(wall.point));

        boolean found = around.drop(point, stance.height, Skip.allBut(wall.body), below) < stance.height
                && stance.isWalkable(below.normal);

        return found && stance.heightOf(below.point) > Slider.STEP_TOLERANCE
                ? stance.heightOf(below.point)
                : Double.POSITIVE_INFINITY;
    }

    /** Whether steep surfaces hold the mover between them, so that it cannot slide down any. */
    boolean isWedged(Stance stance, MoverContacts contacts) {
        solver.clear();
        for (int i = 0; i < contacts.size(); i++) {
            solver.add(contacts.get(i).normal, 0);
        }
        solver.solve(point.set(stance.up).negate(), scratch);
        // Down a crease no steeper than its limit it does not slide either.
        double sine = scratch.length();
        return contacts.size() > 1 && sine * sine <= 1 - stance.spec.walkable * stance.spec.walkable;
    }

    /** A steep slope that is built of slices has their flat tops hidden in it, which are no steps. */
    private boolean isWithinSlope(Stance stance, MoverContact edge, MoverContacts contacts) {
        for (int i = 0; i < contacts.size(); i++) {
            MoverContact face = contacts.get(i);
            if (face.onFace
                    && face.normal.dot(stance.up) > LEAST_UP
                    && Math.abs(scratch.setDifference(edge.point, face.point).dot(face.normal)) < Tolerances.FLUSH) {
                return true;
            }
        }
        return false;
    }
}
