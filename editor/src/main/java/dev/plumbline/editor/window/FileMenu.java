package dev.plumbline.editor.window;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.Preferences;
import dev.plumbline.editor.document.Samples;
import dev.plumbline.editor.exchange.ImportCommands;
import dev.plumbline.inspectors.ui.Ui;
import java.io.File;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.input.TransferMode;

/** The ways to a document: the File menu's commands, recent files, and files dropped on the window. */
final class FileMenu {
    private static final String MENU = "File";

    private final Documents documents;
    private final ImportCommands imports;
    private final Preferences preferences;

    FileMenu(Documents documents, ImportCommands imports, Preferences preferences) {
        this.imports = imports;
        this.documents = documents;
        this.preferences = preferences;
    }

    void addTo(Commands commands) {
        commands.add(
                Command.of(MENU, "New", documents::openNew).on("Shortcut+N"),
                Command.of(MENU, "Open…", imports::chooseAndOpen).on("Shortcut+O"));
        commands.add(Samples.names().stream()
                .map(name -> Command.of(
                        MENU + "/Open a sample", Samples.title(name) + " sample", () -> documents.openSample(name))));
        commands.add(
                Command.of(MENU, "Save", () -> documents.save(() -> {})).on("Shortcut+S"),
                Command.of(MENU, "Save as…", () -> documents.saveAs(() -> {})).on("Shortcut+Shift+S"));
    }

    void listRecentIn(Menu file) {
        Menu recent = new Menu("Open recent");
        file.getItems().add(3, recent);
        file.setOnShowing(event -> {
            recent.getItems()
                    .setAll(preferences.recentFiles().stream()
                            .map(path -> Ui.item(path.toString(), () -> documents.open(path)))
                            .toList());
            recent.setDisable(recent.getItems().isEmpty());
        });
    }

    void acceptDrops(Node target) {
        target.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        target.setOnDragDropped(event -> {
            List<File> files = event.getDragboard().getFiles();
            event.setDropCompleted(!files.isEmpty());
            // A question must not be asked while the system still holds the pointer.
            files.stream()
                    .findFirst()
                    .map(File::toPath)
                    .ifPresent(file -> Platform.runLater(() -> imports.openOrImport(file)));
        });
    }
}
