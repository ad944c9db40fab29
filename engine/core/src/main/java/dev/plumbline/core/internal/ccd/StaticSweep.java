package dev.plumbline.core.internal.ccd;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySweep;
import dev.plumbline.core.internal.body.BodyWalk;
import dev.plumbline.core.internal.body.Displacements;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Forces;
import dev.plumbline.core.internal.body.Gyroscope;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.contact.PairFilter;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.IntList;

/** Keeps a dynamic body from passing through static ones and parked kinematic ones, by sweeping it along its displacement. */
final class StaticSweep {
    /** The body stays within reach of the contacts that the solver knew, and so was not swept. */
    static final int SLOW = 0;

    static final int CLEAR = 1;
    static final int STOPPED = 2;

    private static final int MAX_SLIDES = 3;
    /** A shorter displacement ends within reach of the contacts that the solver knew. */
    private static final double SAFE = Tolerances.CONTACT_MARGIN + TimeOfImpact.INSET / 2;

    private final WorldSettings settings;
    private final Materials materials;
    private final Motion motion;
    private final Forces forces;
    private final Pairs pairs;
    private final PairFilter filter;
    private final Bodies bodies;
    private final Displacements displacements;
    private final TimeOfImpact firstTouch = new TimeOfImpact();
    private final BodyWalk walk = new BodyWalk();
    private final BodySweep travel = new BodySweep();
    private final Transform scenery = new Transform();

    private final Aabb around = new Aabb();
    private final V3 normal = new V3();
    private final V3 shift = new V3();
    private final V3 turn = new V3();
    private final V3 direction = new V3();
    /** The pairs that the last sweep has learnt something about, each followed by the flags that say what. */
    private final IntList cleared = new IntList();

    private final V3 planned = new V3();
    private final Gyroscope gyroscope;
    private boolean parked;
    private boolean leaning;

