package dev.plumbline.inspectors.run;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.TickGap;
import dev.plumbline.debug.why.MissedTeleport;
import dev.plumbline.inspectors.Highlight;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Note;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.ActionWords;
import dev.plumbline.scene.text.JointWords;
import dev.plumbline.scene.text.JournalWords;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of the event log: a pair's event, an action, a joint that broke, a swept move that was blocked, or a warning.
 *
 * @param until the last tick of a span of stays, whose figures are those of its hardest tick
 * @param kind "enter", "stay", "exit", "action", "break", "blocked", "warning", "note", "bookmark", "value" or "rollback"
 * @param layers those of the ids, at the first tick
 * @param how whether the pair is a contact, a touch or a sensor; or the manner of an action
 * @param note an exit's cause, or the words of a warning or a blocked move
 * @param place where it happened, if that is known
 * @param arrival how a contact's enter came about, if that is known
 */
record LogEntry(
        int tick,
        int until,
        String kind,
        List<String> ids,
        List<String> layers,
        String how,
        double impulse,
        double depth,
        String note,
        List<Vec3> points,
        Vec3 normal,
        @Nullable Vec3 place,
        Frame.@Nullable Arrival arrival) {

    /** Warnings and blocked moves come first, and the stays last, among which anything else would be lost. */
    static List<LogEntry> of(Scene scene, Frame frame, List<Action.Effect> actions) {
        return Stream.concat(
                        Stream.concat(
                                notices(scene, frame).stream(),
                                actions.stream().map(action -> of(scene, frame, action))),
                        frame.events().stream()
                                .sorted(Comparator.comparing(event -> event.kind() == EventKind.STAY))
                                .map(event -> of(scene, frame, event)))
                .toList();
    }

    static LogEntry of(Scene scene, Frame frame, Action.Effect action) {
        String id = action.target();
        return new LogEntry(
                frame.tick(),
                frame.tick(),
                "action",
                List.of(id),
                List.of(Present.layer(scene, frame, id)),
                ActionWords.manner(action),
                strength(action),
                0,
                ActionWords.figures(action),
                List.of(),
                Vec3.ZERO,
                Present.position(scene, frame, id),
                null);
    }

    /** In N·s for an impulse, and 0 for any other action. */
    static double strength(Action.Effect action) {
        return action instanceof Action.Impulse given ? given.impulse().length() : 0;
    }

    static LogEntry of(int tick, Note note) {
        List<Vec3> points = Stream.ofNullable(note.position()).toList();
        return new LogEntry(
                tick,
                tick,
                JournalWords.kind(note),
                List.of(),
                List.of(),
                "",
                0,
                0,
                note.text(),
                points,
                Vec3.ZERO,
                note.position(),
                null);
    }

    /** A value that was set, changed or forgotten. */
    static LogEntry ofValue(int tick, String name, @Nullable GameValue before, @Nullable GameValue now) {
        return remark(
                tick,
                "value",
                name + ": " + (before == null ? "" : JournalWords.value(before) + " → ")
                        + (now == null ? "forgotten" : JournalWords.value(now)),
                null);
    }

    static LogEntry of(TickGap gap) {
        return warning(gap.from(), gap.text(), null).lasting(gap.until(), 0, 0);
    }

    static List<LogEntry> notices(Scene scene, Frame frame) {
        List<LogEntry> entries = new ArrayList<>();
        int tick = frame.tick();
        frame.warnings()
                .forEach(text ->
                        entries.add(remark(tick, JournalWords.isRestored(text) ? "rollback" : "warning", text, null)));
        frame.notes().forEach(note -> entries.add(of(tick, note)));
        MissedTeleport.in(scene, frame).forEach(missed -> entries.add(warning(tick, missed.text(), missed.position())));
        frame.breaks().forEach(id -> entries.add(jointBreak(scene, frame, id)));
        for (Frame.BlockedMove move : frame.moves()) {
            String note = "stopped after " + Words.number(100 * move.fraction(), 0) + "% of the way";
            List<String> ids = List.of(move.body(), move.blockedBy());
            entries.add(new LogEntry(
                    tick,
                    tick,
                    "blocked",
                    ids,
                    layers(scene, frame, ids),
                    "sweep",
                    0,
                    0,
                    note,
                    List.of(move.point()),
                    move.normal(),
                    move.point(),
                    null));
        }
        return entries;
    }

    private static LogEntry jointBreak(Scene scene, Frame frame, String id) {
        Frame.JointState state = frame.joints().get(id);
        Joint joint = scene.joints().find(id);
        return new LogEntry(
                frame.tick(),
                frame.tick(),
                "break",
                List.of(id),
                List.of(),
                "joint",
                0,
                0,
                state == null ? "" : "under " + JointWords.load(state),
                List.of(),
                Vec3.ZERO,
                joint == null ? null : Present.position(scene, frame, joint.a()),
                null);
    }

    private static LogEntry warning(int tick, String text, @Nullable Vec3 place) {
        return remark(tick, "warning", text, place);
    }

    private static LogEntry remark(int tick, String kind, String text, @Nullable Vec3 place) {
        return new LogEntry(tick, tick, kind, List.of(), List.of(), "", 0, 0, text, List.of(), Vec3.ZERO, place, null);
    }

    static LogEntry of(Scene scene, Frame frame, Frame.Event event) {
        List<String> ids = List.of(event.a(), event.b());
        ExitCause cause = event.cause();
        // Of a pair with no contact points, the one that moves is the likelier to be where they met.
        String mover =
                frame.bodies().containsKey(event.b()) || frame.characters().containsKey(event.b())
                        ? event.b()
                        : event.a();
        return new LogEntry(
                frame.tick(),
                frame.tick(),
                Words.of(event.kind()),
                ids,
                layers(scene, frame, ids),
                Words.of(event.meeting()),
                event.impulse(),
                Math.max(0, event.depth()),
                cause == null ? "" : Words.of(cause),
                event.points(),
                event.normal(),
                event.points().isEmpty()
                        ? Present.position(scene, frame, mover)
                        : event.points().get(0),
                event.arrival());
    }

    private static List<String> layers(Scene scene, Frame frame, List<String> ids) {
        return List.of(Present.layer(scene, frame, ids.get(0)), Present.layer(scene, frame, ids.get(1)));
    }

    LogEntry lasting(int last, double mostImpulse, double mostDepth) {
        return new LogEntry(
                tick, last, kind, ids, layers, how, mostImpulse, mostDepth, note, points, normal, place, arrival);
    }

    boolean isAction() {
        return kind.equals("action");
    }

    /** The kind whose button shows and hides it. */
    String family() {
        return kind.equals("bookmark") ? "note" : kind;
    }

    boolean hasFigures() {
        return note.isEmpty() && how.equals("contact");
    }

    /** A closing speed, impulse and depth, or the note. */
    String detail() {
        if (!hasFigures()) {
            return JournalWords.line(note) + (isAction() && until > tick ? ", and on" : "");
        }
        if (Double.isNaN(impulse) && Double.isNaN(depth) && (until > tick || (points.isEmpty() && arrival == null))) {
            return "impulse and depth unknown";
        }
        String figures = Words.known(impulse, Words.fixed(impulse, 2) + " N·s", "impulse") + ", "
                + Words.known(depth, Words.fixed(1000 * depth, 1) + " mm deep", "depth");
        if (until > tick) {
            return Double.isNaN(impulse) ? figures.replace(", ", ", up to ") : "up to " + figures;
        }
        figures += ", " + (points.isEmpty() ? "points unknown" : Words.count(points.size(), "point"));
        return arrival == null
                ? figures
                : Words.known(arrival.speed(), Words.fixed(arrival.speed(), 2) + " m/s", "speed") + ", " + figures
                        + parts(arrival);
    }

    private String parts(Frame.Arrival met) {
        return (met.childA() < 0 ? "" : ", child " + met.childA() + " of " + ids.get(0))
                + (met.childB() < 0 ? "" : ", child " + met.childB() + " of " + ids.get(1))
                + (met.triangle() < 0 ? "" : ", triangle " + met.triangle());
    }

    /** Whether each word is in its kind, a name or its note, or is one of its layers. */
    boolean matches(List<String> words) {
        for (String word : words) {
            if (!TextSearch.matches(kind, word)
                    && !TextSearch.matches(how, word)
                    && !TextSearch.matches(note, word)
                    && ids.stream().noneMatch(id -> TextSearch.matches(id, word))
                    && layers.stream().noneMatch(word::equalsIgnoreCase)) {
                return false;
            }
        }
        return true;
    }

    String pair() {
        return kind.equals(ActionFolds.KIND) ? Words.some(ids, 2) : String.join(" – ", ids);
    }

    Highlight highlight() {
        return new Highlight(ids.isEmpty() ? "" : kind + " " + pair(), ids, points, normal);
    }
}
