package dev.plumbline.inspectors.ui;

import dev.plumbline.scene.text.Words;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Works on another thread, one piece at a time. Only the latest piece that is asked for waits its turn. */
public final class Background {
    private final String name;
    private final Consumer<String> complain;
    private @Nullable Thread running;
    private @Nullable Runnable waiting;
    private boolean cancelled;

    /** @param complain is told why a piece failed */
    public Background(String name, Consumer<String> complain) {
        this.name = name;
        this.complain = complain;
    }

    /** Lets the piece in hand finish and be shown, so that a stream of requests still gives answers. */
    public <T> void next(Callable<T> work, Consumer<T> show) {
        waiting = () -> start(work, show);
        if (running == null) {
            startWaiting();
        }
    }

    /** Interrupts the piece in hand, and drops its answer. */
    public <T> void instead(Callable<T> work, Consumer<T> show) {
        cancel();
        next(work, show);
    }

    public void cancel() {
        waiting = null;
        if (running != null) {
            cancelled = true;
            running.interrupt();
        }
    }

    public boolean isBusy() {
        return waiting != null || (running != null && !cancelled);
    }

    private void startWaiting() {
        Runnable start = waiting;
        waiting = null;
        if (start != null) {
            start.run();
        }
    }

    private <T> void start(Callable<T> work, Consumer<T> show) {
        Thread thread = new Thread(
                () -> {
                    Runnable outcome = attempt(work, show);
                    Platform.runLater(() -> finish(outcome));
                },
                "plumbline: " + name);
        thread.setDaemon(true);
        running = thread;
        cancelled = false;
        thread.start();
    }

    private <T> Runnable attempt(Callable<T> work, Consumer<T> show) {
        try {
            T result = work.call();
            return () -> show.accept(result);
        } catch (Exception | OutOfMemoryError | StackOverflowError e) {
            return () -> complain.accept(Words.sentence(Failures.explain(e)));
        }
    }

    private void finish(Runnable outcome) {
        boolean wanted = !cancelled;
        running = null;
        startWaiting();
        if (wanted) {
            outcome.run();
        }
    }
}
