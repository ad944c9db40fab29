package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.math.V3;

/**
 * Finds the mass that a joint's spring or motor really moves, such as a door's inertia about its hinge. Each row is made
 * independent of the holding rows before it (Gram and Schmidt, weighted by mass). Only the joint's own two bodies count.
 */
final class FreeMass {
    /** A row with less than this share of its mobility left repeats the others, and moves nothing. */
    private static final double INDEPENDENT = 1e-10;

    private static final int ERROR = JointRows.ERROR;
    /** The velocities that a unit impulse along the row gives. */
    private static final int RESPONSE = ERROR + 1;

    private static final int MASS = RESPONSE + 12;
    private static final int STRIDE = MASS + 1;

    private final double[] data = new double[STRIDE * JointRows.SLOTS];
    private final V3 v = new V3();
    private int done;

    /** Starts on a joint that has no rows yet. */
    void begin() {
        done = 0;
    }

    /** The mass of the last row. A spring's row is replaced by its independent part, so each has the spring's frequency. */
    double ofLast(JointRows rows) {
        while (done < rows.count) {
            separate(rows, done++);
        }
        int last = done - 1;
        if (rows.roles[last] == JointRows.SPRING) {
            System.arraycopy(data, STRIDE * last, rows.data, JointRows.STRIDE * last, ERROR + 1);
        }
        return data[STRIDE * last + MASS];
    }

    private void separate(JointRows rows, int index) {
        int row = STRIDE * index;
        int role = rows.roles[index];
        System.arraycopy(rows.data, JointRows.STRIDE * index, data, row, ERROR + 1);
        respond(rows.a, row + JointRows.OF_A);
        respond(rows.b, row + JointRows.OF_B);
        double whole = coupling(row, row);
        for (int i = 0; i < index; i++) {
            if (rows.roles[i] == JointRows.HOLD || (rows.roles[i] == JointRows.SPRING && role == JointRows.SPRING)) {
                double share = coupling(row, STRIDE * i) * data[STRIDE * i + MASS];
                for (int k = 0; k < MASS; k++) {
                    if (k != ERROR || rows.roles[i] == role) {
                        data[row + k] -= share * data[STRIDE * i + k];
                    }
                }
            }
        }
        double left = coupling(row, row);
        data[row + MASS] = left > INDEPENDENT * whole ? 1 / left : 0;
    }

    private void respond(SolverBody body, int at) {
        v.load(data, at).scale(body.inverseMass).store(data, at + RESPONSE);
        body.spinFrom(v.load(data, at + 3)).store(data, at + RESPONSE + 3);
    }

    /** The speed along one row that a unit impulse along another gives. */
    private double coupling(int row, int other) {
        return BlockCholesky.dot(data, row, data, other + RESPONSE)
                + BlockCholesky.dot(data, row + 6, data, other + RESPONSE + 6);
    }
}
