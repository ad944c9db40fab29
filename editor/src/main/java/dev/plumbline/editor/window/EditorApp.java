package dev.plumbline.editor.window;

import dev.plumbline.debug.Run;
import dev.plumbline.editor.document.Preferences;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.editor.live.Attachment;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.render3d.LitView;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.shape.EngineShapes;
import dev.plumbline.scene.work.WorkerThread;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Starts the window. */
public final class EditorApp {
    static {
        // A window also holds what it draws, and earlier meshes for undo, so its program runs out of memory before
        // time.
        EngineShapes.indexLargeMeshes();
    }

    private EditorApp() {}

    /** Opens the editor on a file, or on the start screen, and returns when the window has closed. */
    public static void open(@Nullable Path file) {
        run(window -> {
            if (file == null) {
                window.showStartScreen();
            } else {
                window.open(file);
            }
        });
    }

    /** The same on a running game, which {@code choose} picks. */
    public static void attach(Consumer<Attachment> choose) {
        run(window -> choose.accept(window.attachment()));
    }

    private static void run(Consumer<EditorWindow> start) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        onUiThread(closed, () -> {
            Stage stage = new Stage();
            Dialogs dialogs = new Dialogs(stage);
            EditorWindow window =
                    new EditorWindow(stage, new Preferences(Preferences.userFolder()), dialogs, LitView.isSupported());
            stage.setOnHidden(event -> closed.complete(true));
            window.show();
            Thread.setDefaultUncaughtExceptionHandler(window.faults());
            start.accept(window);
            window.recovery().offer();
        });
        closed.join();
    }

    /**
     * Writes a picture of the whole window, showing the run of a file at a tick. It ignores the user's settings.
     *
     * @param camera null to show the whole level
     */
    public static void screenshot(
            Path scene, Run run, int tick, @Nullable String select, @Nullable Camera camera, Path png)
            throws IOException {
        Scene read = run.scene();
        if (select != null && read.find(select) == null) {
            WorkerThread.discard(run);
            throw new SceneException(
                    scene.toString(), 0, "nothing has the id \"" + select + "\", so it cannot be selected");
        }
        Solids.prepare(read, share -> {});
        CompletableFuture<Image> taken = new CompletableFuture<>();
        Consumer<EditorWindow> open = window -> {
            window.documents().show(read, String.valueOf(scene.getFileName()), true);
            if (!run.can(Run.Ability.EDIT)) {
                window.editor().playback().play(run, scene);
            }
        };
        onUiThread(taken, () -> Screenshot.take(open, tick, select, camera, taken));
        try {
            Screenshot.write(taken.join(), png);
        } catch (CompletionException e) {
            throw new IOException(
                    scene + ": no screenshot was taken: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
    }

    private static void onUiThread(CompletableFuture<?> result, Runnable start) {
        // Without this, JavaFX leaves the 3D view blank on any graphics driver that it does not know, as in a VM.
        System.getProperties().putIfAbsent("prism.forceGPU", "true");
        Runnable guarded = () -> {
            try {
                start.run();
            } catch (RuntimeException | LinkageError e) {
                result.completeExceptionally(e);
            }
        };
        try {
            Platform.startup(guarded);
        } catch (IllegalStateException alreadyStarted) {
            Platform.runLater(guarded);
        }
    }
}
