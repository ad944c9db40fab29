package dev.plumbline.editor.run;

import dev.plumbline.scene.script.Watchdog;
import dev.plumbline.scene.work.WorkerThread;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives a {@link RunLoop} its requests in order, and its rounds of work. Only a behaviour's own code can hold it up for
 * good. Requests never simulate, so it is then between two of them, and a new thread can take over with none lost.
 */
final class SimulationThread {
    private final Queue<Consumer<RunLoop>> requests = new ConcurrentLinkedQueue<>();
    private final RunLoop loop;
    private final WorkerThread<Boolean> worker;
    private final Executor uiThread;
    private volatile boolean abandoned;
    private volatile boolean working;
    private volatile long roundStart;
    private boolean replaced;

    SimulationThread(RunLoop.Listener listener, Executor uiThread) {
        this.uiThread = uiThread;
        loop = new RunLoop(listener, this::tell);
        worker = WorkerThread.start("simulation", this::run);
    }

    /** A thread that was abandoned is no longer heard. */
    private void tell(Runnable news) {
        uiThread.execute(() -> {
            if (!abandoned) {
                news.run();
            }
        });
    }

    void post(Consumer<RunLoop> request) {
        requests.add(request);
        LockSupport.unpark(worker.thread());
    }

    private boolean run() {
        while (!abandoned) {
            if (requests.isEmpty()) {
                // A behaviour may have interrupted its own thread, which would end every wait at once.
                Thread.interrupted();
                LockSupport.parkNanos(abandoned ? 0 : loop.idleNanos());
            }
            roundStart = System.nanoTime();
            working = true;
            try {
                if (takeRequests()) {
                    loop.work(requests::isEmpty);
                }
            } catch (RuntimeException | Error e) {
                // The thread lives on, since an edit or another document may well mend the run.
                loop.fail(e);
            }
            working = false;
        }
        release();
        return true;
    }

    private synchronized boolean takeRequests() {
        while (!replaced && !requests.isEmpty()) {
            requests.remove().accept(loop);
        }
        return !abandoned;
    }

    private synchronized void release() {
        if (!replaced) {
            try {
                // A request that is still waiting may hold a file.
                takeRequests();
            } finally {
                loop.close();
            }
        }
    }

    /** If one round has lasted this long and is in a behaviour, the start of a sentence that says where. */
    @Nullable
    String stall(long millis) {
        return working && System.nanoTime() - roundStart >= millis * 1_000_000
                ? Watchdog.running(worker.thread())
                : null;
    }

    /** Only what says that any thread may ask is for use from outside a request. */
    RunLoop loop() {
        return loop;
    }

    /** Abandons this thread, and gives a new one its state and the requests that still wait. */
    synchronized SimulationThread replace(RunLoop.Listener listener) {
        replaced = true;
        abandon();
        SimulationThread next = new SimulationThread(listener, uiThread);
        Consumer<RunLoop> restore = loop.handOver();
        // It must not start to simulate before it has the request that mends the run.
        synchronized (next) {
            next.post(restore);
            requests.forEach(next::post);
        }
        return next;
    }

    void abandon() {
        abandoned = true;
        worker.abandon();
        LockSupport.unpark(worker.thread());
    }
}
