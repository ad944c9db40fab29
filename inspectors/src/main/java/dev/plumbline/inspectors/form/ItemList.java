package dev.plumbline.inspectors.form;

import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.property.IntegerProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * A list to add to and remove from, with the form of its chosen item underneath. Only the rows in view are built, so
 * that it serves a path's two keys and a mesh's million vertices alike. It edits one thing's list at a time.
 */
public final class ItemList<V> {
    private static final int VISIBLE_ROWS = 5;

    private final RowList<Integer> rows;
    private final Label count = Ui.label("", "muted");
    private final Button remove;
    private final Input<V> detail;
    private final VBox box;
    private final String noun;
    private final @Nullable IntegerProperty picked;
    private List<V> items = List.of();
    private int chosen;

    /**
     * {@code fresh} makes the item that goes after the one at an index, which is -1 in an empty list
     */
    public static <V> Form<List<V>> of(
            String noun, Function<V, String> summary, BiFunction<List<V>, Integer, V> fresh, Form<V> item) {
        return of(noun, summary, fresh, item, null);
    }

    /**
     * The same for items that can be picked in the viewport too. They are numbered from 1, as its messages name them.
     *
     * @param picked the index of the item that is picked there, or -1. While there is one, it is the chosen one.
     */
    public static <V> Form<List<V>> of(
            String noun,
            Function<V, String> summary,
            BiFunction<List<V>, Integer, V> fresh,
            Form<V> item,
            @Nullable IntegerProperty picked) {
        Form<List<V>> list = Rows.explained(noun + " list", sink -> {
            ItemList<V> built = new ItemList<>(noun, summary, fresh, item, sink, picked);
            return new Input<>(built.box, values -> built.show(values.get(0)));
        });
        return Rows.column(
                list.whenAll(values -> !Input.mixed(values)),
                Rows.<List<V>>note(values -> "These differ. Select one to edit each " + noun + ".")
                        .whenAll(Input::mixed));
    }

    private ItemList(
            String noun,
            Function<V, String> summary,
            BiFunction<List<V>, Integer, V> fresh,
            Form<V> item,
            Sink<List<V>> sink,
            @Nullable IntegerProperty picked) {
        this.noun = noun;
        this.picked = picked;
        rows = new RowList<>(() -> {
            Label number = Ui.whole(Ui.label("", "index"));
            Label text = Ui.growing(Ui.label(""));
            return new RowList.Row<>(Ui.line(number, text), index -> {
                number.setText(String.valueOf(picked == null ? index : index + 1));
                text.setText(index < items.size() ? summary.apply(items.get(index)) : "");
            });
        });
        rows.node().getStyleClass().add("boxed");
        detail = item.create(sink.part(change -> all -> replaced(all, chosen, change.apply(all.get(chosen)))));
        Button add = Ui.iconButton("plus", "Add a " + noun + " after the chosen one", () -> {
            int after = Math.min(chosen, items.size() - 1);
            if (sink.send(Sink.Stage.COMMIT, "Add " + noun, all -> added(all, after + 1, fresh.apply(all, after)))) {
                choose(after + 1);
                rows.reveal(chosen);
            }
        });
        remove = Ui.iconButton(
                "minus",
                "Remove the chosen " + noun,
                () -> sink.send(Sink.Stage.COMMIT, "Remove " + noun, this::withoutChosen));
        add.getStyleClass().add("add");
        remove.getStyleClass().add("remove");
        rows.onDelete(remove::fire);
        rows.onCursor(() -> choose(rows.cursor() < 0 ? chosen : rows.cursor()));
        box = Ui.fields(Ui.line(count, Ui.gap(), add, remove), rows.node(), detail.node());
        if (picked != null) {
            picked.addListener((property, before, now) -> show(items));
        }
    }

    private void choose(int index) {
        chosen = index;
        if (picked != null && picked.get() >= 0) {
            picked.set(index);
        }
        show(items);
    }

    private void show(List<V> shown) {
        items = shown;
        int before = chosen;
        chosen = picked != null && picked.get() >= 0 ? picked.get() : chosen;
        if (rows.items().size() != items.size()) {
            rows.show(new LazyList<>(items.size(), index -> index));
        }
        rows.refill();
        rows.fitRows(VISIBLE_ROWS);
        chosen = Math.max(0, Math.min(chosen, items.size() - 1));
        rows.setCursor(chosen);
        if (chosen != before && !items.isEmpty()) {
            rows.reveal(chosen);
        }
        count.setText(Words.count(items.size(), noun));
        remove.setDisable(items.isEmpty());
        Ui.show(rows.node(), !items.isEmpty());
        Ui.show(detail.node(), !items.isEmpty());
        if (!items.isEmpty()) {
            detail.show().accept(List.of(items.get(chosen)));
        }
    }

    private List<V> withoutChosen(List<V> all) {
        List<V> next = new ArrayList<>(all);
        next.remove(chosen);
        return next;
    }

    private static <V> List<V> added(List<V> all, int index, V item) {
        List<V> next = new ArrayList<>(all);
        next.add(index, item);
        return next;
    }

    static <V> List<V> replaced(List<V> all, int index, V item) {
        List<V> next = new ArrayList<>(all);
        next.set(index, item);
        return next;
    }
}
