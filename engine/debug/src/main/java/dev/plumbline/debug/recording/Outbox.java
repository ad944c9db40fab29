package dev.plumbline.debug.recording;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Runs writes in order on a thread of its own. After one has failed, it drops the rest. */
final class Outbox {
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread writer = new Thread(task, RecordingWriter.THREAD_NAME);
        // A game that forgets to close its recorder must still end.
        writer.setDaemon(true);
        return writer;
    });

    private CompletableFuture<?> last = CompletableFuture.completedFuture(null);
    private volatile @Nullable IOException failure;

    interface Write {
        void run() throws IOException;
    }

    /** After {@link #close}, the caller's thread does the write. */
    void post(Write write) {
        if (thread.isShutdown()) {
            attempt(write);
        } else {
            last = CompletableFuture.runAsync(() -> attempt(write), thread);
        }
    }

    /** Ends when every write so far has been made, has failed or has been dropped. */
    CompletableFuture<?> done() {
        return last;
    }

    private void attempt(Write write) {
        try {
            if (failure == null) {
                write.run();
            }
        } catch (IOException e) {
            failure = e;
        } catch (RuntimeException | OutOfMemoryError e) {
            failure = new IOException("the recording cannot be written: " + e, e);
        }
    }

    void drain() {
        last.join();
    }

    void throwFailure() throws IOException {
        IOException failed = failure;
        if (failed != null) {
            throw failed;
        }
    }

    void close() {
        drain();
        thread.shutdown();
    }
}
