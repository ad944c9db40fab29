package dev.plumbline.debug;

import dev.plumbline.debug.history.Checkpoints;
import dev.plumbline.debug.history.EditImpact;
import dev.plumbline.debug.history.InputLog;
import dev.plumbline.debug.history.RecentFrames;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Checkpoint;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.run.Schedule;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The run of a scene, simulated as far as it is asked for. A run is a pure function of the scene, so it keeps only a
 * checkpoint every few ticks, and seeks by restoring the one before and stepping on from there.
 */
public final class Timeline extends Run {
    private static final long DEFAULT_BUDGET = 480L << 20;

    /** A seek backwards by no more than this is taken for playing backwards, which will want the ticks before too. */
    private static final int REVERSE_STRIDE = 16;

    private final Checkpoints checkpoints;
    private final RecentFrames frames = new RecentFrames();
    private Scene scene;
    private InputLog input = InputLog.EMPTY;
    private @Nullable Schedule schedule;
    private @Nullable Simulation simulation;
    private int threads = 1;
    /** An edit has changed the simulation's past, so it must be restored before it is used. */
    private boolean stale;

    private int lastTick;
    private int lastAsked;

    /** A timeline whose history may take 480 MB, or a quarter of the heap if that is less. */
    public Timeline(Scene scene) {
        this(scene, Math.min(DEFAULT_BUDGET, Runtime.getRuntime().maxMemory() / 4));
    }

    /** Past its budget, history thins out and seeks slow down. No tick is lost. */
    public Timeline(Scene scene, long budgetBytes) {
        this(scene, new Checkpoints(budgetBytes));
    }

    private Timeline(Scene scene, Checkpoints checkpoints) {
        this.scene = scene;
        this.checkpoints = checkpoints;
    }

    /**
     * The same run, which later edits of this one leave alone. They share the history so far, so it is cheap. It keeps
     * running the behaviours that made that history, whatever is installed later.
     */
    public Timeline copy() {
        Timeline copy = new Timeline(scene, checkpoints.copy());
        copy.input = input;
        copy.lastTick = lastTick;
        return copy;
    }

    /** A timeline can do everything. */
    @Override
    public boolean can(Ability ability) {
        // It has no source from which ticks could come unasked.
        return ability != Ability.GROW_AGAIN;
    }

    /** The scene as it was given, without {@link #input}. */
    @Override
    public Scene scene() {
        return scene;
    }

    /** Goes on with an edited scene. {@link #lastTick} falls back to the last tick whose frame the edit leaves alone. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut: equal scenes change nothing either.
    public void setScene(Scene edited) {
        Scene before = scene;
        if (before == edited) {
            return;
        }
        scene = edited;
        schedule = null;
        if (EditImpact.changesWorld(before, edited)) {
            simulation = null;
            forgetFrom(0);
            return;
        }
        if (EditImpact.changesQueries(before, edited)) {
            simulation = null;
            frames.forgetFrom(0);
            lastTick = 0;
        }
        boolean asks = Stream.concat(before.actions().stream(), edited.actions().stream())
                .anyMatch(action -> action.effect() instanceof Action.Ask);
        EditImpact.firstChangedTick(before.actions(), edited.actions()).ifPresent(tick -> {
            actionsChangedAt(tick);
            if (asks) {
                frames.forgetFrom(tick - 1);
                lastTick = Math.max(0, Math.min(lastTick, tick - 2));
            }
        });
    }

    /** Forgets the whole run and keeps the input, for when the code of a behaviour has changed. */
    public void restart() {
        simulation = null;
        forgetFrom(0);
    }

    /** The actions that came from live input, by rising tick. Within a tick they run after the scene's. */
    public List<Action> input() {
        return input;
    }

    /** Branches the run at a tick: these effects replace all input from that tick on. */
    public void addInput(int tick, List<Action.Effect> effects) {
        if (tick < 1) {
            throw new IllegalArgumentException("tick must be at least 1, but is " + tick);
        }
        setInput(input.branched(tick, effects));
    }

