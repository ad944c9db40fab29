package dev.plumbline.inspectors.run;

import dev.plumbline.core.EventKind;
import dev.plumbline.debug.Gap;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.ActionWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The event log of a whole run, in which a pair's stays, or a run of like actions or notices, fold into one line. */
final class EventHistory implements Scan<List<LogEntry>> {
    /** A line that may still grow. */
    private static final class Span {
        private final int index;
        private int until;
        private double impulse;
        private double depth;

        Span(int index) {
            this.index = index;
        }
    }

    private final List<LogEntry> entries = new ArrayList<>();
    private final Map<List<String>, Span> open = new HashMap<>();
    private List<Action.Effect> actions = List.of();

    @Override
    public void takeActions(List<Action.Effect> done) {
        actions = done;
    }

    @Override
    public void take(Scene scene, Frame frame) {
        for (Action.Effect action : actions) {
            extend(
                    List.of("action", action.target(), ActionWords.manner(action)),
                    frame,
                    () -> LogEntry.of(scene, frame, action));
        }
        for (LogEntry notice : LogEntry.notices(scene, frame)) {
            extend(
                    List.of(notice.kind(), notice.pair(), notice.ids().isEmpty() ? notice.note() : ""),
                    frame,
                    () -> notice);
        }
        for (Frame.Event event : frame.events()) {
            if (event.kind() == EventKind.STAY) {
                Span span = extend(List.of(event.a(), event.b()), frame, () -> LogEntry.of(scene, frame, event));
                span.impulse = Math.max(span.impulse, event.impulse());
                span.depth = Math.max(span.depth, event.depth());
            } else {
                entries.add(LogEntry.of(scene, frame, event));
            }
        }
        open.values().removeIf(span -> {
            if (span.until < frame.tick()) {
                write(span);
            }
            return span.until < frame.tick();
        });
    }

    @Override
    public void skip(Gap gap) {
        open.values().forEach(this::write);
        open.clear();
        entries.add(LogEntry.of(gap));
    }

    private Span extend(List<String> key, Frame frame, Supplier<LogEntry> first) {
        Span span = open.computeIfAbsent(key, unseen -> {
            entries.add(first.get());
            return new Span(entries.size() - 1);
        });
        span.until = frame.tick();
        return span;
    }

    private void write(Span span) {
        entries.set(span.index, entries.get(span.index).lasting(span.until, span.impulse, span.depth));
    }

    @Override
    public List<LogEntry> result() {
        open.values().forEach(this::write);
        return List.copyOf(entries);
    }
}
