package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.Marks;
import dev.plumbline.core.internal.work.PerWorker;
import dev.plumbline.core.internal.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * The passes over the joints. All the joints of a mechanism are solved at once, by a sparse factorisation whose cost for
 * a chain or a tree is in proportion to its size, as in Baraff, "Linear-Time Dynamics using Lagrange Multipliers" (1996).
 * One joint at a time would pass a load along by one link a pass, so that welds droop and ropes stretch.
 */
final class JointSolver {
    private static final int BLOCK = 8;

    private final Joints joints;
    private final Motion motion;
    private final WorldSettings settings;
    private final SolverBodies solved;
    private final Workers workers;
    private final Mechanisms mechanisms;
    private final BlockCholesky matrix;
    private final IntList factored = new IntList();
    private final PerWorker<JointPass> passes;
    private final List<JointRows> all = new ArrayList<>();
    private int count;
    private double substep;

    private final Workers.Job building = this::build;
    private final Workers.Job solving = this::solve;
    private final Workers.Job relaxing = this::relax;

    JointSolver(Dynamics dynamics, Joints joints, SolverBodies solved, Workers workers) {
        this.joints = joints;
        motion = dynamics.motion();
        settings = dynamics.settings();
        this.solved = solved;
        this.workers = workers;
        Mechanisms sorted = new Mechanisms(dynamics.bodies(), joints, solved);
        BlockCholesky blocks = new BlockCholesky(sorted.plan);
        mechanisms = sorted;
        matrix = blocks;
        passes = new PerWorker<>(() -> new JointPass(
                joints,
                sorted,
                blocks,
                factored,
                new JointGeometry(dynamics.bodies(), dynamics.motion(), joints, solved)));
    }

    void begin(double newSubstep) {
        count = 0;
        substep = newSubstep;
    }

    void add(int joint, Marks touched) {
        if (count == all.size()) {
            all.add(new JointRows());
        }
        JointRows rows = all.get(count++);
        rows.joint = joint;
        rows.a = solved.jointEnd(joints.edges.a(joint));
        rows.b = solved.jointEnd(joints.edges.b(joint));
        rows.spring.set(joints.value(joint, Joints.FREQUENCY), joints.value(joint, Joints.DAMPING), substep);
        rows.pushed.zero();
        rows.twisted.zero();
        rows.curve.load(joints.data.values, Joints.at(joint) + Joints.CURVE);
        rows.steadiness = joints.value(joint, Joints.CURVE + 3);
        rows.burdened =
                touched.has(joints.edges.a(joint)) || (rows.b.inverseMass > 0 && touched.has(joints.edges.b(joint)));
        rows.held = 0;
        rows.broken = false;
        Arrays.fill(rows.impulses, 0);
        Arrays.fill(rows.bounds, 0);
        Arrays.fill(rows.springSpeeds, 0);
        for (int slot = 0; slot < Joints.ROWS; slot++) {
            double force = joints.value(joint, Joints.FORCES + slot);
            rows.impulses[slot] = force * substep;
            if (slot > Joints.MOTOR_ROW && force == 0) {
                rows.bounds[slot] = -1;
            }
        }
    }

    /** Call it once all joints are added. */
    void plan() {
        mechanisms.sort(all, count);
        matrix.reserve();
        factored.resize(mechanisms.firstJoints.size());
        run(building);
    }

    void warmStart() {
        for (int j = 0; j < count; j++) {
            all.get(j).warmStart();
        }
    }

    void solve() {
        run(solving);
    }

    void relax() {
        run(relaxing);
    }

    /** Keeps the forces for the next tick, and tells the world what broke. */
    void finish() {
        for (int j = 0; j < count; j++) {
            JointRows rows = all.get(j);
            int at = Joints.at(rows.joint);
            for (int slot = 0; slot < Joints.ROWS; slot++) {
                joints.data.values[at + Joints.FORCES + slot] = rows.impulses[slot] / substep;
            }
            rows.pushed.scale(1 / (rows.held * substep)).store(joints.data.values, at + Joints.LOAD);
            rows.twisted.scale(1 / (rows.held * substep)).store(joints.data.values, at + Joints.LOAD + 3);
            rows.curve.store(joints.data.values, at + Joints.CURVE);
            joints.set(rows.joint, Joints.CURVE + 3, rows.steadiness);
            if (rows.broken) {
                joints.snap(rows.joint);
                // Its two bodies may collide from now on.
                motion.markDirty(joints.edges.a(rows.joint), Motion.SEARCH);
            }
        }
    }

    void warn(Consumer<String> warnings) {
        for (int j = 0; j < count; j++) {
            JointStrain.watch(joints, all.get(j), settings.tickLength(), warnings);
        }
    }

    private void run(Workers.Job job) {
        if (count > 0) {
            workers.run(job, mechanisms.count(), BLOCK);
        }
    }

    private JointPass pass(int mechanism, int worker) {
        return passes.get(worker).on(mechanism, substep, settings.tickLength());
    }

    private void build(int from, int to, int worker) {
        for (int mechanism = from; mechanism < to; mechanism++) {
            pass(mechanism, worker).build();
        }
    }

    private void solve(int from, int to, int worker) {
        for (int mechanism = from; mechanism < to; mechanism++) {
            pass(mechanism, worker).solve();
        }
    }

    private void relax(int from, int to, int worker) {
        for (int mechanism = from; mechanism < to; mechanism++) {
            pass(mechanism, worker).relax();
        }
    }
}
