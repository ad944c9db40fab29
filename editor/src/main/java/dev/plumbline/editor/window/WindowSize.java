package dev.plumbline.editor.window;

import dev.plumbline.editor.document.Preferences;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Window;

/** Gives the window the size that it last had. */
final class WindowSize {
    /**
     * In pixels, GTK's size for a window that has none yet. If the window manager draws the frame while JavaFX 21 still
     * believes this size, JavaFX asks for it again, and the window stays that small.
     */
    private static final double UNSIZED = 200;

    private WindowSize() {}

    /** Makes the window's scene, and calls {@code arrange} if it has had to be given its size again. */
    static Scene restored(Parent root, Preferences preferences, Runnable arrange) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), preferences.number("window.width", 1440, 640, 1e4));
        double height = Math.min(screen.getHeight(), preferences.number("window.height", 900, 400, 1e4));
        Scene scene = new Scene(root, width, height);
        scene.widthProperty()
                .addListener((property, before, now) -> Platform.runLater(() -> {
                    if (scene.getWidth() == UNSIZED && scene.getHeight() == UNSIZED) {
                        Window framed = scene.getWindow();
                        framed.setWidth(width + framed.getWidth() - UNSIZED);
                        framed.setHeight(height + framed.getHeight() - UNSIZED);
                    } else if (before.doubleValue() == UNSIZED) {
                        arrange.run();
                    }
                }));
        return scene;
    }

    static void remember(Scene scene, Preferences preferences) {
        preferences.put("window.width", scene.getWidth());
        preferences.put("window.height", scene.getHeight());
    }
}
