package dev.plumbline.inspectors.layers;

import dev.plumbline.core.Response;
import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Glyph;
import dev.plumbline.inspectors.ui.Keyboard;
import dev.plumbline.inspectors.ui.Menus;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.LayerEdits;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The matrix of which layers block, touch and ignore each other, with what the mouse and the keys do to it. */
final class MatrixView {
    /** With fewer layers than this, all rows are in view and a search is only clutter. */
    private static final int SEARCHED_FROM = 9;

    private static final int PAGE = 10;
    private static final int CHANGES_LISTED = 3;

    private final Workbench workbench;
    private final MatrixGrid grid = new MatrixGrid();
    private final TextField search = Ui.named(Ui.growing(Ui.search("Find rows")), "matrix-search");
    private final Label caption = Ui.named(Ui.growing(Ui.label("")), "matrix-caption");
    private final HBox tools = Ui.line(search);
    private final Label changes = Ui.named(Ui.styled(Ui.note(""), "run-change"), "matrix-changes");
    private final VBox box;
    /** The matrix at the cursor, as it was last shown. */
    private FilterMatrix now = FilterMatrix.ALL_BLOCK;

    MatrixView(Workbench workbench) {
        this.workbench = workbench;
        Region cells = Ui.named(Ui.styled(grid.cells(), Ui.FIRST_FOCUS), "matrix");
        cells.setAccessibleHelp("Arrows choose a cell. Enter changes it, and B, T and I set block, touch and ignore.");
        cells.setOnMouseMoved(this::point);
        cells.setOnMouseExited(event -> refresh());
        cells.setOnMousePressed(event -> {
            cells.requestFocus();
            // Or the scroll pane around it would take the focus.
            event.consume();
            if (point(event) && event.getButton() == MouseButton.PRIMARY) {
                if (event.isShortcutDown()) {
                    select(grid.pair());
                } else if (workbench.playback().can(Run.Ability.EDIT)) {
                    cycle();
                }
            }
        });
        cells.setOnKeyPressed(this::key);
        Menus.onRequest(cells, this::menu);
        caption.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        HBox legend = Ui.styled(Ui.line(), "legend");
        for (Response response : List.of(Response.BLOCK, Response.TOUCH, Response.IGNORE)) {
            Label entry = Ui.tip(
                    Ui.whole(Ui.label(Words.of(response), "muted")),
                    "A click changes a cell, and " + Keyboard.SHORTCUT
                            + "+click selects its bodies. The right button has more.");
            entry.setGraphic(Glyph.of(response));
            legend.getChildren().add(entry);
        }
        box = Ui.styled(new VBox(tools, Ui.line(caption), changes, Ui.tall(grid.node()), legend), "fields", "matrix");
        Ui.whileShown(box, this::refresh, workbench.document(), search.textProperty());
        Ui.whileShown(
                box,
                () -> {
                    if (!atCursor().equals(now) || !workbench.playback().can(Run.Ability.EDIT)) {
                        refresh();
                    }
                },
                workbench.playback().frame());
        workbench.playback().debug().sought().addListener((property, before, setting) -> {
            if (setting != null && setting.id() == null) {
                // By then the window has brought this panel forward.
                Platform.runLater(() -> goTo(setting.layers()));
            }
        });
    }

    Region node() {
        return box;
    }

    /** Adds a button beside the search, which is there once the layers are many. */
    void addTool(Button button) {
        tools.getChildren().add(button);
    }

    private void refresh() {
        List<String> layers = scene().layerNames();
        boolean many = layers.size() >= SEARCHED_FROM;
        Ui.show(tools, many);
        now = atCursor();
        showChanges();
        grid.show(
                scene(),
                now,
                layers.stream()
                        .filter(name -> !many
                                || TextSearch.matches(name, search.getText().strip()))
                        .toList());
        showCaption();
    }

    private FilterMatrix atCursor() {
        Frame frame = workbench.playback().frame().getValue();
        FilterMatrix changed = frame == null ? null : frame.ruleChanges().matrix();
        return changed == null ? scene().matrix() : changed;
    }

    /** Lists the cells that a scene's run has changed. A recording's grid is already that of the tick. */
    private void showChanges() {
        FilterMatrix start = scene().matrix();
        List<String> cells = Stream.concat(start.entries().stream(), now.entries().stream())
                .filter(cell -> now.get(cell.a(), cell.b()) != start.get(cell.a(), cell.b()))
                .map(cell -> name(List.of(cell.a(), cell.b())) + " " + Words.of(now.get(cell.a(), cell.b())))
                .distinct()
                .toList();
        Ui.show(changes, !cells.isEmpty());
        changes.setText(cells.isEmpty() ? "" : "Now: " + Words.some(cells, CHANGES_LISTED));
    }

