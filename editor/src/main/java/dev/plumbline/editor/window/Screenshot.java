package dev.plumbline.editor.window;

import dev.plumbline.editor.document.Preferences;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.render3d.LitView;
import dev.plumbline.scene.io.AtomicFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Takes a picture of a window of its own, once that shows what was asked for. */
final class Screenshot {
    /** Panels fill their lists, and strips take their places, in the pulses after a change. */
    private static final int QUIET_PULSES = 4;

    private Screenshot() {}

    static void take(
            Consumer<EditorWindow> open,
            int tick,
            @Nullable String select,
            @Nullable Camera camera,
            CompletableFuture<Image> taken) {
        Stage stage = new Stage();
        EditorWindow window = new EditorWindow(stage, new Preferences(null), new Dialogs(stage), LitView.isSupported());
        Editor editor = window.editor();
        Platform.setImplicitExit(false);
        // Only the last frame is wanted, and without a graphics card each one of a large level takes seconds.
        stage.getScene().getRoot().setOpacity(0);
        stage.setOpacity(0);
        window.show();
        // Neither a pointer that happens to be there nor a gizmo belongs in the picture.
        stage.getScene().getRoot().setMouseTransparent(true);
        window.tools().tool().set(Tool.SELECT);
        open.accept(window);
        if (camera != null) {
            ObjectProperty<Camera> shown = editor.viewport().camera();
            shown.set(camera.resized(shown.get().width(), shown.get().height()));
        }
        editor.playback().seek(tick);
        if (select != null) {
            editor.select(select);
            window.showPanelOf(Objects.requireNonNull(editor.scene().find(select)));
        }
        new AnimationTimer() {
            private int quiet;

            @Override
            public void handle(long now) {
                quiet = window.isAtRest() ? quiet + 1 : 0;
                if (quiet < QUIET_PULSES) {
                    return;
                }
                stop();
                String failure = editor.playback().failure().get();
                stage.getScene().getRoot().setOpacity(1);
                Image image = stage.getScene().snapshot(null);
                window.close();
                if (failure.isEmpty()) {
                    taken.complete(image);
                } else {
                    taken.completeExceptionally(new IllegalStateException(failure));
                }
            }
        }.start();
    }

    static void write(Image image, Path png) throws IOException {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels, 0, width);
        AtomicFile.write(png, out -> ImageIO.write(picture, "png", out));
    }
}
