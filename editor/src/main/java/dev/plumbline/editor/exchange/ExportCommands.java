package dev.plumbline.editor.exchange;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.FileFilters;
import dev.plumbline.editor.document.Output;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.Subset;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.io.AtomicFile;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The File menu's exports. */
public final class ExportCommands {
    private static final String MENU = "File";

    private final Window owner;
    private final Editor editor;
    private final Documents documents;
    private final Prompts prompts;
    private @Nullable Export last;

    /**
     * @param document the name of the scene that was exported
     * @param only the ids of the things to export, or none for the whole scene
     */
    private record Export(String document, Path file, String format, Map<String, String> options, List<String> only) {}

    private record Written(boolean replaced, List<Loss> losses) {}

    public ExportCommands(Window owner, Editor editor, Documents documents, Prompts prompts) {
        this.owner = owner;
        this.editor = editor;
        this.documents = documents;
        this.prompts = prompts;
    }

    public void addTo(Commands commands) {
        editor.onExport(this::exportText);
        commands.add(
                Command.of(MENU, "Export…", () -> chooseExport(List.of())).on("Shortcut+E"),
                Command.of(MENU, "Export selection…", () -> chooseExport(List.copyOf(editor.selected())))
                        .when(() -> !editor.selected().isEmpty()),
                Command.of(MENU, "Export again", this::exportAgain)
                        .on("Shortcut+Shift+E")
                        .when(this::canExportAgain)
                        .detailed(() -> last != null && canExportAgain() ? "to " + last.file.getFileName() : ""));
    }

    private void chooseExport(List<String> only) {
        ExportDialog.show(
                owner,
                only.isEmpty() ? "the scene" : "only " + Words.some(only, 3),
                last == null ? "gltf" : last.format,
                last == null ? Map.of() : last.options,
                (exporter, options) -> chooseFile(exporter, options, only));
    }

    private void chooseFile(Exporter exporter, Map<String, String> options, List<String> only) {
        String document = documents.name().get();
        String ending = "." + exporter.extensions().get(0);
        // A piece gets a name of its own, so that it does not replace the export of the whole.
        String piece = only.isEmpty()
                ? ""
                : "-" + (only.size() == 1 ? only.get(0).replaceAll("[^\\p{L}\\p{N}_-]+", "-") : "selection");
        String name = documents.stem() + piece + ending;
        Path folder = last == null ? documents.folder() : last.file.getParent();
        prompts.chooseOther("Export", folder, name, Map.of(exporter.title(), exporter.extensions()), chosen -> {
            Path file = FileFilters.hasExtension(chosen, exporter.extensions())
                    ? chosen
                    : chosen.resolveSibling(chosen.getFileName() + ending);
            Export export = new Export(document, file, exporter.name(), options, only);
            if (!file.equals(chosen) && Files.exists(file)) {
                // The file dialog has not asked about replacing a file of this longer name.
                prompts.ask(
                        file.getFileName() + " already exists",
                        "Replacing it loses what it holds now.",
                        new Prompts.Choice("Replace it", () -> write(export)));
            } else {
                write(export);
            }
        });
    }

    private boolean canExportAgain() {
        return last != null && last.document.equals(documents.name().get());
    }

    private void exportAgain() {
        if (last != null) {
            write(last);
        }
    }

    private void write(Export export) {
        Scene scene = editor.session().committed();
        String name = String.valueOf(export.file.getFileName());
        editor.jobs()
                .start(
                        "Exporting " + name,
                        progress -> {
                            boolean replaces = Output.of(Formats.exporter(export.file, export.format))
                                    .approve(export.file, List.of());
                            return new Written(
                                    replaces, chosen(scene, export).export(export.file, export.format, export.options));
                        },
                        written -> {
                            last = export;
                            LossList.report(
                                    owner,
                                    editor,
                                    "Exported " + name + (written.replaced ? " over the old file" : ""),
                                    written.losses);
                        },
                        why -> prompts.fail(name + " was not exported", why));
    }

    /** The things may have been renamed or deleted since an export that is repeated. */
    private static Subset chosen(Scene scene, Export export) throws IOException {
        for (String id : export.only) {
            if (scene.find(id) == null) {
                throw new IOException("The scene no longer has “" + id + "”. Select what to export, and export that.");
            }
        }
        try {
            return export.only.isEmpty() ? new Subset(scene, List.of()) : Subset.of(scene, export.only);
        } catch (Refusal nothing) {
            throw new IOException(nothing.getMessage(), nothing);
        }
    }

    /** Writes a panel's text, such as the event log. */
    private void exportText(String name, Supplier<String> text) {
        String extension = name.substring(name.lastIndexOf('.') + 1);
        prompts.chooseOther(
                "Export",
                documents.folder(),
                documents.stem() + "-" + name,
                Map.of(extension.toUpperCase(Locale.ROOT), List.of(extension)),
                file -> editor.jobs()
                        .startUnstoppable(
                                "Saving " + file.getFileName(),
                                progress -> {
                                    new Output(extension.toUpperCase(Locale.ROOT), List.of(extension), null)
                                            .approve(file, List.of());
                                    AtomicFile.write(
                                            file, out -> out.write(text.get().getBytes(StandardCharsets.UTF_8)));
                                    return file;
                                },
                                done -> editor.notices().say("Saved " + file),
                                why -> prompts.fail(
                                        file.getFileName() + " was not saved",
                                        why,
                                        new Prompts.Choice("Save as…", () -> exportText(name, text)))));
    }
}
