package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.V3;

/**
 * The rows of one joint: each a direction of motion, with an error to correct. Every row is made independent of the
 * holding rows before it (Gram and Schmidt, weighted by mass), so one pass solves the joint exactly, and a motor, spring
 * or limit meets the mass that it really moves.
 */
final class JointRows {
    /** The roles of a row. */
    static final int HOLD = 0;

    static final int SPRING = 1;
    static final int MOTOR = 2;
    static final int LIMIT = 3;

    static final int LINEAR = 0;
    static final int LEVER_A = 3;
    static final int LEVER_B = 6;
    static final int ERROR = 9;
    static final int SPIN_A = 10;
    static final int SPIN_B = 13;
    static final int MASS = 16;
    static final int STRIDE = 17;

    /** A row with less than this share of its mobility left repeats the others, and is left out. */
    private static final double INDEPENDENT = 1e-10;

    final double[] data = new double[STRIDE * Joints.ROWS];
    final int[] roles = new int[Joints.ROWS];
    /** Which of the joint's forces each row has. */
    final int[] slots = new int[Joints.ROWS];
    /** By slot. */
    final double[] impulses = new double[Joints.ROWS];

    final Softness spring = new Softness();
    int count;
    int joint;
    SolverBody a = new SolverBody();
    SolverBody b = a;

    private final V3 u = new V3();
    private final V3 v = new V3();

    /** The row's speed is linear·(vA − vB) + leverA·ωA − leverB·ωB. */
    void add(int role, int slot, V3 linear, V3 leverA, V3 leverB, double error) {
        int row = STRIDE * count;
        linear.store(data, row + LINEAR);
        leverA.store(data, row + LEVER_A);
        leverB.store(data, row + LEVER_B);
        data[row + ERROR] = error;
        a.spinFrom(v.set(leverA)).store(data, row + SPIN_A);
        b.spinFrom(v.set(leverB)).store(data, row + SPIN_B);
        double inverseMasses = a.inverseMass + b.inverseMass;
        double whole = coupling(row, row, inverseMasses);
        for (int i = 0; i < count; i++) {
            if (roles[i] == HOLD || (roles[i] == SPRING && role == SPRING)) {
                double share = coupling(row, STRIDE * i, inverseMasses) * data[STRIDE * i + MASS];
                for (int k = 0; k < MASS; k++) {
                    if (k != ERROR || roles[i] == role) {
                        data[row + k] -= share * data[STRIDE * i + k];
                    }
                }
            }
        }
        double left = coupling(row, row, inverseMasses);
        if (left > INDEPENDENT * whole) {
            data[row + MASS] = 1 / left;
            roles[count] = role;
            slots[count++] = slot;
        } else {
            impulses[slot] = 0;
        }
    }

    double speed(int index) {
        int row = STRIDE * index;
        return a.velocity(v).sub(b.velocity(u)).dot(data, row + LINEAR)
                + a.spin(v).dot(data, row + LEVER_A)
                - b.spin(v).dot(data, row + LEVER_B);
    }

    void push(int index, double impulse) {
        push(STRIDE * index, SPIN_A, a, impulse);
        push(STRIDE * index, SPIN_B, b, -impulse);
    }

    private void push(int row, int spin, SolverBody body, double impulse) {
        if (body.inverseMass > 0) {
            body.pull(
                    u.load(data, row + LINEAR).scale(impulse * body.inverseMass),
                    v.load(data, row + spin).scale(impulse));
        }
    }

    /** The speed along one row that a unit impulse along another gives. */
    private double coupling(int row, int other, double inverseMasses) {
        return inverseMasses * v.load(data, row + LINEAR).dot(data, other + LINEAR)
                + v.load(data, row + LEVER_A).dot(data, other + SPIN_A)
                + v.load(data, row + LEVER_B).dot(data, other + SPIN_B);
    }
}
