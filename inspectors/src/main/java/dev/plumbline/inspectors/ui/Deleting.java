package dev.plumbline.inspectors.ui;

import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.edit.Deletion;
import dev.plumbline.scene.text.Words;
import java.util.Collection;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Deletes at once what nothing depends on, and otherwise first says what else goes. */
public final class Deleting {
    private Deleting() {}

    public static void things(Workbench workbench, Collection<String> ids) {
        if (!ids.isEmpty()) {
            confirm(workbench, "Delete " + Words.things(ids), Deletion.of(workbench.scene(), ids));
        }
    }

    /** The name of the undo step is also the question. */
    public static void confirm(Workbench workbench, String name, Deletion deletion) {
        if (deletion.consequences().isEmpty()) {
            workbench.edit(name, deletion.scene());
            return;
        }
        ButtonType delete = new ButtonType("Delete", ButtonBar.ButtonData.OK_DONE);
        Alert alert = new Alert(
                Alert.AlertType.CONFIRMATION, String.join("\n\n", deletion.consequences()), delete, ButtonType.CANCEL);
        Window owner = Window.getWindows().stream()
                .filter(Stage.class::isInstance)
                .findFirst()
                .orElse(null);
        Modals.setUp(alert, owner, name + "?");
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        Ui.styled(alert.getDialogPane().lookupButton(delete), "danger", "confirm-delete");
        // The dialog is modal, so the document cannot change before the answer.
        alert.setOnHidden(event -> {
            if (delete.equals(alert.getResult())) {
                workbench.edit(name, deletion.scene());
            }
        });
        alert.show();
    }
}
