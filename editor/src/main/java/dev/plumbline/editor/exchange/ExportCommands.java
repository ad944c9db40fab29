package dev.plumbline.editor.exchange;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.Output;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

    /** @param document the name of the scene that was exported */
    private record Export(String document, Path file, String format, Map<String, String> options) {}

    private record Written(boolean replaced, List<Loss> losses) {}

    public ExportCommands(Window owner, Editor editor, Documents documents, Prompts prompts) {
        this.owner = owner;
        this.editor = editor;
        this.documents = documents;
        this.prompts = prompts;
    }

    public void addTo(Commands commands) {
        commands.add(
                Command.of(MENU, "Export…", this::chooseExport).on("Shortcut+E"),
                Command.of(MENU, "Export again", this::exportAgain)
                        .on("Shortcut+Shift+E")
                        .when(this::canExportAgain)
                        .detailed(() -> last != null && canExportAgain() ? "to " + last.file.getFileName() : ""));
    }

    private void chooseExport() {
        ExportDialog.show(
                owner, last == null ? "gltf" : last.format, last == null ? Map.of() : last.options, this::chooseFile);
    }

    private void chooseFile(Exporter exporter, Map<String, String> options) {
        String document = documents.name().get();
        String ending = "." + exporter.extensions().get(0);
        String name = document.replaceFirst("(?i)(\\.scene)?\\.json$", "") + ending;
        Path folder = last == null ? documents.folder() : last.file.getParent();
        prompts.chooseOther("Export", folder, name, Map.of(exporter.title(), exporter.extensions()), chosen -> {
            Path file = ImportCommands.hasExtension(chosen, exporter)
                    ? chosen
                    : chosen.resolveSibling(chosen.getFileName() + ending);
            Export export = new Export(document, file, exporter.name(), options);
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
                                    replaces, Formats.exportFile(scene, export.file, export.format, export.options));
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
}
