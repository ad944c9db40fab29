package dev.plumbline.inspectors.ui;

import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** What the panels' lists have in common. */
public final class Lists {
    /** In pixels. */
    public static final double ROW_HEIGHT = 24;

    private Lists() {}

    /** The height in pixels of a list that shows so many rows, with its border. */
    public static double heightOf(int rows) {
        return ROW_HEIGHT * rows + 4;
    }

    /** A list whose rows are cut short rather than scrolled sideways. */
    public static <V> ListView<V> of(BiConsumer<ListCell<V>, V> fill) {
        ListView<V> list = new ListView<>();
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(view -> Ui.growing(new ListCell<V>() {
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
            // Until the list is laid out, the flow does not know of rows that were just added, and cannot scroll to
            // them.
            list.layout();
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first == null || last == null || index < first.getIndex() - 1 || index > last.getIndex() + 1) {
                list.scrollTo(Math.max(0, index - (int) (list.getHeight() / ROW_HEIGHT / 2)));
            } else {
                // For a row just out of view, the first call scrolls by one row, which may show only its edge.
                flow.scrollTo(index);
                flow.layout();
                flow.scrollTo(index);
            }
        }
    }

    /** The index of the row under the pointer, or -1 on a scroll bar or below the rows. */
    public static int rowAt(MouseEvent event) {
        for (Node node = event.getPickResult().getIntersectedNode(); node != null; node = node.getParent()) {
            if (node instanceof IndexedCell<?> cell) {
                return cell.isEmpty() ? -1 : cell.getIndex();
            }
        }
        return -1;
    }

    /** Whether the pointer is on something within a list that takes clicks for itself. */
    public static boolean isOnControl(MouseEvent event) {
        for (Node node = event.getPickResult().getIntersectedNode(); node != null; node = node.getParent()) {
            if (node instanceof ButtonBase || node instanceof TextField || node instanceof ScrollBar) {
                return true;
            }
        }
        return false;
    }

    /** A button inside a row of a list, where the list's own keys stand in for it. */
    public static Button rowButton(String icon, String help, Runnable action) {
        Button button = Ui.styled(Ui.iconButton(icon, help, action), "small");
        button.setFocusTraversable(false);
        return button;
    }
}
