package dev.plumbline.inspectors.outliner;

import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Deleting;
import dev.plumbline.inspectors.ui.Menus;
import dev.plumbline.inspectors.ui.NameCell;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Renaming;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Frame;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;

/** Everything in the scene, by collider group, with children under their parents. */
public final class OutlinerPanel extends Panel {
    private final Outline outline = new Outline();
    private final RowList<Outline.Row> list = new RowList<>(this::newRow);
    private final TextField search = Ui.named(Ui.growing(Ui.search("Search")), "outliner-search");
    private final Label empty = Ui.note("");
    private final Label hiding = Ui.growing(Ui.label("", "muted"));
    private final NameCell.Session renaming;
    private final OutlineSelection selection;
    private final OutlineMouse mouse;
    private final Button isolate;
    private final HBox banner;
    private Set<String> loadedGroups = Set.of();

    public OutlinerPanel(Workbench workbench) {
        super(workbench, "outliner");
        ViewState view = workbench.view();
        renaming = new NameCell.Session(list, (from, to) -> Renaming.thing(workbench, from, to));
        selection = new OutlineSelection(workbench, outline, list);
        OutlineCommands commands = new OutlineCommands(workbench, renaming.problem(), this::rename);
        mouse = new OutlineMouse(workbench, outline, list, selection, commands);
        isolate =
                Ui.tool("isolate", "image-filter-center-focus", "Isolate: show the selection alone", commands::isolate);
        Button group = Ui.tool(
                "new-group",
                "folder-plus-outline",
                "New group, holding the selected bodies and markers",
                commands::newGroup);
        banner = Ui.styled(
                Ui.line(
                        hiding,
                        Ui.barButton("show-all", "Show all", "Show what is hidden, and end isolation", this::showAll)),
                "footer");

        Ui.tip(
                search,
                "Part of a name, or a whole layer name or kind, such as sensor or overridden. Enter selects the matches.");
        search.setOnAction(event -> selectMatches());
        // A search or a scroll position that was left from another scene would hide the new one's rows.
        workbench.view().openings().addListener((property, before, now) -> {
            search.clear();
            list.node().scrollTo(0);
        });
        list.node().getStyleClass().addAll("outline", Ui.FIRST_FOCUS);
        list.node().setPlaceholder(empty);
        list.node().addEventFilter(KeyEvent.KEY_PRESSED, this::step);
        list.onCursor(() -> withCursor(selection::only));
        list.onOpen(this::open);
        list.onKey(
                KeyCode.F2,
                () -> withCursor(index -> {
                    if (!outline.rows().get(index).heading()) {
                        rename(outline.rows().get(index).name());
                    }
                }));
        list.onDelete(() -> Deleting.things(workbench, workbench.selected()));
        list.onKey(
                KeyCode.RIGHT,
                () -> withCursor(index -> setOpen(List.of(outline.rows().get(index)), true)));
        list.onKey(KeyCode.LEFT, () -> withCursor(this::foldOrClimb));
        Menus.onRequest(list.node(), () -> {
            List<MenuItem> items = commands.menu();
            items.add(new SeparatorMenuItem());
            items.add(Ui.item("Fold all", () -> setOpen(outline.rows(), false)));
            items.add(Ui.item("Unfold all", () -> setOpen(outline.rows(), true)));
            return items;
        });

        root.getChildren().addAll(Ui.bar(search, isolate, group), renaming.problem(), Ui.tall(list.node()), banner);
        Ui.whileShown(
                root,
                this::refresh,
                workbench.document(),
                workbench.selection(),
                search.textProperty(),
                view.hidden(),
                view.locked(),
                view.isolated(),
                view.hiddenLayers());
        Ui.whileShown(root, this::showLoads, workbench.playback().frame());
        Ui.whileShown(
                root,
                this::showAsked,
                workbench.playback().frame(),
                workbench.playback().debug().status());
    }

    private RowList.Row<Outline.Row> newRow() {
        OutlineCell cell =
                new OutlineCell(workbench, outline, renaming, row -> setOpen(List.of(row), !outline.isOpen(row)));
        return new RowList.Row<>(cell.node(), row -> cell.show(row, mouse.isTarget(row)));
    }

    private void refresh() {
        String typed = search.getText().strip();
        outline.update(workbench.scene(), typed, workbench.view().inPlace().get());
        selection.follow();
        renaming.problem().setText("");
        empty.setText(typed.isEmpty() ? "The scene is empty. Draw a box, or use the Add menu." : "Nothing matches.");

        ViewState view = workbench.view();
        boolean isolating = view.isIsolating();
        long hidden = view.hidden().get().stream()
                .filter(id -> workbench.scene().find(id) != null)
                .count();
        Ui.mark(isolate, "on", isolating);
        isolate.setDisable(!isolating && workbench.selection().get().isEmpty());
        hiding.setText(isolating ? "Isolated" : hidden + " hidden");
        Ui.show(banner, isolating || hidden > 0);
    }

    private void showLoads() {
        Frame frame = workbench.playback().frame().getValue();
        if (frame != null && (frame.tick() == 0 || !frame.loadedGroups().equals(loadedGroups))) {
            loadedGroups = frame.loadedGroups();
            list.refill();
        }
    }

    /** A game names a query for as long as a recording lasts, though it may have asked it only once. */
    private void showAsked() {
        Frame frame = workbench.playback().frame().getValue();
        boolean recorded = frame != null && !workbench.playback().can(Run.Ability.EDIT);
        if (outline.showAsked(frame != null && recorded ? frame.queries().keySet() : null)) {
            list.show(outline.rows());
        }
    }

    private void showAll() {
        workbench.view().hidden().set(Set.of());
        workbench.view().isolated().set(Set.of());
    }

    private void selectMatches() {
        if (!search.getText().isBlank()) {
            workbench.select(outline.rows().stream()
                    .filter(row -> !row.isTop())
                    .map(Outline.Row::name)
                    .toList());
        }
        list.node().requestFocus();
    }

    private void rename(String id) {
        if (outline.indexOf(id) < 0) {
            search.clear();
            outline.unfoldTo(id);
            list.show(outline.rows());
        }
        list.reveal(outline.indexOf(id));
        renaming.begin(id);
    }

    private void open(Outline.Row row) {
        if (row.heading()) {
            setOpen(List.of(row), !outline.isOpen(row));
        } else {
            workbench.frameInViewport(List.of(row.name()));
        }
    }

    private void setOpen(List<Outline.Row> rows, boolean open) {
        Outline.Row current = list.current();
        outline.setOpen(rows, open);
        list.show(outline.rows());
        list.setCursor(current == null ? -1 : outline.rows().indexOf(current));
    }

    private void foldOrClimb(int index) {
        Outline.Row row = outline.rows().get(index);
        if (row.isTop() || (row.folds() && outline.isOpen(row))) {
            setOpen(List.of(outline.rows().get(index)), false);
        } else {
            selection.only(outline.parentOf(index));
            list.reveal(list.cursor());
        }
    }

    /** Shift with an arrow extends the selection, which the list itself knows nothing of. */
    private void step(KeyEvent event) {
        int by = event.getCode() == KeyCode.UP ? -1 : event.getCode() == KeyCode.DOWN ? 1 : 0;
        if (by != 0 && event.isShiftDown() && list.node().equals(event.getTarget())) {
            withCursor(index -> selection.extendTo(
                    Math.max(0, Math.min(index + by, outline.rows().size() - 1))));
            withCursor(list::reveal);
            event.consume();
        }
    }

    private void withCursor(IntConsumer action) {
        if (list.cursor() >= 0) {
            action.accept(list.cursor());
        }
    }
}
