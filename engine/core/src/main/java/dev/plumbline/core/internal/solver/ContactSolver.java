package dev.plumbline.core.internal.solver;

import static dev.plumbline.core.internal.solver.ContactRows.END;
import static dev.plumbline.core.internal.solver.ContactRows.FRICTION_ROW;
import static dev.plumbline.core.internal.solver.ContactRows.IMPULSE;
import static dev.plumbline.core.internal.solver.ContactRows.INFO;
import static dev.plumbline.core.internal.solver.ContactRows.LEVER_A;
import static dev.plumbline.core.internal.solver.ContactRows.LEVER_B;
import static dev.plumbline.core.internal.solver.ContactRows.MASS;
import static dev.plumbline.core.internal.solver.ContactRows.NORMAL;
import static dev.plumbline.core.internal.solver.ContactRows.POINTS;
import static dev.plumbline.core.internal.solver.ContactRows.POINT_ROW;
import static dev.plumbline.core.internal.solver.ContactRows.SLIDE;
import static dev.plumbline.core.internal.solver.ContactRows.TANGENTS;
import static dev.plumbline.core.internal.solver.ContactRows.TOTAL;
import static dev.plumbline.core.internal.solver.ContactRows.TWIST;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.V3;

/** The passes over the contacts. Each takes up one manifold's two bodies, applies its rows, and puts them back. */
final class ContactSolver {
    /** A contact's frequency, as a share of the substeps' own. Against what cannot move it is twice that. */
    private static final double STIFFNESS = 0.125;

    private static final double DAMPING_RATIO = 10;
    private static final int BOUNCE_PASSES = 6;

    private final SolverBodies solved;
    private final ContactRows rows;
    private final Softness free = new Softness();
    private final Softness anchored = new Softness();
    private double rate;
    private double[] data = new double[0];

    /** A's velocity less B's, and the change in that which the manifold's impulses have made. */
    private final V3 velocity = new V3();

    private final V3 given = new V3();
    private final V3 spinA = new V3();
    private final V3 spinB = new V3();
    private final V3 scratch = new V3();
    private int placeA;
    private int placeB;
    private double inverseMasses;

    ContactSolver(SolverBodies solved, ContactRows rows) {
        this.solved = solved;
        this.rows = rows;
    }

    void begin(double substep) {
        rate = 1 / substep;
        data = rows.data;
        free.set(STIFFNESS * rate, DAMPING_RATIO, substep);
        anchored.set(2 * STIFFNESS * rate, DAMPING_RATIO, substep);
    }

    void warmStart() {
        for (int c = 0; c < rows.count * INFO; c += INFO) {
            int at = takeUp(c);
            for (int row = at + POINTS; row < rows.info[c + END]; row += POINT_ROW) {
                push(row, at + NORMAL, data[row + IMPULSE]);
            }
            push(at + SLIDE, at + TANGENTS, data[at + SLIDE + IMPULSE]);
            push(at + SLIDE + FRICTION_ROW, at + TANGENTS + 3, data[at + SLIDE + FRICTION_ROW + IMPULSE]);
            turn(at + TWIST, data[at + TWIST + IMPULSE]);
            putBack();
        }
    }

    /** Stops approaches at the surface, and pushes overlaps out. */
    void solve() {
        for (int c = 0; c < rows.count * INFO; c += INFO) {
            int at = takeUp(c);
            Softness soft = rows.info[c + ContactRows.ANCHORED] == 0 ? free : anchored;
            double shifted = shifted(at);
            for (int row = at + POINTS; row < rows.info[c + END]; row += POINT_ROW) {
                double gap = gap(row, shifted);
                double speed = speed(row, at + NORMAL);
                if (gap > 0) {
                    press(row, at, -data[row + MASS] * (speed + gap * rate));
                } else {
                    double bias = soft.biasRate * gap;
                    bias = bias < -Tolerances.PUSH_OUT_SPEED ? -Tolerances.PUSH_OUT_SPEED : bias;
                    double wanted = -data[row + MASS] * soft.massScale * (speed + bias);
                    press(row, at, wanted - soft.impulseScale * data[row + IMPULSE]);
                }
            }
            putBack();
        }
    }

    /** Takes back the speed that pushing out gave, and applies friction. */
    void relax() {
        for (int c = 0; c < rows.count * INFO; c += INFO) {
            int at = takeUp(c);
            double shifted = shifted(at);
            double load = 0;
            double twistLoad = 0;
            for (int row = at + POINTS; row < rows.info[c + END]; row += POINT_ROW) {
                double gap = gap(row, shifted);
                // A point that has not been reached takes nothing: the move that is closing on it may end here.
                if (gap <= 0 || data[row + IMPULSE] > 0) {
                    press(row, at, -data[row + MASS] * (speed(row, at + NORMAL) + (gap > 0 ? gap * rate : 0)));
                }
                load += data[row + IMPULSE];
                twistLoad += data[row + IMPULSE] * data[row + ContactRows.RADIUS];
                data[row + TOTAL] += data[row + IMPULSE];
            }
            resistTwist(at + TWIST, data[at + ContactRows.FRICTION] * twistLoad);
            resistSlide(at, data[at + ContactRows.FRICTION] * load);
            putBack();
        }
    }

