package dev.plumbline.inspectors.run;

import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.text.JournalWords;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** The game's values at the cursor that pass the search. It takes no room while there is none. */
final class ValueList {
    private final RowList<Map.Entry<String, String>> list = new RowList<>("value-list", ValueList::newRow, "aside");

    ValueList() {
        Ui.tip(list.node(), "The game's values at this tick. Plots draws them, and value(name) tests them.");
    }

    Region node() {
        return list.node();
    }

    void show(Map<String, GameValue> values, String search) {
        List<Map.Entry<String, String>> rows = values.entrySet().stream()
                .map(value -> Map.entry(JournalWords.line(value.getKey()), JournalWords.value(value.getValue())))
                .filter(row -> TextSearch.matchesAll("value " + row.getKey() + " " + row.getValue(), search))
                .sorted(Map.Entry.comparingByKey())
                .toList();
        list.show(rows);
        Ui.show(list.node(), !rows.isEmpty());
    }

    private static RowList.Row<Map.Entry<String, String>> newRow() {
        Label name = Ui.growing(Ui.label("", "name"));
        Label value = Ui.growing(Ui.label("", "muted"));
        return new RowList.Row<>(Ui.line(Ui.icon("variable", "kind"), name, value), row -> {
            name.setText(row.getKey());
            value.setText(row.getValue());
        });
    }
}
