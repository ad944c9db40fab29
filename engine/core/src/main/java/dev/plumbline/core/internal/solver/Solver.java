package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.body.Displacements;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.state.Marks;
import dev.plumbline.core.internal.work.PerWorker;
import dev.plumbline.core.internal.work.Stopwatch;
import dev.plumbline.core.internal.work.Workers;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Moves the awake bodies through a tick, by sequential impulses in substeps with soft constraints.
 *
 * <p>Each contact in turn gets the impulse that would satisfy it alone, with its running total clamped to
 * what it can give: a contact never pulls, and friction stays within its cone. Repeating that approaches the
 * impulses that satisfy all at once (projected Gauss-Seidel), and starting from the last tick's totals (warm
 * starting) lets a stack converge over several ticks. Short substeps of one pass each converge better than many
 * passes over one long step. Between the passes over the contacts, {@link JointSolver} solves the joints all at once.
 *
 * <p>A substep adds gravity, solves with a bias that corrects overlap like a damped spring ({@link
 * Softness}), moves the bodies, and then relaxes: it solves again with no bias, so that the correction leaves no
 * velocity behind. Restitution is applied once, after the last substep.
 *
 * <p>See Catto, "Iterative Dynamics with Temporal Coherence" (2005) and "Solver2D" (2024), whose soft step Box2D 3
 * uses, and Macklin and others, "Small Steps in Physics Simulation" (2019).
 */
public final class Solver {
    private final WorldSettings settings;
    private final Displacements displacements;
    private final Joints joints;
    private final Islands islands;
    private final Pairs pairs;
    /** The dynamic bodies that have a contact with another. It is filled only while joints are awake. */
    private final Marks touched = new Marks();

    private final SolverBodies bodies;

    private final ContactSolver contacts;
    private final PressSolver presses;
    private final JointSolver jointSolver;
    private final IslandSets sets;
    private final Workers workers;
    private final Stopwatch watch;
    private final PerWorker<BundleSolver> bundleSolvers;
    private final Workers.Job solvingBundles = this::solveBundles;
    private final AtomicInteger bundledContacts = new AtomicInteger();

    public Solver(Dynamics dynamics, Joints joints, Pairs pairs, Workers workers, Stopwatch watch, Islands islands) {
        settings = dynamics.settings();
        displacements = dynamics.displacements();
        this.joints = joints;
        this.islands = islands;
        this.pairs = pairs;
        this.workers = workers;
        this.watch = watch;
        sets = new IslandSets(dynamics, joints, pairs, islands);
        bundleSolvers = new PerWorker<>(() -> new BundleSolver(dynamics, pairs, islands, sets));
        bodies = new SolverBodies(dynamics, islands, sets, workers);
        contacts = new ContactSolver(dynamics, pairs, workers, islands, sets, bodies);
        presses = new PressSolver(dynamics, bodies);
        jointSolver = new JointSolver(dynamics, joints, bodies, workers);
    }

    /** Gives a warning for each joint that cannot be held. */
    public void solve(Consumer<String> warnings) {
        displacements.reserve();
        joints.forgetBreaks();
        sets.deal();
        workers.run(solvingBundles, sets.bundleCount(), 1);
        watch.contacts = bundledContacts.getAndSet(0);
        int substeps = Substeps.usual(settings);
        for (int substepLevel = 0; substepLevel <= Substeps.MAX_LEVEL; substepLevel++) {
            if ((islands.levelsInUse & (1 << substepLevel)) != 0) {
                solve(substepLevel, substeps << substepLevel);
                jointSolver.warn(warnings);
            }
        }
    }

    private void solveBundles(int from, int to, int worker) {
        for (int bundle = from; bundle < to; bundle++) {
            bundledContacts.addAndGet(bundleSolvers.get(worker).solve(IslandSets.FIRST_BUNDLE + bundle));
        }
    }

    private void solve(int substepLevel, int substeps) {
        double substep = settings.tickLength() / substeps;
        bodies.begin(substepLevel, substeps);
        watch.contacts += contacts.begin(substepLevel, substep);
        presses.begin(islands, substepLevel, substep);
        beginJoints(substepLevel, substep);
        for (int i = 0; i < substeps; i++) {
            if (i > 0) {
                bodies.accelerate();
            }
            jointSolver.warmStart();
            presses.solve();
            jointSolver.solve();
            contacts.solve();
            bodies.advance();
            jointSolver.relax();
            contacts.relax(i == substeps - 1);
        }
        jointSolver.finish();
        presses.finish();
        contacts.bounce();
        bodies.finish();
    }

    private void beginJoints(int substepLevel, double substep) {
        jointSolver.begin(substep);
        touched.clear();
        for (int i = 0; islands.awakeJoints.size() > 0 && i < islands.contacts.size(); i++) {
            touched.add(pairs.edges.a(islands.contacts.get(i)));
            touched.add(pairs.edges.b(islands.contacts.get(i)));
        }
        for (int i = 0; i < islands.awakeJoints.size(); i++) {
            if (islands.substepLevel(joints.edges, islands.awakeJoints.value(i)) == substepLevel) {
                jointSolver.add(islands.awakeJoints.value(i), touched);
            }
        }
        jointSolver.plan();
    }
}
