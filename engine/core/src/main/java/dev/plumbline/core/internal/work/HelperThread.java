package dev.plumbline.core.internal.work;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One more thread for the loops of {@link Workers}. It stays while loops keep coming, and then gives its core back. */
final class HelperThread implements Runnable {
    /** Nanoseconds. It bridges the serial stretches of a tick, since waking a thread takes longer than many a loop. */
    private static final long PATIENCE = 500_000;

    /** Nanoseconds. A thread of our own ends after this long unused, so that a world needs no closing. */
    private static final long KEEP_ALIVE = 2_000_000_000L;

    private static final int ABSENT = 0;
    private static final int SUMMONED = 1;
    private static final int WORKING = 2;
    private static final int PARKED = 3;
    private static final int DISMISSED = 4;

    private final Workers workers;
    private final int index;
    private final int threads;
    private final @Nullable Executor executor;
    private final AtomicInteger state = new AtomicInteger();

    private @Nullable Thread thread;
    private volatile boolean dismissed;

    HelperThread(Workers workers, int index, int threads, @Nullable Executor executor) {
        this.workers = workers;
        this.index = index;
        this.threads = threads;
        this.executor = executor;
    }

    void summon() {
        if (state.get() == PARKED && state.compareAndSet(PARKED, SUMMONED)) {
            LockSupport.unpark(thread);
        } else if (state.get() == ABSENT && state.compareAndSet(ABSENT, SUMMONED)) {
            start();
        }
    }

    /** Returns once it can take no more blocks, since another helper is about to have its index. */
    void dismiss() {
        dismissed = true;
        for (int spins = 0; ; spins++) {
            int now = state.get();
            if (now != WORKING && state.compareAndSet(now, DISMISSED)) {
                LockSupport.unpark(thread);
                return;
            }
            Workers.pause(spins);
        }
    }

    /** One visit, on a thread of the game's executor. */
    @Override
    public void run() {
        serve(ABSENT);
    }

    private void start() {
        if (executor == null) {
            thread = new Thread(this::live, "plumbline-worker-" + index);
            thread.setDaemon(true);
            thread.start();
            return;
        }
        try {
            executor.execute(this);
        } catch (RejectedExecutionException busy) {
            state.set(ABSENT);
        }
    }

    private void live() {
        while (serve(PARKED)) {
            long since = System.nanoTime();
            while (state.get() == PARKED) {
                LockSupport.parkNanos(KEEP_ALIVE);
                if (System.nanoTime() - since >= KEEP_ALIVE && state.compareAndSet(PARKED, ABSENT)) {
                    return;
                }
            }
        }
    }

    private boolean serve(int afterwards) {
        if (!state.compareAndSet(SUMMONED, WORKING)) {
            return false;
        }
        do {
            workUntilIdle();
            state.set(afterwards);
            // A loop that began just now found this helper still at work, and did not summon it.
        } while (!dismissed && workers.hasWork(threads) && state.compareAndSet(afterwards, WORKING));
        return true;
    }

    private void workUntilIdle() {
        long lastWork = System.nanoTime();
        while (!dismissed) {
            if (workers.work(index, threads)) {
                lastWork = System.nanoTime();
            } else if (System.nanoTime() - lastWork < PATIENCE) {
                Thread.onSpinWait();
            } else {
                return;
            }
        }
    }
}
