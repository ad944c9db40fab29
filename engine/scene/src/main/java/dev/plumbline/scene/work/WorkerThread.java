package dev.plumbline.scene.work;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One piece of work on a thread of its own, which can be abandoned. Java cannot stop a thread, so one that ignores its
 * interrupt runs on until the program ends. Nothing waits for it, and its result is discarded.
 */
public final class WorkerThread<T> {
    private static final System.Logger LOG = System.getLogger(WorkerThread.class.getName());

    private final CompletableFuture<T> result = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final Thread thread;

    private WorkerThread(String name, Callable<T> work, boolean daemon) {
        thread = new Thread(() -> run(work), "plumbline: " + name);
        thread.setDaemon(daemon);
        thread.start();
    }

    public static <T> WorkerThread<T> start(String name, Callable<T> work) {
        return new WorkerThread<>(name, work, true);
    }

    /** For work that the program must wait for before it ends, such as a save. */
    public static <T> WorkerThread<T> startNonDaemon(String name, Callable<T> work) {
        return new WorkerThread<>(name, work, false);
    }

    private void run(Callable<T> work) {
        try {
            T value = work.call();
            if (!result.complete(value)) {
                discard(value);
            }
        } catch (Exception | Error e) {
            result.completeExceptionally(e);
        } finally {
            ended.complete(true);
        }
    }

    /** What the work returns or throws. Abandoning the work cancels it. */
    public CompletableFuture<T> result() {
        return result;
    }

    /** Completes when the work has really returned, which abandoned work may never do. */
    public CompletableFuture<Boolean> ended() {
        return ended;
    }

    public Thread thread() {
        return thread;
    }

    /** Interrupts the work and returns at once. It does nothing once there is a result. */
    public void abandon() {
        if (result.cancel(false)) {
            thread.interrupt();
        }
    }

    /** Long work calls this now and then, so that abandoning it ends it. */
    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** Closes a value that nobody will use, if it holds a file. */
    public static void discard(@Nullable Object value) {
        if (value instanceof Closeable open) {
            try {
                open.close();
            } catch (IOException e) {
                LOG.log(System.Logger.Level.WARNING, "A file that was no longer needed could not be closed", e);
            }
        }
    }
}
