package dev.plumbline.inspectors.run;

import dev.plumbline.core.EventKind;
import dev.plumbline.debug.TickGap;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.ActionWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The event log of a whole run, in which a pair's stays, or a run of like actions or notices, fold into one line. */
final class EventHistory implements Scan<List<LogEntry>> {
    /** An impulse or a force that pauses for no more ticks than this is still the same line. */
    private static final int LONGEST_PAUSE = 10;

    /** An impulse of this many times the greatest in its line gets a line of its own, so that no wind hides a kick. */
    private static final double KICK = 4;

    /** In ticks. After a deeper one, every value is listed as newly set. */
    private static final int DEEPEST_ROLLBACK = 64;

    /** A line that may still grow. */
    private static final class Span {
        private final int index;
        private int until;
        private double impulse;
        private double depth;
        private int pause;

        // These three are for a value.
        private String name = "";
        private @Nullable GameValue start;
        private @Nullable GameValue end;

        Span(int index) {
            this.index = index;
        }
    }

    private final List<LogEntry> entries = new ArrayList<>();
    private final Map<List<String>, Span> open = new HashMap<>();
    private List<Action.Effect> actions = List.of();

    /** The latest values at each of the game's recent ticks. After a rollback, a change is from the tick that it went back to. */
    private final NavigableMap<Integer, Map<String, GameValue>> recentValues = new TreeMap<>();

    @Override
    public void takeActions(List<Action.Effect> done) {
        actions = done;
    }

    @Override
    public void take(Scene scene, Frame frame) {
        actions.forEach(action -> take(scene, frame, action));
        takeValues(frame);
        for (LogEntry notice : LogEntry.notices(scene, frame)) {
            extend(
                    List.of(notice.kind(), notice.pair(), notice.ids().isEmpty() ? notice.note() : ""),
                    frame,
                    () -> notice);
        }
        for (Frame.Event event : frame.events()) {
            if (event.kind() == EventKind.STAY) {
                // Ticks whose figures a trace leaves unknown get a line of their own.
                List<String> key = Double.isNaN(event.impulse() + event.depth())
                        ? List.of(
                                event.a(),
                                event.b(),
                                "unknown",
                                Double.isNaN(event.impulse())
                                        ? Double.isNaN(event.depth()) ? "both" : "impulse"
                                        : "depth")
                        : List.of(event.a(), event.b());
                Span span = extend(key, frame, () -> LogEntry.of(scene, frame, event));
                span.impulse = Math.max(span.impulse, event.impulse());
                span.depth = Math.max(span.depth, event.depth());
            } else {
                entries.add(LogEntry.of(scene, frame, event));
            }
        }
        close(span -> span.until + span.pause < frame.tick());
    }

    private void close(Predicate<Span> isOver) {
        open.values().stream().filter(isOver).forEach(this::write);
        open.values().removeIf(isOver);
    }

    private void take(Scene scene, Frame frame, Action.Effect action) {
        List<String> key = List.of("action", action.target(), ActionWords.manner(action));
        double strength = LogEntry.strength(action);
        Span usual = open.get(key);
        boolean kick = usual != null
                && strength > KICK * usual.impulse
                && frame.tick() > entries.get(usual.index).tick() + LONGEST_PAUSE;
        Span span = extend(
                kick ? List.of("kick", action.target(), "") : key, frame, () -> LogEntry.of(scene, frame, action));
        span.impulse = Math.max(span.impulse, strength);
        span.pause = !kick && (action instanceof Action.Impulse || action instanceof Action.Force) ? LONGEST_PAUSE : 0;
    }

    /** A number that changes tick after tick is one line, from its first figure to its last. */
    private void takeValues(Frame frame) {
        int tick = frame.tick();
        Map<Integer, Map<String, GameValue>> undone = recentValues.tailMap(frame.gameTick());
        if (!undone.isEmpty()) {
            undone.clear();
            close(span -> span.end != null);
        }
        Map<String, GameValue> values =
                recentValues.isEmpty() ? Map.of() : recentValues.lastEntry().getValue();
        frame.values().forEach((name, now) -> {
            GameValue before = values.get(name);
            if (now.equals(before)) {
                return;
            } else if (!isFinite(now) || !isFinite(before)) {
                entries.add(LogEntry.ofValue(tick, name, before, now));
                return;
            }
            Span span = extend(List.of("value", name, ""), frame, () -> LogEntry.ofValue(tick, name, before, now));
            span.start = span.start == null ? before : span.start;
            span.name = name;
            span.end = now;
        });
        values.forEach((name, before) -> {
            if (!frame.values().containsKey(name)) {
                entries.add(LogEntry.ofValue(tick, name, before, null));
            }
        });
        recentValues.put(frame.gameTick(), frame.values());
        recentValues.headMap(frame.gameTick() - DEEPEST_ROLLBACK).clear();
    }

    private static boolean isFinite(@Nullable GameValue value) {
        return value instanceof GameValue.Numeric number && Double.isFinite(number.value());
    }

    @Override
    public void skip(TickGap gap) {
        close(span -> true);
        recentValues.clear();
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
        LogEntry first = entries.get(span.index);
        LogEntry line = span.end == null ? first : LogEntry.ofValue(first.tick(), span.name, span.start, span.end);
        entries.set(span.index, line.lasting(span.until, span.impulse, span.depth));
    }

    @Override
    public List<LogEntry> result() {
        open.values().forEach(this::write);
        return List.copyOf(entries);
    }
}
