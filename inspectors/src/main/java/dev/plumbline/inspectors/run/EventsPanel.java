package dev.plumbline.inspectors.run;

import dev.plumbline.debug.GameTicks;
import dev.plumbline.inspectors.Highlight;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Lists;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Pointing;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Study;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The contact events of the tick under the cursor or of the whole run, and what is inside each sensor. */
public final class EventsPanel extends Panel {
    private final RowList<LogEntry> list = new RowList<>("event-list", this::newRow, Ui.FIRST_FOCUS);
    private final Map<String, ToggleButton> kinds = new LinkedHashMap<>();
    private final ToggleButton wholeRun =
            Ui.toggle("events-whole-run", "Whole run", "List every tick, with stays folded into spans", false);
    private final ToggleButton selectedOnly =
            Ui.toggle("events-selected", "Selection", "Only the events of what is selected", false);
    private final ToggleButton hardest = Ui.toggle("events-hardest", "Hardest", "Sort by impulse", false);
    private final TextField search = Ui.named(Ui.growing(Ui.search("Body, layer or text")), "event-search");
    private final Label status = Ui.named(Ui.whole(Ui.label("", "muted")), "events-status");
    private final Label empty = Ui.note("");
    private final Study<List<LogEntry>> history;
    private final SensorList sensors;
    private final ValueList values = new ValueList();
    private final ActionFolds folds = new ActionFolds();
    private final Pointing pointing;
    private final Button earlier =
            Ui.tool("earlier-event", "chevron-left", "Go to the last enter or exit before this tick", () -> jump(-1));
    private final Button later = Ui.tool("later-event", "chevron-right", "Go to the next enter or exit", () -> jump(1));

    /** The picked row stays with its pair from tick to tick. */
    private @Nullable LogEntry picked;

    /** What passes the filter, with no line folded. */
    private List<LogEntry> passing = List.of();

    /** What the rows were last made from, since a whole run is too long to filter at every tick. */
    private List<?> listedFrom = List.of();

    public EventsPanel(Workbench workbench) {
        super(workbench, "events");
        Playback playback = workbench.playback();
        pointing = new Pointing(workbench, root);
        sensors = new SensorList(workbench);
        history = new Study<>(playback);
        HBox bar = Ui.bar(earlier, later, wholeRun);
        for (String word : List.of("enter", "stay", "exit", "action", "note", "value")) {
            ToggleButton toggle = Ui.toggle("events-" + word, "", "Show or hide each " + word, true);
            toggle.setOnAction(event -> refresh());
            kinds.put(word, toggle);
            bar.getChildren().add(Ui.styled(toggle, "counter"));
        }
        MenuButton export =
                Ui.named(Ui.whole(Ui.tip(new MenuButton("Export"), "Save the rows that are listed")), "export-events");
        export.getItems().addAll(exportItem("CSV", LogExport::csv), exportItem("JSON", LogExport::json));
        bar.getChildren().addAll(selectedOnly, hardest, search, status, export);

        list.node().setPlaceholder(empty);
        list.onCursor(this::pick);
        list.onOpen(entry -> {
            if (entry.kind().equals(ActionFolds.KIND)) {
                folds.unfold(entry);
                list.show(folds.fold(passing));
                return;
            }
            workbench.select(entry.ids());
            Stream.ofNullable(entry.place()).forEach(workbench::frameInViewport);
        });
        HBox lists = Ui.sides(Ui.growing(list.node()), values.node(), sensors.node());
        Stream.of(values.node(), sensors.node())
                .forEach(aside ->
                        aside.prefWidthProperty().bind(root.widthProperty().multiply(0.24)));
        workbench.view().openings().addListener((property, before, now) -> folds.foldAll());
        lists.setPrefHeight(3 * Lists.ROW_HEIGHT);
        root.getChildren().addAll(bar, lists);
        Ui.whileShown(
                root,
                this::refresh,
                playback.frame(),
                playback.marks(),
                playback.debug().finalOnly(),
                playback.debug().status(),
                workbench.selection(),
                search.textProperty(),
                selectedOnly.selectedProperty(),
                hardest.selectedProperty(),
                wholeRun.selectedProperty(),
                history.answer());
    }

