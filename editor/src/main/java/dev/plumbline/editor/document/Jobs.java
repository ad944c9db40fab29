package dev.plumbline.editor.document;

import dev.plumbline.inspectors.ui.Failures;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;

/** Runs long work off the UI thread, and tells the status bar how far the latest piece has got. */
public final class Jobs {
    /** How work reports, and learns that it was cancelled. */
    public interface Progress {
        /** Notes the share that is done, or throws CancellationException if the user has cancelled. */
        void reached(double share);
    }

    /** Work that may read and write files. */
    public interface Work<T> {
        T run(Progress progress) throws Exception;
    }

    private final ObservableList<Task<?>> running = FXCollections.observableArrayList();

    /** The work in hand, oldest first. */
    public ObservableList<Task<?>> running() {
        return running;
    }

    /** Exactly one of the two callbacks is called, on the UI thread, unless the work is cancelled. One is told why. */
    public <T> void start(String title, Work<T> work, Consumer<T> done, Consumer<String> failed) {
        launch(new Job<>(title, work, true), done, failed);
    }

    /** For work that must not be cut off half way, as a save is. */
    public <T> void startUnstoppable(String title, Work<T> work, Consumer<T> done, Consumer<String> failed) {
        launch(new Job<>(title, work, false), done, failed);
    }

    public static boolean canCancel(Task<?> task) {
        return task instanceof Job<?> job && job.stoppable;
    }

    private <T> void launch(Job<T> job, Consumer<T> done, Consumer<String> failed) {
        job.setOnSucceeded(event -> finish(job, () -> done.accept(job.getValue())));
        job.setOnFailed(event -> finish(job, () -> failed.accept(Failures.explain(job.getException()))));
        job.setOnCancelled(event -> running.remove(job));
        running.add(job);
        Thread thread = new Thread(job, "plumbline: " + job.getTitle());
        thread.setDaemon(job.stoppable);
        thread.start();
    }

    private void finish(Task<?> job, Runnable callback) {
        try {
            callback.run();
        } finally {
            running.remove(job);
        }
    }

    private static final class Job<T> extends Task<T> {
        private final Work<T> work;

        private final boolean stoppable;

        Job(String title, Work<T> work, boolean stoppable) {
            this.work = work;
            this.stoppable = stoppable;
            updateTitle(title);
        }

        @Override
        public boolean cancel(boolean interrupt) {
            return stoppable && super.cancel(interrupt);
        }

        @Override
        protected T call() throws Exception {
            return work.run(share -> {
                if (isCancelled()) {
                    throw new CancellationException();
                }
                updateProgress(share, 1);
            });
        }
    }
}
