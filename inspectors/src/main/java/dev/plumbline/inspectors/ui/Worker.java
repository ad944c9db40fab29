package dev.plumbline.inspectors.ui;

import dev.plumbline.scene.work.WorkerThread;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * Runs long work off the UI thread, each job on a thread of its own. A job ends in exactly one of its two callbacks, on
 * the UI thread, unless it is cancelled. A cancelled job is abandoned, so one that is stuck never blocks later ones.
 */
@SuppressWarnings("FutureReturnValueIgnored") // The stages only post to the UI thread.
public final class Worker {
    /** {@link #next} waits this long for a cancelled job to return, so that a drag does not pile threads up. */
    private static final long PATIENCE_MILLIS = 1000;

    /** How work reports, and learns that it was cancelled. */
    public interface Progress {
        /** Notes the share that is done, or throws CancellationException if the job was cancelled. */
        void reached(double share);
    }

    /** Work that may read and write files. A result that can be closed is closed if the job is cancelled. */
    public interface Work<T> {
        T run(Progress progress) throws Exception;
    }

    private final Executor uiThread;
    private final ObservableList<Job<?>> running = FXCollections.observableArrayList();
    private @Nullable Runnable waiting;
    private int windingDown;

    public Worker() {
        this(Platform::runLater);
    }

    public Worker(Executor uiThread) {
        this.uiThread = uiThread;
    }

    /** The jobs in hand, oldest first. */
    public ObservableList<Job<?>> running() {
        return running;
    }

    public boolean isBusy() {
        return waiting != null || !running.isEmpty();
    }

    /** Starts at once, beside any other jobs. {@code failed} is told why. */
    public <T> Job<T> start(String title, Work<T> work, Consumer<T> done, Consumer<String> failed) {
        return launch(new Job<>(title, work, true), done, failed);
    }

    /** For work that must not be cut off half way, such as a save. */
    public <T> void startUnstoppable(String title, Work<T> work, Consumer<T> done, Consumer<String> failed) {
        launch(new Job<>(title, work, false), done, failed);
    }

    /** Starts after the jobs in hand, so a stream of requests still gives answers. Only the latest request waits. */
    public <T> void next(String title, Work<T> work, Consumer<T> done, Consumer<String> failed) {
        waiting = () -> start(title, work, done, failed);
        startWaiting();
    }

    /** Cancels every job that can be cancelled, and the one that waits. */
    public void cancel() {
        waiting = null;
        List.copyOf(running).forEach(Job::cancel);
    }

    private void startWaiting() {
        Runnable start = waiting;
        if (start != null && running.isEmpty() && windingDown == 0) {
            waiting = null;
            start.run();
        }
    }

    private <T> Job<T> launch(Job<T> job, Consumer<T> done, Consumer<String> failed) {
        running.add(job);
        job.thread
                .result()
                .whenComplete((result, thrown) -> uiThread.execute(() -> {
                    if (!running.remove(job)) {
                        WorkerThread.discard(result);
                        return;
                    }
                    startWaiting();
                    if (thrown == null) {
                        done.accept(result);
                    } else {
                        failed.accept(Failures.explain(thrown));
                    }
                }));
        return job;
    }

    /** One piece of work. */
    public final class Job<T> {
        private final String title;
        private final boolean stoppable;
        private final DoubleProperty progress = new SimpleDoubleProperty(-1);
        private final AtomicInteger percent = new AtomicInteger(-1);
        private final WorkerThread<T> thread;
        private volatile boolean cancelled;

        private Job(String title, Work<T> work, boolean stoppable) {
            this.title = title;
            this.stoppable = stoppable;
            thread = stoppable
                    ? WorkerThread.start(title, () -> work.run(this::reached))
                    : WorkerThread.startNonDaemon(title, () -> work.run(this::reached));
        }

        private void reached(double share) {
            if (cancelled) {
                throw new CancellationException();
            }
            int now = (int) (100 * share);
            if (percent.getAndSet(now) != now) {
                uiThread.execute(() -> progress.set(share));
            }
        }

        public String title() {
            return title;
        }

        /** The share that is done, or -1 until the work has said. It changes with each whole per cent. */
        public ReadOnlyDoubleProperty progress() {
            return progress;
        }

        public boolean canCancel() {
            return stoppable;
        }

        public void cancel() {
            if (stoppable && running.remove(this)) {
                cancelled = true;
                thread.abandon();
                windingDown++;
                CompletableFuture<Boolean> over =
                        thread.ended().copy().completeOnTimeout(false, PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
                over.thenRun(() -> uiThread.execute(() -> {
                    windingDown--;
                    startWaiting();
                }));
            }
        }
    }
}
