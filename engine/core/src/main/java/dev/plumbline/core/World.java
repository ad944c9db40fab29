package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySpec;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.contact.EventLog;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.move.Route;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.core.internal.tap.Watcher;
import dev.plumbline.core.internal.work.Workers;
import dev.plumbline.core.internal.world.Physics;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Bodies, joints and characters that are stepped through time. The same calls in the same order give the same bits on
 * every JVM, and after any snapshot and restore. One thread changes a world; between changes, any number may query it.
 */
public final class World extends Space {
    private static final double DEFAULT_TICK_RATE = 60;

    static {
        Tap.openWith(world -> new WorldTap(world, world.physics));
    }

    private final Physics physics;
    private final Events events;
    private final TickProfile profile;
    private final QueryBatch batch = new QueryBatch();
    private final V3 vector = new V3();
    private final V3 point = new V3();
    private final Q4 turn = new Q4();

    /** A world of 60 ticks a second, with the Earth's gravity along -Y. */
    public World() {
        this(DEFAULT_TICK_RATE);
    }

    public World(double ticksPerSecond) {
        physics = new Physics(bodies, Require.between("ticksPerSecond", ticksPerSecond, 1e-9, 1e9));
        events = new Events(physics.events);
        profile = new TickProfile(this, physics.watch);
    }

    /** Runs one tick: paths, characters and dynamic bodies move, and then the events are found. */
    public void step() {
        if (watcher != null) {
            watcher.stepping();
        }
        physics.step();
        if (watcher != null) {
            watcher.stepped();
        }
    }

    /**
     * Shares ticks and batches of queries among this many threads, the caller's included. No result depends on the count.
     * The others are daemon threads, which end when the world has been idle for a while.
     */
    public void setThreads(int count) {
        physics.workers.setThreads(threadCount(count), null);
    }

    /**
     * The same, on a game's own threads. Each task works for as long as work keeps coming, and half a millisecond more.
     * A tick never waits for a task to start.
     */
    public void setThreads(int count, Executor executor) {
        physics.workers.setThreads(threadCount(count), Require.given("executor", executor));
    }

    /** Runs a task for each index up to the count on the world's threads, and waits. No task may change the world. */
    public void queryBatch(int count, QueryTask task) {
        if (count < 0) {
            throw Require.refusal("count", "at least 0", count);
        }
        batch.run(physics.workers, count, Require.given("task", task));
    }

    public TickProfile profile() {
        return profile;
    }

    /** How many ticks have run. */
    public long tick() {
        return physics.settings.tick();
    }

    public double tickRate() {
        return physics.settings.tickRate();
    }

    public Vec3 gravity() {
        return physics.settings.gravity(new V3()).toVec3();
    }

    /** Sets it in m/s², and wakes every body. */
    public void setGravity(Vec3 gravity) {
        physics.settings.setGravity(vector.set(Require.vector("gravity", gravity)));
        wakeAll();
    }

    /** Whether bodies that have been still for half a second fall asleep, as they do by default. */
    public void setSleep(boolean allowed) {
        physics.settings.setSleep(allowed);
        if (!allowed) {
            wakeAll();
        }
    }

    @Override
    public BodyId add(BodyDef def) {
        BodySpec spec = Require.given("def", def).spec;
        Route route = def.route();
        int group = spec.group == null ? Groups.NONE : groupRow(spec.group);
        BodyId body = identify(physics.lifecycle.add(spec, route, group), spec.name);
        if (watcher != null) {
            watcher.added(body);
        }
        return body;
    }

    /** Removes a body and its joints. What it touched wakes, and the next tick has its exits. */
    @Override
    public void remove(BodyId body) {
        if (isCharacter(body)) {
            physics.characters.remove(body.slot);
        } else {
            physics.lifecycle.remove(body.slot);
        }
        if (watcher != null) {
            watcher.removed(body);
        }
    }

    /** Whether it is in the world, as it is unless its group is unloaded. */
    public boolean isLoaded(BodyId body) {
        return bodies.is(slot(body), Bodies.PRESENT);
    }

    /** What happens when two bodies or characters meet, and why. It needs no tick, and they may be anywhere. */
    public PairRuling ruling(BodyId first, BodyId second) {
        int a = slot(first);
        int b = slot(second);
        if (a == b) {
            throw Require.refusal("second", "another body than the first", second);
        }
        return physics.filter.ruling(a, physics.characters.type(a), b, physics.characters.type(b));
    }

    /** A dynamic body that becomes another type stops. */
    public void setType(BodyId body, BodyType type) {
        if (Require.given("type", type) == BodyType.DYNAMIC
                && bodies.shape(slot(body)).hasMesh()) {
            throw Require.refusal("type", "static or kinematic for " + body + ", since a mesh has no mass", type);
        }
        physics.lifecycle.setType(plainSlot(body), Bodies.code(type));
        changed(body, Watcher.Property.TYPE);
    }

    /** Of a dynamic body's centre of mass, in m/s. A kinematic body has that of its last tick's moves, or its own. */
    public Vec3 velocity(BodyId body) {
        return velocity(slot(body), new V3()).toVec3();
    }

