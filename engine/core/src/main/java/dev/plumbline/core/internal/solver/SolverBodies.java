package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Displacements;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Forces;
import dev.plumbline.core.internal.body.Gyroscope;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.work.PerWorker;
import dev.plumbline.core.internal.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The bodies that the solver moves, and the passes over them. */
final class SolverBodies {
    private static final int BLOCK = 128;

    /** These bounds, in m/s and rad/s, keep every product finite. */
    private static final double FASTEST = 1e9;

    private static final double FASTEST_SPIN = 1e4;

    /** Stands for the world, and in contacts for every body that is not dynamic. */
    final SolverBody fixed = new SolverBody();

    private final Bodies bodies;
    private final WorldSettings settings;
    private final Materials materials;
    private final Motion motion;
    private final Forces forces;
    private final Displacements displacements;
    private final Workers workers;
    private final Islands islands;
    private final IslandSets sets;
    private final IntList members = new IntList();

    /** The bodies that nothing holds, which are not among the members. */
    private final IntList lone = new IntList();

    private SolverBody[] dynamic = new SolverBody[0];
    private int[] places = new int[0];

    /** The kinematic ends of joints. */
    private final List<SolverBody> driven = new ArrayList<>();

    private int drivenCount;
    private final double[] drive = new double[6];
    private double substep;
    private int substeps;
    private double tick;
    private final V3 gravity = new V3();

    private final PerWorker<Scratch> scratch = new PerWorker<>(Scratch::new);
    private final PerWorker<Gyroscope> gyroscopes;
    private final Workers.Job starting = this::start;
    private final Workers.Job flying = this::fly;
    private final Workers.Job accelerating = this::accelerate;
    private final Workers.Job advancing = this::advance;
    private final Workers.Job finishing = this::finish;

    private static final class Scratch {
        final SolverBody flier = new SolverBody();
        final V3 u = new V3();
        final V3 v = new V3();
        final double[] tensor = new double[6];
    }

    SolverBodies(Dynamics dynamics, Islands islands, IslandSets sets, Workers workers) {
        this.islands = islands;
        this.sets = sets;
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        materials = dynamics.materials();
        motion = dynamics.motion();
        forces = dynamics.forces();
        displacements = dynamics.displacements();
        this.workers = workers;
        gyroscopes = new PerWorker<>(() -> new Gyroscope(dynamics));
    }

    /** Takes up the bodies of one set of islands, and begins their first substep. */
    void begin(int set, int count) {
        substeps = count;
        tick = settings.tickLength();
        substep = tick / count;
        settings.gravity(gravity);
        lone.clear();
        drivenCount = 0;
        members.clear();
        if (places.length < bodies.table.size()) {
            places = new int[2 * bodies.table.size()];
        }
        for (int i = 0; i < sets.members.size(set); i++) {
            int body = islands.members.get(sets.members.get(set, i));
            if (islands.isLone(body)) {
                lone.add(body);
            } else {
                places[body] = members.size();
                members.add(body);
            }
        }
        if (dynamic.length < members.size()) {
            dynamic = new SolverBody[members.size() + members.size() / 2];
            Arrays.setAll(dynamic, i -> new SolverBody());
        }
        workers.run(starting, members.size(), BLOCK);
        workers.run(flying, lone.size(), BLOCK);
    }

    SolverBody of(int dynamicBody) {
        return dynamic[places[dynamicBody]];
    }

    /** One end of a joint. A joint sees a kinematic body's moves, and not its conveyor velocity. */
    SolverBody jointEnd(int body) {
        int type = body == Bodies.NONE ? Bodies.STATIC : bodies.type(body);
        if (type != Bodies.KINEMATIC) {
            if (type == Bodies.STATIC) {
                return fixed;
            }
            of(body).joined = true;
            return of(body);
        }
        if (drivenCount == driven.size()) {
            driven.add(new SolverBody());
        }
        for (int i = 0; i < 6; i++) {
            drive[i] = motion.has(body, i < 3 ? Motion.MOVED : Motion.TURNED)
                    ? motion.contactVelocities.values[6 * body + i]
                    : 0;
        }
        driven.get(drivenCount).start(drive, 0);
        return driven.get(drivenCount++);
    }

