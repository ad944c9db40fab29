package dev.plumbline.inspectors.ui;

import dev.plumbline.scene.edit.Refusal;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small controls that every panel is made of. Their looks are in {@code panels.css}. */
public final class Ui {
    /** Takes an icon's room and draws nothing. */
    public static final String BLANK_ICON = "";

    /** The style class of the control that gets the keyboard when its panel does. */
    public static final String FIRST_FOCUS = "first-focus";

    private Ui() {}

    public static VBox panel(String id) {
        VBox panel = named(styled(new VBox(), "panel"), id);
        panel.setMinSize(0, 0);
        return panel;
    }

    /** Keeps the plain keys that a pop-up does not use from the window under it, where Delete would delete things. */
    public static void holdKeys(Node popupContent) {
        popupContent.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (!event.isShortcutDown() && event.getCode() != KeyCode.TAB && event.getCode() != KeyCode.ESCAPE) {
                event.consume();
            }
        });
    }

    /** The line of tools along the top of a panel. */
    public static HBox bar(Node... nodes) {
        return styled(line(nodes), "bar");
    }

    /** Does something that may be refused, and if it is, shows why. */
    public static void attempt(Label problem, Runnable action) {
        try {
            problem.setText("");
            action.run();
        } catch (Refusal refusal) {
            problem.setText(refusal.reason());
        }
    }

    public static ToggleButton toggle(String id, String text, String help, boolean on) {
        ToggleButton toggle = named(whole(tip(new ToggleButton(text), help)), id);
        toggle.setSelected(on);
        return toggle;
    }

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

    /** A tooltip is a window with a scene of its own, so it is made only when the pointer first comes. */
    public static <C extends Control> C tip(C control, String text) {
        control.setAccessibleHelp(text);
        control.setOnMouseEntered(event -> {
            control.setOnMouseEntered(null);
            control.setTooltip(tooltip(text));
        });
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

    /** An icon button with an id. */
    public static Button tool(String id, String icon, String help, Runnable action) {
        return named(iconButton(icon, help, action), id);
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

    public static MenuItem check(String text, boolean checked, Runnable action) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setMnemonicParsing(false);
        item.setSelected(checked);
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

    public static void mark(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** Gives a node a colour of the document's, which the stylesheet reads as {@code -tint}. */
    public static void tint(Node node, @Nullable Color color) {
        node.setStyle(color == null ? "" : "-tint: " + hex(color) + ";");
    }

    /** As {@code #rrggbb}. */
    public static String hex(Color color) {
        return "#" + color.toString().substring(2, 8);
    }

    public static void copyToClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    public static boolean isShown(Node node) {
        return node.getScene() != null && ShownWatcher.hider(node) == null;
    }

    /** Runs {@code refresh} whenever a source changes while the node can be seen, and once when it comes into view. */
    public static void whileShown(Node node, Runnable refresh, ObservableValue<?>... sources) {
        new ShownWatcher(node, refresh).watch(sources);
    }

    /** Controls under one another, spaced as in a form. */
    public static VBox fields(Node... nodes) {
        return styled(new VBox(nodes), "fields");
    }

    /** The same, with the margins of a whole page. */
    public static VBox page(Node... nodes) {
        return styled(fields(nodes), "page");
    }

    /** Lets the node take the spare height of its column. */
    public static <N extends Node> N tall(N node) {
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Lists side by side, which take the height that the rest of their panel leaves. */
    public static HBox sides(Node... nodes) {
        HBox sides = tall(new HBox(nodes));
        sides.setPrefHeight(0);
        sides.setMinHeight(0);
        return sides;
    }

    /** The quiet text in a bar that says how things stand. It takes the bar's spare width. */
    public static Label status(String id) {
        return named(growing(label("", "muted")), id);
    }

    /** A button for a bar, with an id, that is never squeezed. */
    public static Button barButton(String id, String text, String help, Runnable action) {
        return named(whole(button(text, help, action)), id);
    }
}
