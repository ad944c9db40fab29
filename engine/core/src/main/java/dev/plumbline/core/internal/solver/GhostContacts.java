package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.state.Marks;

/**
 * Finds the contacts that would trip a body at the join of flush scenery. If a part lies wholly behind the plane of
 * another contact of the same leaf, the body cannot reach it, and a contact with it along any other normal is a ghost.
 */
final class GhostContacts {
    /** The cosine of a sixth of a degree. */
    private static final double SAME_NORMAL = 0.999996;

    private static final int PAIR = 0;
    private static final int MANIFOLD = 1;
    private static final int SIDE = 2;
    private static final int INFO = 3;
    private static final int NORMAL = 0;
    private static final int POINT = 3;
    private static final int PLANE = 6;

    private final Bodies bodies;
    private final Motion motion;
    private final Pairs pairs;
    private final Marks ghosts = new Marks();
    private final IntList info = new IntList();
    private final KeyedList shallowFirst = new KeyedList();
    private final KeyedList byLeaf = new KeyedList();

    /** For each contact, where those of its leaf begin in {@link #byLeaf}. */
    private final IntList leafStarts = new IntList();

    private double[] planes = new double[8 * PLANE];
    private final Parts parts = new Parts();
    private final Transform poseA = new Transform();
    private final Transform poseB = new Transform();
    private final Transform aInB = new Transform();
    private final V3 normal = new V3();
    private final V3 point = new V3();
    private final V3 scratch = new V3();

    /** The body whose pose is in {@link #poseB}. */
    private int posed;

    GhostContacts(Bodies bodies, Motion motion, Pairs pairs) {
        this.bodies = bodies;
        this.motion = motion;
        this.pairs = pairs;
    }

    boolean isGhost(int manifold) {
        return ghosts.has(manifold);
    }

    /** Looks through a dynamic body's contacts with static and kinematic ones. */
    GhostContacts find(Islands islands, int member) {
        ghosts.clear();
        info.clear();
        for (int i = islands.firstAnchors.get(member); i < islands.firstAnchors.get(member + 1); i++) {
            int pair = islands.anchors.get(i);
            for (int m = pairs.firstManifold(pair); m != Manifolds.NONE; m = pairs.manifolds.next(m)) {
                info.add(pair);
                info.add(m);
                info.add(pairs.edges.a(pair) == islands.members.get(member) ? 0 : 1);
            }
        }
        int count = info.size() / INFO;
        measure(count);
        groupByLeaf(count);
        // Where each of two would hide the other, the deeper one stays.
        for (int i = 0; i < count; i++) {
            int suspect = shallowFirst.value(i);
            int first = leafStarts.get(suspect);
            for (int at = first; at < count && leafStarts.get(byLeaf.value(at)) == first; at++) {
                if (hides(byLeaf.value(at), suspect)) {
                    ghosts.add(info.get(INFO * suspect + MANIFOLD));
                    break;
                }
            }
        }
        return this;
    }

    /** Only contacts of one leaf can hide each other, so a large compound need not compare each with every other. */
    private void groupByLeaf(int count) {
        byLeaf.clear();
        leafStarts.clear();
        for (int i = 0; i < count; i++) {
            byLeaf.add(leaf(i), i);
            leafStarts.add(0);
        }
        byLeaf.sort();
        for (int at = 1, first = 0; at < count; at++) {
            first = leaf(byLeaf.value(at)) == leaf(byLeaf.value(first)) ? first : at;
            leafStarts.set(byLeaf.value(at), first);
        }
    }

    private int leaf(int contact) {
        return pairs.manifolds.leaf(info.get(INFO * contact + MANIFOLD), info.get(INFO * contact + SIDE));
    }

    private void measure(int count) {
        if (PLANE * count > planes.length) {
            planes = new double[2 * PLANE * count];
        }
        shallowFirst.clear();
        double[] stored = pairs.manifolds.data.values;
        for (int i = 0; i < count; i++) {
            int pair = info.get(INFO * i + PAIR);
            int manifold = info.get(INFO * i + MANIFOLD);
            boolean isA = info.get(INFO * i + SIDE) == 0;
            if (i == 0 || pair != info.get(INFO * (i - 1) + PAIR)) {
                aInB.setRelative(
                        motion.startPose(pairs.edges.b(pair), poseB), motion.startPose(pairs.edges.a(pair), poseA));
                posed = pairs.edges.b(pair);
            }
            poseB.rotate(normal.load(stored, Manifolds.at(manifold) + Manifolds.NORMAL))
                    .scale(isA ? 1 : -1);
            normal.store(planes, PLANE * i + NORMAL);
            double furthest = -Double.MAX_VALUE;
            for (int k = 0; k < pairs.manifolds.count(manifold); k++) {
                point.load(stored, Manifolds.point(manifold, k) + (isA ? Manifolds.ON_B : Manifolds.ON_A));
                if ((isA ? poseB : poseA).toWorld(point).dot(normal) > furthest) {
                    furthest = point.dot(normal);
                    point.store(planes, PLANE * i + POINT);
                }
            }
            shallowFirst.add(Math.round(-1e9 * pairs.manifolds.gap(manifold, aInB, scratch)), i);
        }
        shallowFirst.sort();
    }

    private boolean hides(int witness, int suspect) {
        Manifolds manifolds = pairs.manifolds;
        int trusted = info.get(INFO * witness + MANIFOLD);
        int manifold = info.get(INFO * suspect + MANIFOLD);
        int side = info.get(INFO * suspect + SIDE);
        if (isGhost(trusted)
                || normal.load(planes, PLANE * witness + NORMAL).dot(planes, PLANE * suspect + NORMAL) > SAME_NORMAL) {
            return false;
        }
        int pair = info.get(INFO * suspect + PAIR);
        int scenery = side == 0 ? pairs.edges.b(pair) : pairs.edges.a(pair);
        // What is driven may come through the plane during the tick.
        if (motion.has(scenery, Motion.MOVED)
                && normal.dot(motion.travels.values, 6 * scenery) > 0
                && pair != info.get(INFO * witness + PAIR)) {
            return false;
        }
        if (scenery != posed) {
            motion.startPose(scenery, poseB);
            posed = scenery;
        }
        point.load(planes, PLANE * witness + POINT);
        for (int i = 0; i < manifolds.count(manifold); i++) {
            int place = side == 0 ? manifolds.place(manifold, i) : Parts.NONE;
            if (i > 0 && place == (side == 0 ? manifolds.place(manifold, i - 1) : Parts.NONE)) {
                continue;
            }
            parts.select(bodies.shape(scenery), poseB, manifolds.leaf(manifold, 1 - side), place);
            if (!parts.isBehind(point, normal, scratch)) {
                return false;
            }
        }
        return true;
    }
}
