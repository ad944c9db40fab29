package dev.plumbline.core.internal.solver;

import static dev.plumbline.core.internal.solver.BlockCholesky.BLOCK;
import static dev.plumbline.core.internal.solver.BlockCholesky.N;
import static dev.plumbline.core.internal.solver.JointRows.DEMAND;
import static dev.plumbline.core.internal.solver.JointRows.HIGH;
import static dev.plumbline.core.internal.solver.JointRows.LOW;
import static dev.plumbline.core.internal.solver.JointRows.OF_A;
import static dev.plumbline.core.internal.solver.JointRows.OF_B;
import static dev.plumbline.core.internal.solver.JointRows.STRIDE;
import static dev.plumbline.core.internal.solver.JointRows.TRIAL;
import static dev.plumbline.core.internal.solver.JointRows.WEIGHT;

import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.IntList;
import java.util.Arrays;
import java.util.List;

/**
 * Solves all the rows of one system at once. A row gives its demand, less its weight times the change in its speed, so
 * the bodies' changes of velocity x satisfy (M + Jᵀ W J) x = Jᵀ (demands − impulses so far). That matrix has a block for
 * each body and each joint, and is positive definite even where joints repeat each other.
 *
 * <p>A limit never pulls and a motor has a greatest force. A row at such a bound gives just that, and leaves the matrix.
 * Which rows those are is guessed from the last pass, and the system is solved again until the guess is right (an active
 * set method).
 */
final class JointSystem {
    /** Rows may leave their bounds only in the first rounds, so that the guesses cannot go round in a circle. */
    private static final int OPEN_ROUNDS = 6;

    private static final int MAX_ROUNDS = 12;

    /** A row leaves its bound only to correct more than this, in m/s or rad/s, so that rounding costs no round. */
    private static final double SETTLED = 1e-6;

    private final Mechanisms mechanisms;
    private final BlockCholesky matrix;
    /** By system: 1 while the matrix holds the factor for its rows as they are. */
    private final IntList factored;

    private final List<JointRows> joints;
    private final V3 u = new V3();
    private final V3 v = new V3();
    private int firstJoint;
    private int endJoint;
    private int firstNode;
    private int endNode;

    JointSystem(Mechanisms mechanisms, BlockCholesky matrix, IntList factored) {
        this.mechanisms = mechanisms;
        this.matrix = matrix;
        this.factored = factored;
        joints = mechanisms.joints;
    }

    /** Takes each row's demand and bounds, and gives the bodies the impulses that meet them. */
    void solve(int system) {
        firstJoint = mechanisms.firstJoints.get(system);
        endJoint = mechanisms.firstJoints.get(system + 1);
        firstNode = mechanisms.firstNodes.get(system);
        endNode = mechanisms.firstNodes.get(system + 1);
        for (int round = 0; ; round++) {
            if (round == MAX_ROUNDS) {
                freezeBounded();
            }
            if (factored.get(system) == 0) {
                factor(system);
                factored.set(system, 1);
            }
            findChanges();
            if (!tryImpulses(round < OPEN_ROUNDS)) {
                break;
            }
            factored.set(system, 0);
        }
        commit();
    }

    private void factor(int system) {
        matrix.clear(firstNode, endNode, mechanisms.firstLinks.get(system), mechanisms.firstLinks.get(system + 1));
        for (int node = firstNode; node < endNode; node++) {
            writeMass(mechanisms.body(node), BLOCK * node);
        }
        for (int j = firstJoint; j < endJoint; j++) {
            JointRows rows = joints.get(j);
            for (int i = 0; i < rows.count; i++) {
                if (rows.bounds[rows.slots[i]] == 0) {
                    addRow(rows, STRIDE * i);
                }
            }
        }
        matrix.factor(firstNode, endNode);
    }

    private void addRow(JointRows rows, int row) {
        double weight = rows.data[row + WEIGHT];
        if (rows.nodeA != Elimination.NONE) {
            matrix.addSquare(rows.nodeA, weight, rows.data, row + OF_A);
        }
        if (rows.nodeB != Elimination.NONE) {
            matrix.addSquare(rows.nodeB, weight, rows.data, row + OF_B);
        }
        if (rows.link != Elimination.NONE) {
            matrix.addProduct(rows.link, rows.nodeA, rows.nodeB, weight, rows.data, row + OF_A, row + OF_B);
        }
    }

