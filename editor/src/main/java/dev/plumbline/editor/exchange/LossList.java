package dev.plumbline.editor.exchange;

import dev.plumbline.editor.model.Editor;
import dev.plumbline.inspectors.ui.Lists;
import dev.plumbline.inspectors.ui.Modals;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Window;

/** Shows what an import or export did not carry whole. */
final class LossList {
    private LossList() {}

    static ListView<LossLine> list() {
        return list(Set.of());
    }

    private static ListView<LossLine> list(Set<Loss> conflicts) {
        ListView<LossLine> list = Lists.of((cell, line) -> {
            Loss loss = line.first();
            boolean lost = loss.kind() == Loss.Kind.LOST;
            String label = conflicts.contains(loss) ? "Conflict: " : lost ? "Lost: " : "Rough: ";
            String text = label + line.describe();
            cell.setGraphic(Ui.icon(lost ? "close-circle-outline" : "approximately-equal", lost ? "bad" : "warning"));
            cell.setText(text);
            cell.setTooltip(Ui.tooltip(text));
        });
        return Ui.named(list, "losses");
    }

    /** Says that something was done, and lists what it lost, if anything. */
    static void report(Window owner, Editor editor, String done, List<Loss> losses) {
        report(owner, editor, done, losses, List.of(), Map.of());
    }

    /**
     * The same for an import.
     *
     * @param previewed losses that the user has seen in a preview, which alone open no second list
     * @param resolutions for each conflict, the edit that takes the file's version
     */
    static void report(
            Window owner,
            Editor editor,
            String done,
            List<Loss> unseen,
            List<Loss> previewed,
            Map<Loss, UnaryOperator<Scene>> resolutions) {
        List<Loss> losses = Stream.concat(unseen.stream(), previewed.stream()).toList();
        editor.notices().say(done + ", and " + (losses.isEmpty() ? "nothing was lost" : summary(losses)));
        if (!unseen.isEmpty()) {
            show(owner, editor, done, List.of(), losses, resolutions);
        }
    }

    /** The same for prefabs that were brought up to date, with a sentence for each that changed. */
    static void reportChanges(
            Window owner,
            Editor editor,
            String done,
            List<String> changes,
            List<Loss> losses,
            Map<Loss, UnaryOperator<Scene>> resolutions) {
        editor.notices().say(done + ": " + Words.count(changes.size(), "prefab") + " changed");
        if (!changes.isEmpty() || !losses.isEmpty()) {
            show(owner, editor, done, changes, losses, resolutions);
        }
    }

    private static List<Loss> unfolded(List<LossLine> lines) {
        return lines.stream().flatMap(line -> line.losses().stream()).toList();
    }

    private static String summary(List<Loss> losses) {
        return Words.count(losses.size(), "thing") + " did not come through whole";
    }

    /** It stays open beside the editor, and picking a row selects the things that the row is about. */
    private static void show(
            Window owner,
            Editor editor,
            String done,
            List<String> changes,
            List<Loss> losses,
            Map<Loss, UnaryOperator<Scene>> resolutions) {
        ListView<LossLine> list = list(resolutions.keySet());
        list.getItems().setAll(LossLine.fold(losses, resolutions.keySet()));
        list.setPrefSize(
                700, Lists.heightOf(Math.min(12, Math.max(3, list.getItems().size()))));
        list.getSelectionModel().selectedItemProperty().addListener((property, before, line) -> {
            List<String> ids = line == null
                    ? List.of()
                    : line.ids().stream()
                            .filter(id -> editor.scene().find(id) != null)
                            .toList();
            if (!ids.isEmpty()) {
                editor.select(ids);
            }
        });

        Dialog<ButtonType> dialog = dialog(owner, done);
        dialog.initModality(Modality.NONE);
        Label heading = Ui.label("");
        heading.textProperty()
                .bind(Bindings.createStringBinding(() -> summary(unfolded(list.getItems())) + ".", list.getItems()));
        VBox content = Ui.styled(new VBox(8, heading, Ui.tall(list)), "panel");
        if (!changes.isEmpty()) {
            ListView<String> changed = Ui.named(Lists.of(ListCell::setText), "changes");
            changed.getItems().setAll(changes);
            changed.setPrefSize(700, Lists.heightOf(Math.min(8, changes.size())));
            content.getChildren()
                    .addAll(0, List.of(Ui.label(Words.count(changes.size(), "prefab") + " changed."), changed));
            List.of(heading, list).forEach(node -> Ui.show(node, !losses.isEmpty()));
        }
        if (!resolutions.isEmpty()) {
            content.getChildren().add(resolver(editor, list, resolutions));
        }
        dialog.getDialogPane().setContent(content);
        ButtonType copy = new ButtonType("Copy the list", ButtonBar.ButtonData.LEFT);
        dialog.getDialogPane().getButtonTypes().addAll(copy, ButtonType.CLOSE);
        dialog.getDialogPane().lookupButton(copy).addEventFilter(ActionEvent.ACTION, event -> {
            Ui.copyToClipboard(Stream.concat(changes.stream(), losses.stream().map(Loss::toString))
                    .collect(Collectors.joining("\n")));

            event.consume();
        });
        dialog.show();
        dialog.getDialogPane().lookupButton(ButtonType.CLOSE).requestFocus();
    }

    /** A button that takes the file's version of the picked conflicts, as one undo step. */
    private static Node resolver(Editor editor, ListView<LossLine> list, Map<Loss, UnaryOperator<Scene>> resolutions) {
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        ObservableList<LossLine> picked = list.getSelectionModel().getSelectedItems();
        Label problem = Ui.problem();
        Button take = Ui.button(
                "Take the file's version",
                "Replace what the scene has, for the picked rows",
                () -> Ui.attempt(problem, () -> {
                    List<Loss> conflicts = unfolded(picked).stream()
                            .filter(resolutions::containsKey)
                            .toList();
                    Scene scene = editor.scene();
                    for (Loss conflict : conflicts) {
                        scene = resolutions
                                .getOrDefault(conflict, UnaryOperator.identity())
                                .apply(scene);
                    }
                    EditResult taken =
                            new EditResult(EditGate.check(editor.scene(), scene), List.copyOf(editor.selected()));
                    if (editor.edit("Take the file's version", taken)) {
                        list.getSelectionModel().clearSelection();
                        list.getItems().removeAll(Set.copyOf(LossLine.fold(conflicts, resolutions.keySet())));
                    }
                }));
        take.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> unfolded(picked).stream().noneMatch(resolutions::containsKey), picked));
        return new VBox(
                4,
                Ui.line(
                        Ui.whole(take),
                        Ui.label("A conflict keeps your version. Pick its row to take the file's.", "muted")),
                problem);
    }

    static Dialog<ButtonType> dialog(Window owner, String heading) {
        Dialog<ButtonType> dialog = new Dialog<>();
        Modals.setUp(dialog, owner, heading);
        dialog.setResizable(true);
        dialog.getDialogPane().getStyleClass().add("exchange");
        return dialog;
    }
}
