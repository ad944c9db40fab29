package dev.plumbline.debug;

import dev.plumbline.debug.history.FrameComparison;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Words;
import java.util.Optional;

/**
 * The first thing that differs between two runs. Numbers are compared exactly.
 *
 * @param id the body, character, group, query or joint; for an event, the first of its pair
 * @param field what differs, by its key in {@code run --json}, or {@code present} if only one run has the thing
 * @param first its value in the first run, as JSON or in a few words
 * @param second its value in the second
 */
public record Difference(int tick, String id, String field, String first, String second) {
    /** Looks through the ticks that both runs have, up to the last. It passes over their {@link Run#gaps}. */
    public static Optional<Difference> between(Run a, Run b, int lastTick) {
        int end = Math.min(lastTick, Math.min(a.endTick(), b.endTick()));
        for (int tick = Math.max(a.firstTick(), b.firstTick()); tick <= end; tick++) {
            Run.requireNoInterrupt();
            if (!a.has(tick) || !b.has(tick)) {
                tick = Math.max(a.tickFrom(tick), b.tickFrom(tick)) - 1;
                continue;
            }
            Optional<Difference> found = between(a.scene(), a.frameAt(tick), b.scene(), b.frameAt(tick));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /**
     * Compares what happens at one tick. Static bodies that both runs leave as their documents have them are not looked
     * at, so after a wall is moved, runs differ from when that first matters.
     */
    public static Optional<Difference> between(Scene sceneA, Frame a, Scene sceneB, Frame b) {
        return FrameComparison.first(sceneA, a, sceneB, b);
    }

    /** Compares what {@link #between} leaves out: which static bodies there are, where, and of what shape. */
    public static Optional<Difference> inScenery(Scene sceneA, Frame a, Scene sceneB, Frame b) {
        return FrameComparison.inScenery(sceneA, a, sceneB, b);
    }

    /** A sentence for people. */
    public String text() {
        return "At tick " + tick + ", " + Words.name(id) + " differs in " + field + ": " + first + " against " + second;
    }
}
