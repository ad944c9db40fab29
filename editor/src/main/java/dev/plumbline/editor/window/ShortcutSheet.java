package dev.plumbline.editor.window;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.viewport.Navigation;
import dev.plumbline.inspectors.PanelGestures;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.inspectors.ui.Ui;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Lists every key and gesture. The keys are read from the commands, so the list cannot go out of date. */
final class ShortcutSheet {
    /** In pixels. */
    private static final double WIDTH = 920;

    private static final double HEIGHT = 620;
    private static final double KEYS_WIDTH = 180;

    private ShortcutSheet() {}

    static String spell(KeyCombination keys) {
        return keys.getDisplayText().replace("↵", "Enter").replace("Back Space", "Backspace");
    }

    static void open(Window owner, Commands commands) {
        Map<String, List<Map.Entry<String, String>>> topics = topics(commands);
        List<VBox> columns = List.of(column(), column());
        TextField search = Ui.named(Ui.growing(Ui.search("A key, or what it does")), "shortcut-search");
        search.textProperty().addListener((property, before, now) -> fill(columns, topics, now.strip()));
        fill(columns, topics, "");
        ScrollPane scroll = Ui.scrolling(new HBox(columns.toArray(new VBox[0])));
        VBox root = Ui.panel("shortcuts");
        root.getChildren().addAll(Ui.bar(search), Ui.tall(scroll));

        Stage stage = new Stage();
        stage.initOwner(owner);
        stage.setTitle("Keys and gestures");
        stage.setScene(
                new javafx.scene.Scene(root, Math.min(WIDTH, owner.getWidth()), Math.min(HEIGHT, owner.getHeight())));
        stage.getScene().getStylesheets().addAll(Themes.stylesheets());
        root.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.F1) {
                stage.close();
            }
        });
        stage.show();
    }

    private static VBox column() {
        return Ui.growing(Ui.page());
    }

    private static Map<String, List<Map.Entry<String, String>>> topics(Commands commands) {
        Map<String, List<Map.Entry<String, String>>> topics = new LinkedHashMap<>();
        topics.put("Viewport", Navigation.GESTURES);
        for (Command command : commands.all()) {
            if (!command.keys().isEmpty()) {
                String keys = command.keys().stream().map(ShortcutSheet::spell).collect(Collectors.joining(" or "));
                topics.computeIfAbsent(command.menu().split("/", -1)[0] + " menu", menu -> new ArrayList<>())
                        .add(Map.entry(keys, command.title()));
            }
        }
        topics.putAll(PanelGestures.byTopic());
        return topics;
    }

    /** Each topic goes to the column that is shorter so far. */
    private static void fill(List<VBox> columns, Map<String, List<Map.Entry<String, String>>> topics, String typed) {
        columns.forEach(column -> column.getChildren().clear());
        topics.forEach((topic, entries) -> {
            List<HBox> lines = entries.stream()
                    .filter(entry ->
                            TextSearch.matchesAll(topic + " " + entry.getKey() + " " + entry.getValue(), typed))
                    .map(ShortcutSheet::line)
                    .toList();
            if (!lines.isEmpty()) {
                VBox shorter = Collections.min(
                        columns,
                        Comparator.comparingInt(column -> column.getChildren().size()));
                shorter.getChildren().add(Ui.label(topic, "heading", "page-heading"));
                shorter.getChildren().addAll(lines);
            }
        });
    }

    private static HBox line(Map.Entry<String, String> entry) {
        Label keys = Ui.label(entry.getKey(), "muted");
        Label does = Ui.growing(new Label(entry.getValue()));
        keys.setMinWidth(KEYS_WIDTH);
        keys.setMaxWidth(KEYS_WIDTH);
        for (Label label : List.of(keys, does)) {
            label.setWrapText(true);
            label.setMinHeight(Region.USE_PREF_SIZE);
        }
        return Ui.styled(new HBox(8, keys, does), "shortcut");
    }
}