    /** No row turns a body whose rotation is locked, so any inertia will do for that. */
    private void writeMass(SolverBody body, int block) {
        double[] d = matrix.diagonal;
        d[block] = d[block + 7] = d[block + 14] = 1 / body.inverseMass;
        if (JointRows.isLocked(body)) {
            d[block + 21] = d[block + 28] = d[block + 35] = 1;
            return;
        }
        // The inverse by way of L D Lᵀ, which keeps its precision for a needle.
        double yx = body.ixy / body.ixx;
        double zx = body.ixz / body.ixx;
        double y = 1 / (body.iyy - yx * body.ixy);
        double zy = (body.iyz - zx * body.ixy) * y;
        double z = 1 / (body.izz - zx * body.ixz - zy * (body.iyz - zx * body.ixy));
        double corner = yx * zy - zx;
        d[block + 21] = 1 / body.ixx + yx * yx * y + corner * corner * z;
        d[block + 27] = -yx * y - zy * corner * z;
        d[block + 28] = y + zy * zy * z;
        d[block + 33] = corner * z;
        d[block + 34] = -zy * z;
        d[block + 35] = z;
    }

    private void findChanges() {
        double[] x = matrix.vector;
        Arrays.fill(x, N * firstNode, N * endNode, 0);
        for (int j = firstJoint; j < endJoint; j++) {
            JointRows rows = joints.get(j);
            for (int i = 0; i < rows.count; i++) {
                int row = STRIDE * i;
                double more = given(rows, i, DEMAND) - rows.impulses[rows.slots[i]];
                if (more != 0 && rows.nodeA != Elimination.NONE) {
                    BlockCholesky.addScaled(x, N * rows.nodeA, more, rows.data, row + OF_A);
                }
                if (more != 0 && rows.nodeB != Elimination.NONE) {
                    BlockCholesky.addScaled(x, N * rows.nodeB, more, rows.data, row + OF_B);
                }
            }
        }
        matrix.solve(firstNode, endNode);
    }

    /** Finds what each row would give, and says whether one has reached or left a bound. */
    private boolean tryImpulses(boolean open) {
        double[] x = matrix.vector;
        boolean changed = false;
        for (int j = firstJoint; j < endJoint; j++) {
            JointRows rows = joints.get(j);
            double[] d = rows.data;
            for (int i = 0; i < rows.count; i++) {
                int row = STRIDE * i;
                double faster = (rows.nodeA == Elimination.NONE
                                ? 0
                                : BlockCholesky.dot(d, row + OF_A, x, N * rows.nodeA))
                        + (rows.nodeB == Elimination.NONE ? 0 : BlockCholesky.dot(d, row + OF_B, x, N * rows.nodeB));
                double trial = d[row + DEMAND] - d[row + WEIGHT] * faster;
                d[row + TRIAL] = trial;
                int before = rows.bounds[rows.slots[i]];
                int after = before;
                if (before == 0) {
                    after = trial < d[row + LOW] ? -1 : trial > d[row + HIGH] ? 1 : 0;
                } else if (open && d[row + LOW] < d[row + HIGH]) {
                    after = before * (given(rows, i, TRIAL) - trial) > SETTLED * d[row + WEIGHT] ? 0 : before;
                }
                rows.bounds[rows.slots[i]] = after;
                changed |= after != before;
            }
        }
        return changed;
    }

    /** The last resort: limits and motors that are still in doubt keep the impulses that they had. */
    private void freezeBounded() {
        for (int j = firstJoint; j < endJoint; j++) {
            JointRows rows = joints.get(j);
            for (int i = 0; i < rows.count; i++) {
                int row = STRIDE * i;
                if (rows.bounds[rows.slots[i]] == 0 && rows.data[row + LOW] > Double.NEGATIVE_INFINITY) {
                    double kept = Math.min(rows.data[row + HIGH], rows.impulses[rows.slots[i]]);
                    rows.data[row + LOW] = rows.data[row + HIGH] = Math.max(rows.data[row + LOW], kept);
                    rows.bounds[rows.slots[i]] = -1;
                }
            }
        }
    }

    private void commit() {
        for (int j = firstJoint; j < endJoint; j++) {
            JointRows rows = joints.get(j);
            for (int i = 0; i < rows.count; i++) {
                rows.impulses[rows.slots[i]] = given(rows, i, TRIAL);
            }
        }
        for (int node = firstNode; node < endNode; node++) {
            mechanisms.body(node).pull(u.load(matrix.vector, N * node), v.load(matrix.vector, N * node + 3));
        }
    }

    /** A row's bound if it is at one, and otherwise one of its fields. */
    private static double given(JointRows rows, int index, int field) {
        int bound = rows.bounds[rows.slots[index]];
        return rows.data[STRIDE * index + (bound == 0 ? field : bound < 0 ? LOW : HIGH)];
    }
}