    /** Writes the point about which a body turns, in its own frame. */
    V3 pivot(int body, V3 out) {
        return body != Bodies.NONE && bodies.type(body) == Bodies.DYNAMIC ? bodies.centre(body, out) : out.zero();
    }

    void accelerate() {
        workers.run(accelerating, members.size(), BLOCK);
    }

    void advance() {
        workers.run(advancing, members.size(), BLOCK);
        for (int i = 0; i < drivenCount; i++) {
            driven.get(i).advance(substep);
        }
    }

    /** Hands the bodies their velocities and displacements. */
    void finish() {
        workers.run(finishing, members.size(), BLOCK);
    }

    private void start(int from, int to, int worker) {
        Scratch own = scratch.get(worker);
        for (int i = from; i < to; i++) {
            int body = members.get(i);
            SolverBody solved = dynamic[i];
            solved.radius = bodies.reach(body);
            solved.thickness = 2 * bodies.shape(body).innerRadius;
            bodies.centre(body, solved.pivot);
            start(body, solved, true, own);
        }
    }

    /** Takes each lone body through its whole tick at once, which spares the passes its memory. The bits are the same. */
    private void fly(int from, int to, int worker) {
        Scratch own = scratch.get(worker);
        for (int i = from; i < to; i++) {
            int body = lone.get(i);
            start(body, own.flier, forces.actOn(body), own);
            own.flier.advance(substep);
            for (int step = 1; step < substeps; step++) {
                own.flier.accelerate();
                own.flier.advance(substep);
            }
            finish(body, own.flier, own, worker);
        }
    }

    private void start(int body, SolverBody solved, boolean needsInertia, Scratch own) {
        solved.start(motion.velocities.values, 6 * body);
        solved.inverseMass = materials.inverseMass(body);
        bodies.pose(body, solved.pose);
        if (needsInertia) {
            materials.inverseInertia(body, solved.pose, own.tensor, 0, own.u);
            solved.setInverseInertia(own.tensor);
        }
        double seconds = substep * materials.gravityScale(body);
        solved.fallX = gravity.x * seconds;
        solved.fallY = gravity.y * seconds;
        solved.fallZ = gravity.z * seconds;
        if (forces.actOn(body)) {
            solved.addForce(forces.force(body, own.u).scale(substep));
            solved.setTorque(forces.torque(body, own.u).scale(substep));
        }
        solved.keep = 1 / (1 + substep * materials.linearDamping(body));
        solved.keepSpin = 1 / (1 + substep * materials.angularDamping(body));
        solved.accelerate();
        displacements.depths[body] = 0;
    }

    private void accelerate(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            dynamic[i].accelerate();
        }
    }

    private void advance(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            dynamic[i].advance(substep);
        }
    }

    private void finish(int from, int to, int worker) {
        Scratch own = scratch.get(worker);
        for (int i = from; i < to; i++) {
            finish(members.get(i), dynamic[i], own, worker);
        }
    }

    private void finish(int body, SolverBody solved, Scratch own, int worker) {
        double[] velocities = motion.velocities.values;
        bounded(solved.velocity(own.u), FASTEST).store(velocities, 6 * body);
        V3 spin = bounded(solved.spin(own.u), FASTEST_SPIN);
        V3 turn = bounded(solved.turn(own.v), FASTEST_SPIN * tick);
        if (!solved.joined) {
            gyroscopes.get(worker).turn(body, solved.pose, turn, spin);
        }
        spin.store(velocities, 6 * body + 3);
        displacements.set(body, bounded(solved.shift(own.u), FASTEST * tick), turn);
        islands.strains.keep(body, solved.strain);
    }

    private static V3 bounded(V3 v, double most) {
        double squared = v.lengthSquared();
        if (squared <= most * most) {
            return v;
        }
        return Double.isFinite(squared) ? v.scale(most / Math.sqrt(squared)) : v.zero();
    }
}
