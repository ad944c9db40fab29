package dev.plumbline.editor.exchange;

import dev.plumbline.inspectors.ui.Lists;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.Formats;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.stage.Window;

/** Asks for the format of an export, and its options. */
final class ExportDialog {
    private static final ButtonType GO = new ButtonType("Choose the file…", ButtonBar.ButtonData.OK_DONE);

    private ExportDialog() {}

    static void show(
            Window owner,
            String what,
            String format,
            Map<String, String> given,
            BiConsumer<Exporter, Map<String, String>> chosen) {
        List<Exporter> exporters = Formats.exporters();
        ListView<Exporter> formats = Lists.of((cell, exporter) ->
                cell.setText(exporter.title() + "  (." + String.join(", .", exporter.extensions()) + ")"));
        formats.getItems().setAll(exporters);
        formats.setPrefSize(300, Lists.heightOf(Math.min(8, exporters.size())));
        formats.setMinHeight(formats.getPrefHeight());
        OptionFields options = new OptionFields(() -> {});
        // Room for the format with the most options, so that the buttons stay where they are.
        int most =
                exporters.stream().mapToInt(one -> one.options().size()).max().orElse(0);
        options.node().setMinHeight(54 * most);
        options.node().setPrefWidth(320);
        formats.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (now == null) {
                Platform.runLater(() -> formats.getSelectionModel().select(before));
            } else {
                options.show(now, now.name().equals(format) ? given : Map.of());
            }
        });
        formats.getSelectionModel()
                .select(exporters.stream()
                        .filter(exporter -> exporter.name().equals(format))
                        .findFirst()
                        .orElse(exporters.get(0)));
        Dialog<ButtonType> dialog = LossList.dialog(owner, "Export " + what);
        dialog.getDialogPane().setContent(Ui.styled(new HBox(14, formats, options.node()), "panel"));
        dialog.getDialogPane().getButtonTypes().addAll(ButtonType.CANCEL, GO);
        dialog.setOnHidden(event -> {
            Exporter exporter = formats.getSelectionModel().getSelectedItem();
            if (GO.equals(dialog.getResult()) && exporter != null) {
                Platform.runLater(() -> chosen.accept(exporter, options.values()));
            }
        });
        formats.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // A list takes Enter for itself.
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                ((Button) dialog.getDialogPane().lookupButton(GO)).fire();
            }
        });
        dialog.show();
        formats.requestFocus();
    }
}
