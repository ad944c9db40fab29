package dev.plumbline.editor.exchange;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.FileFilters;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.ImportMerge;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.io.FileKind;
import dev.plumbline.scene.io.FilePaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.stage.Window;

/** The File menu's imports. */
public final class ImportCommands {
    private static final String MENU = "File";

    private final Window owner;
    private final Editor editor;
    private final Documents documents;
    private final Prompts prompts;
    private final KitCommands kits;
    final Reimports reimports;

    public ImportCommands(Window owner, Editor editor, Documents documents, Prompts prompts) {
        this.owner = owner;
        this.editor = editor;
        this.documents = documents;
        this.prompts = prompts;
        kits = new KitCommands(owner, editor, documents, prompts);
        reimports = new Reimports(owner, editor, documents, prompts);
    }

    public void addTo(Commands commands) {
        commands.add(
                Command.of(MENU, "Import…", this::chooseImport).on("Shortcut+I"),
                Command.of(MENU, "Import again", reimports::importAgain)
                        .on("Shortcut+Shift+I")
                        .when(() -> !editor.scene().imports().isEmpty()));
        kits.addTo(commands);
    }

    /** Previews a file that an importer takes, or a folder of models. A scene or a recording is opened, whatever its name. */
    public void openOrImport(Path file) {
        if (Files.isDirectory(file)) {
            kits.offer(file);
            return;
        }
        if (Formats.importers().stream()
                .noneMatch(
                        format -> format.chosenByExtension() && FileFilters.hasExtension(file, format.extensions()))) {
            documents.open(file);
            return;
        }
        editor.jobs()
                .start(
                        "Opening " + file.getFileName(),
                        progress -> FileKind.of(file),
                        kind -> {
                            if (kind == FileKind.SCENE || kind == FileKind.RECORDING || kind == FileKind.TRACE) {
                                documents.open(file);
                            } else {
                                preview(file);
                            }
                        },
                        // The preview words why a file cannot be read.
                        why -> preview(file));
    }

    public void chooseAndOpen() {
        prompts.chooseToOpen(documents.folder(), this::openOrImport);
    }

    private void chooseImport() {
        prompts.chooseOther("Import", documents.folder(), null, FileFilters.importable(), this::preview);
    }

    /** Shows a file as it would be imported, and asks what to do with it. */
    private void preview(Path file) {
        try {
            new ImportDialog(owner, editor.jobs(), file.toAbsolutePath(), Formats.importer(file, null), this::accept)
                    .show();
        } catch (SceneException e) {
            prompts.fail(file.getFileName() + " cannot be imported", String.valueOf(e.getMessage()));
        }
    }

    private void accept(ImportDialog.Answer answer) {
        Path file = Path.of(answer.source().file());
        ImportedFile source = answer.source().withFile(FilePaths.of(file));
        if (answer.asNewScene()) {

            List<ImportedFile> imports = ImportMerge.merge(Scene.empty(), source, answer.scene())
                    .scene()
                    .imports();
            String title = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
            documents.whenSafe(() -> documents.show(answer.scene().withImports(imports), title, false));
        } else {

            Scene scene = editor.scene();
            editor.editLater(
                    "Importing " + file.getFileName(),
                    progress -> ImportMerge.merge(scene, source, answer.scene()),
                    merged -> {
                        if (editor.edit("Import " + file.getFileName(), new EditResult(merged.scene(), merged.ids()))) {
                            LossList.report(
                                    owner,
                                    editor,
                                    "Imported " + file.getFileName(),
                                    merged.notes(),
                                    answer.losses(),
                                    merged.resolutions());
                        }
                        editor.frameInViewport(merged.ids());
                    });
        }
    }
}
