package dev.plumbline.debug.explore;

import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;

/** The threads that explore, each with a worker of its own. Results come in the order of the work, whoever did it. */
final class WorkerPool implements AutoCloseable {
    private final ExecutorService executor;
    private final ThreadLocal<SearchWorker> workers;
    private final int threads;

    @SuppressWarnings("ThreadLocalUsage") // Each pool has threads of its own, which end with it.
    WorkerPool(AuditLevel level, int threads) {
        this.threads = threads;
        workers = ThreadLocal.withInitial(() -> new SearchWorker(level));
        executor = Executors.newFixedThreadPool(threads, work -> {
            Thread thread = new Thread(work, "audit");
            thread.setDaemon(true);
            return thread;
        });
    }

    /** All that the work gives for each item. It must read nothing that other items' work changes. */
    <T, R> List<R> gather(List<T> items, BiFunction<SearchWorker, T, List<R>> work) {
        WorkerThread.stopIfInterrupted();
        List<List<R>> results = new ArrayList<>(Collections.nCopies(items.size(), List.of()));
        AtomicInteger next = new AtomicInteger();
        Callable<Boolean> share = () -> {
            for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
                WorkerThread.stopIfInterrupted();
                results.set(i, work.apply(workers.get(), items.get(i)));
            }
            return true;
        };
        try {
            for (Future<Boolean> done :
                    executor.invokeAll(Collections.nCopies(Math.min(threads, items.size()), share))) {
                done.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException("exploring failed", e);
        }
        return results.stream().flatMap(List::stream).toList();
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }
}
