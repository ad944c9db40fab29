package dev.plumbline.inspectors.run;

import dev.plumbline.core.EventKind;
import dev.plumbline.inspectors.Highlight;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Words;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.SceneCharacter;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The contact events of the tick under the cursor, and what is inside each sensor. */
public final class EventsPanel {
    private final Workbench workbench;
    private final VBox root = Ui.panel("events");
    private final RowList<LogEntry> list = new RowList<>(EventsPanel::newRow);
    private final Map<EventKind, ToggleButton> kinds = new EnumMap<>(EventKind.class);
    private final ToggleButton selectedOnly =
            Ui.named(Ui.toggle("Selection", "Only the events of what is selected", false), "events-selected");
    private final TextField search = Ui.named(Ui.growing(Ui.search("Body, layer or text")), "event-search");
    private final Label empty = Ui.note("");
    private final SensorList sensors;
    private final Pointing pointing;
    private final Button earlier = Ui.named(
            Ui.iconButton("chevron-left", "Go to the last enter or exit before this tick", () -> jump(-1)),
            "earlier-event");
    private final Button later =
            Ui.named(Ui.iconButton("chevron-right", "Go to the next enter or exit", () -> jump(1)), "later-event");
    /** The picked row stays with its pair from tick to tick. */
    private List<String> picked = List.of();

    public EventsPanel(Workbench workbench) {
        this.workbench = workbench;
        pointing = new Pointing(workbench);
        sensors = new SensorList(workbench);
        HBox bar = Ui.bar(earlier, later);
        for (EventKind kind : EventKind.values()) {
            ToggleButton toggle = Ui.named(
                    Ui.toggle("", "Show or hide " + Words.of(kind) + " events", true), "events-" + Words.of(kind));
            toggle.setOnAction(event -> refresh());
            kinds.put(kind, toggle);
            bar.getChildren().add(Ui.styled(toggle, "counter"));
        }
        bar.getChildren().addAll(selectedOnly, search);
        list.node().setId("event-list");
        list.node().getStyleClass().add(Ui.FIRST_FOCUS);
        list.node().setPlaceholder(empty);
        list.onCursor(() -> {
            LogEntry entry = list.current();
            picked = entry == null ? List.of() : entry.ids();
            pointing.take(entry == null ? Highlight.NONE : entry.highlight());
        });
        list.onOpen(entry -> {
            workbench.selection().set(Selection.of(entry.ids()));
            workbench.frameInViewport(entry.ids());
        });
        HBox lists = new HBox(Ui.growing(list.node()), sensors.node());
        sensors.node().prefWidthProperty().bind(root.widthProperty().multiply(0.3));
        lists.setPrefHeight(3 * Ui.ROW_HEIGHT);
        lists.setMinHeight(0);
        VBox.setVgrow(lists, Priority.ALWAYS);
        root.getChildren().addAll(bar, lists);
        Playback playback = workbench.playback();
        Ui.whileShown(
                root,
                this::refresh,
                playback.frame(),
                playback.marks(),
                workbench.selection(),
                search.textProperty(),
                selectedOnly.selectedProperty());
    }

    public Region node() {
        return root;
    }

    private static RowList.Row<LogEntry> newRow() {
        FontIcon icon = Ui.icon(Ui.BLANK_ICON, "kind");
        Label kind = Ui.label("", "event-kind");
        Label pair = Ui.growing(Ui.label("", "name"));
        Label how = Ui.label("", "event-kind", "muted");
        Label detail = Ui.growing(Ui.label("", "muted"));
        HBox line = Ui.line(icon, kind, pair, how, detail);
        return new RowList.Row<>(line, entry -> {
            Ui.setIcon(
                    icon,
                    switch (entry.kind()) {
                        case "enter" -> "arrow-collapse-right";
                        case "exit" -> "arrow-expand-right";
                        case "stay" -> "equal";
                        case "blocked" -> "block-helper";
                        default -> "alert";
                    });
            List.of("enter", "exit", "warning").forEach(word -> Ui.mark(line, word, word.equals(entry.kind())));
            kind.setText(entry.kind());
            pair.setText(entry.pair());
            how.setText(entry.how());
            detail.setText(entry.detail());
            Ui.show(pair, !entry.ids().isEmpty());
            Ui.show(how, !entry.ids().isEmpty());
        });
    }

    private void refresh() {
        Frame frame = workbench.playback().frame().getValue();
        List<Frame.Event> events = frame == null ? List.of() : frame.events();
        kinds.forEach((kind, toggle) -> toggle.setText(Words.capital(Words.of(kind)) + " "
                + events.stream().filter(event -> event.kind() == kind).count()));
        List<LogEntry> entries = frame == null
                ? List.of()
                : LogEntry.of(
                                frame,
                                kind -> Objects.requireNonNull(kinds.get(kind)).isSelected())
                        .stream()
                        .filter(entry -> passes(frame, entry))
                        .toList();
        list.show(entries);
        list.setCursor(
                picked.isEmpty()
                        ? -1
                        : entries.stream().map(LogEntry::ids).toList().indexOf(picked));
        LogEntry current = list.current();
        pointing.follow(current == null ? Highlight.NONE : current.highlight());
        empty.setText(
                frame == null || frame.tick() == 0
                        ? "Tick 0 has no events. Play, or drag the timeline."
                        : events.isEmpty()
                                ? "Nothing meets at tick " + frame.tick() + "."
                                : "No event of this tick passes the filter.");
        sensors.show(events);
        earlier.setDisable(neighbour(-1).isEmpty());
        later.setDisable(neighbour(1).isEmpty());
    }

    private boolean passes(Frame frame, LogEntry entry) {
        String typed = search.getText().strip();
        return (!selectedOnly.isSelected()
                        || entry.ids().stream().anyMatch(workbench.selection().get()::contains))
                && (Stream.of(entry.pair(), entry.how(), entry.detail()).anyMatch(text -> Words.matches(text, typed))
                        || entry.ids().stream().anyMatch(id -> typed.equalsIgnoreCase(layerOf(frame, id))));
    }

    private String layerOf(Frame frame, String id) {
        Frame.BodyState state = frame.bodies().get(id);
        Item item = workbench.document().getValue().find(id);
        return state != null
                ? state.layer()
                : item instanceof Body body ? body.layer() : item instanceof SceneCharacter one ? one.layer() : "";
    }

    private void jump(int direction) {
        neighbour(direction).ifPresent(tick -> {
            workbench.playback().playing().set(false);
            workbench.playback().seek(tick);
        });
    }

    private OptionalInt neighbour(int direction) {
        Frame frame = workbench.playback().frame().getValue();
        return TimelineMark.nearest(
                workbench.playback().marks().getValue(),
                frame == null ? 0 : frame.tick(),
                direction,
                mark -> mark.kind() == TimelineMark.Kind.EVENT);
    }
}
