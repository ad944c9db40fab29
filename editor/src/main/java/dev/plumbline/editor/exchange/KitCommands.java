package dev.plumbline.editor.exchange;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.FileFilters;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.inspectors.ui.Lists;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.edit.Copies;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.PrefabImports;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.kit.Kit;
import dev.plumbline.scene.kit.KitFolder;
import dev.plumbline.scene.kit.KitSettings;
import dev.plumbline.scene.text.ModelFormats;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Brings prefabs in: a folder of models as a kit, or some of another scene's. */
public final class KitCommands {
    public static final String IMPORT = "Import a kit…";

    private static final String MENU = "Prefab";
    private static final ButtonType TAKE = new ButtonType("Import", ButtonBar.ButtonData.OK_DONE);

    private final Window owner;
    private final Editor editor;
    private final Documents documents;
    private final Prompts prompts;
    private Runnable showBrowser = () -> {};

    KitCommands(Window owner, Editor editor, Documents documents, Prompts prompts) {
        this.owner = owner;
        this.editor = editor;
        this.documents = documents;
        this.prompts = prompts;
    }

    void addTo(Commands commands) {
        showBrowser = () -> commands.run(commands.titled("Prefabs panel"));
        commands.add(
                Command.of(
                        MENU,
                        IMPORT,
                        () -> prompts.chooseFolder("Import a folder of models", documents.folder(), this::offer)),
                Command.of(
                        MENU,
                        "Take prefabs from a scene…",
                        () -> prompts.chooseOther(
                                "Take prefabs from a scene",
                                documents.folder(),
                                null,
                                FileFilters.SCENES,
                                this::offerPrefabs)));
    }

    /** Lists a folder's models, and asks how to import them. */
    void offer(Path folder) {
        String name = FilePaths.name(FilePaths.of(folder));
        editor.jobs()
                .start(
                        "Reading " + name,
                        progress -> KitFolder.models(folder, loss -> {}).keySet(),
                        models -> {
                            if (models.isEmpty()) {
                                prompts.fail(name + " cannot be imported", "It holds no " + ModelFormats.FILE + ".");
                            } else {
                                ask(folder, name, models);
                            }
                        },
                        why -> prompts.fail(name + " cannot be imported", why));
    }

    private void ask(Path folder, String name, Set<String> models) {
        OptionFields options = new OptionFields(() -> {});
        options.show(KitSettings.OPTIONS, Kit.options(Kit.recordOf(editor.scene(), folder)));
        Label problem = Ui.problem();
        Dialog<ButtonType> dialog = dialog(
                "Import " + name + " as a kit",
                Ui.note("A prefab with its art and a fitted collider for each of " + Words.count(models.size(), "model")
                        + ": " + Words.some(models, 6) + "."),
                options.node(),
                problem);
        dialog.getDialogPane().lookupButton(TAKE).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                KitSettings.of(folder, options.values());
                bringIn(name, (scene, progress) -> Kit.importInto(scene, folder, options.values(), progress::reached));
            } catch (SceneException wrong) {
                problem.setText(Words.capital(wrong.problems().get(0).cause()));
                dialog.getDialogPane().getScene().getWindow().sizeToScene();
                event.consume();
            }
        });
        dialog.show();
    }

    private void offerPrefabs(Path file) {
        String name = String.valueOf(file.getFileName());
        editor.jobs()
                .start(
                        "Reading " + name,
                        progress -> SceneFiles.read(file).scene(),
                        library -> {
                            if (library.prefabs().isEmpty()) {
                                prompts.fail(
                                        name + " has no prefabs",
                                        "Open it, select what a prefab is to hold, and choose Prefab > Make a prefab.");
                            } else {
                                askWhich(file, name, library);
                            }
                        },
                        why -> prompts.fail(name + " cannot be read", why));
    }

    private void askWhich(Path file, String name, Scene library) {
        ListView<String> list = Ui.named(Lists.of(ListCell::setText), "library-prefabs");
        list.getItems().setAll(library.prefabs().keySet());
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.getSelectionModel().selectAll();
        list.setPrefHeight(Lists.heightOf(Math.min(10, list.getItems().size())));
        Dialog<ButtonType> dialog = dialog(
                "Take prefabs from " + name,
                Ui.note("The selected ones are copied into this scene. File > Import again brings them up to date."),
                Ui.tall(list));
        Node take = dialog.getDialogPane().lookupButton(TAKE);
        take.disableProperty().bind(Bindings.isEmpty(list.getSelectionModel().getSelectedItems()));
        take.addEventFilter(ActionEvent.ACTION, event -> {
            List<String> names = List.copyOf(list.getSelectionModel().getSelectedItems());
            ImportedFile source = new ImportedFile(FilePaths.of(file), PrefabImports.SCENE_FORMAT, Map.of(), List.of());
            bringIn(name, (scene, progress) -> PrefabImports.take(scene, source, library, names));
        });
        dialog.show();
    }

    private Dialog<ButtonType> dialog(String heading, Node... content) {
        Dialog<ButtonType> dialog = LossList.dialog(owner, heading);
        VBox box = Ui.styled(new VBox(8, content), "panel");
        box.setPrefWidth(420);
        dialog.getDialogPane().setContent(box);
        dialog.getDialogPane().getButtonTypes().addAll(ButtonType.CANCEL, TAKE);
        return dialog;
    }

    private interface Merge {
        PrefabImports.Result into(Scene scene, Worker.Progress progress) throws IOException;
    }

    private void bringIn(String name, Merge merge) {
        editor.session().leavePrefab();
        Scene before = editor.scene();
        Number opening = editor.view().openings().getValue();
        editor.jobs()
                .start(
                        "Importing " + name,
                        progress -> merge.into(before, progress),
                        merged -> finish(name, opening, before, merged),
                        why -> prompts.fail(name + " cannot be imported", why));
    }

    /** Fitting a kit takes a while. The user may go on building meanwhile, as long as the prefabs stay as they were. */
    private void finish(String name, Number opening, Scene before, PrefabImports.Result merged) {
        Scene now = editor.session().committed();
        boolean onlyAdds = merged.scene().own().equals(before.own())
                && merged.changed().stream().noneMatch(before.prefabs()::containsKey);
        boolean fits = onlyAdds
                && editor.view().openings().getValue().equals(opening)
                && now.prefabs().equals(before.prefabs())
                && now.imports().equals(before.imports());
        if (!now.equals(before) && !fits) {
            editor.notices().complain(name + " was not imported, since the scene changed meanwhile.");
            return;
        }
        Scene edited = now.equals(before)
                ? merged.scene()
                : Copies.withLayers(
                                now,
                                merged.scene(),
                                merged.scene().layerNames().stream()
                                        .filter(layer -> !before.layerNames().contains(layer))
                                        .toList())
                        .withPrefabs(merged.scene().prefabs())
                        .withImports(merged.scene().imports());
        if (!editor.edit("Import " + name, new EditResult(edited, List.copyOf(editor.selected())))) {
            return;
        }
        showBrowser.run();
        if (onlyAdds) {
            LossList.report(
                    owner,
                    editor,
                    "Imported " + Words.count(merged.changed().size(), "prefab") + " from " + name,
                    merged.notes(),
                    List.of(),
                    merged.resolutions());
        } else {
            LossList.reportChanges(
                    owner, editor, "Imported " + name, merged.changes(), merged.notes(), merged.resolutions());
        }
    }
}
