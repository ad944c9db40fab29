package dev.plumbline.editor.exchange;

import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.format.FileFormat;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The fields of a format's options. */
final class OptionFields {
    private final GridPane grid = Ui.named(new GridPane(10, 2), "format-options");
    private final Map<String, String> values = new LinkedHashMap<>();
    private final Runnable changed;

    OptionFields(Runnable changed) {
        this.changed = changed;
    }

    Region node() {
        return grid;
    }

    /** Those that are not at their defaults. The format checks them. */
    Map<String, String> values() {
        return Map.copyOf(values);
    }

    void show(FileFormat format, Map<String, String> given) {
        show(format.options(), given);
    }

    void show(List<FormatOption> options, Map<String, String> given) {
        grid.getChildren().clear();
        values.clear();
        if (options.isEmpty()) {
            grid.add(Ui.note("This format has no options."), 0, 0);
        }
        for (int i = 0; i < options.size(); i++) {
            FormatOption option = options.get(i);
            String value = given.getOrDefault(option.name(), option.defaultValue());
            keep(option, value);
            Control field = Ui.named(field(option, value), "option-" + option.name());
            field.setMaxWidth(Double.MAX_VALUE);
            field.setAccessibleText(option.description());
            GridPane.setHgrow(field, Priority.ALWAYS);
            grid.addRow(2 * i, Ui.whole(Ui.label(Words.capital(option.name().replace('-', ' ')))), field);
            grid.add(Ui.styled(Ui.note(option.description()), "option-help"), 0, 2 * i + 1, 2, 1);
        }
    }

    private Control field(FormatOption option, String value) {
        if (option.choices().isEmpty()) {
            TextField number = new TextField(value);
            number.textProperty().addListener((property, before, now) -> set(option, now.replace(',', '.')));
            return number;
        }
        ChoiceBox<String> choice = new ChoiceBox<>(FXCollections.observableArrayList(option.choices()));
        choice.setValue(value);
        choice.valueProperty().addListener((property, before, now) -> set(option, now));
        return choice;
    }

    private void set(FormatOption option, String value) {
        keep(option, value);
        changed.run();
    }

    private void keep(FormatOption option, String value) {
        if (value.equals(option.defaultValue())) {
            values.remove(option.name());
        } else {
            values.put(option.name(), value);
        }
    }
}
