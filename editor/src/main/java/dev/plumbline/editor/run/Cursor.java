package dev.plumbline.editor.run;

import dev.plumbline.debug.GameTicks;
import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.DebugState;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The tick that is wanted, and how seeking and playing move it. Times are those of {@link System#nanoTime}. */
final class Cursor {
    /** Playback that has fallen further behind the clock than this slows down rather than jumps. */
    private static final long CATCH_UP_NANOS = 100_000_000;

    private final Consumer<DebugState.@Nullable Stop> stopped;
    private Clock clock = Clock.PAUSED;
    private int tick;
    private boolean finalOnly;
    /** When the next tick is to be played. */
    private long due;

    /** @param stopped is told when playback meets a breakpoint, or with null an end of the run */
    Cursor(Consumer<DebugState.@Nullable Stop> stopped) {
        this.stopped = stopped;
    }

    /** It may be beyond what has been simulated. */
    int tick() {
        return tick;
    }

    Clock clock() {
        return clock;
    }

    void setClock(Clock next, long now) {
        clock = next;
        due = now;
    }

    /** Whether it passes over the ticks that a game's rollbacks have discarded. */
    void setFinalOnly(boolean on) {
        finalOnly = on;
    }

    void pause() {
        clock = clock.paused();
    }

    /** A step into a gap goes across it, and any other seek to its nearer side, so that a drag does not flicker. */
    void seek(int wanted, Run run) {
        int within = Math.max(run.firstTick(), Math.min(wanted, run.endTick()));
        int before = nearest(within, -1, run);
        int after = nearest(within, 1, run);
        boolean forwards = Math.abs(within - tick) == 1 ? within > tick : after - within < within - before;
        tick = forwards || before < run.firstTick() ? after : before;
    }

    /** The first tick that the cursor may rest on, from one onwards in a direction. It may be outside the run. */
    private int nearest(int from, int direction, Run run) {
        GameTicks ticks = finalOnly ? run.gameTicks() : null;
        int found = direction < 0 ? run.tickUpTo(from) : run.tickFrom(from);
        while (ticks != null && ticks.isDiscarded(found)) {
            found = direction < 0 ? run.tickUpTo(found - 1) : run.tickFrom(found + 1);
        }
        return found;
    }

    /** A paused cursor at the end of a run stays at its end when the run grows. */
    void followEnd(int oldEnd, Run run) {
        if (tick == oldEnd && !clock.playing()) {
            tick = run.lastTick();
        }
    }

    /** How long until the next tick is to be played: at most 0 if it is due, and the largest long while paused. */
    long nanosUntilDue(long now) {
        return clock.playing() ? due - now : Long.MAX_VALUE;
    }

    /** How many ticks are due. They count as played from then on, so those that there is no time for are not owed. */
    long takeDueTicks(long now, double tickRate) {
        long period = Math.max(1, (long) (1e9 / (tickRate * clock.speed())));
        long late = Math.min(now - due, CATCH_UP_NANOS);
        long ticks = 1 + late / period;
        due = now - late + ticks * period;
        return ticks;
    }

    /**
     * Plays one tick, and says whether playback can go straight on.
     *
     * @param growing whether to wait at the end of the run for more ticks
     * @param simulate adds one tick to the run
     */
    boolean advance(Run run, boolean growing, Runnable simulate) {
        int wanted = clock.after(tick, run);
        int next = nearest(wanted, clock.backwards() ? -1 : 1, run);
        if (next < run.firstTick() || next > run.endTick()) {
            if (clock.backwards() || !growing) {
                stop(null);
            }
            return false;
        }
        tick = next;
        if (next > run.lastTick() + 1) {
            // A loop has begun beyond the run, which is now a long seek.
            return false;
        } else if (next > run.lastTick()) {
            simulate.run();
        }
        DebugState.Stop stop = clock.stopAt(next, run);
        if (stop != null) {
            stop(stop);
        }
        return stop == null;
    }

    private void stop(DebugState.@Nullable Stop why) {
        pause();
        stopped.accept(why);
    }
}
