package dev.plumbline.editor.window;

import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.scene.Scene;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;

/**
 * Empties JavaFX's style caches now and then. JavaFX keeps what it has worked out for a node under each combination of
 * states, such as hover and focus, of the node and all its ancestors. It drops none until the stylesheets change, so the
 * heap would grow with every click. Styling the whole window again takes a moment, so this waits for a lull.
 */
final class StyleSweeper {
    /** Clicks and keys between two sweeps, which leave a few megabytes. */
    static final int PRESSES = 200;

    private static final Duration LULL = Duration.seconds(3);

    private final PauseTransition lull = new PauseTransition(LULL);
    private int presses;

    /** @param busy whether the user would see a pause even without touching anything, as while the scene plays */
    StyleSweeper(Scene scene, BooleanSupplier busy) {
        scene.addEventFilter(InputEvent.ANY, event -> {
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED || event.getEventType() == KeyEvent.KEY_PRESSED) {
                presses++;
            }
            if (presses >= PRESSES) {
                lull.playFromStart();
            }
        });
        lull.setOnFinished(event -> {
            if (busy.getAsBoolean()) {
                lull.playFromStart();
            } else {
                presses = 0;
                scene.getStylesheets().setAll(List.copyOf(scene.getStylesheets()));
            }
        });
    }

    boolean isDue() {
        return lull.getStatus() == Animation.Status.RUNNING;
    }

    void close() {
        lull.stop();
    }
}
