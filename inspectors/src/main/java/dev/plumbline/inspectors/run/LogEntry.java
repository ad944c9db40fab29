package dev.plumbline.inspectors.run;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.Highlight;
import dev.plumbline.inspectors.ui.Words;
import dev.plumbline.scene.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A line of the event log: a pair's event, a swept move that was blocked, or a warning.
 *
 * @param kind "enter", "stay", "exit", "blocked" or "warning"
 * @param how whether the pair is a contact, a touch or a sensor
 * @param detail an impulse and depth, an exit's cause, or a warning's text
 */
record LogEntry(int tick, String kind, List<String> ids, String how, String detail, List<Vec3> points, Vec3 normal) {
    /** Warnings and blocked moves come first: they are few, and would be lost among the stays. */
    static List<LogEntry> of(Frame frame, Predicate<EventKind> wanted) {
        List<LogEntry> entries = new ArrayList<>();
        int tick = frame.tick();
        for (String warning : frame.warnings()) {
            entries.add(new LogEntry(tick, "warning", List.of(), "", warning, List.of(), Vec3.ZERO));
        }
        for (Frame.BlockedMove move : frame.moves()) {
            String detail = "stopped after " + Words.number(100 * move.fraction(), 0) + "% of the way";
            entries.add(new LogEntry(
                    tick,
                    "blocked",
                    List.of(move.body(), move.blockedBy()),
                    "sweep",
                    detail,
                    List.of(move.point()),
                    move.normal()));
        }
        frame.events().stream()
                .filter(event -> wanted.test(event.kind()))
                .forEach(event -> entries.add(new LogEntry(
                        tick,
                        Words.of(event.kind()),
                        List.of(event.a(), event.b()),
                        Words.of(event.meeting()),
                        detail(event),
                        event.points(),
                        event.normal())));
        return entries;
    }

    private static String detail(Frame.Event event) {
        ExitCause cause = event.cause();
        if (cause != null) {
            return Words.of(cause);
        }
        return event.meeting() != Frame.Meeting.CONTACT
                ? ""
                : Words.fixed(event.impulse(), 2) + " N·s, " + Words.fixed(1000 * Math.max(0, event.depth()), 1)
                        + " mm deep, " + Words.count(event.points().size(), "point");
    }

    String pair() {
        return String.join(" – ", ids);
    }

    Highlight highlight() {
        return new Highlight(kind + " " + pair(), ids, points, normal);
    }
}
