package dev.plumbline.debug;

import dev.plumbline.scene.Check;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Frame;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
     * Runs these checks. One with actions of its own gets a run of its own.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public static List<CheckResult> of(Run run, List<Check> checks) {
        Map<Check, CheckResult> results = new HashMap<>();
        judge(run, checks.stream().filter(check -> check.actions().isEmpty()).toList(), results);
        for (Check check : checks) {
            if (!check.actions().isEmpty()) {
                judge(new Timeline(check.playedIn(run.scene()), 0), List.of(check), results);
            }
        }
        return checks.stream().map(results::get).toList();
    }

    /** Goes through the run once for all of them. */
    private static void judge(Run run, List<Check> checks, Map<Check, CheckResult> results) {
        Map<Check, Condition> open = new LinkedHashMap<>();
        checks.forEach(check -> open.put(check, Condition.parse(check.condition())));
        for (int tick = run.firstTick(); !open.isEmpty(); tick++) {
            Run.requireNoInterrupt();
            Frame frame = run.frameAt(tick);
            open.forEach((check, condition) ->
                    decide(check, condition, run, frame).ifPresent(result -> results.put(check, result)));
            open.keySet().removeAll(results.keySet());
        }
    }

    private static Optional<CheckResult> decide(Check check, Condition condition, Run run, Frame frame) {
        int tick = frame.tick();
        if (tick > check.ticks()) {
            return failure(
                    check,
                    tick,
                    "it is about ticks 0 to " + check.ticks() + ", but the recording starts at tick " + tick);
        }
        boolean holds = condition.holds(run.scene(), frame);
        Check.Kind kind = check.kind();
        if (holds && kind == Check.Kind.EVENTUALLY) {
            return Optional.of(new CheckResult(check, true, tick, condition + " holds at tick " + tick));
        } else if (kind != Check.Kind.EVENTUALLY && holds == (kind == Check.Kind.NEVER)) {
            return failure(
                    check,
                    tick,
                    condition + (holds ? " holds" : " does not hold") + " at tick " + tick
                            + readings(condition, run, frame));
        } else if (tick == check.ticks()) {
            String text = condition + (holds ? " holds at every tick up to " : " holds at no tick up to ") + tick;
            return kind == Check.Kind.EVENTUALLY
                    ? failure(check, tick, text + readings(condition, run, frame))
                    : Optional.of(new CheckResult(check, true, tick, text));
        } else if (tick == run.endTick()) {
            return failure(
                    check,
                    tick,
                    "it is about ticks 0 to " + check.ticks() + ", but the recording ends at tick " + tick);
        }
        return Optional.empty();
    }

    private static Optional<CheckResult> failure(Check check, int tick, String text) {
        return Optional.of(new CheckResult(check, false, tick, text));
    }

    private static String readings(Condition condition, Run run, Frame frame) {
        List<String> readings = condition.readings(run.scene(), frame);
        return readings.isEmpty() ? "" : ", where " + String.join("; ", readings);
    }
}
