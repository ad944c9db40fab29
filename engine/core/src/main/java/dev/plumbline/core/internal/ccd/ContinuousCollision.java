package dev.plumbline.core.internal.ccd;

import dev.plumbline.core.Phase;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySweep;
import dev.plumbline.core.internal.body.BodyWalk;
import dev.plumbline.core.internal.body.Displacements;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.Placer;
import dev.plumbline.core.internal.contact.PairFilter;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.solver.Islands;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.state.Marks;
import dev.plumbline.core.internal.work.PerWorker;
import dev.plumbline.core.internal.work.Stopwatch;
import dev.plumbline.core.internal.work.Workers;

/**
 * Cuts the solver's displacements short where they would pass through something, and applies them. Every dynamic body is
 * stopped by static ones, and by the others that are near it. One with ccd is stopped by all that come its way, and is
 * seen by the sensors that it crosses.
 */
public final class ContinuousCollision {
    /** How often each kind of round may be run. */
    private static final int MAX_ROUNDS = 3;

    private static final int BLOCK = 32;

    /** The body may have obstacles, or once it has been looked at, has some. */
    private static final int OBSTRUCTED = 4;

    private final Pairs pairs;
    private final PairFilter filter;
    private final Groups groups;
    private final Workers workers;
    private final Stopwatch watch;
    private final Bodies bodies;
    private final Motion motion;
    private final Displacements displacements;
    private final Islands islands;
    private final PerWorker<Scratch> scratches;
    private final Workers.Job stopping = this::stop;
    private final Workers.Job looking = this::look;
    private final Workers.Job taking = this::take;

    private final MovingSweep moving;

    /** For each awake body, what its sweep against scenery gave, with {@link #OBSTRUCTED}. */
    private final IntList outcomes = new IntList();

    /** The dynamic bodies that are to be swept against moving ones. */
    private final KeyedList strikers = new KeyedList();

    private final Marks striking = new Marks();

    /** For each awake body, 1 if it has left its box. */
    private final IntList strayed = new IntList();

    private final TimeOfImpact firstTouch = new TimeOfImpact();
    private final BodyWalk walk = new BodyWalk();
    private final KeyedList bullets = new KeyedList();
    /** The bodies that may leave their boxes in the tree during the tick. */
    private final IntList fast = new IntList();

    private final KeyedList near = new KeyedList();
    private final Marks listed = new Marks();
    private final BodySweep travel = new BodySweep();
    private final BodySweep otherTravel = new BodySweep();
    private final Aabb box = new Aabb();
    private final Aabb otherBox = new Aabb();
    private final V3 before = new V3();

    /** One thread's scratch. */
    private static final class Scratch {
        final StaticSweep scenery;
        final Obstacles obstacles;
        final Placer placer;
        final BodySweep way = new BodySweep();
        final V3 position = new V3();
        final Q4 rotation = new Q4();

        Scratch(Dynamics dynamics, Pairs pairs, PairFilter filter, Joints joints) {
            obstacles = new Obstacles(dynamics, pairs, filter, joints);
            scenery = new StaticSweep(dynamics, pairs, filter);
            placer = new Placer(dynamics.bodies());
        }
    }

    public ContinuousCollision(
            Dynamics dynamics,
            Pairs pairs,
            PairFilter filter,
            Joints joints,
            Groups groups,
            Workers workers,
            Stopwatch watch,
            Islands islands) {
        bodies = dynamics.bodies();
        motion = dynamics.motion();
        displacements = dynamics.displacements();
        this.pairs = pairs;
        this.filter = filter;
        this.groups = groups;
        this.workers = workers;
        this.watch = watch;
        this.islands = islands;
        scratches = new PerWorker<>(() -> new Scratch(dynamics, pairs, filter, joints));
        moving = new MovingSweep(dynamics, pairs, filter, joints);
    }

    public void advance() {
        outcomes.resize(motion.awake.size());
        workers.run(stopping, motion.awake.size(), BLOCK);
        workers.run(looking, motion.awake.size(), 4 * BLOCK);
        bullets.clear();
        strikers.clear();
        striking.clear();
        moving.beginTick();
        for (int i = 0; i < motion.awake.size(); i++) {
            int body = motion.awake.get(i);
            listIfBullet(body);
            if ((outcomes.get(i) & StaticSweep.STOPPED) != 0) {
                moving.markBlocked(body);
            }
            if ((outcomes.get(i) & OBSTRUCTED) != 0 || bodies.is(body, Bodies.CCD)) {
                listStriker(body);
            }
        }
        for (int i = 0; i < motion.dirty.size(); i++) {
            if (motion.has(motion.dirty.get(i), Motion.DRIVEN)) {
                listIfBullet(motion.dirty.get(i));
            }
        }
        if (bullets.size() > 0) {
            bullets.sort();
            listFast();
        }
        stopStrikers();
        for (int i = 0; i < bullets.size(); i++) {
            crossSensors(bullets.value(i));
        }
        bodies.history.noteAwake(motion);
        strayed.resize(motion.awake.size());
        workers.run(taking, motion.awake.size(), BLOCK);
        watch.lap(Phase.CONTINUOUS);
        for (int i = 0; i < motion.awake.size(); i++) {
            int body = motion.awake.get(i);
            groups.memberMoved(body);
            if (strayed.get(i) != 0) {
                bodies.plant(body);
                motion.markDirty(body, Motion.SEARCH);
            }
        }
        watch.lap(Phase.BROAD_PHASE);
    }

