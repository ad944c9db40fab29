package dev.plumbline.core.internal.ccd;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySweep;
import dev.plumbline.core.internal.body.Displacements;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.contact.PairFilter;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.state.Marks;

/**
 * Keeps a dynamic body from passing through kinematic and dynamic ones. Two that meet go on together for the rest of the
 * tick, as their centre of mass would, so a bullet takes nothing from a ship's way. The next tick's solver has the impact.
 */
final class MovingSweep {
    /** Stopping one body may put it in the way of another that had been cleared, so bodies are swept in rounds. */
    enum Round {
        /** Two dynamic bodies each give way. */
        PUSHING,
        /** Only the one that runs into the other gives way, so that none is pushed onto a new way. */
        YIELDING,
        /** Kinematic bodies have the last word, so that no body pushes another through one. */
        KINEMATIC
    }

    private final Bodies bodies;
    private final Motion motion;
    private final Displacements displacements;
    private final Pairs pairs;
    private final Backing backing;
    private final StaticSweep scenery;
    private final TimeOfImpact firstTouch = new TimeOfImpact();

    /** The bodies that something immovable has stopped in this tick. They give way to nothing. */
    private final Marks blocked = new Marks();

    private final BodySweep travel = new BodySweep();
    private final BodySweep otherTravel = new BodySweep();
    private final BodySweep holderTravel = new BodySweep();
    private final Q4 rotation = new Q4();
    private final V3 normal = new V3();
    private final V3 excess = new V3();
    private final V3 u = new V3();
    private final V3 v = new V3();

    /** By body, when it was last swept and when its way last changed, on a clock that only counts up. */
    private long[] sweptAt = new long[0];

    private long[] changedAt = new long[0];
    private long clock;
    private long tickStart;
    private double earliest;
    private boolean leaning;

    /** The body that the last call pushed, which may now be in the way of others, or {@link Bodies#NONE}. */
    int pushed;

    MovingSweep(Dynamics dynamics, Pairs pairs, PairFilter filter, Joints joints) {
        bodies = dynamics.bodies();
        motion = dynamics.motion();
        displacements = dynamics.displacements();
        this.pairs = pairs;
        backing = new Backing(dynamics, pairs, joints, blocked);
        scenery = new StaticSweep(dynamics, pairs, filter);
    }

    void beginTick() {
        blocked.clear();
        tickStart = ++clock;
        if (sweptAt.length < bodies.table.size()) {
            sweptAt = new long[2 * bodies.table.size()];
            changedAt = new long[sweptAt.length];
        }
    }

    void markBlocked(int body) {
        blocked.add(body);
    }

    /** Stops a body at the first of these that it meets, and says whether that changed its way. */
    boolean stop(int body, KeyedList others, Round round) {
        pushed = Bodies.NONE;
        if (isCleared(body, others)) {
            return false;
        }
        sweptAt[body] = ++clock;
        for (int i = 0; i < others.size(); i++) {
            if (bodies.type(others.value(i)) == Bodies.KINEMATIC && scenery.standsStill(others.value(i))) {
                stopAtScenery(body);
                break;
            }
        }
        int struck = findFirst(body, others, round);
        if (struck == Bodies.NONE) {
            return false;
        }
        changedAt[body] = ++clock;
        wayOf(struck, body, otherTravel);
        double given = shareOfStruck(body, struck, round);
        boolean rides = given <= 0.5;
        measureExcess(rides);
        if (round == Round.PUSHING && bodies.type(struck) == Bodies.DYNAMIC) {
            bringHolders(body, struck, travel, -1, 1 - given);
            bringHolders(struck, body, otherTravel, 1, given);
        }
        if (given == 0 && blocked.add(body) && !leaning) {
            scenery.takeBackGravity(body, normal, 1 - earliest);
        }
        if (given > 0) {
            wake(struck);
            pushed = struck;
            changedAt[struck] = clock;
            scenery.replace(
                    struck,
                    otherTravel.shift.addScaled(excess, given),
                    otherTravel.turn.scale(rides || leaning ? 1 : earliest));
            stopAtScenery(struck);
        }
        if (given == 1) {
            blocked.add(struck);
        }
        scenery.replace(
                body, travel.shift.addScaled(excess, given - 1), travel.turn.scale(!rides || leaning ? 1 : earliest));
        stopAtScenery(body);
        return excess.length() > Tolerances.SWEEP;
    }

    /** A kinematic body without ccd that jumps is never between its start and its end, unless it has pushed the one that asks. */
    BodySweep wayOf(int body, int asker, BodySweep out) {
        displacements.travel(body, out);
        if (motion.has(body, Motion.DRIVEN) && !bodies.is(body, Bodies.CCD) && out.isJump(bodies.shape(body))) {
            int pair = pairs.find(asker, body);
            if (pair == Pairs.NONE || pairs.impulses.values[pair] == 0) {
                out.stay(bodies.poses.values, Bodies.POSE * body);
            }
        }
        return out;
    }

