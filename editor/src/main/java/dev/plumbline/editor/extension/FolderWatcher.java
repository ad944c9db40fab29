package dev.plumbline.editor.extension;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Looks at a folder again and again. A watch service would miss a folder that is made later, and is slow on macOS. */
final class FolderWatcher implements AutoCloseable {
    private final ScheduledExecutorService executor = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "plumbline: plugin folder");
        thread.setDaemon(true);
        return thread;
    });
    private String lastFailure = "";

    /** A look that throws does not end the looking. The listener is told, but not again while the same failure lasts. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task catches all that the future could hold.
    void start(long periodMillis, Runnable look, Consumer<Throwable> failed) {
        executor.scheduleWithFixedDelay(() -> attempt(look, failed), periodMillis, periodMillis, TimeUnit.MILLISECONDS);
    }

    private void attempt(Runnable look, Consumer<Throwable> failed) {
        try {
            look.run();
            lastFailure = "";
        } catch (RuntimeException | Error e) {
            if (!e.toString().equals(lastFailure)) {
                failed.accept(e);
            }
            lastFailure = e.toString();
        }
    }

    boolean isClosed() {
        return executor.isShutdown();
    }

    @Override
    public void close() {
        executor.shutdown();
    }
}
