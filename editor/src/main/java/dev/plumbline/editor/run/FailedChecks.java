package dev.plumbline.editor.run;

import dev.plumbline.debug.CheckResult;
import dev.plumbline.debug.TickGap;
import dev.plumbline.debug.check.CheckScan;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Marks where the checks of the scene fail in the run in hand, live input and all. */
final class FailedChecks implements Scan<List<TimelineMark>> {
    private final List<TimelineMark> marks = new ArrayList<>();
    private final CheckScan scan;

    FailedChecks(Scene scene) {
        List<Check> checks = scene.checks().stream()
                .filter(check -> check.actions().isEmpty())
                .toList();
        scan = new CheckScan(scene, checks, false, this::mark);
    }

    private void mark(CheckResult result) {
        if (!result.passed()) {
            marks.add(new TimelineMark(
                    result.tick(), TimelineMark.Kind.CHECK, "“" + result.check().name() + "” fails: " + result.text()));
        }
    }

    @Override
    public void take(Scene scene, Frame frame) {
        scan.take(scene, frame);
    }

    @Override
    public void skip(TickGap gap) {
        scan.skip(gap);
    }

    @Override
    public List<TimelineMark> result() {
        return marks.stream()
                .sorted(Comparator.comparingInt(TimelineMark::tick))
                .toList();
    }

    @Override
    public boolean isDone() {
        return scan.isDone();
    }
}
