package dev.plumbline.inspectors.ui;

import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.script.Watchdog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.CancellationException;

/** Tells what the user can mend, such as a bad file or a full disk, from a fault in the program. */
public final class Failures {
    private Failures() {}

    /**
     * Says why some work failed. A fault in the program also goes to this thread's handler of uncaught exceptions, so
     * it must be called on the UI thread.
     */
    public static String explain(Throwable failure) {
        if (failure instanceof UncheckedIOException wrapped) {
            return explain(Objects.requireNonNull(wrapped.getCause()));
        } else if (failure instanceof OutOfMemoryError) {
            return "Out of memory at " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB. Start the editor with more, as in JAVA_OPTS=-Xmx8g";
        } else if (failure instanceof IOException
                || failure instanceof Refusal
                || failure instanceof Watchdog.Hung
                || failure instanceof CancellationException) {
            return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        }
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
        return failure.toString();
    }
}