    StaticSweep(Dynamics dynamics, Pairs pairs, PairFilter filter) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        materials = dynamics.materials();
        motion = dynamics.motion();
        forces = dynamics.forces();
        displacements = dynamics.displacements();
        this.pairs = pairs;
        this.filter = filter;
        gyroscope = new Gyroscope(dynamics);
    }

    /** Sweeps a body against the static ones, and returns one of {@link #SLOW}, {@link #CLEAR} and {@link #STOPPED}. */
    int stop(int body) {
        parked = false;
        return sweep(body);
    }

    private int sweep(int body) {
        Geometry shape = bodies.shape(body);
        displacements.travel(body, travel);
        double reach = travel.shift.length() + travel.swing(shape) + displacements.depths[body];
        if (reach <= Math.min(SAFE, shape.innerRadius / 2) || bodies.is(body, Bodies.SENSOR)) {
            return SLOW;
        }
        double share = findFirst(body, shape);
        if (share == TimeOfImpact.NEVER) {
            markCleared(body);
            return CLEAR;
        }
        // Turning takes no convex body's centre anywhere, and may be what frees it.
        turn.set(travel.turn)
                .scale(leaning && shape instanceof Convex && !bodies.is(body, Bodies.OWN_CENTRE) ? 1 : share);
        if (!leaning) {
            takeBackGravity(body, normal, 1 - share);
        }
        travel.rotation.turn(travel.turn.x * share, travel.turn.y * share, travel.turn.z * share);
        travel.turn.zero();
        shift.zero();
        for (int slides = 0; share != TimeOfImpact.NEVER; slides++) {
            shift.addScaled(travel.shift, share);
            travel.from.addScaled(travel.shift, share);
            travel.shift.scale(1 - share).flatten(normal);
            // A short slide hides the stop. A long one could take the body past what it should bounce off.
            if (slides == MAX_SLIDES || (!leaning && travel.shift.length() > shape.outerRadius / 2)) {
                travel.shift.zero();
            }
            share = travel.shift.isZero() ? TimeOfImpact.NEVER : findFirst(body, shape);
        }
        replace(body, shift.add(travel.shift), turn);
        return STOPPED;
    }

    /** Gives a body another displacement than the solver's. */
    void replace(int body, V3 newShift, V3 newTurn) {
        double[] velocities = motion.velocities.values;
        planned.load(displacements.values, 6 * body + 3);
        gyroscope.cutShort(body, planned, newTurn, direction.load(velocities, 6 * body + 3));
        direction.store(velocities, 6 * body + 3);
        displacements.set(body, newShift, newTurn);
    }

    /** Spares the narrow phase a second search of the same scenery. A character may yet be moved. */
    private void markCleared(int body) {
        for (int i = 0; i < cleared.size() && !bodies.is(body, Bodies.CHARACTER); i += 2) {
            pairs.addFlags(cleared.get(i), cleared.get(i + 1));
        }
    }

    /** Sweeps a body once more, now against parked kinematic bodies too, and says whether that stopped it. */
    boolean stopAgain(int body) {
        Edges edges = pairs.edges;
        for (int edge = edges.first(body); edge != Edges.NONE; edge = edges.next(edge)) {
            pairs.forgetSweep(Edges.row(edge));
        }
        parked = true;
        return sweep(body) == STOPPED;
    }

    /** A body that is stopped early must not keep the speed of a whole tick's fall, or each bounce would gain height. */
    void takeBackGravity(int body, V3 away, double share) {
        double seconds = share * settings.tickLength();
        double gained = settings.gravity(direction).dot(away) * (seconds * materials.gravityScale(body))
                + forces.force(body, direction).dot(away) * seconds * materials.inverseMass(body);
        double closing = away.dot(motion.velocities.values, 6 * body);
        if (gained < 0 && closing < gained) {
            direction.set(away).scale(-gained).addTo(motion.velocities.values, 6 * body);
        }
    }

    /** A character does not count, since it may yet follow its ground. */
    boolean standsStill(int body) {
        return bodies.type(body) != Bodies.DYNAMIC
                && !motion.has(body, Motion.DRIVEN)
                && !bodies.is(body, Bodies.CHARACTER);
    }

    private double sweepAgainst(int body, Geometry shape, int other) {
        Geometry still = bodies.shape(other);
        int pair = pairs.find(body, other);
        int row = pairs.nearRow(pair, shape, still);
        firstTouch.suspects.near.use(pairs.nearTriangles, row, false);
        double share = firstTouch.findStill(shape, travel, still, bodies.pose(other, scenery));
        if (pair != Pairs.NONE && !parked) {
            cleared.add(pair);
            cleared.add((firstTouch.endsClear ? Pairs.SWEPT_CLEAR : 0) | (row == pair ? Pairs.SWEPT : 0));
            if (row == pair) {
                pairs.nearTriangles.setClose(row, firstTouch.suspects.close);
            }
        }
        return share;
    }

    private double findFirst(int body, Geometry shape) {
        double earliest = TimeOfImpact.NEVER;
        long order = 0;
        cleared.clear();
        double radius = bodies.reach(body);
        double length = direction.set(travel.shift).normalize();
        walk.begin(bodies, around.setAround(travel.from, radius, radius, radius), direction, bodies.layersSeenBy(body));
        if (!parked) {
            walk.skipMoving();
        }
        for (int other = walk.next(length); other != BodyWalk.DONE; other = walk.next(length)) {
            if (parked && !standsStill(other)) {
                continue;
            }
            if (filter.kind(body, other) != Pairs.BLOCKING) {
                continue;
            }
            double share = sweepAgainst(body, shape, other);
            if (share < earliest || (share == earliest && bodies.order(other) < order)) {
                earliest = share;
                order = bodies.order(other);
                normal.set(firstTouch.normal);
                leaning = firstTouch.leaning;
            }
        }
        return earliest;
    }
}
