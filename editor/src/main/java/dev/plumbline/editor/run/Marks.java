package dev.plumbline.editor.run;

import dev.plumbline.core.EventKind;
import dev.plumbline.debug.why.MissedTeleport;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.ActionWords;
import dev.plumbline.scene.text.JournalWords;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the timeline's tracks show: the ticks at which something changed. */
final class Marks implements Scan<List<TimelineMark>> {
    private final List<TimelineMark> marks = new ArrayList<>();
    private List<TimelineMark> copy = List.of();

    private final boolean ofGame;
    private List<String> callsBefore = List.of();
    private List<String> calls = List.of();
    private @Nullable Frame last;

    /** @param ofGame whether the actions are a game's calls, which no document holds for the timeline to draw */
    Marks(boolean ofGame) {
        this.ofGame = ofGame;
    }

    @Override
    public void takeActions(List<Action.Effect> actions) {
        if (ofGame) {
            callsBefore = calls;
            calls = actions.stream()
                    .map(action -> ActionWords.manner(action) + " " + action.target())
                    .toList();
        }
    }

    @Override
    public void take(Scene scene, Frame frame) {
        // A first frame that is taken again, after an edit, has its marks already.
        if (last != null || marks.isEmpty()) {
            add(frame, TimelineMark.Kind.BOOKMARK, notes(frame, true));
            add(frame, TimelineMark.Kind.NOTE, notes(frame, false));
        }
        if (last != null) {
            add(frame, TimelineMark.Kind.ROLLBACK, frame.warnings().stream().filter(JournalWords::isRestored));
            // What differs across a gap or a rollback did not change at this tick, as far as is known.
            note(last.tick() == frame.tick() - 1 && last.gameTick() < frame.gameTick() ? last : frame, frame);
            Set<String> usual = Set.copyOf(callsBefore);
            add(frame, TimelineMark.Kind.CALL, calls.stream().filter(call -> !usual.contains(call)));
            add(
                    frame,
                    TimelineMark.Kind.WARNING,
                    Stream.concat(
                            frame.warnings().stream().filter(text -> !JournalWords.isRestored(text)),
                            MissedTeleport.in(scene, frame).stream().map(MissedTeleport::text)));
        }
        last = frame;
    }

    private static Stream<String> notes(Frame frame, boolean bookmarks) {
        return frame.notes().stream()
                .filter(note -> note.bookmark() == bookmarks)
                .map(note -> JournalWords.line(note.text()));
    }

    private void note(Frame before, Frame frame) {
        add(
                frame,
                TimelineMark.Kind.EVENT,
                frame.events().stream()
                        .filter(event -> event.kind() != EventKind.STAY)
                        .map(event -> Words.of(event.kind()) + " " + event.a() + ", " + event.b()));
        add(
                frame,
                TimelineMark.Kind.HIT,
                frame.queries().values().stream()
                        .filter(result ->
                                !met(result).equals(met(before.queries().get(result.id()))))
                        .map(result -> result.id() + " meets "
                                + (met(result).isEmpty() ? "nothing" : Words.some(met(result), 3))));
        add(
                frame,
                TimelineMark.Kind.LOAD,
                Stream.concat(
                        only(frame, before).map(group -> "load " + group),
                        only(before, frame).map(group -> "unload " + group)));
    }

    private static Stream<String> only(Frame in, Frame notIn) {
        return in.loadedGroups().stream().filter(group -> !notIn.loadedGroups().contains(group));
    }

    private static List<String> met(Frame.@Nullable QueryResult result) {
        return result == null
                ? List.of()
                : Stream.concat(result.touches().stream(), Stream.ofNullable(result.block()))
                        .map(Frame.QueryHit::body)
                        .toList();
    }

    private void add(Frame frame, TimelineMark.Kind kind, Stream<String> lines) {
        List<String> all = lines.toList();
        if (!all.isEmpty()) {
            String more = all.size() > 1 ? " and " + (all.size() - 1) + " more" : "";
            marks.add(new TimelineMark(frame.tick(), kind, all.get(0) + more));
        }
    }

    /** Says whether it had got past the tick. If so, the next frame that it takes must be of that tick. */
    boolean forgetAfter(int tick) {
        if (last == null || last.tick() <= tick) {
            return false;
        }
        last = null;
        marks.removeIf(mark -> mark.tick() > tick);
        copy = List.copyOf(marks);
        return true;
    }

    /** An immutable list, which is the same one for as long as nothing changes. */
    @Override
    public List<TimelineMark> result() {
        if (copy.size() != marks.size()) {
            copy = List.copyOf(marks);
        }
        return copy;
    }
}
