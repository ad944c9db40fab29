package dev.plumbline.core.internal.solver;

import static dev.plumbline.core.internal.solver.JointRows.STRIDE;

import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.IntList;

/** One thread's work on a mechanism in a substep: what each row asks for, and which joints break. */
final class JointPass {
    /** The share of its error that a joint corrects in a substep. */
    static final double CORRECTION = 0.3;

    /**
     * The same for a slight error where a body bears another. Contacts bring a heavy load in late, and a joint that sprang
     * back faster than they do would keep it rattling.
     */
    private static final double GENTLE_CORRECTION = 0.04;

    /** As a share of the most that a substep corrects. */
    private static final double SLIGHT = 0.1;

    /** How often a substep is solved again for a rope that has suddenly become taut. */
    private static final int MAX_TIGHTENINGS = 3;

    /** In a substep this many joints break one at a time, each relieving the rest. Then all that are overloaded do. */
    private static final int SINGLE_BREAKS = 8;

    /** Newtons or newton metres. It keeps every product finite. */
    private static final double STRONGEST = 1e60;

    private final Joints joints;
    private final Mechanisms mechanisms;
    private final IntList factored;
    private final JointGeometry geometry;
    private final JointSystem equations;
    private final Steadying steadying = new Steadying();
    private final V3 v = new V3();
    private double substep;
    private double tick;
    private int firstSystem;
    private int endSystem;
    private int firstJoint;
    private int endJoint;

    JointPass(Joints joints, Mechanisms mechanisms, BlockCholesky matrix, IntList factored, JointGeometry geometry) {
        this.joints = joints;
        this.mechanisms = mechanisms;
        this.factored = factored;
        this.geometry = geometry;
        equations = new JointSystem(mechanisms, matrix, factored);
    }

    JointPass on(int mechanism, double newSubstep, double tickLength) {
        substep = newSubstep;
        tick = tickLength;
        firstSystem = mechanisms.firstSystems.get(mechanism);
        endSystem = mechanisms.firstSystems.get(mechanism + 1);
        firstJoint = mechanisms.firstJoints.get(firstSystem);
        endJoint = mechanisms.firstJoints.get(endSystem);
        return this;
    }

    /** Builds the rows for where the bodies now are. */
    void build() {
        for (int j = firstJoint; j < endJoint; j++) {
            geometry.build(rows(j), substep);
        }
        steady();
    }

    /** Before the bodies move: holds them together, and drives errors out. */
    void solve() {
        solveSystems(true);
        for (int round = 0; round < MAX_TIGHTENINGS && isOutgrown(); round++) {
            steady();
            solveSystems(true);
        }
    }

    /** After they have moved: takes back the speed of the correction, and weighs what each joint has borne. */
    void relax() {
        build();
        solveSystems(false);
        int round = 0;
        while (breakOverloaded(round++ >= SINGLE_BREAKS)) {
            solveSystems(false);
        }
        for (int j = firstJoint; j < endJoint; j++) {
            JointRows rows = rows(j);
            if (rows.broken) {
                rows.count = rows.ownCount = 0;
            } else {
                bear(rows);
                rows.findCurve(joints.type(rows.joint), substep);
            }
        }
    }

    private JointRows rows(int index) {
        return mechanisms.joints.get(index);
    }

    private void steady() {
        for (int j = firstJoint; j < endJoint; j++) {
            steadying.addRows(rows(j), joints.type(rows(j).joint), substep);
        }
        forgetFactors();
    }

    private void forgetFactors() {
        for (int system = firstSystem; system < endSystem; system++) {
            factored.set(system, 0);
        }
    }

    private boolean isOutgrown() {
        for (int j = firstJoint; j < endJoint; j++) {
            if (steadying.isOutgrown(rows(j))) {
                return true;
            }
        }
        return false;
    }

    /** Several systems are gone through and back again. One way only would feed energy into their disagreement. */
    private void solveSystems(boolean correcting) {
        int turn = endSystem - firstSystem - 1;
        for (int step = -turn; step <= turn; step++) {
            int system = endSystem - 1 - Math.abs(step);
            for (int j = mechanisms.firstJoints.get(system); j < mechanisms.firstJoints.get(system + 1); j++) {
                JointRows rows = rows(j);
                for (int i = 0; i < rows.count && !rows.broken; i++) {
                    ask(rows, i, correcting);
                }
            }
            equations.solve(system);
        }
    }

