package dev.plumbline.debug.explore;

import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The threads that explore, each with a worker of its own. Results come in the order of the work, whoever did it. */
final class WorkerPool implements AutoCloseable {
    /** How many nodes of a tree are looked at together. */
    private static final int BATCH = 1 << 12;

    private static final int LONGEST_RUN = 64;

    private final ExecutorService executor;
    private final ThreadLocal<SearchWorker> workers;
    private final int threads;

    @SuppressWarnings("ThreadLocalUsage") // Each pool has threads of its own, which end with it.
    WorkerPool(AuditLevel level, Trials trials, int threads) {
        this.threads = threads;
        workers = ThreadLocal.withInitial(() -> new SearchWorker(level, trials));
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
        // Items that follow each other are mostly neighbours, and a worker is quickest where it has just been.
        int run = 1 + Math.min(LONGEST_RUN, items.size() / (8 * threads));
        Callable<Boolean> share = () -> {
            SearchWorker worker = workers.get();
            for (int from = next.getAndAdd(run); from < items.size(); from = next.getAndAdd(run)) {
                for (int i = from; i < Math.min(items.size(), from + run); i++) {
                    WorkerThread.stopIfInterrupted();
                    results.set(i, work.apply(worker, items.get(i)));
                }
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
        List<R> all = new ArrayList<>();
        results.forEach(all::addAll);
        return all;
    }

    /**
     * Goes through a tree, and says whether it got to the end. It goes deep first where the nodes are nearest, in case it does not.
     *
     * @param look gives the children of a node
     * @param goesOn is given each node once it has been looked at, on the calling thread
     */
    <T> boolean descend(
            T root, BiFunction<SearchWorker, T, List<T>> look, Predicate<T> goesOn, ToDoubleFunction<T> distance) {
        Deque<T> open = new ArrayDeque<>(List.of(root));
        while (!open.isEmpty()) {
            List<T> batch = new ArrayList<>();
            while (batch.size() < BATCH && !open.isEmpty()) {
                batch.add(open.pop());
            }
            List<T> children = new ArrayList<>(gather(batch, look));
            for (T node : batch) {
                if (!goesOn.test(node)) {
                    return false;
                }
            }
            if (children.size() > BATCH) {
                children.sort(Comparator.comparingDouble(distance));
            }
            for (int i = children.size() - 1; i >= 0; i--) {
                open.push(children.get(i));
            }
        }
        return true;
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }
}
