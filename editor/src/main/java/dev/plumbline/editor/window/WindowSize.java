package dev.plumbline.editor.window;

import dev.plumbline.editor.document.Preferences;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** Gives the window the size that it last had, frame included. */
final class WindowSize {
    private static final double LEAST_WIDTH = 640;
    private static final double LEAST_HEIGHT = 400;
    private static final double TALLEST_FRAME = 64;
    private static final Duration SETTLING = Duration.seconds(2);

    private WindowSize() {}

    static void restore(Stage stage, Preferences preferences) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), preferences.number("window.width", 1440, LEAST_WIDTH, 1e4));
        double height = Math.min(screen.getHeight(), preferences.number("window.height", 900, LEAST_HEIGHT, 1e4));
        stage.setWidth(width);
        stage.setHeight(height);
        // When the window manager draws the frame, JavaFX 21 may ask GTK for its default of 200 by 200 pixels again.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        PauseTransition settling = new PauseTransition(SETTLING);
        settling.setOnFinished(event -> {
            stage.setMinWidth(LEAST_WIDTH);
            stage.setMinHeight(LEAST_HEIGHT);
            // A frame that came late was added to the size, and the window would grow with each start.
            if (!stage.isMaximized() && stage.getHeight() > height && stage.getHeight() < height + TALLEST_FRAME) {
                stage.setWidth(width);
                stage.setHeight(height);
            }
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> settling.play());
    }

    static void remember(Stage stage, Preferences preferences) {
        preferences.put("window.width", stage.getWidth());
        preferences.put("window.height", stage.getHeight());
    }
}
