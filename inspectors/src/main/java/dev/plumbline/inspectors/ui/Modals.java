package dev.plumbline.inspectors.ui;

import java.util.function.Function;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.control.Dialog;
import javafx.scene.input.InputEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/**
 * Makes a dialog block its window. On Linux, JavaFX 21 does that by fixing the window's size, and the window manager then
 * takes it out of being maximised. So a maximised window is blocked here, by swallowing its input.
 */
public final class Modals {
    private Modals() {}

    /** Gives a dialog its title, its heading and its window. Call it in place of {@link Dialog#initOwner}. */
    public static void setUp(Dialog<?> dialog, @Nullable Window owner, String heading) {
        dialog.setTitle("Plumbline");
        dialog.setHeaderText(heading);
        dialog.initOwner(owner);
        if (owner != null && wouldShrink(owner)) {
            dialog.initModality(Modality.NONE);
            EventHandler<Event> swallow = Event::consume;
            dialog.showingProperty().addListener((property, before, showing) -> {
                block(owner, swallow, showing);
                if (showing) {
                    Platform.runLater(() -> centre(dialog, owner));
                }
            });
        }
    }

    /** Shows a file chooser, which {@code show} gives the window that should own it, or none. */
    public static <T> @Nullable T choose(Window owner, Function<@Nullable Window, @Nullable T> show) {
        if (!wouldShrink(owner)) {
            return show.apply(owner);
        }
        EventHandler<Event> swallow = Event::consume;
        block(owner, swallow, true);
        try {
            return show.apply(null);
        } finally {
            block(owner, swallow, false);
        }
    }

    private static void centre(Dialog<?> dialog, Window owner) {
        dialog.setX(owner.getX() + (owner.getWidth() - dialog.getWidth()) / 2);
        dialog.setY(Math.max(owner.getY(), owner.getY() + (owner.getHeight() - dialog.getHeight()) / 2));
    }

    private static boolean wouldShrink(Window owner) {
        return owner instanceof Stage stage
                && stage.isMaximized()
                && System.getProperty("os.name").startsWith("Linux");
    }

    private static void block(Window owner, EventHandler<Event> swallow, boolean on) {
        if (on) {
            owner.addEventFilter(InputEvent.ANY, swallow);
            owner.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, swallow);
        } else {
            owner.removeEventFilter(InputEvent.ANY, swallow);
            owner.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, swallow);
        }
    }
}
