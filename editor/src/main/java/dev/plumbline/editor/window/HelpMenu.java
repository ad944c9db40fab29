package dev.plumbline.editor.window;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.document.Installation;
import dev.plumbline.editor.document.Preferences;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.editor.manual.ManualWindow;
import dev.plumbline.editor.viewport.render3d.LitView;
import dev.plumbline.inspectors.ui.Modals;
import dev.plumbline.inspectors.ui.Ui;
import java.io.IOException;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The manual, and About. */
final class HelpMenu {
    private final Stage stage;
    private final Prompts prompts;
    private final Preferences preferences;
    private @Nullable ManualWindow manual;

    HelpMenu(Stage stage, Prompts prompts, Preferences preferences) {
        this.stage = stage;
        this.prompts = prompts;
        this.preferences = preferences;
    }

    void addTo(Commands commands) {
        commands.add(
                Command.of("Help", "Manual", () -> read("editor.md")).on("Shift+F1"),
                Command.of("Help", "About Plumbline", this::about));
    }

    private void read(String page) {
        try {
            Path folder = Installation.find("docs/editor.md").resolveSibling("").normalize();
            if (manual == null) {
                manual = new ManualWindow(folder, stage, Themes.stylesheets());
                // A page with its pictures takes up to 30 MB.
                manual.onClosed(() -> manual = null);
            }
            manual.show(folder.resolve(page));
        } catch (IOException e) {
            prompts.fail(
                    "The manual cannot be opened",
                    "It is the folder docs that comes with the program. This cannot be read: " + e.getMessage());
        }
    }

    private void about() {
        String facts = String.join(
                "\n",
                "Java " + System.getProperty("java.version") + ", JavaFX " + System.getProperty("javafx.version"),
                System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", "
                        + (LitView.isSupported() ? "with" : "without") + " 3D graphics",
                "Settings: " + (preferences.folder() == null ? "not kept" : preferences.folder()));
        ButtonType copy = new ButtonType("Copy", ButtonBar.ButtonData.LEFT);
        ButtonType licences = new ButtonType("Libraries and licences", ButtonBar.ButtonData.LEFT);
        Alert alert = new Alert(
                Alert.AlertType.INFORMATION,
                "A 3D editor and debugger for physics scenes, on its own engine.\n\n" + facts,
                copy,
                licences,
                ButtonType.CLOSE);
        Modals.setUp(alert, stage, Installation.name());
        alert.setTitle("About Plumbline");
        alert.getDialogPane().setMinSize(520, Region.USE_PREF_SIZE);
        alert.setOnHidden(event -> {
            if (copy.equals(alert.getResult())) {
                Ui.copyToClipboard(Installation.name() + "\n" + facts);
            } else if (licences.equals(alert.getResult())) {
                Platform.runLater(() -> read("libraries.md"));
            }
        });
        alert.show();
    }
}