    /** Whether it has been swept in this tick, and neither its way nor that of any of these has changed since. */
    private boolean isCleared(int body, KeyedList others) {
        long changed = Math.max(tickStart, changedAt[body]);
        for (int i = 0; i < others.size(); i++) {
            changed = Math.max(changed, changedAt[others.value(i)]);
        }
        return sweptAt[body] > changed;
    }

    /** Whether the other is a character that touches the body, and may follow it once it has moved. */
    private boolean carries(int body, int other) {
        int pair = bodies.is(other, Bodies.CHARACTER) ? pairs.find(other, body) : Pairs.NONE;
        return pair != Pairs.NONE && pairs.is(pair, Pairs.MET);
    }

    private int findFirst(int body, KeyedList others, Round round) {
        displacements.travel(body, travel);
        earliest = TimeOfImpact.NEVER;
        int struck = Bodies.NONE;
        for (int i = 0; i < others.size(); i++) {
            int other = others.value(i);
            boolean dynamic = bodies.type(other) == Bodies.DYNAMIC;
            if ((dynamic && round == Round.KINEMATIC) || scenery.standsStill(other) || carries(body, other)) {
                continue;
            }
            double share = firstTouch.find(
                    bodies.shape(body),
                    travel,
                    bodies.shape(other),
                    wayOf(other, body, otherTravel),
                    dynamic ? TimeOfImpact.Rule.IMPACT : TimeOfImpact.Rule.IMPACT_OR_SINKING);
            if (share < earliest) {
                earliest = share;
                struck = other;
                normal.set(firstTouch.normal);
                leaning = firstTouch.leaning;
            }
        }
        return struck;
    }

    /** How much further the body would go than the struck one, after they meet. What leans on another still slides along it. */
    private void measureExcess(boolean rides) {
        excess.setDifference(travel.shift, otherTravel.shift).scale(1 - earliest);
        double closing = excess.dot(normal);
        // The one that goes on turning may sweep its surface into the other.
        BodySweep carrier = rides ? otherTravel : travel;
        BodySweep rider = rides ? travel : otherTravel;
        u.setDifference(rider.from, carrier.from)
                .addScaled(rider.shift, earliest)
                .addScaled(carrier.shift, -earliest);
        v.set(carrier.turn).scale(1 - earliest);
        rotation.set(0, 0, 0, 1).turn(v.x, v.y, v.z).rotate(v.set(u));
        double swept = v.sub(u).dot(normal) * (rides ? 1 : -1);
        if (leaning) {
            excess.set(normal).scale(Math.min(0, closing - swept));
        } else {
            excess.addScaled(normal, -Math.max(0, swept));
        }
    }

    /** How much of the excess the struck body takes up, from 0 to 1. */
    private double shareOfStruck(int body, int struck, Round round) {
        if (bodies.type(struck) != Bodies.DYNAMIC) {
            return 0;
        }
        if (round == Round.PUSHING) {
            double own = backing.inverseMass(body, struck, normal, -1);
            double other = backing.inverseMass(struck, body, normal, 1);
            if (own + other > 0) {
                return other / (own + other);
            }
        }
        return otherTravel.shift.dot(normal) > -travel.shift.dot(normal) ? 1 : 0;
    }

    /** Moves what backs a pushed body along with it. A joint that was stretched by a whole tick's travel would fling both ends. */
    private void bringHolders(int body, int pusher, BodySweep way, double sign, double share) {
        double push = -share * excess.dot(normal);
        if (push <= Tolerances.SLOP || backing.inverseMass(body, pusher, normal, sign) == 0) {
            return;
        }
        for (int i = 1; i < backing.weighed.size(); i++) {
            int holder = backing.weighed.get(i);
            wake(holder);
            displacements.travel(holder, holderTravel);
            double lead = sign * (way.shift.dot(normal) - holderTravel.shift.dot(normal));
            double lag = push - Math.max(0, lead);
            if (lag > 0 && !blocked.has(holder)) {
                changedAt[holder] = clock;
                scenery.replace(holder, holderTravel.shift.addScaled(normal, -sign * lag), holderTravel.turn);
                stopAtScenery(holder);
            }
        }
    }

    /** Those that wake with it were not solved, and go nowhere in this tick. */
    private void wake(int body) {
        if (motion.isAsleep(body)) {
            int first = motion.awake.size();
            motion.wake(body);
            for (int i = first; i < motion.awake.size(); i++) {
                displacements.set(motion.awake.get(i), u.zero(), u);
                displacements.depths[motion.awake.get(i)] = 0;
            }
        }
    }

    private void stopAtScenery(int body) {
        if (scenery.stopAgain(body)) {
            blocked.add(body);
            changedAt[body] = ++clock;
        }
    }
}