    /** Replaces all input. The ticks before the first difference are kept. */
    public void setInput(List<Action> actions) {
        InputLog before = input;
        input = InputLog.of(actions);
        before.firstChangedTick(input).ifPresent(this::actionsChangedAt);
    }

    public void clearInput() {
        setInput(List.of());
    }

    @Override
    public int firstTick() {
        return 0;
    }

    @Override
    public int lastTick() {
        return lastTick;
    }

    /** A scene runs for as long as it is asked to. */
    @Override
    public int endTick() {
        return Integer.MAX_VALUE - 1;
    }

    @Override
    public Frame frameAt(int tick) {
        requireTick(tick);
        Frame frame = frames.find(tick);
        if (frame == null) {
            boolean reversing = tick < lastAsked && lastAsked - tick <= REVERSE_STRIDE;
            frame = frameOf(seek(tick, reversing));
            frames.add(frame);
        }
        lastAsked = tick;
        lastTick = Math.max(lastTick, tick);
        return frame;
    }

    @Override
    public Frame.QueryResult ask(int tick, SceneQuery query) {
        requireTick(tick);
        return seek(tick, false).ask(query);
    }

    @Override
    public List<Action.Effect> actionsAt(int tick) {
        requireTick(tick);
        if (schedule == null) {
            schedule = new Schedule(scene.actions());
        }
        return Stream.concat(schedule.at(tick).stream(), input.at(tick).stream())
                .toList();
    }

    @Override
    Scene sceneWithInput() {
        return scene.withActions(
                Stream.concat(scene.actions().stream(), input.stream()).toList());
    }

    /** About how much memory the checkpoints hold. */
    public long historyBytes() {
        return checkpoints.bytes();
    }

    /** How many ticks lie between checkpoints. A seek to a past tick takes fewer steps than this. */
    public int checkpointSpacing() {
        return checkpoints.spacing();
    }

    /** How many threads simulate, which changes no result. */
    public void setThreads(int count) {
        simulation().world().setThreads(count);
        threads = count;
    }

    private Simulation seek(int tick, boolean keepFrames) {
        Simulation running = simulation();
        Checkpoint nearest = checkpoints.atOrBefore(tick);
        if (stale || running.tick() > tick || running.tick() < nearest.tick()) {
            running.restore(nearest);
        }
        // A step that throws leaves the world halfway.
        stale = true;
        while (running.tick() < tick) {
            if (keepFrames && tick - running.tick() <= RecentFrames.MOST / 2) {
                frames.add(frameOf(running));
            }
            giveNextActions(running);
            running.step();
            if (checkpoints.wants(running.tick())) {
                checkpoints.add(running.checkpoint());
            }
        }
        stale = false;
        return running;
    }

    /** A frame has the answers to the coming tick's ask actions. */
    private Frame frameOf(Simulation running) {
        giveNextActions(running);
        return running.frame();
    }

    /** It is given one tick's actions at a time, so that new input costs nothing for the input before it. */
    private void giveNextActions(Simulation running) {
        int next = Math.min(running.tick() + 1, endTick());
        running.replaceActions(
                actionsAt(next).stream().map(effect -> Action.at(next, effect)).toList());
    }

    private Simulation simulation() {
        if (simulation == null) {
            Simulation fresh = Simulation.of(scene);
            fresh.world().setThreads(threads);
            fresh.traceCharacters(true);
            // A history holds the behaviours' code too, which may no longer be the code that is installed.
            stale = !checkpoints.wants(0);
            if (!stale) {
                checkpoints.add(fresh.checkpoint());
            }
            simulation = fresh;
        }
        return simulation;
    }

    private void actionsChangedAt(int tick) {
        forgetFrom(tick);
        stale |= simulation != null && simulation.tick() >= tick;
    }

    private void forgetFrom(int tick) {
        checkpoints.forgetFrom(tick);
        frames.forgetFrom(tick);
        lastTick = Math.max(0, Math.min(lastTick, tick - 1));
    }
}