    V3 velocity(int slot, V3 out) {
        return walks(slot) ? physics.characters.table.velocity(slot, out) : physics.motion.velocity(slot, out);
    }

    /** Radians a second, about the world's axes. */
    public Vec3 angularVelocity(BodyId body) {
        return physics.motion.angularVelocity(slot(body), new V3()).toVec3();
    }

    /**
     * It does not move a kinematic body, but what touches that feels it, as on a conveyor. It throws a mover or an axis
     * character, which keeps it until it lands.
     */
    public void setVelocity(BodyId body, Vec3 velocity) {
        vector.set(Require.vector("velocity", velocity));
        if (walks(slot(body))) {
            physics.characters.launch(body.slot, vector);
        } else {
            physics.motion.setVelocity(body.slot, 0, vector);
        }
        changed(body, Watcher.Property.VELOCITY);
    }

    public void setAngularVelocity(BodyId body, Vec3 angularVelocity) {
        physics.motion.setVelocity(plainSlot(body), 3, vector.set(Require.vector("angularVelocity", angularVelocity)));
        changed(body, Watcher.Property.ANGULAR_VELOCITY);
    }

    /** In kilograms. It counts only while the body is dynamic. */
    public double mass(BodyId body) {
        return 1 / physics.materials.inverseMass(slot(body));
    }

    /** Gives a dynamic body an impulse at its centre of mass, in newton seconds. Other types take none. */
    public void applyImpulse(BodyId body, Vec3 impulse) {
        physics.impulses.apply(slot(body), vector.set(Require.vector("impulse", impulse)), null);
        if (watcher != null) {
            watcher.pushed(body, impulse, null);
        }
    }

    /** The same, at a world point. */
    public void applyImpulse(BodyId body, Vec3 impulse, Vec3 at) {
        point.set(Require.vector("at", at));
        physics.impulses.apply(slot(body), vector.set(Require.vector("impulse", impulse)), point);
        if (watcher != null) {
            watcher.pushed(body, impulse, at);
        }
    }

    public boolean isAsleep(BodyId body) {
        return physics.motion.isAsleep(slot(body));
    }

    public void wake(BodyId body) {
        physics.motion.wake(slot(body));
    }

    /** Moves a body, and says whether it got there. Queries see it at once, and the next tick has its effects. */
    public boolean move(BodyId body, double x, double y, double z, MoveKind kind) {
        Require.vector("position", x, y, z);
        return move(body, point.set(x, y, z), null, kind);
    }

    public boolean move(BodyId body, Vec3 position, MoveKind kind) {
        return move(body, point.set(Require.vector("position", position)), null, kind);
    }

    /** The same with a new rotation, which is applied unswept. */
    public boolean move(BodyId body, Vec3 position, Quat rotation, MoveKind kind) {
        point.set(Require.vector("position", position));
        return move(body, point, Require.rotation("rotation", rotation, turn), kind);
    }

    /** The swept moves that were blocked in the last tick, or once a move has been made since, towards the next. */
    public List<BlockedMove> blockedMoves() {
        return physics.log.blockedMoves();
    }

    /** What could not be done as asked, and why. It covers the same tick as {@link #blockedMoves}. */
    public List<String> warnings() {
        return physics.log.warnings();
    }

    /** Adds a character, which queries see at once. It is removed by its body. */
    public CharacterBody add(CharacterDef def) {
        int slot = physics.characters.add(Require.given("def", def).spec, def.placing);
        BodyId body = identify(slot, def.placing.name);
        physics.characters.sense(slot);
        if (watcher != null) {
            watcher.added(body);
        }
        return character(body);
    }

    /** All characters, in the order that they were added. */
    public List<CharacterBody> characters() {
        return physics.characters.table.ids().stream().map(this::character).toList();
    }

    public boolean isCharacter(BodyId body) {
        return bodies.is(slot(body), Bodies.CHARACTER);
    }

    /** The character that a body stands for. */
    public CharacterBody character(BodyId body) {
        if (!isCharacter(body)) {
            throw Require.refusal("body", "a character's", body);
        }
        return new CharacterBody(this, physics.characters, body);
    }

    /** Whether characters keep the casts and decisions of their last tick. It changes no result, and is off at first. */
    public void traceCharacters(boolean on) {
        physics.characters.trace.on = on;
    }

    public JointId add(JointDef def) {
        int a = slot(Require.given("def", def).a);
        int joint = physics.joints.add(def.spec, a, def.b == null ? Bodies.NONE : slot(def.b));
        physics.joints.names.set(joint, def.name);
        markJoinedDirty(joint);
        return new JointId(joint, physics.joints.order(joint), def.name);
    }

    public void remove(JointId joint) {
        markJoinedDirty(slot(joint));
        physics.joints.edges.remove(joint.slot);
    }

    public boolean contains(JointId joint) {
        return Require.given("joint", joint).slot < physics.joints.edges.table.size()
                && physics.joints.order(joint.slot) == joint.serial;
    }