    private void goTo(List<String> pair) {
        search.clear();
        List<String> layers = scene().layerNames();
        if (layers.containsAll(pair) && !grid.pair().isEmpty()) {
            List<String> now = grid.pair();
            grid.step(
                    layers.indexOf(pair.get(0)) - layers.indexOf(now.get(0)),
                    layers.indexOf(pair.get(1)) - layers.indexOf(now.get(1)));
            grid.cells().requestFocus();
            showCaption();
        }
    }

    private void showCaption() {
        List<String> pair = grid.pair();
        caption.setText(pair.isEmpty() ? "No layer matches." : name(pair) + ": " + Words.of(response(pair)));
        grid.cells().setAccessibleText(caption.getText());
    }

    private boolean point(MouseEvent event) {
        MatrixGrid.Cell cell = grid.at(event.getX(), event.getY());
        if (cell != null) {
            grid.point(cell);
            showCaption();
        }
        return cell != null;
    }

    private void key(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown() || grid.pair().isEmpty()) {
            return;
        }
        switch (event.getCode()) {
            case UP -> grid.step(-1, 0);
            case DOWN -> grid.step(1, 0);
            case LEFT -> grid.step(0, -1);
            case RIGHT -> grid.step(0, 1);
            case PAGE_UP -> grid.step(-PAGE, 0);
            case PAGE_DOWN -> grid.step(PAGE, 0);
            case HOME -> grid.step(0, -scene().layers().size());
            case END -> grid.step(0, scene().layers().size());
            case ENTER -> cycle();
            case B -> set(grid.pair(), Response.BLOCK);
            case T -> set(grid.pair(), Response.TOUCH);
            case I -> set(grid.pair(), Response.IGNORE);
            case S -> select(grid.pair());
            default -> {
                return;
            }
        }
        showCaption();
        event.consume();
    }

    private List<MenuItem> menu() {
        List<String> pair = grid.pair();
        List<MenuItem> items = new ArrayList<>();
        if (!pair.isEmpty() && !workbench.playback().can(Run.Ability.EDIT)) {
            items.add(Ui.item("Select the bodies of " + name(pair), () -> select(pair)));
        } else if (!pair.isEmpty()) {
            List<MenuItem> wholeRow = new ArrayList<>();
            for (Response response : List.of(Response.BLOCK, Response.TOUCH, Response.IGNORE)) {
                String word = Words.capital(Words.of(response));
                items.add(Ui.check(word, response(pair) == response, () -> set(pair, response)));
                wholeRow.add(Ui.item(word, () -> setRow(pair.get(0), response)));
            }
            items.add(Menus.sub("All of " + pair.get(0), wholeRow));
            items.add(new SeparatorMenuItem());
            items.add(Ui.item("Select the bodies of " + name(pair), () -> select(pair)));
        }
        return items;
    }

    private void cycle() {
        List<String> pair = grid.pair();
        set(
                pair,
                switch (response(pair)) {
                    case BLOCK -> Response.TOUCH;
                    case TOUCH -> Response.IGNORE;
                    case IGNORE -> Response.BLOCK;
                });
    }

    private void set(List<String> pair, Response response) {
        edit(name(pair), response, scene().matrix().with(pair.get(0), pair.get(1), response));
    }

    private void setRow(String layer, Response response) {
        FilterMatrix matrix = scene().matrix();
        for (String other : scene().layerNames()) {
            matrix = matrix.with(layer, other, response);
        }
        edit("all of " + layer, response, matrix);
    }

    private void edit(String what, Response response, FilterMatrix matrix) {
        if (!matrix.equals(scene().matrix())) {
            workbench.edit("Set " + what + " to " + Words.of(response), scene().withMatrix(matrix));
        }
    }

    private void select(List<String> pair) {
        workbench.select(pair.stream()
                .flatMap(layer -> LayerEdits.members(scene(), layer).stream())
                .toList());
    }

    private Response response(List<String> pair) {
        return scene().matrix().get(pair.get(0), pair.get(1));
    }

    private static String name(List<String> pair) {
        return String.join(" × ", pair);
    }

    private Scene scene() {
        return Present.inFields(workbench);
    }
}
