package dev.plumbline.core.internal.character;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySpec;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.Presses;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.ccd.ContactFilters;
import dev.plumbline.core.internal.contact.PairFilter;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.move.Lifecycle;
import dev.plumbline.core.internal.move.Moves;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.work.Stopwatch;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Adds characters, and runs each in its turn: before the solver, and again for what the solver did to it. */
public final class Characters {
    private static final double RIGID_FRICTION = 0.2;

    public final CharacterTable table;
    public final Trace trace;

    private final Motion motion;
    private final Presses presses;
    private final Pairs pairs;
    private final ContactFilters contactFilters;
    private final WorldSettings settings;
    private final Moves moves;
    private final Stopwatch watch;
    private final Lifecycle lifecycle;
    private final Bodies bodies;
    private final ActiveCharacter character = new ActiveCharacter();
    private final CharacterFilter obstacleFilter;
    private final Mover mover;
    private final KnockBack knockBack;
    private final Riders riders;
    private final RigidController rigid;
    private final AxisController axis;
    private final KeyedList turns = new KeyedList();
    private final Q4 rotation = new Q4();
    private final V3 shift = new V3();

    public Characters(
            Dynamics dynamics,
            Pairs pairs,
            PairFilter filter,
            ContactFilters contactFilters,
            Moves moves,
            Lifecycle lifecycle,
            Stopwatch watch) {
        bodies = dynamics.bodies();
        motion = dynamics.motion();
        presses = dynamics.presses();
        this.pairs = pairs;
        this.contactFilters = contactFilters;
        settings = dynamics.settings();
        this.moves = moves;
        this.watch = watch;
        this.lifecycle = lifecycle;
        table = new CharacterTable(bodies);
        trace = new Trace(bodies);
        SurfaceMotion surfaces = new SurfaceMotion(dynamics);
        obstacleFilter = new CharacterFilter(bodies, filter, surfaces, trace);
        Surroundings around = new Surroundings(bodies, obstacleFilter);
        knockBack = new KnockBack(dynamics);
        mover = new Mover(dynamics, pairs, character, around, surfaces, knockBack, trace);
        riders = new Riders(bodies, dynamics.settings(), pairs, moves, mover);
        rigid = new RigidController(dynamics, character, around, surfaces, trace);
        axis = new AxisController(bodies, dynamics.settings(), character, obstacleFilter, knockBack, trace);
    }

    /** Adds one with the pose, filter and flags of {@code placing}. It has no handle yet, and no ground. */
    public int add(CharacterSpec given, BodySpec placing) {
        CharacterSpec spec = given.frozen();
        spec.upright(rotation.set(placing.rotation));
        BodySpec body = new BodySpec(spec.shape(spec.height, rotation));
        boolean solved = spec.type == CharacterType.RIGID;
        body.type = solved ? BodyType.DYNAMIC : BodyType.KINEMATIC;
        body.flags = placing.flags | Bodies.CHARACTER | Bodies.LOCK_ROTATION;
        body.position.set(placing.position);
        body.rotation.set(rotation);
        body.layer = placing.layer;
        body.mask = placing.mask;
        body.mass = spec.mass;
        body.friction = solved ? RIGID_FRICTION : 0;
        int slot = lifecycle.add(body, null, Groups.NONE);
        table.add(slot, spec);
        return slot;
    }

    /** Null for a body that is no character. */
    public @Nullable CharacterType type(int body) {
        return bodies.is(body, Bodies.CHARACTER) ? table.spec(body).type : null;
    }

    public void remove(int body) {
        table.remove(body);
        lifecycle.remove(body);
    }

    public void listen(int body, @Nullable Predicate<MoverContact> listener) {
        obstacleFilter.listen(bodies.ids.get(body), listener);
    }

    /** The first half of a tick, in the order that they were added. */
    public void update() {
        trace.open();
        riders.clear();
        turns.clear();
        presses.clear();
        if (table.members.size() == 0) {
            return;
        }
        for (int i = 0; i < table.members.size(); i++) {
            if (bodies.is(table.members.get(i), Bodies.PRESENT)) {
                turns.add(bodies.order(table.members.get(i)), table.members.get(i));
            }
        }
        turns.sort();
        mover.beginTick();
        for (int i = 0; i < turns.size(); i++) {
            long mark = watch.mark();
            run(turns.value(i), true);
            watch.charge(turns.value(i), mark);
            if (character.spec.type == CharacterType.MOVER && mover.standsOnDynamic()) {
                riders.add(character);
            }
        }
        mover.endTick();
    }

    /** To be called once the solver's contacts have been found. */
    public void releaseGrounds() {
        riders.releaseGrounds();
    }

