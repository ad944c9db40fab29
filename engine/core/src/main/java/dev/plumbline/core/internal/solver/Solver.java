package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.Physics;

/**
 * Moves the awake bodies through a tick by the soft step of Erin Catto's Box2D 3: several substeps, each with one pass
 * that corrects errors and one that takes the speed of those corrections back out.
 */
public final class Solver {
    private static final int MIN_SUBSTEPS = 4;
    private static final int MAX_SUBSTEPS = 256;
    /** At slow tick rates there are more substeps, so that contacts are no softer than at 60 ticks a second. */
    private static final double MIN_SUBSTEP_RATE = 240;

    private final Physics physics;
    private final Islands islands;
    private final SolverBodies bodies;

    private final ContactSolver contacts;
    private final JointSolver joints;

    public Solver(Physics physics, Islands islands) {
        this.physics = physics;
        this.islands = islands;
        bodies = new SolverBodies(physics);
        contacts = new ContactSolver(physics, islands, bodies);
        joints = new JointSolver(physics, bodies);
    }

    public void solve() {
        physics.strides.reserve();
        double needed = Math.ceil(MIN_SUBSTEP_RATE / physics.conditions.tickRate());
        int substeps = (int) Math.max(MIN_SUBSTEPS, Math.min(MAX_SUBSTEPS, needed));
        for (int effort = 0; effort <= Islands.MAX_EFFORT; effort++) {
            if ((islands.efforts & (1 << effort)) != 0) {
                solve(effort, substeps << effort);
            }
        }
    }

    private void solve(int effort, int substeps) {
        double substep = physics.conditions.tickLength() / substeps;
        bodies.begin(islands, effort, substep);
        contacts.begin(effort, substep);
        beginJoints(effort, substep);
        for (int i = 0; i < substeps; i++) {
            if (i > 0) {
                bodies.accelerate();
            }
            joints.warmStart();
            joints.solve(true);
            contacts.solve();
            bodies.advance();
            joints.rebuild();
            joints.solve(false);
            contacts.relax(i == substeps - 1);
        }
        joints.storeForces();
        contacts.bounce();
        bodies.finish();
    }

    private void beginJoints(int effort, double substep) {
        joints.begin(substep);
        for (int i = 0; i < islands.joints.size(); i++) {
            if (islands.effort(physics.joints.edges, islands.joints.value(i)) == effort) {
                joints.add(islands.joints.value(i));
            }
        }
        joints.rebuild();
    }
}
