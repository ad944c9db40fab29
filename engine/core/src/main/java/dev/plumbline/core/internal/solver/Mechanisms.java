package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.algorithm.UnionFind;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.IntList;
import java.util.ArrayList;
import java.util.List;

/**
 * Sorts the awake joints into mechanisms, which share no dynamic body, and plans a system of equations for each. A mesh
 * with too many loops for one gets several systems, each a forest, which are solved in turn. The plan follows from the
 * order of a mechanism's own joints alone.
 */
final class Mechanisms {
    /**
     * How many times a row outweighs its whole mechanism. A joint that bears all of it gives by a tenth of a micrometre,
     * and joints that contradict each other still have a solution.
     */
    private static final double FIRMNESS = 1e4;

    /** A row outweighs what it alone would move by no more than this, or rounding would swamp a light body. */
    private static final double MAX_WEIGHT_RATIO = 1e9;

    /**
     * The same for the joints that a mesh's first forest leaves out. Systems that are solved in turn answer each other
     * late, so firmer ones would overshoot, and shake the mesh apart.
     */
    private static final double LATE_WEIGHT_RATIO = 2;

    private static final int NONE = Elimination.NONE;

    final Elimination plan = new Elimination();

    /** The first system of each mechanism, and then the count of all. */
    final IntList firstSystems = new IntList();

    /** The same for each system's joints, nodes and links. */
    final IntList firstJoints = new IntList();

    final IntList firstNodes = new IntList();
    final IntList firstLinks = new IntList();

    /** System by system. */
    final List<JointRows> joints = new ArrayList<>();

    /** The body of each node. */
    final IntList nodeBodies = new IntList();

    private final Bodies bodies;
    private final Joints table;
    private final SolverBodies solved;
    /** By body. */
    private int[] parents = new int[0];

    private final IntList counts = new IntList();
    private final IntList nodes = new IntList();
    private final IntList heads = new IntList();
    /** By joint, the next of its mechanism. */
    private final IntList next = new IntList();

    private final IntList starts = new IntList();
    private final List<JointRows> left = new ArrayList<>();
    private final V3 origin = new V3();
    private final V3 u = new V3();
    private final V3 v = new V3();

    Mechanisms(Bodies bodies, Joints table, SolverBodies solved) {
        this.bodies = bodies;
        this.table = table;
        this.solved = solved;
    }

    int count() {
        return firstSystems.size() - 1;
    }

    void sort(List<JointRows> all, int count) {
        plan.clear();
        joints.clear();
        nodeBodies.clear();
        firstSystems.fill(1, 0);
        firstJoints.fill(1, 0);
        firstNodes.fill(1, 0);
        firstLinks.fill(1, 0);
        group(all, count);
        for (int i = starts.size() - 1; i >= 0; i--) {
            left.clear();
            for (int j = heads.get(starts.get(i)); j != NONE; j = next.get(j)) {
                left.add(all.get(j));
            }
            weigh();
            for (int j = 0; j < left.size(); j++) {
                joints.add(left.get(j));
            }
            if (!addSystem()) {
                addForests();
            }
            firstSystems.add(firstJoints.size() - 1);
        }
    }

    private void group(List<JointRows> all, int count) {
        if (parents.length < bodies.table.size()) {
            parents = new int[2 * bodies.table.size()];
        }
        counts.resize(bodies.table.size());
        nodes.resize(bodies.table.size());
        heads.resize(bodies.table.size());
        next.resize(count);
        starts.clear();
        for (int j = 0; j < count; j++) {
            reset(a(all.get(j)));
            reset(b(all.get(j)));
        }
        for (int j = 0; j < count; j++) {
            int a = a(all.get(j));
            int b = b(all.get(j));
            counts.set(a, counts.get(a) + 1);
            UnionFind.join(parents, a, b);
            if (a != b) {
                counts.set(b, counts.get(b) + 1);
            }
        }
        for (int j = count - 1; j >= 0; j--) {
            int root = UnionFind.root(parents, a(all.get(j)));
            if (heads.get(root) == NONE) {
                starts.add(root);
            }
            next.set(j, heads.get(root));
            heads.set(root, j);
        }
    }

