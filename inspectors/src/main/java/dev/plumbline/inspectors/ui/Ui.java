package dev.plumbline.inspectors.ui;

import java.util.function.BiConsumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small controls that every panel is made of. Their looks are in {@code panels.css}. */
public final class Ui {
    /** In pixels. */
    public static final double ROW_HEIGHT = 24;
    /** Takes an icon's room and draws nothing. */
    public static final String BLANK_ICON = "";

    private Ui() {}

    public static <N extends Node> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static <N extends Node> N named(N node, String id) {
        node.setId(id);
        return node;
    }

    /** A node that is not shown takes no room either. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Keeps the node from being squeezed. */
    public static <N extends Region> N whole(N node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    /** Lets the node take the spare width of its line, and be the first to give it up. */
    public static <N extends Region> N growing(N node) {
        node.setMinWidth(0);
        node.setPrefWidth(0);
        node.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(node, Priority.ALWAYS);
        return node;
    }

    public static Region gap() {
        return growing(new Region());
    }

    public static HBox line(Node... nodes) {
        return styled(new HBox(nodes), "line");
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** Quiet text that wraps. */
    public static Label note(String text) {
        Label label = label(text, "note");
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Where the reason for a refusal goes. It is shown while it has text. */
    public static Label problem() {
        Label label = styled(note(""), "problem");
        label.setGraphic(icon("alert-circle"));
        label.visibleProperty().bind(label.textProperty().isNotEmpty());
        label.managedProperty().bind(label.visibleProperty());
        return label;
    }

    /** A Material Design icon, by its name. */
    public static FontIcon icon(String name, String... styleClasses) {
        FontIcon icon = styled(new FontIcon(), styleClasses);
        setIcon(icon, name);
        return icon;
    }

    public static void setIcon(FontIcon icon, String name) {
        if (!name.equals(icon.getUserData())) {
            icon.setUserData(name);
            icon.setVisible(!name.isEmpty());
            icon.setIconLiteral(name.isEmpty() ? "mdi2c-check" : "mdi2" + name.charAt(0) + "-" + name);
        }
    }

    public static <C extends Control> C tip(C control, String text) {
        control.setTooltip(tooltip(text));
        return control;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(340);
        tooltip.setShowDelay(Duration.millis(600));
        tooltip.setShowDuration(Duration.seconds(30));
        // Esc must still reach the field or the drag under the tooltip.
        tooltip.setHideOnEscape(false);
        return tooltip;
    }

    public static Button button(String text, String help, Runnable action) {
        Button button = tip(new Button(text), help);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button iconButton(String icon, String help, Runnable action) {
        Button button = whole(styled(button("", help, action), "tool"));
        button.setGraphic(icon(icon));
        button.setAccessibleText(help);
        return button;
    }

    public static void setIcon(Button iconButton, String name) {
        setIcon((FontIcon) iconButton.getGraphic(), name);
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static TextField search(String prompt) {
        TextField field = styled(new TextField(), "search");
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE && !field.getText().isEmpty()) {
                field.clear();
                event.consume();
            }
        });
        return field;
    }

    /** Scrolls up and down only. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    /** A list whose rows are cut short rather than scrolled sideways. */
    public static <V> ListView<V> list(BiConsumer<ListCell<V>, V> fill) {
        ListView<V> list = new ListView<>();
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(view -> growing(new ListCell<V>() {
            @Override
            protected void updateItem(@Nullable V item, boolean empty) {
                super.updateItem(item, empty);
                if (empty || item == null) {
                    setText(null);
                    setGraphic(null);
                } else {
                    fill.accept(this, item);
                }
            }
        }));
        return list;
    }

    /** Scrolls no further than it takes to show the row. */
    public static void reveal(ListView<?> list, int index) {
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first == null || last == null || index < first.getIndex() - 1 || index > last.getIndex() + 1) {
                list.scrollTo(Math.max(0, index - (int) (list.getHeight() / ROW_HEIGHT / 2)));
            } else {
                flow.scrollTo(index);
            }
        }
    }

    /** Whether the pointer is on a row that holds something, and not on a scroll bar or below the rows. */
    public static boolean isInRow(MouseEvent event) {
        for (Node node = event.getPickResult().getIntersectedNode(); node != null; node = node.getParent()) {
            if (node instanceof IndexedCell<?> cell) {
                return !cell.isEmpty();
            }
        }
        return false;
    }

    /** Runs {@code refresh} whenever a source changes while the node can be seen, and once when it comes into view. */
    public static void whileShown(Node node, Runnable refresh, ObservableValue<?>... sources) {
        new ShownWatcher(node, refresh).watch(sources);
    }
}