    private MenuItem exportItem(String format, Function<List<LogEntry>, String> write) {
        return Ui.item("As " + format + "…", () -> {
            List<LogEntry> rows = passing;
            workbench.export("events." + format.toLowerCase(Locale.ROOT), () -> write.apply(rows));
        });
    }

    private RowList.Row<LogEntry> newRow() {
        FontIcon icon = Ui.icon(Ui.BLANK_ICON, "kind");
        Label ticks = Ui.label("", "ticks");
        Label kind = Ui.label("", "event-kind");
        Label pair = Ui.growing(Ui.label("", "name"));
        Label how = Ui.label("", "event-kind", "muted");
        Label detail = Ui.growing(Ui.label("", "muted"));
        HBox line = Ui.line(ticks, icon, kind, pair, how, detail);
        Tooltip whole = Ui.tooltip("");
        return new RowList.Row<>(line, entry -> {
            Ui.setIcon(
                    icon,
                    switch (entry.kind()) {
                        case "enter" -> "arrow-collapse-right";
                        case "exit" -> "arrow-expand-right";
                        case "stay" -> "equal";
                        case "action" -> "rhombus-medium";
                        case ActionFolds.KIND -> "chevron-right";
                        case "note" -> "note-text-outline";
                        case "bookmark" -> "bookmark";
                        case "value" -> "variable";
                        case "rollback" -> "undo-variant";
                        case "break" -> "link-variant-off";
                        case "blocked" -> "block-helper";
                        default -> "alert";
                    });
            List.of("enter", "exit", "warning", "note", "bookmark")
                    .forEach(word -> Ui.mark(line, word, word.equals(entry.kind())));
            ticks.setText(Words.ticks(entry.tick(), entry.until()));
            kind.setText(entry.kind());
            pair.setText(entry.pair());
            how.setText(entry.kind().startsWith("action") ? "" : entry.how());
            detail.setText((wholeRun.isSelected() && isDiscarded(entry) ? "(discarded) " : "") + entry.detail());
            whole.setText(
                    entry.kind().equals(ActionFolds.KIND)
                            ? entry.note() + ". A double click or Enter lists them."
                            : entry.note());
            detail.setTooltip(entry.note().isEmpty() ? null : whole);
            Ui.show(ticks, wholeRun.isSelected());
            Ui.show(pair, !entry.ids().isEmpty());
            Ui.show(how, !entry.ids().isEmpty());
        });
    }

    private void pick() {
        LogEntry entry = list.current();
        picked = entry;
        pointing.take(entry == null ? Highlight.NONE : entry.highlight());
        if (entry != null && wholeRun.isSelected()) {
            workbench.playback().pauseAt(entry.tick());
            // The Why panel asks about the second first, which is the one that came or the one that is sensed.
            if (!selectedOnly.isSelected() && !entry.ids().isEmpty()) {
                List<String> ids = new ArrayList<>(entry.ids());
                Collections.reverse(ids);
                workbench.select(ids);
            }
            Stream.ofNullable(entry.place()).forEach(workbench::frameInViewport);
        }
    }

