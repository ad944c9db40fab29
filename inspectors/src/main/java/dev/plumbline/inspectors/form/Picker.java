package dev.plumbline.inspectors.form;

import dev.plumbline.inspectors.ui.Lists;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.inspectors.ui.Ui;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.ButtonSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A button that drops down a list to pick from, with a search box when it is long. The options are asked for only when
 * it opens, so that offering every body of a large scene costs nothing until then.
 */
public final class Picker<V> {
    private static final int VISIBLE_ROWS = 10;

    /** Whether an option is chosen by every thing that is being edited. */
    public enum Tick {
        NO,
        SOME,
        YES
    }

    private final Button button = Ui.styled(new Button(), "picker");
    private final Supplier<List<V>> options;
    private final Function<V, String> name;
    private final Function<V, Tick> tick;
    private final Consumer<V> pick;
    private final boolean many;
    private final Map<String, Runnable> shortcuts = new LinkedHashMap<>();

    /** With {@code many}, the list has check boxes and stays open. */
    public Picker(
            Supplier<List<V>> options,
            Function<V, String> name,
            Function<V, Tick> tick,
            Consumer<V> pick,
            boolean many) {
        this.options = options;
        this.name = name;
        this.tick = tick;
        this.pick = pick;
        this.many = many;
        button.setMnemonicParsing(false);
        button.setPrefWidth(1);
        FontIcon arrow = Ui.icon("menu-down");
        arrow.setManaged(false);
        button.setSkin(new ButtonSkin(button) {
            @Override
            protected void layoutChildren(double x, double y, double width, double height) {
                super.layoutChildren(x, y, width, height);
                if (!getChildren().contains(arrow)) {
                    getChildren().add(arrow);
                }
                arrow.relocate(
                        x + width + 2,
                        Math.rint(y + (height - arrow.getLayoutBounds().getHeight()) / 2));
            }
        });
        button.setOnAction(event -> open());
        button.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
                open();
                event.consume();
            }
        });
    }

    public Button button() {
        return button;
    }

    /** Adds a button under the list. */
    public void addShortcut(String text, Runnable action) {
        shortcuts.put(text, action);
    }

    public void show(String text, boolean mixed) {
        button.setText(mixed ? Input.MIXED : text);
        Ui.mark(button, "mixed", mixed);
    }

    private void open() {
        List<V> all = options.get();
        Popup popup = new Popup();
        ListView<V> list = Lists.of((cell, option) -> {
            cell.setText(name.apply(option));
            cell.setGraphic(Ui.icon(mark(tick.apply(option))));
        });
        Runnable choose = () -> {
            V option = list.getSelectionModel().getSelectedItem();
            if (!many) {
                popup.hide();
            }
            if (option != null) {
                pick.accept(option);
                list.refresh();
            }
        };
        list.getItems().setAll(all);
        list.setPlaceholder(Ui.note("Nothing to choose."));
        list.setPrefHeight(Lists.heightOf(Math.max(1, Math.min(all.size(), VISIBLE_ROWS))));
        list.setOnMouseClicked(event -> {
            if (Lists.rowAt(event) >= 0) {
                choose.run();
            }
        });
        TextField search = Ui.search("Search");
        search.textProperty().addListener((property, was, text) -> {
            list.getItems()
                    .setAll(all.stream()
                            .filter(option -> TextSearch.matches(name.apply(option), text))
                            .toList());
            list.getSelectionModel().selectFirst();
        });
        Ui.show(search, all.size() > VISIBLE_ROWS);
        VBox content = Ui.styled(new VBox(search, list), "panel", "drop-down");
        if (!shortcuts.isEmpty()) {
            content.getChildren().add(shortcutButtons(list));
        }
        content.setPrefWidth(Math.max(button.getWidth(), 180));
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (content.getScene().getFocusOwner() instanceof Button) {
                return;
            }
            switch (event.getCode()) {
                case ENTER -> choose.run();
                case UP, DOWN -> step(list, event.getCode() == KeyCode.UP ? -1 : 1);
                case ESCAPE -> popup.hide();
                case SPACE -> {
                    if (search.isVisible()) {
                        return;
                    }
                    choose.run();
                }
                default -> {
                    return;
                }
            }
            event.consume();
        });
        Bounds at = button.localToScreen(button.getLayoutBounds());
        Ui.holdKeys(content);
        popup.getContent().add(content);
        popup.setAutoHide(true);
        popup.show(button, at.getMinX(), at.getMaxY() + 2);
        int chosen = 0;
        while (!many && chosen < all.size() - 1 && tick.apply(all.get(chosen)) == Tick.NO) {
            chosen++;
        }
        list.getSelectionModel().select(chosen);
        list.scrollTo(Math.max(0, chosen - VISIBLE_ROWS / 2));
        (search.isVisible() ? search : list).requestFocus();
    }

    private HBox shortcutButtons(ListView<V> list) {
        HBox line = Ui.line();
        shortcuts.forEach((text, action) -> line.getChildren()
                .add(Ui.growing(Ui.button(text, "Tick " + text.toLowerCase(Locale.ROOT), () -> {
                    action.run();
                    list.refresh();
                }))));
        return line;
    }

    private static void step(ListView<?> list, int by) {
        int size = list.getItems().size();
        if (size > 0) {
            int next = Math.floorMod(list.getSelectionModel().getSelectedIndex() + by, size);
            list.getSelectionModel().select(next);
            Lists.reveal(list, next);
        }
    }

    private String mark(Tick state) {
        return switch (state) {
            case YES -> many ? "checkbox-marked" : "check";
            case SOME -> many ? "minus-box" : "minus";
            case NO -> many ? "checkbox-blank-outline" : Ui.BLANK_ICON;
        };
    }
}
