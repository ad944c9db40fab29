package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.algorithm.UnionFind;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Displacements;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.Presses;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.state.Marks;
import dev.plumbline.core.internal.state.SteadyOrder;
import dev.plumbline.core.internal.work.Stopwatch;

/**
 * The awake bodies, what holds them, and the islands that this joins them into. An island sleeps as one, and gets more
 * {@link Substeps} if it squeezes a light body with a heavy one, is a tall tower, or presses a thin body hard.
 */
public final class Islands {
    /** The bodies that were awake when the solver ran. */
    final IntList members = new IntList();
    /** Pairs of dynamic bodies, in their order, so that no history and no other island changes an island's result. */
    final SteadyOrder contacts = new SteadyOrder();

    /** Member by member, the pairs with kinematic bodies and then with static ones. */
    final IntList anchors = new IntList();

    /** For each member, where its anchors start, and then the count of all. */
    final IntList firstAnchors = new IntList();

    final KeyedList awakeJoints = new KeyedList();
    /** Bit n is set if some island has the substep level n. */
    int levelsInUse;

    final Strains strains;

    private final WorldSettings settings;
    private final Materials materials;
    private final Displacements displacements;
    private final Presses presses;
    private final Joints joints;
    private final Pairs pairs;
    private final Stopwatch watch;
    private final Bodies bodies;
    private final Motion motion;
    private int[] parents = new int[0];
    private int[] holds = new int[0];
    private int[] rootLevels = new int[0];
    /** The members that lie between two dynamic bodies and touch nothing else. */
    private final IntList storeys = new IntList();

    /** The places of the members that are under more strain than the usual substeps bear. */
    private final IntList strained = new IntList();

    private final V3 gravity = new V3();

    /** The size of gravity in m/s², and the most strain that needs no extra substeps. */
    private double fall, borne;

    /** By root: its members, and its storeys. */
    private final IntList counts = new IntList();

    private double leastInverseMass;
    private double greatestInverseMass;
    private final KeyedList ownAnchors = new KeyedList();
    private final Marks restless = new Marks();
    private final Link linking = this::link;
    private final Link weighing = this::weigh;

    /** Something done to two dynamic bodies that touch or are joined. */
    private interface Link {
        void of(int a, int b);
    }

