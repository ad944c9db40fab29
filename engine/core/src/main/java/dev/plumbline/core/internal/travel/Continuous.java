package dev.plumbline.core.internal.travel;

import dev.plumbline.core.Phase;
import dev.plumbline.core.internal.Physics;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodyWalk;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.Placer;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.solver.Islands;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.state.Marks;
import dev.plumbline.core.internal.work.PerWorker;
import dev.plumbline.core.internal.work.Workers;

/**
 * Cuts the solver's strides short where they would pass through something, and then takes them. Every dynamic body is
 * stopped by static ones. One with ccd is stopped by moving ones too, and is seen by the sensors that it crosses.
 */
public final class Continuous {
    /** Stopping one body may put it in the way of another that had been cleared. */
    private static final int MAX_ROUNDS = 4;

    private static final int BLOCK = 32;

    private final Physics physics;
    private final Bodies bodies;
    private final Motion motion;
    private final Strides strides;
    private final Islands islands;
    private final PerWorker<Hand> hands;
    private final Workers.Job stopping = this::stop;
    private final Workers.Job taking = this::take;

    /** For each awake body, 1 if it has left its box. */
    private final IntList strayed = new IntList();

    private final FirstTouch firstTouch = new FirstTouch();
    private final BodyWalk walk = new BodyWalk();
    private final KeyedList bullets = new KeyedList();
    /** The bodies that may leave their boxes in the tree during the tick. */
    private final IntList fast = new IntList();

    private final KeyedList near = new KeyedList();
    private final Marks listed = new Marks();
    private final Travel travel = new Travel();
    private final Travel otherTravel = new Travel();
    private final Aabb box = new Aabb();
    private final Aabb otherBox = new Aabb();
    /** One thread's scratch. */
    private final class Hand {
        final SceneryStop scenery = new SceneryStop(physics);
        final Placer placer = new Placer(bodies);
        final Travel way = new Travel();
        final V3 position = new V3();
        final Q4 rotation = new Q4();
    }

    public Continuous(Physics physics, Islands islands) {
        this.islands = islands;
        this.physics = physics;
        bodies = physics.bodies;
        motion = physics.motion;
        strides = physics.strides;
        hands = new PerWorker<>(Hand::new);
    }

    public void advance() {
        physics.workers.run(stopping, motion.awake.size(), BLOCK);
        bullets.clear();
        for (int i = 0; i < motion.awake.size(); i++) {

            listIfBullet(motion.awake.get(i));
        }
        for (int i = 0; i < motion.stirred.size(); i++) {
            if (motion.has(motion.stirred.get(i), Motion.DRIVEN)) {
                listIfBullet(motion.stirred.get(i));
            }
        }
        if (bullets.size() > 0) {
            bullets.sort();
            listFast();
            stopBullets();
            for (int i = 0; i < bullets.size(); i++) {
                crossSensors(bullets.value(i));
            }
        }
        strayed.resize(motion.awake.size());
        physics.workers.run(taking, motion.awake.size(), BLOCK);
        physics.watch.lap(Phase.CONTINUOUS);
        for (int i = 0; i < motion.awake.size(); i++) {
            int body = motion.awake.get(i);
            physics.groups.memberMoved(body);
            if (strayed.get(i) != 0) {
                bodies.plant(body);
                motion.stir(body, Motion.SEARCH);
            }
        }
        physics.watch.lap(Phase.BROAD_PHASE);
    }

    private void stop(int from, int to, int worker) {
        SceneryStop scenery = hands.get(worker).scenery;
        for (int i = from; i < to; i++) {
            long mark = physics.watch.mark();
            scenery.stop(motion.awake.get(i));
            physics.watch.charge(motion.awake.get(i), mark);
        }
    }

    private void take(int from, int to, int worker) {
        Hand hand = hands.get(worker);
        for (int i = from; i < to; i++) {
            int body = motion.awake.get(i);
            strides.travel(body, hand.way).at(1, hand.position, hand.rotation);
            strayed.set(i, hand.placer.place(body, hand.position, hand.rotation) ? 1 : 0);
            islands.timeStillness(body, hand.position);
        }
    }

    private void listIfBullet(int body) {
        if (bodies.is(body, Bodies.CCD)) {
            bullets.add(bodies.order(body), body);
        }
    }

