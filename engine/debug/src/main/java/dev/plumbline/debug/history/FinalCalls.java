package dev.plumbline.debug.history;

import dev.plumbline.debug.GameTicks;
import dev.plumbline.debug.recording.Aside;
import dev.plumbline.debug.recording.CallList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The calls of a rollback game as if it had never guessed wrong. A restore undoes every call since its snapshot. That was
 * taken between two steps, so a tick that is run again has the calls of its earlier version up to the last snapshot there,
 * and then those since the restore.
 */
final class FinalCalls {
    /** Some calls that came before the step of a tick of the recording. */
    record Part(int tick, CallList calls) {}

    private FinalCalls() {}

    /**
     * The calls before each final tick in turn, from the one after tick 0. Null if the game's ticks do not follow one another,
     * as when it has loaded a world that the recording never saw.
     */
    static @Nullable List<List<Part>> of(GameTicks ticks, IntFunction<CallList> calls, int lastTick) {
        List<List<Part>> finals = new ArrayList<>();
        for (int tick = 1; tick <= lastTick; tick++) {
            CallList all = calls.apply(tick);
            long place = (long) ticks.gameTick(tick) - ticks.gameTick(0) - 1;
            int restore = last(all, Aside.Kind.ROLLBACK, all.asides().size());
            if (place < 0 || place > finals.size() || (place < finals.size() && restore < 0)) {
                return null;
            }
            List<Part> parts = new ArrayList<>();
            if (place < finals.size()) {
                parts.addAll(throughSnapshot(finals.get((int) place)));
                finals.subList((int) place, finals.size()).clear();
            } else if (restore >= 0) {
                // No step was undone. Unless the snapshot is of this very tick, the restore stays among the calls.
                int snapshot = last(all, Aside.Kind.SNAPSHOT, restore);
                if (snapshot < 0) {
                    restore = -1;
                } else {
                    parts.add(new Part(tick, through(all, snapshot)));
                }
            }
            parts.add(new Part(tick, restore < 0 ? all : after(all, restore)));
            finals.add(parts);
        }
        return finals;
    }

    private static List<Part> throughSnapshot(List<Part> parts) {
        for (int i = parts.size() - 1; i >= 0; i--) {
            Part part = parts.get(i);
            int snapshot =
                    last(part.calls, Aside.Kind.SNAPSHOT, part.calls.asides().size());
            if (snapshot >= 0) {
                List<Part> kept = new ArrayList<>(parts.subList(0, i));
                kept.add(new Part(part.tick, through(part.calls, snapshot)));
                return kept;
            }
        }
        return List.of();
    }

    /** The place of the last aside of a kind that comes before a place, or -1. */
    private static int last(CallList calls, Aside.Kind kind, int before) {
        int place = before - 1;
        while (place >= 0 && calls.asides().get(place).kind() != kind) {
            place--;
        }
        return place;
    }

    private static CallList through(CallList calls, int aside) {
        return new CallList(
                calls.actions().subList(0, calls.asides().get(aside).calls()),
                calls.joints(),
                calls.asides().subList(0, aside + 1));
    }

    private static CallList after(CallList calls, int aside) {
        int skipped = calls.asides().get(aside).calls();
        return new CallList(
                calls.actions().subList(skipped, calls.actions().size()),
                calls.joints(),
                calls.asides().stream()
                        .skip(aside + 1L)
                        .map(each -> new Aside(each.calls() - skipped, each.kind(), each.words(), each.number()))
                        .toList());
    }
}
