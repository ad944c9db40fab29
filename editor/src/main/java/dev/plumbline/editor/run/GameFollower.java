package dev.plumbline.editor.run;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.live.AttachedGame;
import dev.plumbline.debug.live.GameStatus;
import dev.plumbline.debug.live.GameStatus.State;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.RunStatus;
import dev.plumbline.scene.Condition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ties an attached game to the cursor. The game runs exactly while the cursor plays forwards at the newest tick, so
 * looking at the past holds it, and playing through the past up to the present lets it go on.
 */
final class GameFollower {
    /** How often a game that is moving is looked at. */
    private static final long LOOK_NANOS = 30_000_000;

    /** What it has to tell. It is called on the simulation's thread. */
    interface Listener {
        void changed(GameStatus status);

        /** The game has gone on by itself. */
        void started();

        /** The game has met a breakpoint, or with null has stopped unasked. */
        void stopped(DebugState.@Nullable Stop stop);
    }

    private final AttachedGame game;
    private final Run run;
    private final Cursor cursor;
    private final Listener listener;
    private GameStatus status = new GameStatus(State.RUNNING, -1, "");
    private @Nullable List<String> breakpoints;
    private long looked = System.nanoTime();
    private int stoppedAt = -1;

    /** Until the window has heard of a stop it may still ask to play, which would run the game on past its tick. */
    private boolean stopUnseen;

    /** What the game was last asked for, or has since said that it does. */
    private boolean running;

    GameFollower(AttachedGame game, Run run, Cursor cursor, Listener listener) {
        this.game = game;
        this.run = run;
        this.cursor = cursor;
        this.listener = listener;
        playOn();
    }

    AttachedGame game() {
        return game;
    }

    /** Whether the game moves the cursor, and not the window's clock. */
    boolean leads() {
        return running;
    }

    /** Tells the game what the cursor and its clock now want of it. */
    void steer() {
        if (status.state() == State.GONE) {
            return;
        }
        if (stopUnseen) {
            cursor.pause();
        }
        Clock clock = cursor.clock();
        List<String> wanted =
                clock.breakpoints().stream().map(Condition::toString).toList();
        if (!wanted.equals(breakpoints)) {
            breakpoints = wanted;
            game.setBreakpoints(clock.breakpoints());
        }
        boolean atPresent = cursor.tick() == run.lastTick();
        boolean toRun = clock.playing() && !clock.backwards() && !clock.loops() && atPresent;
        if (toRun && !running) {
            game.resume();
        } else if (!toRun && running) {
            game.pause();
        }
        running = toRun;
    }

    /** Has a game that is not running take the steps up to a tick. The cursor follows as they come. */
    void stepTo(int tick) {
        steer();
        if (!running && tick > run.lastTick()) {
            game.step(tick - run.lastTick());
        }
    }

    /** How long until the game should be looked at. A game at rest is left to the window's slower rounds. */
    long nanosUntilLook(long now) {
        boolean atRest = status.state() == State.GONE || (status.state() == State.PAUSED && game.isAnswer(status));
        return atRest ? Long.MAX_VALUE : looked + LOOK_NANOS - now;
    }

    /**
     * Takes in the game's news.
     *
     * @param news taken before the run was read on, so that the run has the ticks that led to it
     * @param oldEnd the run's last tick before that
     */
    void follow(GameStatus news, int oldEnd) {
        looked = System.nanoTime();
        if (running && cursor.tick() == oldEnd) {
            cursor.seek(run.lastTick(), run);
        }
        if (news.equals(status) || !game.isAnswer(news)) {
            return;
        }
        status = news;
        listener.changed(news);
        boolean atBreakpoint = news.state() == State.PAUSED && !news.reason().isEmpty() && stoppedAt != run.lastTick();
        if (atBreakpoint) {
            stoppedAt = run.lastTick();
            cursor.seek(stoppedAt, run);
            stop(Clock.stop(Condition.parse(news.reason()), stoppedAt, run));
        } else if (running && (news.state() == State.PAUSED || news.state() == State.GONE)) {
            stop(null);
        } else if (!running && news.state() == State.RUNNING) {
            playOn();
            listener.started();
        }
    }

    private void playOn() {
        running = true;
        cursor.seek(run.lastTick(), run);
        Clock clock = cursor.clock();
        cursor.setClock(new Clock(true, clock.speed(), false, null, clock.breakpoints()), looked);
    }

    private void stop(DebugState.@Nullable Stop why) {
        running = false;
        stopUnseen = true;
        cursor.pause();
        listener.stopped(why);
    }

    /** The window has paused, so any later wish to play is the user's. */
    void stopSeen() {
        stopUnseen = false;
    }

    /** The run's file is the window's own, and is meant to be unfinished, so its warning would only mislead. */
    RunStatus describe(RunStatus ofFile) {
        if (!ofFile.can(Run.Ability.GROW) && !ofFile.warning().isEmpty()) {
            game.detach();
            return ofFile;
        }
        return ofFile.withWarning(
                status.state() == State.GONE ? game.game().name() + " is gone: " + status.reason() + "." : "");
    }
}
