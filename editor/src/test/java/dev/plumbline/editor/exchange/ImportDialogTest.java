package dev.plumbline.editor.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.format.Formats;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

class ImportDialogTest {
    @Test
    void enterAddsAFileThatWasReadBeforeTheDialogWasDrawn(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("tile.obj"), "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
        BlockingQueue<Runnable> answers = new LinkedBlockingQueue<>();
        Worker jobs = new Worker(answers::add);
        Object focused = WaitForAsyncUtils.asyncFx(() -> {
                    Stage owner = new Stage();
                    owner.setScene(new Scene(new Pane()));
                    new ImportDialog(owner, jobs, file, Formats.importer(file, null), answer -> {}).show();
                    while (jobs.isBusy()) {
                        answers.take().run();
                    }
                    Window dialog = Window.getWindows().get(Window.getWindows().size() - 1);
                    Object inFocus = dialog.getScene().getFocusOwner();
                    dialog.hide();
                    return inFocus;
                })
                .get();
        assertThat(focused)
                .isInstanceOfSatisfying(
                        Button.class, button -> assertThat(button.getText()).isEqualTo("Add to the scene"));
    }
}