    public Islands(Dynamics dynamics, Joints joints, Pairs pairs, Stopwatch watch) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        materials = dynamics.materials();
        motion = dynamics.motion();
        displacements = dynamics.displacements();
        presses = dynamics.presses();
        this.joints = joints;
        this.pairs = pairs;
        this.watch = watch;
        strains = new Strains(bodies);
    }

    /** Wakes whatever the awake bodies touch or are joined to, and lists all that holds them. */
    public void gather() {
        if (parents.length < bodies.table.size()) {
            parents = new int[2 * bodies.table.size()];
            holds = new int[parents.length];
            rootLevels = new int[parents.length];
        }
        members.clear();
        storeys.clear();
        strained.clear();
        fall = settings.gravity(gravity).length();
        borne = Strains.borne(Substeps.usual(settings) * settings.tickRate());
        anchors.clear();
        firstAnchors.fill(1, 0);
        leastInverseMass = Double.MAX_VALUE;
        greatestInverseMass = 0;
        awakeJoints.clear();
        restless.clear();
        for (int i = 0; i < motion.awake.size(); i++) {
            gather(motion.awake.get(i));
        }
        contacts.sort();
        awakeJoints.sort();
        watch.awakeBodies = members.size();

        levelsInUse = members.size() == 0 ? 0 : 1;
        boolean uneven = Substeps.levelForRatio(greatestInverseMass / leastInverseMass) > 0 || presses.size() > 0;
        boolean tall = storeys.size() > 1 || strained.size() > 0;
        forEachLink(linking);
        countMembers();
        if (uneven) {
            forEachLink(weighing);
            weighPresses();
        }
        if (uneven || tall) {
            findTowers();
            relieveStrains();
            levelsInUse = 0;
            for (int i = 0; i < members.size(); i++) {
                levelsInUse |= 1 << substepLevel(members.get(i));
            }
        }
    }

    /** Counts how long a member has been still. Call it once the body has been moved, from any thread. */
    public void timeStillness(int body, V3 scratch) {
        double tick = settings.tickLength();
        boolean still = !restless.has(body)
                && pointSpeed(body, motion.velocities.values, scratch) < settings.sleepSpeed()
                && pointSpeed(body, displacements.values, scratch) < settings.sleepSpeed() * tick;
        motion.stillness.values[body] = still ? motion.stillness.values[body] + tick : 0;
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

    /** Whether a member has no contact or joint, and no character presses on any body. */
    boolean isLone(int body) {
        return holds[body] == 0 && presses.size() == 0;
    }

    /** Whether a member's island has a substep level, which must be one in use. */
    boolean hasSubstepLevel(int body, int substepLevel) {
        return levelsInUse == 1 << substepLevel || substepLevel(body) == substepLevel;
    }

    int substepLevel(int body) {
        return rootLevels[root(body)];
    }

    /** The member that stands for the island of a pair or a joint. */
    int root(Edges edges, int row) {
        return root(isDynamic(edges.a(row)) ? edges.a(row) : edges.b(row));
    }

    int substepLevel(Edges edges, int row) {
        return rootLevels[root(edges, row)];
    }

    private void gather(int body) {
        members.add(body);
        parents[body] = body;
        holds[body] = 0;
        rootLevels[body] = 0;
        leastInverseMass = Math.min(leastInverseMass, materials.inverseMass(body));
        greatestInverseMass = Math.max(greatestInverseMass, materials.inverseMass(body));
        gatherContacts(body);
        if (strain(body, ownAnchors.size()) > borne) {
            strained.add(members.size() - 1);
        }
        Edges links = joints.edges;
        for (int edge = links.first(body); edge != Edges.NONE; edge = links.next(edge)) {
            int joint = Edges.row(edge);
            if (joints.isActive(joint) && hold(body, links, edge)) {
                awakeJoints.add(joints.order(joint), joint);
                if (joints.isDriving(joint)) {
                    restless.add(body);
                }
            }
        }
    }

    private void gatherContacts(int body) {
        ownAnchors.clear();
        Edges touching = pairs.edges;
        for (int edge = touching.first(body); edge != Edges.NONE; edge = touching.next(edge)) {
            int pair = Edges.row(edge);
            if (pairs.hasContacts(pair)) {
                int other = touching.other(edge);
                hold(body, touching, edge);
                if (isDynamic(other)) {
                    contacts.add(pairs.key(pair), pair);
                } else {
                    ownAnchors.add(bodies.order(other) | (bodies.type(other) == Bodies.STATIC ? 1L << 62 : 0), pair);
                }
            }
        }
        if (holds[body] == 2 && ownAnchors.size() == 0) {
            storeys.add(body);
        }
        ownAnchors.sort();
        for (int i = 0; i < ownAnchors.size(); i++) {
            anchors.add(ownAnchors.value(i));
        }
        firstAnchors.add(anchors.size());
    }

    /** Counts a contact or joint of a body, and wakes its other end. True for only one of two dynamic ends. */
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

    private void forEachLink(Link action) {
        for (int i = 0; i < contacts.size(); i++) {
            action.of(pairs.edges.a(contacts.get(i)), pairs.edges.b(contacts.get(i)));
        }
        for (int i = 0; i < awakeJoints.size(); i++) {
            int a = joints.edges.a(awakeJoints.value(i));
            int b = joints.edges.b(awakeJoints.value(i));
            if (isDynamic(a) && isDynamic(b)) {
                action.of(a, b);
            }
        }
    }

    private void countMembers() {
        counts.resize(2 * bodies.table.size());
        for (int i = 0; i < members.size(); i++) {
            counts.set(2 * members.get(i), 0);
            counts.set(2 * members.get(i) + 1, 0);
        }
        for (int i = 0; i < members.size(); i++) {
            int at = 2 * root(members.get(i));
            counts.set(at, counts.get(at) + 1);
        }
    }

    /** How many members an island has, given its root. */
    int size(int root) {
        return counts.get(2 * root);
    }

    private void findTowers() {
        for (int i = 0; i < storeys.size(); i++) {
            int root = root(storeys.get(i));
            int height = counts.get(2 * root + 1) + 1;
            counts.set(2 * root + 1, height);
            // A heap has a few such bodies too, and stands without help.
            if (height > 1 && 2 * height > counts.get(2 * root)) {
                raise(root, Substeps.levelForTower(height, thickness(storeys.get(i)), fall));
            }
        }
    }

    private void relieveStrains() {
        for (int i = 0; i < strained.size(); i++) {
            int member = strained.get(i);
            int body = members.get(member);
            double strain = strain(body, firstAnchors.get(member + 1) - firstAnchors.get(member));
            raise(body, Substeps.levelForStrain(strain / borne, counts.get(2 * root(body))));
        }
    }

    /** Until its load has been measured, a body that lies between others is taken to bear one more of its kind. */
    private double strain(int body, int anchorCount) {
        boolean between = holds[body] > 1 && holds[body] > anchorCount;
        return between ? Math.max(2 * fall / thickness(body), strains.of(body)) : strains.of(body);
    }

    private double thickness(int body) {
        return 2 * bodies.shape(body).innerRadius;
    }

    /** Gives a member's island at least this substep level. */
    private void raise(int body, int substepLevel) {
        rootLevels[root(body)] = Math.max(substepLevel(body), substepLevel);
    }

    private void link(int a, int b) {
        UnionFind.join(parents, a, b);
    }

    private void weigh(int a, int b) {
        double ratio = materials.inverseMass(a) / materials.inverseMass(b);
        int light = ratio > 1 ? a : b;
        if (holds[light] > 1) {
            raise(a, Substeps.levelForRatio(Math.max(ratio, 1 / ratio)));
        }
    }

    /** A mover squeezes a light body as the mass would whose weight is its force. */
    private void weighPresses() {
        for (int i = 0; i < presses.size(); i++) {
            int body = presses.get(i).body;
            double ratio = presses.get(i).mostForce / WorldSettings.EARTH_GRAVITY * materials.inverseMass(body);
            raise(body, Substeps.levelForRatio(ratio));
        }
    }

    /** The member that stands for a member's island. */
    int root(int body) {
        return UnionFind.root(parents, body);
    }

    private boolean isDynamic(int body) {
        return body != Edges.NONE && bodies.type(body) == Bodies.DYNAMIC;
    }

    private double pointSpeed(int body, double[] rates, V3 v) {
        return v.load(rates, 6 * body).length() + v.load(rates, 6 * body + 3).length() * bodies.reach(body);
    }
}
