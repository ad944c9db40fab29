package dev.plumbline.editor.cli;

import java.io.IOException;
import java.util.logging.Logger;

/** What must hold before JavaFX starts. */
final class Display {
    /** Held here, since a logger that nothing refers to is collected, and its filter with it. */
    private static final Logger JAVAFX = Logger.getLogger("javafx");

    private Display() {}

    static void require(String user) throws IOException {
        boolean x11 = !System.getProperty("os.name", "").matches("(Windows|Mac).*");
        if (x11 && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            throw new IOException("plumbline: " + user + " needs a display, and DISPLAY is not set. Without a desktop,"
                    + " put xvfb-run before the command (on Debian: apt-get install xvfb libgl1-mesa-dri libgtk-3-0).");
        }
        // JavaFX warns at every start from the class path, where it works as well as it does as a module.
        JAVAFX.setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
    }
}
