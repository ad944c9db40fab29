package dev.plumbline.debug.capture;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hears of an exception that ends a thread, and then passes it to whatever would have had it otherwise. */
public final class CrashHook implements Thread.UncaughtExceptionHandler {
    /** A try-with-resources closes its recorder while the exception is still on its way out of the thread. */
    private static final long LINGER_SECONDS = 10;

    private final Thread.UncaughtExceptionHandler next;
    private volatile @Nullable Consumer<Throwable> listener;

    /** Listens on the calling thread. */
    public CrashHook(Consumer<Throwable> listener) {
        this.listener = listener;
        Thread.UncaughtExceptionHandler before = Thread.currentThread().getUncaughtExceptionHandler();
        while (before instanceof CrashHook hook && hook.listener == null) {
            before = hook.next;
        }
        next = before;
        Thread.currentThread().setUncaughtExceptionHandler(this);
    }

    /** Stops listening, once an exception that is already under way has had time to arrive. */
    public void endSoon() {
        CompletableFuture.delayedExecutor(LINGER_SECONDS, TimeUnit.SECONDS).execute(() -> listener = null);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        try {
            Consumer<Throwable> heard = listener;
            if (heard != null) {
                heard.accept(thrown);
            }
        } finally {
            next.uncaughtException(thread, thrown);
        }
    }
}
