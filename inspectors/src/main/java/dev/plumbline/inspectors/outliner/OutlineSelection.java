package dev.plumbline.inspectors.outliner;

import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.RowList;
import java.util.List;
import javafx.beans.property.ObjectProperty;

/** Turns rows into the editor's selection, and moves the list's cursor to what is selected elsewhere. */
final class OutlineSelection {
    private final ObjectProperty<Selection> selection;
    private final Outline outline;
    private final RowList<Outline.Row> list;
    private Selection seen = Selection.NONE;
    private int anchor;

    OutlineSelection(Workbench workbench, Outline outline, RowList<Outline.Row> list) {
        selection = workbench.selection();
        this.outline = outline;
        this.list = list;
    }

    boolean has(int index) {
        List<String> ids = ids(index, index);
        return !ids.isEmpty() && selection.get().contains(ids.get(0));
    }

    void only(int index) {
        anchor = index;
        set(index, Selection.of(ids(index, index)));
    }

    void toggle(int index) {
        anchor = index;
        ids(index, index).forEach(id -> set(index, selection.get().toggled(id)));
    }

    /** A range that starts on a member leaves out the groups that it passes, which would stand for all of theirs. */
    void extendTo(int index) {
        anchor = Math.min(anchor, outline.rows().size() - 1);
        boolean groupsToo = outline.rows().get(anchor).isTop();
        set(
                index,
                Selection.of(ids(anchor, index).stream()
                        .filter(id -> groupsToo
                                || !outline.rows().get(outline.indexOf(id)).isTop())
                        .toList()));
    }

    /** Shows the rows, and among them the thing that was last picked somewhere else. */
    void follow() {
        Selection now = selection.get();
        String last = now.equals(seen)
                ? null
                : now.ids().stream().reduce((first, second) -> second).orElse(null);
        seen = now;
        if (last != null) {
            outline.unfoldTo(last);
        }
        list.show(outline.rows());
        if (last != null && outline.indexOf(last) >= 0) {
            anchor = outline.indexOf(last);
            list.setCursor(anchor);
            list.reveal(anchor);
        }
    }

    private void set(int cursor, Selection next) {
        seen = next;
        list.setCursor(cursor);
        selection.set(next);
    }

    /** The list can still show a row that the outline has lost, so a click may name one past the end. */
    private List<String> ids(int from, int to) {
        int end = Math.min(Math.max(from, to) + 1, outline.rows().size());
        return outline.rows().subList(Math.min(Math.min(from, to), end), end).stream()
                .filter(row -> !row.heading())
                .map(Outline.Row::name)
                .toList();
    }
}
