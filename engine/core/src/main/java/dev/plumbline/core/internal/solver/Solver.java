package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.body.Displacements;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.work.Stopwatch;
import dev.plumbline.core.internal.work.Workers;

/**
 * Moves the awake bodies through a tick by the soft step of Erin Catto's Box2D 3: several substeps, each with one pass
 * that corrects errors and one that takes the speed of those corrections back out.
 */
public final class Solver {
    private static final int MIN_SUBSTEPS = 4;
    private static final int MAX_SUBSTEPS = 256;
    /** At slow tick rates there are more substeps, so that contacts are no softer than at 60 ticks a second. */
    private static final double MIN_SUBSTEP_RATE = 240;

    private final WorldSettings settings;
    private final Displacements displacements;
    private final Joints joints;
    private final Islands islands;
    private final SolverBodies bodies;

    private final ContactSolver contacts;
    private final JointSolver jointSolver;

    public Solver(Dynamics dynamics, Joints joints, Pairs pairs, Workers workers, Stopwatch watch, Islands islands) {
        settings = dynamics.settings();
        displacements = dynamics.displacements();
        this.joints = joints;
        this.islands = islands;
        bodies = new SolverBodies(dynamics, workers);
        contacts = new ContactSolver(dynamics, pairs, workers, watch, islands, bodies);
        jointSolver = new JointSolver(dynamics, joints, bodies);
    }

    public void solve() {
        displacements.reserve();
        double needed = Math.ceil(MIN_SUBSTEP_RATE / settings.tickRate());
        int substeps = (int) Math.max(MIN_SUBSTEPS, Math.min(MAX_SUBSTEPS, needed));
        for (int effort = 0; effort <= Islands.MAX_EFFORT; effort++) {
            if ((islands.efforts & (1 << effort)) != 0) {
                solve(effort, substeps << effort);
            }
        }
    }

    private void solve(int effort, int substeps) {
        double substep = settings.tickLength() / substeps;
        bodies.begin(islands, effort, substep);
        contacts.begin(effort, substep);
        beginJoints(effort, substep);
        for (int i = 0; i < substeps; i++) {
            if (i > 0) {
                bodies.accelerate();
            }
            jointSolver.warmStart();
            jointSolver.solve(true);
            contacts.solve();
            bodies.advance();
            jointSolver.rebuild();
            jointSolver.solve(false);
            contacts.relax(i == substeps - 1);
        }
        jointSolver.storeForces();
        contacts.bounce();
        bodies.finish();
    }

    private void beginJoints(int effort, double substep) {
        jointSolver.begin(substep);
        for (int i = 0; i < islands.awakeJoints.size(); i++) {
            if (islands.effort(joints.edges, islands.awakeJoints.value(i)) == effort) {
                jointSolver.add(islands.awakeJoints.value(i));
            }
        }
        jointSolver.rebuild();
    }
}
