package dev.plumbline.debug;

import dev.plumbline.debug.recording.GameState;
import dev.plumbline.debug.recording.TickGaps;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneQuery;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Ticks that can be looked at in any order. For one thread at a time. */
public abstract sealed class Run permits Timeline, Recording {

    /** What a run may be able to do. Ask {@link #can}, and not which kind of run it is. */
    public enum Ability {
        /** It is simulated from its scene, so the scene can be changed and run again. */
        EDIT,
        /** Live input can be added to it. */
        TAKE_INPUT,
        /** It may gain ticks. */
        GROW,
        /** Whatever makes its ticks can be made to wait. Otherwise they come unasked, through {@link #refresh}. */
        PAUSE,
        /** Its source has no mark for its end, so {@link #refresh} may find ticks even after it has ceased to grow. */
        GROW_AGAIN
    }

    Run() {}

    /** Whether it can do this now. A run stops growing when its source ends. */
    public abstract boolean can(Ability ability);

    /** Whether a game made it from code. Otherwise it is the run of {@link #scene}. */
    public boolean isOfGame() {
        return false;
    }

    /** What is wrong with its source, with the source's name. Empty if nothing is. */
    public String warning() {
        return "";
    }

    /** What was passed over in its source, each with the source's name. Unlike a {@link #warning}, these cost no ticks. */
    public List<String> remarks() {
        return List.of();
    }

    /** Takes in the ticks that have come unasked, and says whether there were any. The scene may grow too. */
    public boolean refresh() throws SceneException {
        return false;
    }

    /** The document that the frames refer to. */
    public abstract Scene scene();

    /**
     * The scene as it is at a tick: with the settings, matrix, joints, fields of bodies and characters, and queries that the
     * run has come to. Poses and velocities stay those of the start, and removed bodies stay listed: the frame has those.
     */
    public final Scene sceneAt(int tick) {
        return frameAt(tick).applyTo(scene());
    }

    /** The first tick that it has. */
    public abstract int firstTick();

    /** The furthest tick that it has reached so far. */
    public abstract int lastTick();

    /** The furthest tick that may be asked for. */
    public abstract int endTick();

    /** The ticks between its first and its last that it does not have, in order. */
    public List<TickGap> gaps() {
        return List.of();
    }

    /** The first gap that takes in any tick from one through another. */
    public final Optional<TickGap> gapIn(int from, int until) {
        return TickGaps.firstIn(gaps(), from, until);
    }

    /** Whether a tick may be asked for: it is within the run, and in no gap. */
    public final boolean has(int tick) {
        return tick >= firstTick() && tick <= endTick() && gapIn(tick, tick).isEmpty();
    }

    /** The tick itself, or if it is in a gap the first after that. */
    public final int tickFrom(int tick) {
        return gapIn(tick, tick).map(gap -> gap.until() + 1).orElse(tick);
    }

    /** The tick itself, or if it is in a gap the last before that. */
    public final int tickUpTo(int tick) {
        return gapIn(tick, tick).map(gap -> gap.from() - 1).orElse(tick);
    }

    /**
     * What a tick looks like.
     *
     * @throws IllegalArgumentException unless the run {@link #has} it
     */
    public abstract Frame frameAt(int tick);

    /** The game's own numbers for the ticks so far, and which of them its rollbacks have discarded. */
    public GameTicks gameTicks() {
        return GameTicks.plain(firstTick(), endTick());
    }

    /** The game's number of the last tick that it had confirmed, or of its last tick if it never confirmed any. */
    public final int confirmedTick() {
        int last = gameTicks().last();
        return isOfGame() ? Math.min(last, frameAt(lastTick()).confirmedTick().orElse(last)) : last;
    }

    /** Asks a query of the world as it was at the end of a tick. The query need not be among the scene's. */
    public abstract Frame.QueryResult ask(int tick, SceneQuery query);

    /** What was done to the world before a tick's step, in order: a scene's actions and input, or a game's calls. */
    public abstract List<Action.Effect> actionsAt(int tick);

    /**
     * A scene that starts as a tick ends. Tick 0 of a game that was recorded from before its first step gives one that repeats
     * the game bit for bit, as long as no callback decides. At any other tick the solver starts cold and springs rest where
     * they are, so its run is near to the original. It holds all of a game's later calls, or a scene's next ten seconds.
     * Tick 0 of a trace is the scene of its first line, and tick 0 of a scene's run is that scene with all its input.
     */
    public final Scene extractScene(int tick) {
        return extract(tick, omission -> {}, false);
    }

    /**
     * The same, and it gives {@code omissions} a sentence for each kind of thing that the scene could not carry. A scene that
     * should repeat its game is run, and there is a sentence if it does not.
     */
    public final Scene extractScene(int tick, Consumer<String> omissions) {
        return extract(tick, omissions, true);
    }

    Scene extract(int tick, Consumer<String> omissions, boolean proving) {
        return new Extraction(this, tick, omissions).scene(proving);
    }

    /** Null unless a game made the run. */
    @Nullable
    GameState game(int tick) {
        return null;
    }

    /** False if it comes from a release that kept only some of a game's calls. */
    boolean hasEveryCall() {
        return true;
    }

    /** The scene before the run added anything to it. */
    Scene firstScene() {
        return scene();
    }

    Scene sceneWithInput() {
        return scene();
    }

    final void requireTick(int tick) {
        if (tick < firstTick() || tick > endTick()) {
            throw new IllegalArgumentException(
                    "tick must be from " + firstTick() + " to " + endTick() + ", but is " + tick);
        }
        gapIn(tick, tick).ifPresent(gap -> {
            throw new IllegalArgumentException("the run has no tick " + tick + ": " + gap.text());
        });
    }
}
