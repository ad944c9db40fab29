package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.joint.Joints;
import java.util.ArrayList;
import java.util.List;

/** The passes over the joints. Their rows are built again whenever the bodies have moved. */
final class JointSolver {
    /** A joint's frequency, as a share of the substeps' own. */
    private static final double STIFFNESS = 0.25;

    private static final double DAMPING_RATIO = 2;

    private final Joints joints;
    private final SolverBodies solved;
    private final JointGeometry geometry;
    private final Softness firm = new Softness();
    private final List<JointRows> all = new ArrayList<>();
    private int count;
    private double substep;

    JointSolver(Dynamics dynamics, Joints joints, SolverBodies solved) {
        this.joints = joints;
        this.solved = solved;
        geometry = new JointGeometry(dynamics.bodies(), dynamics.motion(), joints, solved);
    }

    void begin(double newSubstep) {
        count = 0;
        substep = newSubstep;
        firm.set(STIFFNESS / substep, DAMPING_RATIO, substep);
    }

    void add(int joint) {
        if (count == all.size()) {
            all.add(new JointRows());
        }
        JointRows rows = all.get(count++);
        double[] values = joints.data.values;
        int at = Joints.at(joint);
        rows.joint = joint;
        rows.a = solved.jointEnd(joints.edges.a(joint));
        rows.b = solved.jointEnd(joints.edges.b(joint));
        rows.spring.set(values[at + Joints.FREQUENCY], values[at + Joints.DAMPING], substep);
        for (int slot = 0; slot < Joints.ROWS; slot++) {
            rows.impulses[slot] = values[at + Joints.FORCES + slot] * substep;
        }
    }

    void rebuild() {
        for (int j = 0; j < count; j++) {
            geometry.build(all.get(j));
        }
    }

    void warmStart() {
        for (int j = 0; j < count; j++) {
            JointRows rows = all.get(j);
            for (int i = 0; i < rows.count; i++) {
                rows.push(i, rows.impulses[rows.slots[i]]);
            }
        }
    }

    /** With {@code correcting}, errors are driven out too. */
    void solve(boolean correcting) {
        for (int j = 0; j < count; j++) {
            JointRows rows = all.get(j);
            for (int i = 0; i < rows.count; i++) {
                double before = rows.impulses[rows.slots[i]];
                double after = impulse(rows, i, before, correcting);
                rows.impulses[rows.slots[i]] = after;
                rows.push(i, after - before);
            }
        }
    }

    void storeForces() {
        for (int j = 0; j < count; j++) {
            JointRows rows = all.get(j);
            for (int slot = 0; slot < Joints.ROWS; slot++) {
                joints.data.values[Joints.at(rows.joint) + Joints.FORCES + slot] = rows.impulses[slot] / substep;
            }
        }
    }

    private double impulse(JointRows rows, int index, double before, boolean correcting) {
        double mass = rows.data[JointRows.STRIDE * index + JointRows.MASS];
        double error = rows.data[JointRows.STRIDE * index + JointRows.ERROR];
        double speed = rows.speed(index);
        Softness soft = correcting ? firm : Softness.RIGID;
        return switch (rows.roles[index]) {
            case JointRows.HOLD -> soften(soft, before, mass, speed, error);
            // A spring's speed is real, so there is none to take back.
            case JointRows.SPRING -> correcting ? soften(rows.spring, before, mass, speed, error) : before;
            case JointRows.MOTOR -> drive(Joints.at(rows.joint), before, mass, speed);
            default ->
                Math.max(
                        0,
                        error > 0
                                ? before - mass * (speed + error / substep)
                                : soften(soft, before, mass, speed, error));
        };
    }

    private double drive(int at, double before, double mass, double speed) {
        double most = joints.data.values[at + Joints.MAX_FORCE] * substep;
        return Math.max(-most, Math.min(most, before - mass * (speed - joints.data.values[at + Joints.SPEED])));
    }

    private static double soften(Softness soft, double before, double mass, double speed, double error) {
        return before - mass * soft.massScale * (speed + soft.biasRate * error) - soft.impulseScale * before;
    }
}
