package dev.plumbline.debug;

import dev.plumbline.scene.Check;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.script.BehaviourFault;
import dev.plumbline.scene.script.Watchdog;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides checks. It goes through a run once for all that share it. */
final class CheckRunner {
    private final List<Check> checks;
    private final Map<Check, CheckResult> results = new ConcurrentHashMap<>();

    CheckRunner(List<Check> checks) {
        this.checks = checks;
    }

    List<CheckResult> results(Run run) {
        Scene scene = run.scene();
        try {
            // A hang leaves its timeline unusable, so the caller's own is not the one that is stepped.
            judge(
                    run instanceof Timeline timeline && !scene.behaviours().isEmpty() ? timeline.copy() : run,
                    checks.stream().filter(check -> check.actions().isEmpty()).toList());
            for (Check check : checks) {
                if (!check.actions().isEmpty() && hasValidActions(check, scene)) {
                    judge(new Timeline(check.playedIn(scene), 0), List.of(check));
                }
            }
        } catch (Watchdog.Hung hung) {
            // Each further run could cost another wait, and another thread that never ends.
            checks.forEach(check -> fail(check, hung.tick() - 1, hung.fault().text()));
        }
        return checks.stream().map(results::get).toList();
    }

    /** A run skips an action on a mistyped id, and the check would then test nothing. */
    private boolean hasValidActions(Check check, Scene scene) {
        if (!scene.checks().contains(check)) {
            Validator.check(scene.withChecks(List.of(check))).stream()
                    .filter(problem -> problem.place().startsWith("checks[0].actions"))
                    .forEach(problem -> fail(check, 0, "one of its actions is wrong: " + problem.cause()));
        }
        return !results.containsKey(check);
    }

    private void judge(Run run, List<Check> sharing) throws Watchdog.Hung {
        if (run.can(Run.Ability.EDIT) && !run.scene().behaviours().isEmpty()) {
            Watchdog.call(() -> scan(run, sharing));
        } else {
            scan(run, sharing);
        }
    }

    /** Returns the tick after the last that it needed. */
    private int scan(Run run, List<Check> sharing) {
        List<OpenCheck> open =
                sharing.stream().map(check -> new OpenCheck(check, run)).collect(Collectors.toList());
        int tick = run.firstTick();
        for (; !open.isEmpty(); tick++) {
            Run.requireNoInterrupt();
            Frame frame = run.frameAt(tick);
            String faults = BehaviourFault.in(run.scene(), frame).stream()
                    .map(BehaviourFault::text)
                    .collect(Collectors.joining("; "));
            for (OpenCheck one : open) {
                if (faults.isEmpty()) {
                    one.take(frame);
                } else {
                    fail(one.check, tick, "at tick " + tick + ", " + faults);
                }
            }
            open.removeIf(one -> results.containsKey(one.check));
        }
        return tick;
    }

    /** The first result of a check stands. */
    private void fail(Check check, int tick, String text) {
        results.putIfAbsent(check, new CheckResult(check, false, tick, text));
    }

    /** A check that is not decided yet. */
    private final class OpenCheck {
        private final Check check;
        private final Run run;
        private final Condition condition;

        /** What is wrong with the condition's ids, unless the run turns out to have all of {@link #unseen}. */
        private @Nullable String mistake;

        /** The ids that the scene lacks. A behaviour's own bodies and queries show only in frames. */
        private final Set<String> unseen = new HashSet<>();

        /** The first tick at which an "eventually" held. A behaviour that fails later in its ticks still fails it. */
        private int heldAt = -1;

        OpenCheck(Check check, Run run) {
            this.check = check;
            this.run = run;
            condition = Condition.parse(check.condition());
            Scene scene = run.sceneWithInput();
            try {
                Condition.parse(check.condition(), scene);
            } catch (ConditionException e) {
                mistake = condition + " cannot be checked: " + e.getMessage();
                if (!scene.behaviours().isEmpty()) {
                    condition.ids().stream()
                            .filter(id -> scene.find(id) == null)
                            .forEach(unseen::add);
                }
            }
        }

        void take(Frame frame) {
            boolean seen = unseen.removeIf(id ->
                    frame.definition(run.scene(), id) != null || frame.queries().containsKey(id));
            if (seen && unseen.isEmpty()) {
                mistake = null;
            }
            int tick = frame.tick();
            boolean holds = condition.holds(run.scene(), frame);
            boolean eventually = check.kind() == Check.Kind.EVENTUALLY;
            if (mistake != null && unseen.isEmpty()) {
                fail(check, tick, mistake);
            } else if (tick > check.ticks()) {
                decide(false, tick, outside("starts", tick));
            } else if (eventually && (holds || heldAt >= 0)) {
                heldAt = heldAt < 0 ? tick : heldAt;
                if (run.scene().behaviours().isEmpty() || tick == check.ticks() || tick == run.endTick()) {
                    decide(true, heldAt, condition + " holds at tick " + heldAt);
                }
            } else if (!eventually && holds == (check.kind() == Check.Kind.NEVER)) {
                String verb = holds ? " holds" : " does not hold";
                decide(false, tick, condition + verb + " at tick " + tick + readings(frame));
            } else if (tick == check.ticks()) {
                String text = condition + (holds ? " holds at every tick up to " : " holds at no tick up to ") + tick;
                decide(!eventually, tick, eventually ? text + readings(frame) : text);
            } else if (tick == run.endTick()) {
                decide(false, tick, outside("ends", tick));
            }
        }

        private void decide(boolean passed, int tick, String text) {
            results.putIfAbsent(
                    check, new CheckResult(check, passed && mistake == null, tick, mistake == null ? text : mistake));
        }

        private String outside(String verb, int tick) {
            return "it is about ticks 0 to " + check.ticks() + ", but the recording " + verb + " at tick " + tick;
        }

        private String readings(Frame frame) {
            List<String> readings = condition.readings(run.scene(), frame);
            return readings.isEmpty() ? "" : ", where " + String.join("; ", readings);
        }
    }
}
