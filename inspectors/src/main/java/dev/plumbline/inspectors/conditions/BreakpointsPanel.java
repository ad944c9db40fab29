package dev.plumbline.inspectors.conditions;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.check.Search;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Lists;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Study;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Searches the run for a condition, and keeps conditions as breakpoints. */
public final class BreakpointsPanel extends Panel {
    private final RowList<DebugState.Breakpoint> breakpoints =
            new RowList<>("breakpoint-list", this::newBreakpointRow, "aside");
    private final RowList<Search.Span> matches = new RowList<>("matches", BreakpointsPanel::newMatchRow);
    private final Label status = Ui.named(Ui.whole(Ui.label("", "muted")), "search-status");
    private final Label empty = Ui.note("");
    private final ObjectProperty<List<DebugState.Breakpoint>> all;
    private final Study<Search.Found> search;
    private final ConditionField condition;
    private @Nullable Condition sought;

    public BreakpointsPanel(Workbench workbench) {
        super(workbench, "breakpoints");
        Playback playback = workbench.playback();
        all = playback.debug().breakpoints();
        search = new Study<>(playback);
        // A game may add bodies and ask queries at ticks other than the one under the cursor.
        condition = new ConditionField(
                workbench,
                () -> playback.can(Run.Ability.EDIT)
                        && workbench.scene().behaviours().isEmpty(),
                this::find);
        Ui.named(Ui.styled(condition.field(), Ui.FIRST_FOCUS), "condition");
        workbench.view().openings().addListener((property, before, now) -> {
            sought = null;
            condition.setText("");
            search.stop();
        });
        breakpoints.node().setPlaceholder(Ui.note("A breakpoint stops playback where its condition begins to hold."));
        breakpoints.onPick(each -> {
            condition.setText(each.condition().toString());
            find(each.condition());
        });
        breakpoints.onDelete(() -> breakpoints.withCurrent(this::remove));
        breakpoints.onKey(KeyCode.ENTER, () -> breakpoints.withCurrent(this::toggle));
        breakpoints.onKey(KeyCode.C, () -> breakpoints.withCurrent(this::makeCheck));
        matches.node().setPlaceholder(empty);
        matches.onPick(span -> {
            playback.pauseAt(span.from());
            if (!span.ids().isEmpty()) {
                workbench.select(span.ids());
            }
        });
        matches.onOpen(span -> Stream.ofNullable(sought)
                .forEach(each -> workbench.frameInViewport(span.ids().isEmpty() ? each.ids() : span.ids())));
        HBox lists = Ui.sides(Ui.growing(matches.node()), Ui.growing(breakpoints.node()));
        root.getChildren()
                .addAll(
                        Ui.bar(
                                condition.field(),
                                status,
                                button(
                                        "Search",
                                        "search-run",
                                        "Find where it holds in the run so far (Enter)",
                                        this::find),
                                button(
                                        "Add breakpoint",
                                        "add-breakpoint",
                                        "Stop playback where it begins to hold",
                                        this::add)),
                        condition.problem(),
                        lists);
        Ui.whileShown(
                root,
                this::refresh,
                all,
                search.answer(),
                playback.lastTick(),
                playback.debug().status());
    }

    private Button button(String text, String id, String help, Consumer<Condition> action) {
        return Ui.barButton(
                id, text, help, () -> Stream.ofNullable(condition.read()).forEach(action));
    }

    private static RowList.Row<Search.Span> newMatchRow() {
        Label ticks = Ui.label("", "ticks");
        Label readings = Ui.growing(Ui.label("", "name"));
        return new RowList.Row<>(Ui.line(ticks, readings), span -> {
            ticks.setText(Words.ticks(span.from(), span.until()));
            readings.setText(span.readings());
        });
    }

    private RowList.Row<DebugState.Breakpoint> newBreakpointRow() {
        AtomicReference<DebugState.Breakpoint> shown = new AtomicReference<>();
        Supplier<DebugState.Breakpoint> current = () -> Objects.requireNonNull(shown.get());
        Button enabled = Ui.styled(
                Lists.rowButton("circle", "Turn on or off (Enter)", () -> toggle(current.get())), "breakpoint-switch");
        Button check = Ui.styled(
                Lists.rowButton(
                        "check-circle-outline",
                        "Save as a check that this never holds (C)",
                        () -> makeCheck(current.get())),
                "make-check");
        check.setText("Make a check");
        Label text = Ui.growing(Ui.label("", "name", "code"));
        HBox line =
                Ui.line(enabled, text, check, Lists.rowButton("close", "Remove (Delete)", () -> remove(current.get())));
        return new RowList.Row<>(line, breakpoint -> {
            shown.set(breakpoint);
            text.setText(breakpoint.condition().toString());
            Ui.setIcon(enabled, breakpoint.enabled() ? "circle" : "circle-outline");
            Ui.mark(line, "dimmed", !breakpoint.enabled());
        });
    }

    private void find(Condition wanted) {
        sought = wanted;
        matches.setCursor(-1);
        search.ask(wanted.toString(), () -> new Matches(new Search(wanted.toString())));
        refresh();
    }

    private void add(Condition added) {
        all.set(Stream.concat(
                        all.get().stream()
                                .filter(each -> !each.condition().toString().equals(added.toString())),
                        Stream.of(new DebugState.Breakpoint(added, true)))
                .toList());
        find(added);
    }

    private void toggle(DebugState.Breakpoint breakpoint) {
        all.set(all.get().stream()
                .map(each ->
                        each.equals(breakpoint) ? new DebugState.Breakpoint(each.condition(), !each.enabled()) : each)
                .toList());
    }

    private void remove(DebugState.Breakpoint breakpoint) {
        all.set(all.get().stream().filter(each -> !each.equals(breakpoint)).toList());
    }

    /** It covers the run so far, and takes along the live input that led here. */
    private void makeCheck(DebugState.Breakpoint breakpoint) {
        Ui.attempt(
                condition.problem(),
                () -> CheckEdits.add(
                        workbench,
                        Check.Kind.NEVER,
                        breakpoint.condition().toString(),
                        workbench.playback().liveInput().getValue()));
    }

    private void refresh() {
        breakpoints.show(all.get());
        Search.Found found = search.resultOr(Search.Found.NOTHING);
        matches.show(found.spans());
        int last = workbench.playback().lastTick().getValue();
        int unknown = found.unknown().stream()
                .mapToInt(span -> span.until() - span.from() + 1)
                .sum();
        String doubt = unknown == 0 ? "" : ", and not known at " + Words.count(unknown, "tick");
        status.setText(
                sought == null ? "" : search.status(Words.count(matches.items().size(), "match") + doubt));
        empty.setText(
                sought == null
                        ? "Type a condition, and Enter finds it in the run. Down offers words."
                        : search.status("It holds at no tick up to " + last + doubt + "."
                                + (found.mistake() == null ? "" : " " + ConditionField.sentence(found.mistake()))));
    }
}
