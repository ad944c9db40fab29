package dev.plumbline.inspectors.conditions;

import dev.plumbline.inspectors.Scan;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.List;

/** The spans of ticks over which a condition holds. */
final class Matches implements Scan<List<Matches.Span>> {
    /** @param readings what the condition's parts came to at the first tick */
    record Span(int from, int to, String readings) {}

    private final Condition condition;
    private final List<Span> spans = new ArrayList<>();

    Matches(Condition condition) {
        this.condition = condition;
    }

    @Override
    public void take(Scene scene, Frame frame) {
        if (condition.holds(scene, frame)) {
            Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
            if (last != null && last.to() == frame.tick() - 1) {
                spans.set(spans.size() - 1, new Span(last.from(), frame.tick(), last.readings()));
            } else {
                spans.add(new Span(frame.tick(), frame.tick(), String.join("; ", condition.readings(scene, frame))));
            }
        }
    }

    @Override
    public List<Span> result() {
        return List.copyOf(spans);
    }
}
