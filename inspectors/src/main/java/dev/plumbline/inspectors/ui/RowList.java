package dev.plumbline.inspectors.ui;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.collections.ObservableListBase;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * A list that is cheap to show again: only the rows in view exist, and they are refilled in place. The cost of {@link
 * #show} does not depend on the number of rows, and it keeps the scroll position.
 */
public final class RowList<V> {
    /** The nodes of one row, and how to fill them. */
    public record Row<V>(Region node, Consumer<V> fill) {}

    private final Slots slots = new Slots();
    private final ListView<Integer> view = Ui.styled(new ListView<>(slots), "rows");
    private final List<Cell> cells = new ArrayList<>();
    private List<V> items = List.of();
    private boolean moving;

    public RowList(String id, Supplier<Row<V>> newRow, String... styleClasses) {
        this(newRow);
        Ui.named(Ui.styled(view, styleClasses), id);
    }

    public RowList(Supplier<Row<V>> newRow) {
        view.setFixedCellSize(Lists.ROW_HEIGHT);
        view.setPrefWidth(1);
        view.setCellFactory(list -> {
            Cell cell = new Cell(newRow.get());
            cells.add(cell);
            return cell;
        });
        view.addEventFilter(KeyEvent.KEY_PRESSED, this::passOn);
    }

    public ListView<Integer> node() {
        return view;
    }

    public List<V> items() {
        return items;
    }

    /** The list is not copied. Show it again after changing it. */
    public void show(List<V> shown) {
        items = shown;
        quietly(() -> slots.resize(shown.size()));
        refill();
    }

    public void refill() {
        cells.forEach(Cell::fill);
    }

    /** Makes the list as tall as its rows, up to this many. */
    public void fitRows(int most) {
        double height = Lists.heightOf(Math.max(1, Math.min(items.size(), most)));
        view.setMinHeight(height);
        view.setPrefHeight(height);
    }

    /** Makes the list at least this many rows tall, whatever it holds, so that what is under it stands still. */
    public void reserveRows(int least) {
        view.setMinHeight(Lists.heightOf(least));
        view.setPrefHeight(0);
    }

    /** The same, and keeps it from growing past {@code most} rows. */
    public void reserveRows(int least, int most) {
        reserveRows(least);
        view.setMaxHeight(Lists.heightOf(most));
    }

    /** The row that the keys act on, or -1. */
    public int cursor() {
        int index = view.getSelectionModel().getSelectedIndex();
        return index < items.size() ? index : -1;
    }

    public @Nullable V current() {
        return cursor() < 0 ? null : items.get(cursor());
    }

    /** Acts on the row at the cursor, if there is one. */
    public void withCurrent(Consumer<V> action) {
        V item = current();
        if (item != null) {
            action.accept(item);
        }
    }

    /** Moves the cursor, or takes it away with -1, and tells no listener. */
    public void setCursor(int index) {
        if (index != cursor()) {
            quietly(() -> view.getSelectionModel().clearAndSelect(index));
        }
    }

    public void reveal(int index) {
        Lists.reveal(view, index);
    }

    /** Listens for the user moving the cursor. */
    public void onCursor(Runnable listener) {
        view.getSelectionModel().selectedIndexProperty().addListener((property, was, index) -> {
            if (!moving) {
                listener.run();
            }
        });
    }

    /** Listens for the user moving the cursor onto a row. */
    public void onPick(Consumer<V> listener) {
        onCursor(() -> withCurrent(listener));
    }

    /** Listens for a click on a row, for a list that never takes the focus. */
    public void onClick(Runnable listener) {
        view.setFocusTraversable(false);
        view.setOnMouseClicked(event -> {
            if (Lists.rowAt(event) >= 0) {
                listener.run();
            }
        });
    }

    /** Listens for a double click on a row, or Enter. */
    public void onOpen(Consumer<V> listener) {

        view.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getClickCount() == 2 && Lists.rowAt(event) >= 0 && !Lists.isOnControl(event)) {
                withCurrent(listener);
            }
        });
        onKey(KeyCode.ENTER, () -> withCurrent(listener));
    }

    /** Takes a key that is pressed with no modifier while the list itself has the focus. */
    public void onKey(KeyCode code, Runnable action) {
        view.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean plain = !event.isShortcutDown() && !event.isAltDown() && !event.isShiftDown();
            if (event.getCode() == code && plain && view.equals(event.getTarget())) {
                action.run();
                event.consume();
            }
        });
    }

    /** Listens for Delete, and for Backspace, which is the key that a Mac labels "delete". */
    public void onDelete(Runnable action) {
        onKey(KeyCode.DELETE, action);
        onKey(KeyCode.BACK_SPACE, action);
    }

    /** A list would swallow these two, which the editor has better uses for. */
    private void passOn(KeyEvent event) {
        boolean editors = event.getCode() == KeyCode.SPACE || (event.getCode() == KeyCode.A && event.isShortcutDown());
        if (editors && view.equals(event.getTarget())) {
            Node parent = view.getParent();
            parent.fireEvent(event.copyFor(parent, parent));
            event.consume();
        }
    }

    private void quietly(Runnable change) {
        boolean was = moving;
        moving = true;
        change.run();
        moving = was;
    }

    private final class Cell extends ListCell<Integer> {
        private final Row<V> row;

        Cell(Row<V> row) {
            this.row = row;
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            setPrefWidth(0);
            row.node().prefWidthProperty().bind(widthProperty());
            row.node().setMinWidth(0);
            row.node().setPrefHeight(Lists.ROW_HEIGHT);
            row.node().getStyleClass().add("row");
        }

        @Override
        protected void updateItem(@Nullable Integer slot, boolean empty) {
            super.updateItem(slot, empty);
            fill();
        }

        void fill() {
            boolean used = getIndex() >= 0 && getIndex() < items.size();
            if (used) {
                row.fill().accept(items.get(getIndex()));
            }
            setGraphic(used ? row.node() : null);
        }
    }

    /** The numbers from 0 up to a size. */
    private static final class Slots extends ObservableListBase<Integer> {
        private int size;

        void resize(int next) {
            int old = size;
            size = next;
            beginChange();
            if (next > old) {
                nextAdd(old, next);
            } else if (next < old) {
                nextRemove(next, Collections.nCopies(old - next, -1));
            }
            endChange();
        }

        @Override
        public Integer get(int index) {
            return index;
        }

        @Override
        public int size() {
            return size;
        }
    }
}