    private void listFast() {
        fast.clear();
        for (int i = 0; i < motion.awake.size() + motion.stirred.size(); i++) {
            boolean dynamic = i < motion.awake.size();
            int body = dynamic ? motion.awake.get(i) : motion.stirred.get(i - motion.awake.size());
            if (dynamic || motion.has(body, Motion.DRIVEN)) {
                wayOf(body, travel);
                if (travel.shift.length() + travel.swing(bodies.shape(body)) > Tolerances.CONTACT_MARGIN) {
                    fast.add(body);
                }
            }
        }
    }

    private void stopBullets() {
        boolean changed = true;
        for (int round = 0; round < MAX_ROUNDS && changed; round++) {
            changed = false;
            for (int i = 0; i < bullets.size(); i++) {
                int body = bullets.value(i);
                changed |= bodies.type(body) == Bodies.DYNAMIC && stopAtMoving(body);
            }
        }
    }

    private boolean stopAtMoving(int body) {
        listNear(body, Pairs.BLOCKING);
        double earliest = FirstTouch.NEVER;
        int struck = Bodies.NONE;
        for (int i = 0; i < near.size(); i++) {
            int other = near.value(i);
            if (bodies.type(other) != Bodies.STATIC) {
                wayOf(other, otherTravel);
                double share = firstTouch.find(
                        bodies.shape(body), travel, bodies.shape(other), otherTravel, FirstTouch.Rule.IMPACT);
                if (share < earliest) {
                    earliest = share;
                    struck = other;
                }
            }
        }
        if (struck == Bodies.NONE) {
            return false;
        }
        wayOf(struck, otherTravel);
        travel.shift.scale(earliest);
        if (motion.awake.contains(struck)) {
            strides.set(struck, otherTravel.shift.scale(earliest), otherTravel.turn.scale(earliest));
            hands.get(0).scenery.stopAgain(struck);
        } else {
            // Nothing stops a kinematic body, so it carries this one for the rest of the tick.
            travel.shift.addScaled(otherTravel.shift, 1 - earliest);
        }
        strides.set(body, travel.shift, travel.turn.scale(earliest));
        hands.get(0).scenery.stopAgain(body);
        return true;
    }

    private void crossSensors(int body) {
        Geometry shape = bodies.shape(body);
        Pairs pairs = physics.pairs;
        listNear(body, Pairs.SENSOR);
        for (int i = 0; i < near.size() && !bodies.is(body, Bodies.SENSOR); i++) {
            int sensor = near.value(i);
            Geometry zone = bodies.shape(sensor);
            int pair = pairs.find(body, sensor);
            if ((pair != Pairs.NONE && pairs.is(pair, Pairs.MET)) || (shape.hasMesh() && zone.hasMesh())) {
                continue;
            }
            wayOf(sensor, otherTravel);
            double share = shape.hasMesh()
                    ? firstTouch.find(zone, otherTravel, shape, travel, FirstTouch.Rule.TOUCH)
                    : firstTouch.find(shape, travel, zone, otherTravel, FirstTouch.Rule.TOUCH);
            if (share != FirstTouch.NEVER) {
                pairs.set(pair == Pairs.NONE ? pairs.add(body, sensor, Pairs.SENSOR) : pair, Pairs.CROSSED, true);
            }
        }
    }

    /** Lists, in the order of adding, the bodies that it may meet on its way and that make this kind of pair with it. */
    private void listNear(int body, int kind) {
        wayOf(body, travel).bounds(bodies.shape(body), box);
        near.clear();
        listed.clear();
        listed.add(body);
        walk.begin(bodies, box, bodies.layersSeenBy(body));
        for (int other = walk.next(0); other != BodyWalk.DONE; other = walk.next(0)) {
            listIfNear(body, other, kind);
        }
        for (int i = 0; i < fast.size(); i++) {
            int other = fast.get(i);
            if (wayOf(other, otherTravel).bounds(bodies.shape(other), otherBox).overlaps(box)) {
                listIfNear(body, other, kind);
            }
        }
        near.sort();
    }

    private void listIfNear(int body, int other, int kind) {
        if (listed.add(other) && physics.filter.kind(body, other) == kind) {
            near.add(bodies.order(other), other);
        }
    }

    /** A kinematic body without ccd that jumps is never between its start and its end. */
    private Travel wayOf(int body, Travel out) {
        strides.travel(body, out);
        if (motion.has(body, Motion.DRIVEN) && !bodies.is(body, Bodies.CCD) && out.isJump(bodies.shape(body))) {
            out.stay(bodies.poses.values, Bodies.POSE * body);
        }
        return out;
    }
}
