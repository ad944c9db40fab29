package dev.plumbline.debug;

import dev.plumbline.scene.Check;
import java.util.List;

/**
 * How a check came out.
 *
 * @param tick where that was decided: the first tick that broke or met it, or else the last that was looked at
 * @param text a sentence, which for a failure says what the condition's parts came to
 */
public record CheckResult(Check check, boolean passed, int tick, String text) {
    /** Runs the checks of a run's scene, and gives the results in their order. */
    public static List<CheckResult> of(Run run) {
        return of(run, run.scene().checks());
    }

    /**
     * Runs these checks. One with actions of its own gets a run of its own. A check fails if it names what the run does not
     * have, or if a behaviour cannot run, throws or hangs before it is decided. A tick's behaviours hang after 10 s.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public static List<CheckResult> of(Run run, List<Check> checks) {
        return new CheckRunner(checks).results(run);
    }
}