    /** Drives a joint at degrees or metres a second, with at most this torque or force. No force switches it off. */
    public void setMotor(JointId joint, double speed, double maxForce) {
        JointType type = physics.joints.type(slot(joint));
        JointDef.checkMotor(type, speed, maxForce);
        physics.joints.setMotor(joint.slot, JointDef.toInternal(type, speed), maxForce);
        markJoinedDirty(joint.slot);
    }

    /** Adds an empty group, which is loaded. */
    public Group addGroup(String name) {
        return addGroup(name, false);
    }

    /** Adds an empty group, which is unloaded until {@link #stream} brings it in. */
    public Group addStreamedGroup(String name) {
        return addGroup(name, true);
    }

    public Group group(String name) {
        groupRow(name);
        return new Group(this, physics.groups, name);
    }

    /**
     * From now on, loads each streamed group whose bodies' bounds are within the radius of a body, and unloads it beyond
     * 1.25 times that. It ends when that body is removed.
     */
    public void stream(BodyId follow, double radius) {
        physics.groups.follow(slot(follow), Require.notNegative("radius", radius));
        physics.groups.stream();
        physics.characters.senseAll();
    }

    /** The last tick's events. A sleeping pair has no stay. */
    public Events events() {
        return events;
    }

    /** A stay for every pair that has had its enter and not yet its exit, asleep or not. Each call lists them anew. */
    public Events meetings() {
        return new Events(EventLog.ofMeetings(bodies, physics.pairs));
    }

    public Snapshot snapshot() {
        return new Snapshot(bodies.state.save(), physics.characters.trace.save(), tick());
    }

    /** Becomes the world of a snapshot, which may be another's. The handles of that moment are valid here. */
    public void restore(Snapshot snapshot) {
        physics.restore(Require.given("snapshot", snapshot).image);
        physics.characters.trace.restore(snapshot.trace);
        if (watcher != null) {
            watcher.restored();
        }
    }

    /**
     * A hash of the whole state. Worlds with the same hash have, short of a collision, the same future. Its value holds
     * within one release.
     */
    public long hash() {
        return bodies.state.hash();
    }

    @Override
    void filterChanged(int slot) {
        physics.motion.markDirty(slot, Motion.SEARCH | Motion.DISTURBED);
    }

    private boolean move(BodyId body, V3 position, @Nullable Q4 rotation, MoveKind kind) {
        int slot = slot(body);
        if (Require.given("kind", kind).sweeps() && bodies.shape(slot).hasMesh()) {
            throw Require.refusal("kind", "PLAIN or TELEPORT for " + body + ", since a mesh cannot be swept", kind);
        }
        if (physics.paths.hasPath(slot)) {
            throw new IllegalArgumentException("body must not have a path, but " + body + " follows one");
        }
        // A move may use its arguments as scratch.
        Vec3 target = watcher == null ? Vec3.ZERO : position.toVec3();
        Quat facing = watcher == null || rotation == null ? null : rotation.toQuat();
        double share = bodies.is(slot, Bodies.CHARACTER)
                ? physics.characters.move(slot, position, rotation, kind.teleports(), kind.sweeps())
                : physics.moves.move(slot, position, rotation, kind.teleports(), kind.sweeps());
        if (watcher != null) {
            watcher.moved(body, target, facing, kind);
        }
        return share == 1;
    }

    /** Whether it is a character that the solver does not move. */
    private boolean walks(int slot) {
        return bodies.is(slot, Bodies.CHARACTER) && bodies.type(slot) != Bodies.DYNAMIC;
    }

    private Group addGroup(String name, boolean streamed) {
        if (physics.groups.find(Require.given("name", name)) != Groups.NONE) {
            throw Require.refusal("name", "that of no other group", name);
        }
        physics.groups.add(name, !streamed, streamed);
        return new Group(this, physics.groups, name);
    }

    private static int threadCount(int count) {
        if (count < 1 || count > Workers.MAX_THREADS) {
            throw Require.refusal("count", "from 1 to " + Workers.MAX_THREADS, count);
        }
        return count;
    }

    private int groupRow(String name) {
        int row = physics.groups.find(Require.given("group", name));
        if (row == Groups.NONE) {
            throw Require.refusal("group", "one that has been added", name);
        }
        return row;
    }

    private int plainSlot(BodyId body) {
        if (bodies.is(slot(body), Bodies.CHARACTER)) {
            throw Require.refusal("body", "no character's", body);
        }
        return body.slot;
    }

    private int slot(JointId joint) {
        if (!contains(joint)) {
            throw new IllegalArgumentException("joint is stale: " + joint + " was removed, or was never added here");
        }
        return joint.slot;
    }

    private void markJoinedDirty(int joint) {
        int a = physics.joints.edges.a(joint);
        filterChanged(a);
        physics.motion.wake(a);
        physics.joints.wakeJoined(a, physics.motion);
        if (watcher != null) {
            watcher.rulesChanged();
        }
    }

    private void wakeAll() {
        for (int slot = 0; slot < bodies.table.size(); slot++) {
            physics.motion.wake(slot);
        }
    }
}