    /** Gives back a share of the speed of each impact. It comes last, and its impulses start no later tick. */
    void bounce() {
        for (int c = 0; c < rows.count * INFO; c += INFO) {
            double restitution = data[rows.info[c + ContactRows.START] + ContactRows.RESTITUTION];
            if (restitution == 0) {
                continue;
            }
            int at = takeUp(c);
            for (int pass = 0; pass < BOUNCE_PASSES; pass++) {
                for (int row = at + POINTS; row < rows.info[c + END]; row += POINT_ROW) {
                    double impact = data[row + ContactRows.START_SPEED];
                    if (impact < -Tolerances.BOUNCE_SPEED && data[row + TOTAL] > 0) {
                        double before = data[row + IMPULSE];
                        press(row, at, -data[row + MASS] * (speed(row, at + NORMAL) + restitution * impact));
                        data[row + TOTAL] += data[row + IMPULSE] - before;
                    }
                }
            }
            putBack();
        }
    }

    private void resistTwist(int row, double most) {
        double before = data[row + IMPULSE];
        double after = before - data[row + MASS] * (spinA.dot(data, row + LEVER_A) - spinB.dot(data, row + LEVER_B));
        data[row + IMPULSE] = after > most ? most : after < -most ? -most : after;
        turn(row, data[row + IMPULSE] - before);
    }

    private void resistSlide(int at, double most) {
        int first = at + SLIDE;
        int second = first + FRICTION_ROW;
        double speed1 = speed(first, at + TANGENTS);
        double speed2 = speed(second, at + TANGENTS + 3);
        double coupling = data[at + ContactRows.COUPLING];
        double impulse1 = data[first + IMPULSE] - data[first + MASS] * speed1 - coupling * speed2;
        double impulse2 = data[second + IMPULSE] - coupling * speed1 - data[second + MASS] * speed2;
        if (impulse1 * impulse1 + impulse2 * impulse2 > most * most) {
            // Sliding friction opposes the slide itself, which one mass for both directions ensures.
            double mass = Math.min(data[first + MASS], data[second + MASS]);
            impulse1 = data[first + IMPULSE] - mass * speed1;
            impulse2 = data[second + IMPULSE] - mass * speed2;
            double size = Math.sqrt(impulse1 * impulse1 + impulse2 * impulse2);
            double scale = size > most ? most / size : 1;
            impulse1 *= scale;
            impulse2 *= scale;
        }
        push(first, at + TANGENTS, impulse1 - data[first + IMPULSE]);
        push(second, at + TANGENTS + 3, impulse2 - data[second + IMPULSE]);
        data[first + IMPULSE] = impulse1;
        data[second + IMPULSE] = impulse2;
    }

    /** Adds to a point's impulse, which may push and never pull. */
    private void press(int row, int at, double more) {
        double before = data[row + IMPULSE];
        double after = before + more > 0 ? before + more : 0;
        if (after != before) {
            data[row + IMPULSE] = after;
            push(row, at + NORMAL, after - before);
        }
    }

    private double shifted(int at) {
        return scratch.load(solved.data, placeA + SolverBodies.SHIFT)
                .sub(solved.data, placeB + SolverBodies.SHIFT)
                .dot(data, at + NORMAL);
    }

    /** The gap now, to first order in the bodies' turns. That leaves a rolling ball's gap alone, as it should. */
    private double gap(int row, double shifted) {
        return data[row + ContactRows.GAP]
                + shifted
                + dot(data, row + LEVER_A, solved.data, placeA + SolverBodies.TURN)
                - dot(data, row + LEVER_B, solved.data, placeB + SolverBodies.TURN);
    }

    private double speed(int row, int direction) {
        return velocity.dot(data, direction) + spinA.dot(data, row + LEVER_A) - spinB.dot(data, row + LEVER_B);
    }

    private void push(int row, int direction, double impulse) {
        given.addScaled(data, direction, impulse);
        velocity.addScaled(data, direction, impulse * inverseMasses);
        turn(row, impulse);
    }

    private void turn(int row, double impulse) {
        spinA.addScaled(data, row + ContactRows.SPIN_A, impulse);
        spinB.addScaled(data, row + ContactRows.SPIN_B, -impulse);
    }

    private int takeUp(int c) {
        double[] bodies = solved.data;
        placeA = rows.info[c + ContactRows.BODY_A];
        placeB = rows.info[c + ContactRows.BODY_B];
        velocity.load(bodies, placeA + SolverBodies.VELOCITY).sub(bodies, placeB + SolverBodies.VELOCITY);
        spinA.load(bodies, placeA + SolverBodies.SPIN);
        spinB.load(bodies, placeB + SolverBodies.SPIN);
        inverseMasses = bodies[placeA + SolverBodies.INVERSE_MASS] + bodies[placeB + SolverBodies.INVERSE_MASS];
        given.zero();
        return rows.info[c + ContactRows.START];
    }

    private void putBack() {
        putBack(placeA, 1, spinA);
        putBack(placeB, -1, spinB);
    }

    private void putBack(int place, double sign, V3 spin) {
        double inverseMass = solved.data[place + SolverBodies.INVERSE_MASS];
        if (inverseMass > 0) {
            scratch.set(given).scale(sign * inverseMass).addTo(solved.data, place + SolverBodies.VELOCITY);
            spin.store(solved.data, place + SolverBodies.SPIN);
        }
    }

    private static double dot(double[] a, int atA, double[] b, int atB) {
        return a[atA] * b[atB] + a[atA + 1] * b[atB + 1] + a[atA + 2] * b[atB + 2];
    }
}
