package dev.plumbline.core;

import dev.plumbline.core.internal.work.PerWorker;
import dev.plumbline.core.internal.work.Workers;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs a game's queries on a world's threads. */
final class QueryBatch implements Workers.Job {
    private static final int BLOCK = 32;

    private final PerWorker<Hits> buffers = new PerWorker<>(Hits::new);
    private final AtomicBoolean running = new AtomicBoolean();
    private QueryTask task = (index, hits) -> {};

    void run(Workers workers, int count, QueryTask newTask) {
        if (!running.compareAndSet(false, true)) {
            throw new IllegalStateException("a world runs one batch of queries at a time");
        }
        try {
            task = newTask;
            workers.run(this, count, BLOCK);
        } finally {
            running.set(false);
        }
    }

    @Override
    public void run(int from, int to, int worker) {
        Hits hits = buffers.get(worker);
        for (int i = from; i < to; i++) {
            hits.setMaxTouches(Hits.DEFAULT_TOUCHES);
            task.ask(i, hits);
        }
    }
}
