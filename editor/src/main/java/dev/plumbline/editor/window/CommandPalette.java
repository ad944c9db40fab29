package dev.plumbline.editor.window;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.inspectors.ui.Kinds;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.edit.SceneItems;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;

/** Finds any command, or any thing in the scene, by a few letters of its name. */
final class CommandPalette {
    /** In pixels. */
    private static final double WIDTH = 520;

    private static final int VISIBLE_ROWS = 12;
    private static final int MOST_THINGS = 50;

    private record Entry(String title, String place, String keys, boolean enabled, Runnable action) {}

    private final Commands commands;
    private final ViewportModel model;
    private final Consumer<String> place;
    private final Popup popup = new Popup();
    private final TextField search = Ui.named(Ui.search("A command, or the name of a thing"), "palette-search");
    private final RowList<Entry> list = new RowList<>("palette-list", CommandPalette::newRow);

    /** The titles that have been chosen, latest last. */
    private final List<String> used = new ArrayList<>();

    /** @param place takes the prefab of a name in hand */
    CommandPalette(Commands commands, ViewportModel model, Consumer<String> place) {
        this.place = place;
        this.commands = commands;
        this.model = model;

        list.node().setPlaceholder(Ui.note("Nothing has such a name."));
        list.onClick(this::choose);
        search.textProperty().addListener((property, before, now) -> refresh());
        VBox root = Ui.styled(Ui.panel("palette"), "drop-down");
        root.getChildren().addAll(search, list.node());
        root.setPrefWidth(WIDTH);
        root.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        // The window's shortcuts must not act behind it.
        root.addEventHandler(KeyEvent.KEY_PRESSED, Event::consume);
        popup.getContent().add(root);
        popup.setAutoHide(true);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_LEFT);
    }

    void open(Region over) {
        Point2D corner = over.localToScreen((over.getWidth() - WIDTH) / 2, 48);
        popup.show(over.getScene().getWindow(), corner.getX(), corner.getY());
        // Only now, since rows that are made in a hidden pop-up cannot find the theme's colours.
        search.clear();
        refresh();
        search.requestFocus();
    }

    private static RowList.Row<Entry> newRow() {
        Label title = Ui.label("", "name");
        Label place = Ui.growing(Ui.label("", "muted"));
        Label keys = Ui.whole(Ui.label("", "muted"));
        HBox line = Ui.line(title, place, keys);
        return new RowList.Row<>(line, entry -> {
            title.setText(entry.title());
            place.setText(entry.place());
            keys.setText(entry.keys());
            Ui.mark(line, "dimmed", !entry.enabled());
        });
    }

    private void refresh() {
        String typed = search.getText().strip();
        Stream<Entry> found = commands.all().stream()
                .filter(command -> TextSearch.matchesAll(command.menu() + " " + command.label(), typed))
                .sorted(Comparator.comparingInt((Command command) -> rank(command, typed))
                        .thenComparingInt(command -> -used.indexOf(command.title())))
                .map(this::entry);
        // A whole name is the strongest match, so that `stairs` goes to the body and does not add more stairs.
        Item exact = model.workbench().scene().find(typed);
        Map<Boolean, List<Item>> things = things(typed)
                .filter(item -> exact == null || !item.id().equals(typed))
                .sorted(Comparator.comparing(item -> !item.id().equalsIgnoreCase(typed)))
                .limit(MOST_THINGS)
                .collect(Collectors.partitioningBy(item -> item.id().equalsIgnoreCase(typed)));
        Stream<Item> named = Stream.concat(Stream.ofNullable(exact), things.getOrDefault(true, List.of()).stream());
        Stream<Item> others = things.getOrDefault(false, List.of()).stream();
        list.show(Stream.of(named.map(this::entry), found, prefabs(typed), others.map(this::entry))
                .flatMap(entries -> entries)
                .sorted(Comparator.comparing(entry -> !entry.enabled()))
                .toList());
        list.fitRows(VISIBLE_ROWS);
        list.setCursor(0);
        list.node().scrollTo(0);
    }

    private static int rank(Command command, String typed) {
        String title = command.title();
        if (title.equalsIgnoreCase(typed)) {
            return 0;
        }
        return title.regionMatches(true, 0, typed, 0, typed.length()) ? 1 : TextSearch.matchesAll(title, typed) ? 2 : 3;
    }

    private Entry entry(Command command) {
        boolean on = command.checked() != null && command.checked().getAsBoolean();
        return new Entry(
                command.label() + (on ? "  ✓" : ""),
                command.menu().replace("/", " › "),
                command.keys().stream().findFirst().map(ShortcutSheet::spell).orElse(""),
                command.enabled().getAsBoolean(),
                () -> {
                    used.remove(command.title());
                    used.add(command.title());
                    commands.run(command);
                });
    }

    private Stream<Entry> prefabs(String typed) {
        return model.workbench().scene().prefabs().keySet().stream()
                .filter(name -> !typed.isEmpty() && TextSearch.matchesAll("Place " + name, typed))
                .limit(MOST_THINGS)
                .map(name -> new Entry("Place " + name, "Prefab", "", true, () -> place.accept(name)));
    }

    private Stream<Item> things(String typed) {
        return typed.isEmpty()
                ? Stream.empty()
                : Stream.concat(
                                model.workbench().scene().groups().stream(),
                                Stream.<Item>concat(
                                        model.workbench().scene().instances().stream(),
                                        SceneItems.all(model.workbench().scene())))
                        .filter(item -> TextSearch.matchesAll(item.id(), typed));
    }

    private Entry entry(Item item) {
        return new Entry(item.id(), "Go to this " + Kinds.describe(item), "", true, () -> {
            model.workbench().select(item.id());
            model.frame(List.of(item.id()));
        });
    }

    private void key(KeyEvent event) {
        switch (event.getCode()) {
            case ENTER -> choose();
            case ESCAPE -> popup.hide();
            case UP -> step(-1);
            case DOWN -> step(1);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void step(int by) {
        if (!list.items().isEmpty()) {
            list.setCursor(Math.floorMod(list.cursor() + by, list.items().size()));
            list.reveal(list.cursor());
        }
    }

    private void choose() {
        Entry entry = list.current();
        if (entry != null && entry.enabled()) {
            popup.hide();
            entry.action().run();
            model.repaint();
        }
    }
}
