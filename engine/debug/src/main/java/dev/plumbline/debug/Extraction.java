package dev.plumbline.debug;

import dev.plumbline.debug.history.Excerpt;
import dev.plumbline.debug.history.GameCalls;
import dev.plumbline.debug.history.Replay;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Words;
import dev.plumbline.scene.work.WorkerThread;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes a scene out of a run: a {@link Replay} where the run holds all that its game did, and otherwise an {@link Excerpt}. */
final class Extraction {
    /** How much of a scene's or a trace's future is taken along. */
    private static final double SECONDS = 10;

    private static final int MOST_TICKS = 10_000;

    private final Run run;
    private final int tick;
    private final Consumer<String> omissions;

    Extraction(Run run, int tick, Consumer<String> omissions) {
        run.requireTick(tick);
        this.run = run;
        this.tick = tick;
        this.omissions = omissions;
    }

    /** @param checked whether a replay is run beside its game, to find where the two part */
    Scene scene(boolean checked) {
        if (tick == 0 && !run.isOfGame()) {
            return Excerpt.ofSceneStart(run.sceneWithInput(), omissions);
        }
        boolean traced = run.isOfGame() && run.frameAt(tick).traceEngine() != null;
        if (traced && tick == 0) {
            return Excerpt.ofTraceStart(run.firstScene(), run.frameAt(0), omissions);
        }
        int last = lastTick(run.isOfGame() && !traced);
        GameCalls calls = run.isOfGame()
                ? new GameCalls(run, at -> Objects.requireNonNull(run.game(at)), run.hasEveryCall(), tick, last)
                : null;
        Scene scene;
        if (calls != null && tick == 0 && calls.isFromTheStart()) {
            scene = Replay.of(run, calls, omissions);
            if (checked) {
                check(scene, calls, last);
            }
        } else {
            scene = Excerpt.of(run, calls, tick, last, omissions);
        }
        boolean goesOn = calls != null
                ? last < run.endTick()
                : run.sceneWithInput().actions().stream().anyMatch(action -> action.until() > last)
                        || scene.bodies().stream().anyMatch(body -> body.path() != null);
        if (goesOn) {
            omissions.accept(
                    "Actions and paths end at tick " + (last - tick) + ", which is the run's tick " + last + ".");
        }
        return scene;
    }

    /** The last tick whose actions are taken along. It is never beyond a gap. */
    private int lastTick(boolean toTheEnd) {
        int ticks = toTheEnd
                ? Integer.MAX_VALUE
                : (int) Math.min(MOST_TICKS, SECONDS * run.scene().settings().tickRate());
        int wanted = (int) Math.min((long) tick + ticks, run.endTick());
        run.gapIn(run.firstTick(), wanted)
                .ifPresent(gap -> omissions.accept("What was done in a gap is left out: " + gap.text() + "."));
        return run.gapIn(tick, wanted).map(gap -> gap.from() - 1).orElse(wanted);
    }

    private void check(Scene replay, GameCalls calls, int last) {
        Optional<Difference> parting = calls.isFinalOnly() && run.gameTicks().discarded() > 0
                ? Difference.between(run, new Timeline(replay), Integer.MAX_VALUE)
                : Replay.check(replay, run, last);
        parting.ifPresent(found -> omissions.accept("The scene repeats the game only until tick " + found.tick()
                + ", where " + Words.name(found.id()) + " differs in " + found.field() + "."));
        WorkerThread.stopIfInterrupted();
    }
}
