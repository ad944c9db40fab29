package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.Physics;
import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.contact.Pairs;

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
    private final ContactRows rows;
    private final ContactSolver contacts;
    private final JointSolver joints;
    private final Ghosts ghosts;

    public Solver(Physics physics, Islands islands) {
        this.physics = physics;
        this.islands = islands;
        bodies = new SolverBodies(physics);
        rows = new ContactRows(physics, bodies);
        contacts = new ContactSolver(bodies, rows);
        joints = new JointSolver(physics, bodies);
        ghosts = new Ghosts(physics);
    }

    public void solve() {
        physics.strides.clear();
        ghosts.clear();
        for (int i = 0; i < islands.members.size(); i++) {
            ghosts.find(islands.members.get(i));
        }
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
        prepare(effort, substep);
        for (int i = 0; i < substeps; i++) {
            bodies.accelerate();
            joints.warmStart();
            contacts.warmStart();
            joints.solve(true);
            contacts.solve();
            bodies.advance(substep);
            joints.rebuild();
            joints.solve(false);
            contacts.relax();
        }
        joints.storeForces();
        rows.storeForces(substep);
        contacts.bounce();
        rows.storeTotals();
        bodies.finish();
    }

    private void prepare(int effort, double substep) {
        bodies.clear();
        for (int i = 0; i < islands.members.size(); i++) {
            if (islands.effort(islands.members.get(i)) == effort) {
                bodies.addDynamic(islands.members.get(i), substep);
            }
        }
        Pairs pairs = physics.pairs;
        rows.clear();
        for (int i = 0; i < islands.contacts.size(); i++) {
            int pair = islands.contacts.value(i);
            if (islands.effort(pairs.edges, pair) == effort) {
                for (int m = pairs.firstManifold(pair); m != Manifolds.NONE; m = pairs.manifolds.next(m)) {
                    if (!ghosts.isGhost(m)) {
                        rows.add(pair, m, substep);
                    }
                }
            }
        }
        contacts.begin(substep);
        joints.begin(substep);
        for (int i = 0; i < islands.joints.size(); i++) {
            if (islands.effort(physics.joints.edges, islands.joints.value(i)) == effort) {
                joints.add(islands.joints.value(i));
            }
        }
        joints.rebuild();
    }
}
