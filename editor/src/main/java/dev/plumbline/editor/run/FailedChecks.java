package dev.plumbline.editor.run;

import dev.plumbline.inspectors.Scan;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.script.BehaviourFault;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Marks where the checks of the scene fail in the run in hand, live input and all. */
final class FailedChecks implements Scan<List<TimelineMark>> {
    private final Map<Check, Condition> open = new LinkedHashMap<>();
    private final List<TimelineMark> marks = new ArrayList<>();

    /** The "eventually" checks that have held. Only a behaviour's fault can still fail them. */
    private final Set<Check> held = new HashSet<>();

    FailedChecks(List<Check> checks) {
        checks.stream()
                .filter(check -> check.actions().isEmpty())
                .forEach(check -> open.put(check, Condition.parse(check.condition())));
    }

    @Override
    public void take(Scene scene, Frame frame) {
        // No check can pass in a run that lacks a behaviour.
        BehaviourFault.in(scene, frame).stream().findFirst().ifPresent(fault -> {
            open.keySet().forEach(check -> fail(check, frame.tick(), ": " + fault.text()));
            open.clear();
        });
        open.entrySet()
                .removeIf(entry -> decide(entry.getKey(), entry.getValue().holds(scene, frame), frame.tick()));
    }

    private boolean decide(Check check, boolean holds, int tick) {
        boolean last = tick >= check.ticks();
        if (holds) {
            held.add(check);
        }
        boolean failed =
                switch (check.kind()) {
                    case ALWAYS -> !holds;
                    case NEVER -> holds;
                    case EVENTUALLY -> last && !held.contains(check);
                };
        if (failed && tick <= check.ticks()) {
            fail(check, tick, "");
        }
        return failed || last;
    }

    private void fail(Check check, int tick, String why) {
        marks.add(new TimelineMark(tick, TimelineMark.Kind.CHECK, "“" + check.name() + "” fails" + why));
    }

    @Override
    public List<TimelineMark> result() {
        return List.copyOf(marks);
    }

    @Override
    public boolean isDone() {
        return open.isEmpty();
    }
}
