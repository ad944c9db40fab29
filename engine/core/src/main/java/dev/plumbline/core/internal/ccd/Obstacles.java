package dev.plumbline.core.internal.ccd;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySweep;
import dev.plumbline.core.internal.body.BodyWalk;
import dev.plumbline.core.internal.body.Displacements;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.contact.PairFilter;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.KeyedList;

/**
 * Finds the kinematic and dynamic bodies that a body without ccd must be swept against. It looks only where they are in the
 * tree, so it may miss one that comes fast from far away. It changes nothing, so each thread may have one.
 */
final class Obstacles {
    /** Two bodies may pass each other once they close by this share of their inner radii in a tick. */
    private static final double PASSING = 0.75;

    /** A body is not let sink into one that is lighter by this factor, since it would be thrown back out. */
    private static final double CRUSHING = 6;

    private final Bodies bodies;
    private final Materials materials;
    private final Motion motion;
    private final Displacements displacements;
    private final Pairs pairs;
    private final PairFilter filter;
    private final Joints joints;
    private final BodyWalk walk = new BodyWalk();
    private final BodySweep travel = new BodySweep();
    private final Aabb way = new Aabb();
    private final Aabb box = new Aabb();
    private final V3 shift = new V3();
    private final V3 otherShift = new V3();
    private final KeyedList found = new KeyedList();

    /** How far the last two dynamic bodies that were compared move against each other. */
    private double closing;

    Obstacles(Dynamics dynamics, Pairs pairs, PairFilter filter, Joints joints) {
        bodies = dynamics.bodies();
        materials = dynamics.materials();
        motion = dynamics.motion();
        displacements = dynamics.displacements();
        this.pairs = pairs;
        this.filter = filter;
        this.joints = joints;
    }

    /**
     * A quick test that reads no other body's way, so it may run while those change. Of two that close, one goes at least half
     * of the distance, and that one finds the other.
     */
    boolean mayHaveAny(int body) {
        double length = shift.load(displacements.values, 6 * body).length();
        for (int edge = pairs.edges.first(body); edge != Edges.NONE; edge = pairs.edges.next(edge)) {
            int other = pairs.edges.other(edge);
            int type = bodies.type(other);
            if (type == Bodies.KINEMATIC || (type == Bodies.DYNAMIC && 2 * length > leastClosing(body, other))) {
                return true;
            }
        }
        return length > bodies.shape(body).innerRadius / 2 && leavesBox(body);
    }

    /** Lists an awake body's obstacles in the order of adding. The list holds until the next call. */
    KeyedList of(int body) {
        found.clear();
        double half = bodies.shape(body).innerRadius / 2;
        if (shift.load(displacements.values, 6 * body).lengthSquared() > half * half && leavesBox(body)) {
            walk.begin(bodies, way, bodies.layersSeenBy(body));
            walk.skipStatic();
            for (int other = walk.next(0); other != BodyWalk.DONE; other = walk.next(0)) {
                if (other != body
                        && way.overlaps(box.load(bodies.boxes.values, 6 * other))
                        && matters(body, other)
                        && filter.kind(body, other) == Pairs.BLOCKING) {
                    add(body, other, pairs.find(body, other));
                }
            }
        } else {
            for (int edge = pairs.edges.first(body); edge != Edges.NONE; edge = pairs.edges.next(edge)) {
                if (matters(body, pairs.edges.other(edge)) && pairs.kind(Edges.row(edge)) == Pairs.BLOCKING) {
                    add(body, pairs.edges.other(edge), Edges.row(edge));
                }
            }
        }
        found.sort();
        return found;
    }

    /** Lists the awake bodies near one whose way has changed by so many metres, which may now be in theirs. */
    KeyedList followersOf(int leader, double change) {
        found.clear();
        walk.begin(bodies, way.load(bodies.boxes.values, 6 * leader).grow(change), bodies.layersSeenBy(leader));
        walk.skipStatic();
        for (int other = walk.next(0); other != BodyWalk.DONE; other = walk.next(0)) {
            if (other != leader
                    && motion.awake.contains(other)
                    && way.overlaps(box.load(bodies.boxes.values, 6 * other))) {
                shift.load(displacements.values, 6 * other);
                if (matters(/* body= */ other, /* other= */ leader) && filter.kind(other, leader) == Pairs.BLOCKING) {
                    found.add(bodies.order(other), other);
                }
            }
        }
        found.sort();
        return found;
    }

    /** While it stays in its box, it has a pair with all that it can meet. */
    private boolean leavesBox(int body) {
        displacements.travel(body, travel).bounds(bodies.shape(body), way);
        return !box.load(bodies.boxes.values, 6 * body).contains(way);
    }

    private boolean matters(int body, int other) {
        if (bodies.type(other) != Bodies.DYNAMIC) {
            // A riding character moves later in the tick, so only a very fast body is swept against one.
            return bodies.type(other) == Bodies.KINEMATIC
                    && (!bodies.is(other, Bodies.CHARACTER)
                            || shift.length() > bodies.shape(body).innerRadius + bodies.shape(other).innerRadius);
        }
        if (motion.awake.contains(other)) {
            otherShift.load(displacements.values, 6 * other);
        } else {
            otherShift.zero();
        }
        closing = Math.sqrt(shift.distanceSquared(otherShift));
        double mine = bodies.shape(body).innerRadius;
        double its = bodies.shape(other).innerRadius;
        if (closing <= leastClosing(body, other)) {
            return false;
        }
        // A stop pulls a joined body away from its joints, so it is kept for when the body could pass through.
        boolean joined = joints.edges.first(body) != Edges.NONE;
        boolean calm = otherShift.length() <= Tolerances.CONTACT_MARGIN;
        if (closing > PASSING * (mine + its)) {
            return calm || (!joined && joints.edges.first(other) == Edges.NONE);
        }
        return calm && !joined;
    }

    /** Two dynamic bodies that close by no more than this in a tick are left to the solver. */
    private double leastClosing(int body, int other) {
        double mine = bodies.shape(body).innerRadius;
        double its = bodies.shape(other).innerRadius;
        boolean crushes = materials.inverseMass(other) > CRUSHING * materials.inverseMass(body);
        double least = crushes ? Math.min(mine, its) / 2 : PASSING * (its + Math.min(mine, its));
        return Math.max(Tolerances.CONTACT_MARGIN, least);
    }

    /** The solver has already dealt with two convex dynamic bodies that have a contact, unless they still close fast. */
    private void add(int body, int other, int pair) {
        boolean solved = pair != Pairs.NONE
                && pairs.hasContacts(pair)
                && bodies.type(other) == Bodies.DYNAMIC
                && 2 * closing < bodies.shape(body).innerRadius + bodies.shape(other).innerRadius
                && bodies.shape(body) instanceof Convex
                && bodies.shape(other) instanceof Convex;
        if (!solved) {
            found.add(bodies.order(other), other);
        }
    }
}
