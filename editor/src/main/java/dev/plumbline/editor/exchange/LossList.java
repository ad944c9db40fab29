package dev.plumbline.editor.exchange;

import dev.plumbline.editor.model.Editor;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ui.Lists;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Window;

/** Shows what an import or export did not carry whole. */
final class LossList {
    private LossList() {}

    static ListView<Loss> list() {
        ListView<Loss> list = Lists.of((cell, loss) -> {
            boolean lost = loss.kind() == Loss.Kind.LOST;
            String text = (lost ? "Lost: " : "Rough: ") + (loss.id() == null ? "" : loss.id() + ": ") + loss.text();
            cell.setGraphic(Ui.icon(lost ? "close-circle-outline" : "approximately-equal", lost ? "bad" : "warning"));
            cell.setText(text);
            cell.setTooltip(Ui.tooltip(text));
        });
        return Ui.named(list, "losses");
    }

    /** Says that something was done, and lists what it lost, if anything. */
    static void report(Window owner, Editor editor, String done, List<Loss> losses) {
        report(owner, editor, done, losses, List.of());
    }

    /** The same when the user has seen some of the losses in a preview. Those alone open no second list. */
    static void report(Window owner, Editor editor, String done, List<Loss> unseen, List<Loss> previewed) {
        List<Loss> losses = Stream.concat(unseen.stream(), previewed.stream()).toList();
        editor.notices().say(done + ", and " + (losses.isEmpty() ? "nothing was lost" : summary(losses)));
        if (!unseen.isEmpty()) {
            show(owner, done, losses, id -> {
                if (editor.scene().find(id) != null) {
                    editor.selection().set(Selection.of(id));
                }
            });
        }
    }

    private static String summary(List<Loss> losses) {
        return Words.count(losses.size(), "thing") + " did not come through whole";
    }

    /** It stays open beside the editor, and picking a row selects the thing that the row is about. */
    private static void show(Window owner, String done, List<Loss> losses, Consumer<String> pick) {
        ListView<Loss> list = list();
        list.getItems().setAll(losses);
        list.setPrefSize(700, Math.min(12, Math.max(3, losses.size())) * Lists.ROW_HEIGHT + 4);
        list.getSelectionModel().selectedItemProperty().addListener((property, before, loss) -> {
            if (loss != null && loss.id() != null) {
                pick.accept(loss.id());
            }
        });
        VBox.setVgrow(list, Priority.ALWAYS);
        Dialog<ButtonType> dialog = dialog(owner, done);
        dialog.initModality(Modality.NONE);
        String heading = summary(losses) + ".";
        dialog.getDialogPane().setContent(Ui.styled(new VBox(8, Ui.label(heading), list), "panel"));
        ButtonType copy = new ButtonType("Copy the list", ButtonBar.ButtonData.LEFT);
        dialog.getDialogPane().getButtonTypes().addAll(copy, ButtonType.CLOSE);
        dialog.getDialogPane().lookupButton(copy).addEventFilter(ActionEvent.ACTION, event -> {
            ClipboardContent text = new ClipboardContent();
            text.putString(losses.stream().map(Loss::toString).collect(Collectors.joining("\n")));
            Clipboard.getSystemClipboard().setContent(text);
            event.consume();
        });
        dialog.show();
    }

    static Dialog<ButtonType> dialog(Window owner, String heading) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("Plumbline");
        dialog.setHeaderText(heading);
        dialog.setResizable(true);
        dialog.getDialogPane().getStyleClass().add("exchange");
        return dialog;
    }
}
