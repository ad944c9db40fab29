package dev.plumbline.editor.window;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Starts the window. */
public final class EditorApp {
    private EditorApp() {}

    /** Opens the editor on a file, or on the laser room, and returns when the window has closed. */
    public static void open(@Nullable Path file) {
        throw new UnsupportedOperationException("the window is not built yet");
    }

    /** Writes a picture of the whole window, showing a scene at a tick. */
    public static void screenshot(Path scene, int tick, @Nullable String select, Path png) throws IOException {
        throw new UnsupportedOperationException("the window is not built yet");
    }
}
