package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.Physics;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.state.Marks;

/**
 * The awake bodies, what holds them, and the islands that this joins them into. An island sleeps as one, and gets more
 * substeps if it squeezes a light body with a heavy one.
 */
public final class Islands {
    /** The most times that an island's substeps are doubled. */
    static final int MAX_EFFORT = 3;
    /** The ratios of mass above which they are doubled once, twice and three times. */
    private static final double[] RATIOS = {12, 60, 300};

    /** The bodies that were awake when the solver ran. */
    final IntList members = new IntList();
    /** In the order of their bodies, so that no history and no other island changes an island's result. */
    final KeyedList contacts = new KeyedList();

    final KeyedList joints = new KeyedList();
    /** Bit n is set if some island has the effort n. */
    int efforts;

    private final Physics physics;
    private final Bodies bodies;
    private final Motion motion;
    private int[] parents = new int[0];
    private int[] holds = new int[0];
    private int[] rootEfforts = new int[0];
    private final Marks restless = new Marks();
    private final V3 v = new V3();

    public Islands(Physics physics) {
        this.physics = physics;
        bodies = physics.bodies;
        motion = physics.motion;
    }

    /** Wakes whatever the awake bodies touch or are joined to, and lists all that holds them. */
    public void gather() {
        if (parents.length < bodies.table.size()) {
            parents = new int[2 * bodies.table.size()];
            holds = new int[parents.length];
            rootEfforts = new int[parents.length];
        }
        members.clear();
        contacts.clear();
        joints.clear();
        restless.clear();
        for (int i = 0; i < motion.awake.size(); i++) {
            gather(motion.awake.get(i));
        }
        contacts.sort();
        joints.sort();
        link(physics.pairs.edges, contacts);
        link(physics.joints.edges, joints);
        weigh(physics.pairs.edges, contacts);
        weigh(physics.joints.edges, joints);
        efforts = 0;
        for (int i = 0; i < members.size(); i++) {
            efforts |= 1 << effort(members.get(i));
        }
    }

    /** Counts how long each body has been still. Call it once they have taken their strides. */
    public void timeStillness() {
        double tick = physics.conditions.tickLength();
        for (int i = 0; i < members.size(); i++) {
            int body = members.get(i);
            double speed = Math.max(
                    pointSpeed(body, motion.velocities.values), pointSpeed(body, physics.strides.values) / tick);
            boolean still = speed < Tolerances.SLEEP_SPEED && !restless.has(body);
            motion.stillness.values[body] = still ? motion.stillness.values[body] + tick : 0;
        }
    }

    /** Puts to sleep the islands in which all have been still for long enough. */
    public void sleep() {
        restless.clear();
        for (int i = 0; i < members.size(); i++) {
            int body = members.get(i);
            if (!motion.awake.contains(body) || motion.stillness.values[body] < Tolerances.SLEEP_TIME) {
                restless.add(root(body));
            }
        }
        for (int i = 0; i < members.size(); i++) {
            int body = members.get(i);
            int root = root(body);
            if (!restless.has(root) && !motion.isAsleep(root)) {
                motion.sleep(root, root);
            }
            if (!restless.has(root) && body != root) {
                motion.sleep(body, root);
            }
        }
    }

    int effort(int body) {
        return rootEfforts[root(body)];
    }

    int effort(Edges edges, int row) {
        return effort(isDynamic(edges.a(row)) ? edges.a(row) : edges.b(row));
    }

    private void gather(int body) {
        members.add(body);
        parents[body] = body;
        holds[body] = 0;
        rootEfforts[body] = 0;
        Edges pairs = physics.pairs.edges;
        for (int edge = pairs.first(body); edge != Edges.NONE; edge = pairs.next(edge)) {
            int pair = Edges.row(edge);
            if (physics.pairs.hasContacts(pair) && hold(body, pairs, edge)) {
                // Contacts with what cannot move come last, so that they have the last word.
                long rank = isDynamic(pairs.other(edge)) ? 0 : 2 - bodies.type(pairs.other(edge));
                long key = (bodies.order(pairs.b(pair)) << 30) + bodies.order(pairs.a(pair));
                contacts.add((rank << 60) | (key & ((1L << 60) - 1)), pair);
            }
        }
        Edges links = physics.joints.edges;
        for (int edge = links.first(body); edge != Edges.NONE; edge = links.next(edge)) {
            int joint = Edges.row(edge);
            if (physics.joints.isActive(joint) && hold(body, links, edge)) {
                joints.add(physics.joints.order(joint), joint);
                if (physics.joints.isDriving(joint)) {
                    restless.add(body);
                }
            }
        }
    }

    /** Notes what holds a body, and says whether it falls to this end to list it. */
    private boolean hold(int body, Edges edges, int edge) {
        int other = edges.other(edge);
        holds[body]++;
        if (other == Edges.NONE) {
            return true;
        }
        if (motion.isAsleep(other)) {
            motion.wake(other);
        } else if (motion.isKinematicInMotion(other)) {
            restless.add(body);
        }
        return !isDynamic(other) || Edges.side(edge) == 0;
    }

    private void link(Edges edges, KeyedList rows) {
        for (int i = 0; i < rows.size(); i++) {
            int a = edges.a(rows.value(i));
            int b = edges.b(rows.value(i));
            if (isDynamic(a) && isDynamic(b)) {
                parents[root(a)] = root(b);
            }
        }
    }

    private void weigh(Edges edges, KeyedList rows) {
        for (int i = 0; i < rows.size(); i++) {
            int a = edges.a(rows.value(i));
            int b = edges.b(rows.value(i));
            if (isDynamic(a) && isDynamic(b)) {
                double ratio = physics.materials.inverseMass(a) / physics.materials.inverseMass(b);
                int light = ratio > 1 ? a : b;
                int effort = 0;
                while (holds[light] > 1 && effort < MAX_EFFORT && Math.max(ratio, 1 / ratio) > RATIOS[effort]) {
                    effort++;
                }
                rootEfforts[root(a)] = Math.max(effort(a), effort);
            }
        }
    }

    private int root(int body) {
        int at = body;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    private boolean isDynamic(int body) {
        return body != Edges.NONE && bodies.type(body) == Bodies.DYNAMIC;
    }

    private double pointSpeed(int body, double[] rates) {
        return v.load(rates, 6 * body).length() + v.load(rates, 6 * body + 3).length() * bodies.shape(body).outerRadius;
    }
}
