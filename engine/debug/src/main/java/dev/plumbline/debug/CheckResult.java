package dev.plumbline.debug;

import dev.plumbline.scene.Check;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * How a check came out.
 *
 * @param tick where that was decided: the first tick that broke or met it, or else the last that was looked at
 * @param text a sentence, which for a failure says what the condition's parts came to
 * @param ids those that the condition's patterns stood for, if it held at that tick
 * @param invalid whether it failed because it does not fit the run, as when it names what the run does not have
 */
public record CheckResult(Check check, boolean passed, int tick, String text, List<String> ids, boolean invalid) {
    public CheckResult {
        ids = List.copyOf(ids);
    }

    public CheckResult(Check check, boolean passed, int tick, String text) {
        this(check, passed, tick, text, List.of(), false);
    }

    /** Runs the checks of a run's scene, and gives the results in their order. */
    public static List<CheckResult> of(Run run) {
        return of(run, run.scene().checks());
    }

    /**
     * Runs these checks. One with actions of its own gets a run of its own. A check fails if it names what the run does not
     * have, or if a behaviour cannot run, throws or hangs before it is decided. A tick's behaviours hang after 10 s.
     * It also fails if it depends on a tick or a number that the run lacks. Ticks that a rollback undid are left out.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public static List<CheckResult> of(Run run, List<Check> checks) {
        return of(run, checks, share -> {});
    }

    /** The same, and tells the share that is done, from 0 to 1, on any thread. */
    public static List<CheckResult> of(Run run, List<Check> checks, DoubleConsumer progress) {
        return new CheckRunner(checks, progress).results(run);
    }
}