    /** The second half of a tick, once the solver has moved the dynamic bodies. */
    public void settle() {
        mover.settle();
        for (int i = 0; i < riders.size(); i++) {
            load(riders.get(i));
            if (riders.follow(i, character)) {
                table.store(character);
            }
        }
        for (int i = 0; i < turns.size(); i++) {
            int body = turns.value(i);
            if (bodies.type(body) == Bodies.DYNAMIC && !motion.isAsleep(body)) {
                load(body);
                rigid.sense();
                table.store(character);
            }
        }
        trace.close();
    }

    /** Runs one tick of a mover or an axis character alone, and pushes nothing. */
    public void advance(int body) {
        trace.open();
        run(body, false);
        trace.close();
    }

    /** Finds the ground of one that has just been put somewhere. */
    public void sense(int body) {
        load(body);
        switch (character.spec.type) {
            case MOVER -> mover.sense();
            case RIGID -> rigid.sense();
            case AXIS -> axis.sense();
        }
        table.store(character);
    }

    /** Finds the ground of those in the air, after scenery has arrived between ticks. */
    public void senseAll() {
        for (int i = 0; i < table.members.size(); i++) {
            if (table.ground(table.members.get(i)) == Ground.AIR) {
                sense(table.members.get(i));
            }
        }
    }

    /** Gives a mover or an axis character a velocity, in the air or along its ground. */
    public void launch(int body, V3 velocity) {
        load(body);
        knockBack.set(character, velocity);
        table.store(character);
    }

    /** Gives a mover or an axis character an impulse, in newton seconds. */
    public void knock(int body, V3 impulse) {
        load(body);
        knockBack.add(character, shift.set(impulse).scale(1 / character.spec.mass));
        table.store(character);
    }

    /** Says whether there was room. */
    public boolean resize(int body, double wanted) {
        load(body);
        double height = character.spec.fit(wanted);
        double growth = height - character.height;
        int blocker = Bodies.NONE;
        if (growth > 0) {
            blocker = character.spec.type == CharacterType.AXIS
                    ? axis.blockerOfGrowth(growth)
                    : mover.blockerOfGrowth(growth);
        }
        trace.open();
        if (trace.on && blocker != Bodies.NONE) {
            trace.decide(
                    "no-room", blocker, "%s leaves no room to be %s high", trace.name(blocker), Trace.metres(height));
        }
        if (blocker == Bodies.NONE && growth != 0) {
            character.height = height;
            table.store(character);
            reshape(body);
        }
        return blocker == Bodies.NONE;
    }

    /** Moves it as any body is moved, but upright, and finds its new ground. Returns the share of the way that it went. */
    public double move(int body, V3 target, @Nullable Q4 facing, boolean teleport, boolean sweep) {
        CharacterSpec spec = table.spec(body);
        boolean shifts = bodies.position(body, shift).distanceSquared(target) > 0;
        double share = moves.move(body, target, facing == null ? null : spec.upright(facing), teleport, sweep);
        if (facing != null && spec.type == CharacterType.AXIS) {
            reshape(body);
        }
        if (shifts) {
            sense(body);
        }
        return share;
    }

    public void restore(int body, double[] saved) {
        double height = table.height(body);
        table.restore(body, saved);
        moves.move(body, shift.load(saved, 0), rotation.load(saved, 3), true, false);
        if (height != table.height(body) || table.spec(body).type == CharacterType.AXIS) {
            reshape(body);
        }
        if (bodies.type(body) == Bodies.DYNAMIC) {
            motion.setVelocity(body, 0, table.velocity(body, shift));
        }
    }

    private void run(int body, boolean acts) {
        load(body);
        switch (character.spec.type) {
            case MOVER -> {
                if (acts) {
                    contactFilters.judgeAround(
                            body, (character.velocity.length() + character.walk.length()) * settings.tickLength());
                }
                mover.update(acts, shift);
                moves.walk(body, character.position, character.rotation, acts ? shift : shift.zero());
                if (acts && mover.keptUp(shift)) {
                    motion.markDirty(body, Motion.UNSWEPT);
                }
                if (acts) {
                    mover.shareContact();
                }
            }
            case AXIS -> {
                axis.update(shift);
                if (acts) {
                    pairs.approaches.note(body, shift);
                }
                moves.walk(body, character.position, character.rotation, shift.zero());
            }
            case RIGID -> rigid.drive();
        }
        table.store(character);
    }

    private void reshape(int body) {
        bodies.setShape(body, table.spec(body).shape(table.height(body), bodies.rotation(body, rotation)));
        pairs.expire(body);
        motion.markDirty(body, Motion.SEARCH | Motion.DISTURBED);
        motion.wake(body);
    }

    private void load(int body) {
        table.load(body, character);
        obstacleFilter.begin(body);
        trace.begin(body);
    }
}
