package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.contact.EventLog;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.core.internal.work.Workers;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * Bodies, joints and characters that are stepped through time. The same calls in the same order give the same bits on
 * every JVM, and after any snapshot and restore. One thread changes a world; between changes, any number may query it.
 */
public final class World extends WorldCharacters {
    private static final double DEFAULT_TICK_RATE = 60;

    static {
        Tap.openWith(world -> new WorldTap(world, world.physics));
    }

    private final Events events;
    private final TickProfile profile;
    private final QueryBatch batch = new QueryBatch();
    private final Journal journal = new Journal(this);

    /** A world of 60 ticks a second, with the Earth's gravity along -Y. */
    public World() {
        this(DEFAULT_TICK_RATE);
    }

    public World(double ticksPerSecond) {
        super(Require.between("ticksPerSecond", ticksPerSecond, 1e-9, 1e9));
        events = new Events(physics.events);
        profile = new TickProfile(this, physics.watch);
    }

    /** Runs one tick: paths, characters and dynamic bodies move, and then the events are found. */
    public void step() {
        checkUnlocked();
        if (gate != null) {
            gate.beforeStep();
        }
        if (watcher != null) {
            watcher.stepping();
        }
        physics.step();
        if (watcher != null) {
            watcher.stepped();
        }
        if (gate != null) {
            gate.afterStep();
        }
        physics.contactFilters.rethrow();
    }

    /**
     * Shares ticks and batches of queries among this many threads, the caller's included. No result depends on the count.
     * The others are daemon threads, which end when the world has been idle for a while.
     */
    public void setThreads(int count) {
        checkUnlocked();
        physics.workers.setThreads(threadCount(count), null);
    }

    /**
     * The same, on a game's own threads. Each task works for as long as work keeps coming, and half a millisecond more.
     * A tick never waits for a task to start.
     */
    public void setThreads(int count, Executor executor) {
        checkUnlocked();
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

    /** Where the game writes values, notes and drawings for a recording to keep. */
    public Journal journal() {
        return journal;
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
        checkUnlocked();
        physics.settings.setGravity(vector.set(Require.vector("gravity", gravity)));
        wakeAll();
        settingChanged("gravity");
    }

    public double sleepSpeed() {
        return physics.settings.sleepSpeed();
    }

    /** Bodies count as still while no point of them is as fast as this, in m/s. It is 0.05 by default, and wakes none. */
    public void setSleepSpeed(double speed) {
        checkUnlocked();
        physics.settings.setSleepSpeed(Require.notNegative("speed", speed));
        settingChanged("sleepSpeed");
    }

    public double bounceSpeed() {
        return physics.settings.bounceSpeed();
    }

    /** Slower impacts than this, in m/s, do not bounce, so that a bouncing body comes to rest. It is 1 by default. */
    public void setBounceSpeed(double speed) {
        checkUnlocked();
        physics.settings.setBounceSpeed(Require.notNegative("speed", speed));
        settingChanged("bounceSpeed");
    }

    /** Whether bodies that have been still for half a second fall asleep, as they do by default. */
    public void setSleep(boolean allowed) {
        checkUnlocked();
        physics.settings.setSleep(allowed);
        if (!allowed) {
            wakeAll();
        }
        settingChanged("sleep");
    }

    /** The swept moves that were blocked in the last tick, or once a move has been made since, towards the next. */
    public List<BlockedMove> blockedMoves() {
        return physics.log.blockedMoves();
    }

    /** What could not be done as asked, and why. It covers the same tick as {@link #blockedMoves}. */
    public List<String> warnings() {
        return physics.log.warnings();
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
        checkUnlocked();
        physics.groups.follow(slot(follow), Require.notNegative("radius", radius));
        physics.groups.stream();
        physics.characters.senseAll();
        if (watcher != null) {
            watcher.called(calls -> calls.streamed(follow, radius));
        }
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
        checkUnlocked();
        noteSaved();
        return new Snapshot(bodies.state.save(), physics.characters.trace.save(), listeners(), tick());
    }

    /** Becomes the world of a snapshot, which may be another's. The handles of that moment are valid here. */
    public void restore(Snapshot snapshot) {
        checkUnlocked();
        physics.restore(Require.given("snapshot", snapshot).image);
        physics.characters.trace.restore(snapshot.trace);
        adoptListeners(snapshot.listeners);
        if (watcher != null) {
            watcher.restored();
        }
    }

    /**
     * The whole world as bytes, for a saved game, a late join or a desync dump. Every later release loads them. They hold no
     * object of the game: {@link #load} lists the user data, contact filters and listeners that must be set again.
     *
     * @throws IllegalStateException if it has more than 1,048,576 bodies, joints or groups, or would take more than 1 GiB
     */
    public byte[] save() {
        checkUnlocked();
        noteSaved();
        return WorldBytes.save(this);
    }

    private void noteSaved() {
        if (watcher != null) {
            watcher.saved();
        }
    }

    /**
     * Becomes the world that was saved, with its tick rate. The handles of that moment are valid here. If this release saved
     * it, the run goes on bit for bit.
     *
     * @throws SavedWorldException if the bytes are damaged, past a limit or from a later release. Nothing has changed then.
     */
    public LoadReport load(byte[] bytes) throws SavedWorldException {
        checkUnlocked();
        return WorldBytes.load(this, Require.given("bytes", bytes));
    }

    /**
     * A hash of the whole state. Worlds with the same hash have, short of a collision, the same future. Its value holds
     * within one release.
     */
    public long hash() {
        checkUnlocked();
        return bodies.state.hash();
    }

    private Group addGroup(String name, boolean streamed) {
        checkUnlocked();
        if (physics.groups.find(Require.given("name", name)) != Groups.NONE) {
            throw Require.refusal("name", "that of no other group", name);
        }
        physics.groups.add(name, !streamed, streamed);
        if (watcher != null) {
            watcher.called(calls -> calls.loaded(name, !streamed));
        }

        return new Group(this, physics.groups, name);
    }

    private static int threadCount(int count) {
        if (count < 1 || count > Workers.MAX_THREADS) {
            throw Require.refusal("count", "from 1 to " + Workers.MAX_THREADS, count);
        }
        return count;
    }

    private void settingChanged(String key) {
        if (watcher != null) {
            watcher.called(calls -> calls.settingChanged(key));
        }
    }

    private void wakeAll() {
        for (int slot = 0; slot < bodies.table.size(); slot++) {
            physics.motion.wake(slot);
        }
    }
}
