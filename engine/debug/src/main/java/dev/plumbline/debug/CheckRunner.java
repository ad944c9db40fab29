package dev.plumbline.debug;

import dev.plumbline.debug.check.CheckScan;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.script.Watchdog;
import dev.plumbline.scene.work.WorkerThread;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;

/** Decides checks. It goes through a run once for all that share it. */
final class CheckRunner {
    private final List<Check> checks;
    private final DoubleConsumer progress;
    private final Map<Check, CheckResult> results = new ConcurrentHashMap<>();

    CheckRunner(List<Check> checks, DoubleConsumer progress) {
        this.checks = checks;
        this.progress = progress;
    }

    List<CheckResult> results(Run run) {
        Scene scene = run.scene();
        try {
            // A hang leaves its timeline unusable, so the caller's own is not the one that is stepped.
            judge(
                    run instanceof Timeline timeline && !scene.behaviours().isEmpty() ? timeline.copy() : run,
                    checks.stream().filter(check -> check.actions().isEmpty()).toList());
            for (Check check : checks) {
                if (!check.actions().isEmpty() && hasValidActions(check, run)) {
                    judge(new Timeline(check.playedIn(scene), 0), List.of(check));
                }
            }
        } catch (Watchdog.Hung hung) {
            // Each further run could cost another wait, and another thread that never ends.
            checks.forEach(check -> decide(
                    new CheckResult(check, false, hung.tick() - 1, hung.fault().text())));
        }
        return checks.stream().map(results::get).toList();
    }

    /** A run skips an action on a mistyped id, and the check would then test nothing. */
    private boolean hasValidActions(Check check, Run run) {
        Scene scene = run.scene();
        if (run.isOfGame()) {
            refuse(check, "it has actions of its own, which a game's recording cannot play");
        } else if (!scene.checks().contains(check)) {
            Validator.check(scene.withChecks(List.of(check))).stream()
                    .filter(problem -> problem.place().startsWith("checks[0].actions"))
                    .forEach(problem -> refuse(check, "one of its actions is wrong: " + problem.cause()));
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
        CheckScan scan = new CheckScan(run.sceneWithInput(), sharing, !run.can(Run.Ability.EDIT), this::decide);
        int before = results.size();
        double ticks = Math.min(
                        run.endTick(),
                        sharing.stream().mapToInt(Check::ticks).max().orElse(0))
                + 1.0;
        int tick = run.firstTick();
        for (; !scan.isDone(); tick = run.tickFrom(tick + 1)) {
            WorkerThread.stopIfInterrupted();
            progress.accept((before + sharing.size() * Math.min(1, tick / ticks)) / checks.size());
            if (run.gameTicks().isDiscarded(tick)) {
                scan.discard();
            } else {
                scan.take(run.scene(), run.frameAt(tick));
            }
            if (tick == run.endTick()) {
                scan.end(run.scene(), tick);
            }
            run.gapIn(tick + 1, tick + 1).ifPresent(scan::skip);
        }
        return tick;
    }

    private void refuse(Check check, String text) {
        decide(new CheckResult(check, false, 0, text, List.of(), true));
    }

    /** The first result of a check stands. */
    private void decide(CheckResult result) {
        results.putIfAbsent(result.check(), result);
    }
}