    private void refresh() {
        Playback playback = workbench.playback();
        Frame frame = playback.frame().getValue();
        boolean whole = wholeRun.isSelected();
        if (whole) {
            history.ask("events", EventHistory::new);
        } else {
            history.stop();
        }
        List<LogEntry> all = whole
                ? history.resultOr(List.of())
                : frame == null ? List.of() : LogEntry.of(playback.frameScene(), frame, playback.frameActions());
        Set<String> hidden = kinds.keySet().stream()
                .filter(kind -> !Objects.requireNonNull(kinds.get(kind)).isSelected())
                .collect(Collectors.toSet());
        Optional<Selection> only =
                selectedOnly.isSelected() ? Optional.of(Selection.of(workbench.selectedWithParts())) : Optional.empty();
        List<?> from = List.of(
                all,
                hidden,
                only,
                search.getText(),
                hardest.isSelected(),
                whole,
                playback.debug().finalOnly().get());
        if (!from.equals(listedFrom)) {
            listedFrom = from;
            show(all, hidden, only);
        }
        LogEntry current = list.current();
        int tick = playback.tick();
        pointing.follow(current == null || (whole && tick != current.tick()) ? Highlight.NONE : current.highlight());
        status.setText(whole ? history.status(Words.count(list.items().size(), "row")) : "");
        empty.setText(
                !all.isEmpty()
                        ? "No event passes the filter."
                        : tick == 0
                                ? "Tick 0 has no events. Play, or drag the timeline."
                                : whole ? "Nothing has met so far." : "Nothing meets at tick " + tick + ".");
        values.show(frame == null ? Map.of() : frame.values(), search.getText());
        sensors.show(frame == null ? List.of() : frame.events());
        earlier.setDisable(neighbour(-1).isEmpty());
        later.setDisable(neighbour(1).isEmpty());
    }

    private void show(List<LogEntry> all, Set<String> hidden, Optional<Selection> only) {
        Map<String, Long> counts = all.stream().collect(Collectors.groupingBy(LogEntry::family, Collectors.counting()));
        kinds.forEach((kind, toggle) -> toggle.setText(Words.capital(kind) + " " + counts.getOrDefault(kind, 0L)));
        // Most runs have no journal, and the bar has little room.
        Stream.of("note", "value")
                .forEach(kind -> Ui.show(Objects.requireNonNull(kinds.get(kind)), counts.containsKey(kind)));
        boolean finalOnly = wholeRun.isSelected()
                && workbench.playback().debug().finalOnly().get();
        List<String> words = TextSearch.split(search.getText());
        Stream<LogEntry> wanted = all.stream()
                .filter(entry -> !hidden.contains(entry.family())
                        && !(finalOnly && (isDiscarded(entry) || entry.kind().equals("rollback")))
                        && (only.isEmpty() || entry.ids().stream().anyMatch(only.get()::contains))
                        && entry.matches(words));
        passing = (hardest.isSelected()
                        ? wanted.sorted(Comparator.comparingDouble(entry -> -(entry.isAction() ? 0 : entry.impulse())))
                        : wanted)
                .toList();
        List<LogEntry> entries = folds.fold(passing);
        list.show(entries);
        list.setCursor(
                picked == null
                        ? -1
                        : IntStream.range(0, entries.size())
                                .filter(i -> isPicked(entries.get(i)))
                                .findFirst()
                                .orElse(-1));
    }

    /** Whether rollbacks have discarded all its ticks. */
    private boolean isDiscarded(LogEntry entry) {
        GameTicks ticks = workbench.playback().debug().status().get().gameTicks();
        return ticks != null
                && IntStream.rangeClosed(entry.tick(), entry.until()).allMatch(ticks::isDiscarded);
    }

    private boolean isPicked(LogEntry entry) {
        return picked != null
                && entry.ids().equals(picked.ids())
                && (wholeRun.isSelected()
                        ? entry.tick() == picked.tick()
                                && entry.kind().equals(picked.kind())
                                && (!entry.ids().isEmpty() || entry.note().equals(picked.note()))
                        : !entry.ids().isEmpty());
    }

    private void jump(int direction) {
        neighbour(direction).ifPresent(workbench.playback()::pauseAt);
    }

    private OptionalInt neighbour(int direction) {
        Playback playback = workbench.playback();
        return TimelineMark.nearest(
                playback.marks().getValue(),
                playback.tick(),
                direction,
                mark -> mark.kind() == TimelineMark.Kind.EVENT);
    }
}
