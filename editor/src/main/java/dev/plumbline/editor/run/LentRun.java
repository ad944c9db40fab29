package dev.plumbline.editor.run;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.inspectors.Playback;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Work on the run that the simulation thread owns. A timeline's copy shares its checkpoints, so the caller's thread does
 * the simulating. Any other run only reads its ticks, and the simulation thread does that itself.
 */
final class LentRun<T> implements Callable<T> {
    private final Playback.RunWork<T> work;
    private final CompletableFuture<FutureTask<T>> task = new CompletableFuture<>();

    LentRun(Playback.RunWork<T> work) {
        this.work = work;
    }

    /** For the simulation thread. */
    void take(Run run) {
        Run lent = run instanceof Timeline timeline ? timeline.copy() : run;
        FutureTask<T> job = new FutureTask<>(() -> work.apply(lent));
        if (!(run instanceof Timeline) && !task.isCancelled()) {
            job.run();
        }
        task.complete(job);
    }

    @Override
    public T call() throws Exception {
        try {
            FutureTask<T> job = task.get();
            job.run();
            return job.get();
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof Exception cause ? cause : failed;
        } finally {
            task.cancel(false);
        }
    }
}
