package dev.plumbline.inspectors.form;

import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;

/**
 * A list to add to and remove from, with the form of its chosen item underneath. Only the rows in view are built, so
 * that it serves a path's two keys and a mesh's million vertices alike. It edits one thing's list at a time.
 */
public final class ItemList<V> {
    private static final int VISIBLE_ROWS = 5;

    private final ListView<Integer> rows;
    private final Label count = Ui.label("", "muted");
    private final Button remove;
    private final Input<V> detail;
    private final VBox box;
    private final String noun;
    private List<V> items = List.of();
    private int chosen;
    private boolean showing;

    /**
     * {@code fresh} makes the item that goes after the one at an index, which is -1 in an empty list
     */
    public static <V> Form<List<V>> of(
            String noun, Function<V, String> summary, BiFunction<List<V>, Integer, V> fresh, Form<V> item) {
        Form<List<V>> list = Rows.explained(noun + " list", sink -> {
            ItemList<V> built = new ItemList<>(noun, summary, fresh, item, sink);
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
            Sink<List<V>> sink) {
        this.noun = noun;
        rows = Ui.styled(
                Ui.list((cell, index) -> {
                    cell.setGraphic(Ui.label(String.valueOf(index), "index"));
                    cell.setText(index < items.size() ? summary.apply(items.get(index)) : "");
                }),
                "items");
        rows.setPrefWidth(1);
        detail = item.create(sink.part(change -> all -> replaced(all, chosen, change.apply(all.get(chosen)))));
        Button add = Ui.iconButton("plus", "Add a " + noun + " after the chosen one", () -> {
            int after = Math.min(chosen, items.size() - 1);
            if (sink.send(Sink.Stage.COMMIT, "Add " + noun, all -> added(all, after + 1, fresh.apply(all, after)))) {
                rows.getSelectionModel().select(after + 1);
                Ui.reveal(rows, after + 1);
            }
        });
        remove = Ui.iconButton(
                "minus",
                "Remove the chosen " + noun,
                () -> sink.send(Sink.Stage.COMMIT, "Remove " + noun, this::withoutChosen));
        add.getStyleClass().add("add");
        remove.getStyleClass().add("remove");
        rows.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE) {
                remove.fire();
                event.consume();
            }
        });
        rows.getSelectionModel().selectedIndexProperty().addListener((property, was, index) -> {
            if (!showing && index.intValue() >= 0) {
                chosen = index.intValue();
                detail.show().accept(List.of(items.get(chosen)));
            }
        });
        box = Ui.styled(new VBox(Ui.line(count, Ui.gap(), add, remove), rows, detail.node()), "fields");
    }

    private void show(List<V> shown) {
        showing = true;
        boolean changed = !shown.equals(items);
        items = shown;
        if (rows.getItems().size() != items.size()) {
            rows.getItems().setAll(IntStream.range(0, items.size()).boxed().toList());
        } else if (changed) {
            rows.refresh();
        }
        chosen = Math.max(0, Math.min(chosen, items.size() - 1));
        rows.getSelectionModel().select(chosen);
        showing = false;
        count.setText(Words.count(items.size(), noun));
        double height = Ui.ROW_HEIGHT * Math.min(items.size(), VISIBLE_ROWS) + 4;
        rows.setPrefHeight(height);
        rows.setMinHeight(height);
        remove.setDisable(items.isEmpty());
        Ui.show(rows, !items.isEmpty());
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