    private void stop(int from, int to, int worker) {
        StaticSweep scenery = scratches.get(worker).scenery;
        for (int i = from; i < to; i++) {
            long mark = watch.mark();
            int outcome = scenery.stop(motion.awake.get(i));
            boolean suspect = outcome != StaticSweep.SLOW
                    && scratches.get(worker).obstacles.mayHaveAny(motion.awake.get(i));
            outcomes.set(i, suspect ? outcome | OBSTRUCTED : outcome);
            watch.charge(motion.awake.get(i), mark);
        }
    }

    private void look(int from, int to, int worker) {
        Obstacles obstacles = scratches.get(worker).obstacles;
        for (int i = from; i < to; i++) {
            if ((outcomes.get(i) & OBSTRUCTED) != 0
                    && obstacles.of(motion.awake.get(i)).size() == 0) {
                outcomes.set(i, outcomes.get(i) & ~OBSTRUCTED);
            }
        }
    }

    private void take(int from, int to, int worker) {
        Scratch own = scratches.get(worker);
        for (int i = from; i < to; i++) {
            int body = motion.awake.get(i);
            displacements.travel(body, own.way).at(1, own.position, own.rotation);
            strayed.set(i, own.placer.place(body, own.position, own.rotation) ? 1 : 0);
            islands.timeStillness(body, own.position);
        }
    }

    private void listIfBullet(int body) {
        if (bodies.is(body, Bodies.CCD)) {
            bullets.add(bodies.order(body), body);
        }
    }

    private void listFast() {
        fast.clear();
        for (int i = 0; i < motion.awake.size() + motion.dirty.size(); i++) {
            boolean dynamic = i < motion.awake.size();
            int body = dynamic ? motion.awake.get(i) : motion.dirty.get(i - motion.awake.size());
            if (dynamic || motion.has(body, Motion.DRIVEN)) {
                displacements.travel(body, travel);
                if (travel.shift.length() + travel.swing(bodies.shape(body)) > Tolerances.CONTACT_MARGIN) {
                    fast.add(body);
                }
            }
        }
    }

    private void listStriker(int body) {
        if (body != Bodies.NONE && striking.add(body)) {
            strikers.add(bodies.order(body), body);
        }
    }

    private void listFollowers(int body, double change) {
        if (change > Tolerances.CONTACT_MARGIN) {
            KeyedList followers = scratches.get(0).obstacles.followersOf(body, change);
            for (int i = 0; i < followers.size(); i++) {
                listStriker(followers.value(i));
            }
        }
    }

    private void stopStrikers() {
        strikers.sort();
        if (changesEveryTime(MovingSweep.Round.PUSHING) && changesEveryTime(MovingSweep.Round.YIELDING)) {
            changesEveryTime(MovingSweep.Round.KINEMATIC);
        }
    }

    /** Repeats a kind of round until one changes nothing, and says whether none did. */
    private boolean changesEveryTime(MovingSweep.Round round) {
        boolean changed = true;
        for (int times = 0; times < MAX_ROUNDS && changed; times++) {
            changed = false;
            for (int i = 0; i < strikers.size(); i++) {
                int body = strikers.value(i);
                KeyedList others = bodies.is(body, Bodies.CCD)
                        ? listNear(body, Pairs.BLOCKING)
                        : scratches.get(0).obstacles.of(body);
                before.load(displacements.values, 6 * body);
                changed |= moving.stop(body, others, round);
                listFollowers(body, before.sub(displacements.values, 6 * body).length());
                listStriker(moving.pushed);
            }
        }
        return changed;
    }

    private void crossSensors(int body) {
        Geometry shape = bodies.shape(body);
        listNear(body, Pairs.SENSOR);
        for (int i = 0; i < near.size() && !bodies.is(body, Bodies.SENSOR); i++) {
            int sensor = near.value(i);
            Geometry zone = bodies.shape(sensor);
            int pair = pairs.find(body, sensor);
            if ((pair != Pairs.NONE && pairs.is(pair, Pairs.MET)) || (shape.hasMesh() && zone.hasMesh())) {
                continue;
            }
            moving.wayOf(sensor, body, otherTravel);
            double share = shape.hasMesh()
                    ? firstTouch.find(zone, otherTravel, shape, travel, TimeOfImpact.Rule.TOUCH)
                    : firstTouch.find(shape, travel, zone, otherTravel, TimeOfImpact.Rule.TOUCH);
            if (share != TimeOfImpact.NEVER) {
                pairs.set(pair == Pairs.NONE ? pairs.add(body, sensor, Pairs.SENSOR) : pair, Pairs.CROSSED, true);
            }
        }
    }

    /** Lists, in the order of adding, the bodies that it may meet on its way and that make this kind of pair with it. */
    private KeyedList listNear(int body, int kind) {
        displacements.travel(body, travel).bounds(bodies.shape(body), box);
        near.clear();
        listed.clear();
        listed.add(body);
        walk.begin(bodies, box, bodies.layersSeenBy(body));
        for (int other = walk.next(0); other != BodyWalk.DONE; other = walk.next(0)) {
            listIfNear(body, other, kind);
        }
        for (int i = 0; i < fast.size(); i++) {
            int other = fast.get(i);
            if (moving.wayOf(other, body, otherTravel)
                    .bounds(bodies.shape(other), otherBox)
                    .overlaps(box)) {
                listIfNear(body, other, kind);
            }
        }
        near.sort();
        return near;
    }

    private void listIfNear(int body, int other, int kind) {
        if (listed.add(other) && filter.kind(body, other) == kind) {
            near.add(bodies.order(other), other);
        }
    }
}
