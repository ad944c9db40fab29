package dev.plumbline.editor.run;

import dev.plumbline.editor.history.Session;
import dev.plumbline.inspectors.DebugState.Breakpoint;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.reference.References;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;

/**
 * Takes the breakpoints and the live input along when the document is edited, undone or redone, and says what could not
 * come. Breakpoints are set aside by the same rule as {@link LiveInput}. For the UI thread.
 */
final class EditFollower {
    private final ObjectProperty<List<Breakpoint>> breakpoints;
    private final Consumer<String> warn;
    private final Map<Long, List<Breakpoint>> setAside = new HashMap<>();
    private final Map<Long, Set<Action>> keptInput = new HashMap<>();

    EditFollower(ObjectProperty<List<Breakpoint>> breakpoints, Consumer<String> warn) {
        this.breakpoints = breakpoints;
        this.warn = warn;
    }

    /** Notes that a step writes this live input into the document. */
    void keeps(long step, List<Action> input) {
        keptInput.put(step, Set.copyOf(input));
    }

    /** Changes the breakpoints now, and returns the request that changes the run. */
    Consumer<RunLoop> follow(Session.Change change) {
        if (change.step() == Session.NO_STEP) {
            return loop -> loop.edits().preview(change.after());
        }
        Renames renames = Renames.between(change.before(), change.after());
        List<Breakpoint> lost = followBreakpoints(change, renames);
        Set<Action> kept = keptInput.getOrDefault(change.step(), Set.of());
        return loop -> {
            List<Action> lostInput = loop.edits().cross(change, renames, kept);
            if (!lost.isEmpty() || !lostInput.isEmpty()) {
                loop.tell(() -> warn.accept(describe(change, lostInput, lost)));
            }
        };
    }

    private List<Breakpoint> followBreakpoints(Session.Change change, Renames renames) {
        Set<Breakpoint> rest = new LinkedHashSet<>();
        List<Breakpoint> lost = new ArrayList<>();
        for (Breakpoint each : breakpoints.get()) {
            if (goneFrom(each, change).anyMatch(id -> !renames.ids().containsKey(id))) {
                lost.add(each);
            } else {
                String text = References.renamed(each.condition().toString(), renames::id);
                rest.add(new Breakpoint(Condition.parse(text), each.enabled()));
            }
        }
        rest.addAll(Objects.requireNonNullElse(setAside.remove(change.step()), List.of()));
        if (!lost.isEmpty()) {
            setAside.put(change.step(), lost);
        }
        if (!List.copyOf(rest).equals(breakpoints.get())) {
            breakpoints.set(List.copyOf(rest));
        }
        return lost;
    }

    /** A breakpoint may name what was never in the document, such as a body that a behaviour adds. That is not gone. */
    private static Stream<String> goneFrom(Breakpoint breakpoint, Session.Change change) {
        return breakpoint.condition().ids().stream()
                .filter(id -> Ids.isTaken(change.before(), id) && !Ids.isTaken(change.after(), id));
    }

    private static String describe(Session.Change change, List<Action> input, List<Breakpoint> lost) {
        List<String> parts = new ArrayList<>();
        if (!input.isEmpty()) {
            parts.add(Words.count(input.size(), "action") + " of live input");
        }
        if (!lost.isEmpty()) {
            parts.add(Words.count(lost.size(), "breakpoint"));
        }
        List<String> ids = Stream.concat(
                        input.stream().map(action -> action.effect().target()),
                        lost.stream().flatMap(each -> goneFrom(each, change)))
                .distinct()
                .toList();
        return (change.undo() ? "Undid: " : "") + change.name() + ". This dropped " + String.join(" and ", parts)
                + " for " + Words.some(ids, 3) + ". " + (change.undo() ? "Redo" : "Undo") + " brings "
                + (input.size() + lost.size() == 1 ? "it" : "them") + " back.";
    }
}