    /** Weighs each row by the mass and size of its whole mechanism, since it may have to hold all of that. */
    private void weigh() {
        bodies.position(a(left.get(0)), origin);
        double mass = 0;
        double size = 0;
        for (int j = 0; j < left.size(); j++) {
            JointRows rows = left.get(j);
            rows.jointsOfA = counts.get(a(rows));
            rows.jointsOfB = counts.get(b(rows));
            double span = table.value(rows.joint, Joints.REST_LENGTH);
            for (int side = 0; side < 2; side++) {
                SolverBody end = side == 0 ? rows.a : rows.b;
                int body = side == 0 ? a(rows) : b(rows);
                if (end.inverseMass > 0) {
                    int anchor = Joints.at(rows.joint) + (side == 0 ? Joints.END_A : Joints.END_B);
                    double reach = end.radius
                            + u.load(table.data.values, anchor).sub(end.pivot).length();
                    mass += 1 / (end.inverseMass * counts.get(body));
                    size = Math.max(size, bodies.position(body, v).sub(origin).length() + reach);
                    span = Math.max(span, reach);
                }
            }
            rows.span = span;
            rows.weightRatio = MAX_WEIGHT_RATIO;
        }
        for (int j = 0; j < left.size(); j++) {
            left.get(j).linearWeight = FIRMNESS * mass;
            left.get(j).angularWeight = FIRMNESS * mass * size * size;
        }
    }

    private void addForests() {
        for (int j = 0; j < left.size(); j++) {
            joints.remove(joints.size() - 1);
        }
        while (!left.isEmpty()) {
            for (int j = 0; j < left.size(); j++) {
                parents[a(left.get(j))] = a(left.get(j));
                parents[b(left.get(j))] = b(left.get(j));
            }
            int kept = 0;
            for (int j = 0; j < left.size(); j++) {
                JointRows rows = left.get(j);
                if (UnionFind.join(parents, a(rows), b(rows)) || a(rows) == b(rows)) {
                    joints.add(rows);
                } else {
                    left.set(kept++, rows);
                }
            }
            while (left.size() > kept) {
                left.remove(left.size() - 1);
            }
            addSystem();
            for (int j = 0; j < left.size(); j++) {
                left.get(j).weightRatio = LATE_WEIGHT_RATIO;
            }
        }
    }

    /** Makes a system of the joints that are in none yet, unless that would cost too much. A forest never does. */
    private boolean addSystem() {
        int first = firstJoints.get(firstJoints.size() - 1);
        int firstNode = plan.nodeCount();
        int firstLink = plan.linkCount();
        for (int j = first; j < joints.size(); j++) {
            nodes.set(a(joints.get(j)), NONE);
            nodes.set(b(joints.get(j)), NONE);
        }
        for (int j = first; j < joints.size(); j++) {
            JointRows rows = joints.get(j);
            rows.nodeA = rows.a.inverseMass > 0 ? node(a(rows)) : NONE;
            rows.nodeB = rows.b.inverseMass > 0 ? node(b(rows)) : NONE;
            rows.link = rows.nodeA == NONE || rows.nodeB == NONE ? NONE : plan.link(rows.nodeA, rows.nodeB);
        }
        if (!plan.plan(firstNode, firstLink)) {
            nodeBodies.resize(firstNode);
            return false;
        }
        firstJoints.add(joints.size());
        firstNodes.add(plan.nodeCount());
        firstLinks.add(plan.linkCount());
        return true;
    }

    SolverBody body(int node) {
        return solved.of(nodeBodies.get(node));
    }

    private int node(int body) {
        if (nodes.get(body) == NONE) {
            nodes.set(body, plan.addNode());
            nodeBodies.add(body);
        }
        return nodes.get(body);
    }

    /** A joint's first body if that is dynamic, and otherwise its second. */
    private int a(JointRows rows) {
        return rows.a.inverseMass > 0 ? table.edges.a(rows.joint) : table.edges.b(rows.joint);
    }

    private int b(JointRows rows) {
        return rows.b.inverseMass > 0 ? table.edges.b(rows.joint) : table.edges.a(rows.joint);
    }

    private void reset(int body) {
        parents[body] = body;
        counts.set(body, 0);
        heads.set(body, NONE);
    }
}