    /**
     * A row's demand is its weight times the speed that it lacks. That makes it a very stiff spring, which bounds the
     * forces of joints that cannot all hold. Where a speed must be met exactly, the impulse so far is added.
     */
    private void ask(JointRows rows, int index, boolean correcting) {
        double[] d = rows.data;
        int row = STRIDE * index;
        int slot = rows.slots[index];
        double error = d[row + JointRows.ERROR];
        double step = d[row + JointRows.STEP];
        double slight = rows.burdened ? within(error, SLIGHT * step) : 0;
        double correction = CORRECTION * (error - slight) + GENTLE_CORRECTION * slight;
        double wanted = correcting ? -within(correction, step) / substep : 0;
        double arc = correcting ? 0.5 * substep * rows.steadiness * rows.curve.dot(d, row + JointRows.OF_A) : 0;
        boolean exact = !correcting;
        double low = Double.NEGATIVE_INFINITY;
        double high = Double.POSITIVE_INFINITY;
        switch (rows.roles[index]) {
            case JointRows.LIMIT -> {
                low = 0;
                wanted = (error > 0 ? -error / substep : wanted) - arc;
            }
            case JointRows.MOTOR -> {
                high = Math.min(STRONGEST, joints.value(rows.joint, Joints.MAX_FORCE)) * substep;
                low = -high;
                wanted = error;
                exact = true;
            }
            case JointRows.SPRING -> {
                // A spring's speed is real, so there is none to take back.
                if (correcting) {
                    rows.springSpeeds[slot] = -rows.spring.biasRate * error;
                }
                wanted = rows.springSpeeds[slot];
                exact = false;
            }
            case JointRows.STEADY -> exact = false;
            default -> wanted -= arc;
        }
        d[row + JointRows.DEMAND] =
                (exact ? rows.impulses[slot] : 0) + d[row + JointRows.WEIGHT] * (wanted - rows.speed(index));
        d[row + JointRows.LOW] = low;
        d[row + JointRows.HIGH] = high;
    }

    private static double within(double value, double most) {
        return Math.max(-most, Math.min(most, value));
    }

    /** Breaks the most overloaded joint, or all that are, and says whether there was one. */
    private boolean breakOverloaded(boolean all) {
        int worst = -1;
        double most = 1;
        for (int j = firstJoint; j < endJoint; j++) {
            double overload = overload(rows(j));
            if (overload > most) {
                worst = j;
                most = overload;
            }
        }
        if (worst < 0) {
            return false;
        }
        for (int j = firstJoint; j < endJoint; j++) {
            if (j == worst || (all && overload(rows(j)) > 1)) {
                snap(rows(j));
            }
        }
        forgetFactors();
        return true;
    }

    /** The tick's impulse with this substep's, as a share of what breaks the joint. */
    private double overload(JointRows rows) {
        double force = joints.value(rows.joint, Joints.BREAK_FORCE);
        double torque = joints.value(rows.joint, Joints.BREAK_TORQUE);
        if (rows.broken || Math.min(force, torque) == Double.POSITIVE_INFINITY) {
            return 0;
        }
        return Math.max(
                rows.push(v).add(rows.pushed).length() / Math.max(Double.MIN_NORMAL, force * tick),
                rows.twist(v).add(rows.twisted).length() / Math.max(Double.MIN_NORMAL, torque * tick));
    }

    /** A joint that breaks gives only what it had left, so that a blow goes on through it. */
    private void snap(JointRows rows) {
        double share = Math.min(
                shareLeft(joints.value(rows.joint, Joints.BREAK_FORCE), rows.pushed, rows.push(v)),
                shareLeft(joints.value(rows.joint, Joints.BREAK_TORQUE), rows.twisted, rows.twist(v)));
        bear(rows);
        rows.broken = true;
        for (int i = 0; i < rows.count; i++) {
            double given = share * rows.impulses[rows.slots[i]];
            rows.data[STRIDE * i + JointRows.LOW] = given;
            rows.data[STRIDE * i + JointRows.HIGH] = given;
            rows.bounds[rows.slots[i]] = -1;
        }
    }

    private double shareLeft(double strength, V3 borne, V3 more) {
        double room = Math.max(0, strength * tick - borne.length());
        return more.length() > room ? room / more.length() : 1;
    }

    private void bear(JointRows rows) {
        rows.pushed.add(rows.push(v));
        rows.twisted.add(rows.twist(v));
        rows.held++;
    }
}
