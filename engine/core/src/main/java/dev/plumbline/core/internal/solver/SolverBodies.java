package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.Physics;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.math.Pose;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.IntList;
import java.util.Arrays;

/**
 * The bodies as the solver sees them, each with its fields side by side. Every constraint on a kinematic body has a
 * copy of its own, so that it may see that body's motion in its own way.
 */
final class SolverBodies {
    static final int VELOCITY = 0;
    static final int SPIN = 3;
    /** How far it has gone and turned since the tick began. */
    static final int SHIFT = 6;

    static final int TURN = 9;
    static final int INVERSE_MASS = 12;
    static final int INVERSE_INERTIA = 13;
    /** Stands for every static body, and for the world. */
    static final int FIXED = 0;

    /** What a substep adds to the velocity, and what damping leaves of it and of the spin. */
    private static final int FALL = 19;

    private static final int KEEP = 22;
    /** 1 or 0 for the velocity and the spin: a conveyor has a velocity, and goes nowhere. */
    private static final int ADVANCES = 24;

    private static final int STRIDE = 26;
    /** These bounds, in m/s and rad/s, keep every product finite. */
    private static final double FASTEST = 1e9;

    private static final double FASTEST_SPIN = 1e4;

    double[] data = new double[16 * STRIDE];

    private final Physics physics;
    private final IntList dynamic = new IntList();
    private int[] places = new int[0];
    private int end;
    private final Pose pose = new Pose();
    private final V3 u = new V3();
    private final V3 v = new V3();

    SolverBodies(Physics physics) {
        this.physics = physics;
    }

    void clear() {
        end = 0;
        add();
        dynamic.clear();
        if (places.length < physics.bodies.table.size()) {
            places = new int[2 * physics.bodies.table.size()];
        }
    }

    /** All dynamic bodies are added before any constraint asks for its own. */
    void addDynamic(int body, double substep) {
        Materials materials = physics.materials;
        int at = add();
        places[body] = at;
        dynamic.add(body);
        System.arraycopy(physics.motion.velocities.values, 6 * body, data, at + VELOCITY, 6);
        data[at + INVERSE_MASS] = materials.inverseMass(body);
        materials.inverseInertia(body, physics.bodies.pose(body, pose), data, at + INVERSE_INERTIA, u);
        physics.conditions
                .gravity(u)
                .scale(substep * materials.gravityScale(body))
                .store(data, at + FALL);
        data[at + KEEP] = 1 / (1 + substep * materials.linearDamping(body));
        data[at + KEEP + 1] = 1 / (1 + substep * materials.angularDamping(body));
        data[at + ADVANCES] = 1;
        data[at + ADVANCES + 1] = 1;
    }

    /** Where a body's fields are, for one constraint. Only a surface feels a conveyor's velocity. */
    int place(int body, boolean surface) {
        int type = body == Bodies.NONE ? Bodies.STATIC : physics.bodies.type(body);
        if (type != Bodies.KINEMATIC) {
            return type == Bodies.STATIC ? FIXED : places[body];
        }
        int at = add();
        for (int part = 0; part < 2; part++) {
            boolean driven = physics.motion.has(body, part == 0 ? Motion.MOVED : Motion.TURNED);
            data[at + ADVANCES + part] = driven ? 1 : 0;
            if (driven || surface) {
                System.arraycopy(physics.motion.felt.values, 6 * body + 3 * part, data, at + 3 * part, 3);
            }
        }
        return at;
    }

    /** Writes the point about which a body turns, in its own frame. */
    V3 pivot(int body, V3 out) {
        Bodies bodies = physics.bodies;
        return body != Bodies.NONE && bodies.type(body) == Bodies.DYNAMIC
                ? out.set(bodies.shape(body).mass.centre)
                : out.zero();
    }

    void accelerate() {
        double[] d = data;
        for (int at = STRIDE, last = dynamic.size() * STRIDE; at <= last; at += STRIDE) {
            for (int i = 0; i < 3; i++) {
                d[at + VELOCITY + i] = d[at + VELOCITY + i] * d[at + KEEP] + d[at + FALL + i];
                d[at + SPIN + i] *= d[at + KEEP + 1];
            }
        }
    }

    void advance(double substep) {
        double[] d = data;
        for (int at = STRIDE; at < end; at += STRIDE) {
            for (int i = 0; i < 3; i++) {
                d[at + SHIFT + i] += substep * d[at + ADVANCES] * d[at + VELOCITY + i];
                d[at + TURN + i] += substep * d[at + ADVANCES + 1] * d[at + SPIN + i];
            }
        }
    }

    /** Hands the dynamic bodies their velocities and strides. */
    void finish() {
        double tick = physics.conditions.tickLength();
        double[] velocities = physics.motion.velocities.values;
        for (int i = 0; i < dynamic.size(); i++) {
            int body = dynamic.get(i);
            int at = places[body];
            bounded(at + VELOCITY, FASTEST, u).store(velocities, 6 * body);
            bounded(at + SPIN, FASTEST_SPIN, u).store(velocities, 6 * body + 3);
            physics.strides.set(
                    body, bounded(at + SHIFT, FASTEST * tick, u), bounded(at + TURN, FASTEST_SPIN * tick, v));
        }
    }

    private V3 bounded(int at, double most, V3 out) {
        double squared = out.load(data, at).lengthSquared();
        if (squared <= most * most) {
            return out;
        }
        return Double.isFinite(squared) ? out.scale(most / Math.sqrt(squared)) : out.zero();
    }

    private int add() {
        if (end == data.length) {
            data = Arrays.copyOf(data, 2 * end);
        }
        Arrays.fill(data, end, end + STRIDE, 0);
        end += STRIDE;
        return end - STRIDE;
    }
}
