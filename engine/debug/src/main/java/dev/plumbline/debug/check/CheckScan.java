package dev.plumbline.debug.check;

import dev.plumbline.debug.CheckResult;
import dev.plumbline.debug.TickGap;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.condition.TickView;
import dev.plumbline.scene.condition.Vocabulary;
import dev.plumbline.scene.script.BehaviourFault;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Decides checks from the ticks of a run, which it is given in order. */
public final class CheckScan {
    private final List<OpenCheck> open = new ArrayList<>();
    private final Consumer<CheckResult> results;
    private int discarded;

    /**
     * @param scene with its live input
     * @param stored whether the ticks exist already, so that it costs little to look beyond a check's for what it names
     */
    public CheckScan(Scene scene, List<Check> checks, boolean stored, Consumer<CheckResult> results) {
        this.results = results;
        Vocabulary vocabulary = new Vocabulary(scene);
        checks.forEach(check -> open.add(new OpenCheck(check, scene, vocabulary, stored)));
    }

    public void take(Scene scene, Frame frame) {
        String faults = BehaviourFault.in(scene, frame).stream()
                .map(BehaviourFault::text)
                .collect(Collectors.joining("; "));
        TickView view = new TickView(scene, frame);
        for (OpenCheck check : open) {
            if (faults.isEmpty()) {
                check.take(view, frame.tick(), frame.tick() - discarded);
            } else {
                check.fault(frame.tick(), faults);
            }
        }
        report(scene);
    }

    /** Passes over a tick that a rollback has undone. It does not count towards a check's ticks. */
    public void discard() {
        discarded++;
    }

    public void skip(TickGap gap) {
        open.forEach(check -> check.skip(gap, gap.from() - discarded));
    }

    /** Decides all that are left, since the run has no later tick. */
    public void end(Scene scene, int tick) {
        open.forEach(check -> check.end(tick));
        report(scene);
    }

    public boolean isDone() {
        return open.isEmpty();
    }

    private void report(Scene scene) {
        open.stream().filter(OpenCheck::isDecided).forEach(check -> results.accept(check.result(scene)));
        open.removeIf(OpenCheck::isDecided);
    }
}
