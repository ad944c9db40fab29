package dev.plumbline.editor.run;

import dev.plumbline.debug.GameTicks;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.history.Breakpoints;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How playback moves the cursor.
 *
 * @param speed simulated seconds for each real one
 * @param breakpoints those that are enabled
 */
record Clock(
        boolean playing,
        double speed,
        boolean backwards,
        DebugState.@Nullable Range loop,
        List<Condition> breakpoints) {
    static final Clock PAUSED = new Clock(false, 1, false, null, List.of());

    Clock paused() {
        return new Clock(false, speed, backwards, loop, breakpoints);
    }

    /** A loop of one tick lacks its other end, and would hold playback still, so it does not count. */
    boolean loops() {
        return loop != null && loop.from() != loop.to();
    }

    /** The tick to play after this one, which may be outside the run. */
    int after(int tick, Run run) {
        int next = tick + (backwards ? -1 : 1);
        if (loop == null || !loops()) {
            return next;
        }
        int from = Math.max(loop.from(), run.firstTick());
        int to = Math.min(loop.to(), run.endTick());
        return next >= from && next <= to ? next : backwards ? to : from;
    }

    /** Why playback stops at a tick, if a breakpoint begins to hold there. It is the same tick either way. */
    DebugState.@Nullable Stop stopAt(int tick, Run run) {
        if (breakpoints.isEmpty()) {
            return null;
        }
        GameTicks ticks = run.gameTicks();
        // The first tick that is run again follows the one that the game went back to.
        int before = ticks.isDiscarded(tick - 1) && !ticks.isDiscarded(tick)
                ? ticks.finalVersion(ticks.gameTick(tick) - 1).orElse(-1)
                : tick - 1;
        Condition condition = Breakpoints.firstThatBegins(
                breakpoints, run.scene(), run.frameAt(tick), () -> run.has(before) ? run.frameAt(before) : null);
        return condition == null ? null : stop(condition, tick, run);
    }

    /** Its ids are those that the condition's patterns stand for, and those that it names and the tick has. */
    static DebugState.Stop stop(Condition condition, int tick, Run run) {
        Frame frame = run.frameAt(tick);
        String readings = condition.readings(run.scene(), frame).stream()
                .filter(reading -> !reading.equals(condition + " is true"))
                .collect(Collectors.joining("; "));
        Scene scene = run.sceneAt(tick);
        Set<String> ids = new LinkedHashSet<>(condition.matches(run.scene(), frame));
        condition.ids().stream().filter(id -> scene.find(id) != null).forEach(ids::add);
        return new DebugState.Stop(tick, "Stopped by " + condition + (readings.isEmpty() ? "" : ": " + readings), ids);
    }
}
