package dev.plumbline.debug;

import dev.plumbline.debug.history.FrameComparison;
import dev.plumbline.debug.history.PeerFrames;
import dev.plumbline.debug.history.TickOffset;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Words;
import dev.plumbline.scene.work.WorkerThread;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;

/**
 * The first thing that differs between two runs. Numbers are compared exactly.
 *
 * @param id the body, character, group, query or joint; for an event, the first of its pair
 * @param field what differs, by its key in {@code run --json}, or {@code present} if only one run has the thing
 * @param first its value in the first run, as JSON or in a few words
 * @param second its value in the second
 */
public record Difference(int tick, String id, String field, String first, String second) {
    /**
     * Looks through the ticks that both runs have, up to the last. It passes over their {@link Run#gaps}. Ticks are the
     * {@linkplain Run#gameTicks game's own}, here and in the answer: it compares the final version of each, as far as both
     * games had {@linkplain Run#confirmedTick confirmed} them. A scene's tick 0 stands beside a game's first, whatever its number.
     */
    public static Optional<Difference> between(Run a, Run b, int lastTick) {
        return between(a, b, lastTick, share -> {});
    }

    /** The same, and tells the share of the ticks that it has compared, from 0 to 1. */
    public static Optional<Difference> between(Run a, Run b, int lastTick, DoubleConsumer progress) {
        int end = Math.min(lastTick, confirmed(a, b));
        PeerFrames peers = PeerFrames.areNeeded(a, b) ? new PeerFrames() : null;
        GameTicks ours = ticks(a, b);
        GameTicks theirs = ticks(b, a);
        long first = shared(ours, theirs, Integer.MIN_VALUE);
        for (long next = first; next <= end; next = shared(ours, theirs, next + 1)) {
            WorkerThread.stopIfInterrupted();
            progress.accept((next - first) / (end - first + 1.0));
            int tick = (int) next;
            Frame one = a.frameAt(ours.finalVersion(tick).orElseThrow());
            Frame other = b.frameAt(theirs.finalVersion(tick).orElseThrow());
            Optional<Difference> found = peers == null
                    ? between(a.scene(), one, b.scene(), other)
                    : peers.first(a.scene(), one, b.scene(), other, PeerFrames.shareQueries(a, b, tick));
            if (found.isPresent()) {
                return found.map(difference -> difference.at(tick));
            }
        }
        return Optional.empty();
    }

    /** Compares the static bodies at the first of the game's ticks that both runs have. Empty too if they share none. */
    public static Optional<Difference> inScenery(Run a, Run b) {
        long shared = shared(ticks(a, b), ticks(b, a), Integer.MIN_VALUE);
        if (shared > confirmed(a, b)) {
            return Optional.empty();
        }
        int tick = (int) shared;
        Frame one = a.frameAt(ticks(a, b).finalVersion(tick).orElseThrow());
        Frame other = b.frameAt(ticks(b, a).finalVersion(tick).orElseThrow());
        Optional<Difference> found = PeerFrames.areNeeded(a, b)
                ? new PeerFrames().inScenery(a.scene(), one, b.scene(), other)
                : inScenery(a.scene(), one, b.scene(), other);
        return found.map(difference -> difference.at(tick));
    }

    private static GameTicks ticks(Run run, Run beside) {
        return run.gameTicks().plus(TickOffset.of(run, beside));
    }

    /** The last of the game's ticks that both runs are sure of. */
    private static int confirmed(Run a, Run b) {
        return (int) Math.min(
                (long) a.confirmedTick() + TickOffset.of(a, b), (long) b.confirmedTick() + TickOffset.of(b, a));
    }

    /** The first of the game's ticks from this one on of which both have a final version, or the largest long. */
    private static long shared(GameTicks a, GameTicks b, long from) {
        for (long tick = from; tick <= Integer.MAX_VALUE; ) {
            OptionalInt ours = a.finalFrom((int) tick);
            OptionalInt theirs = b.finalFrom((int) tick);
            if (ours.isEmpty() || theirs.isEmpty()) {
                break;
            } else if (ours.equals(theirs)) {
                return ours.getAsInt();
            }
            tick = Math.max(ours.getAsInt(), theirs.getAsInt());
        }
        return Long.MAX_VALUE;
    }

    private Difference at(int gameTick) {
        return new Difference(gameTick, id, field, first, second);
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
