package dev.plumbline.core.internal.work;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Shares loops between the calling thread and helpers. The caller never waits for a helper to arrive, and does all the
 * work itself if none does. Each thread starts on its own stretch of a loop, so that from one loop to the next it finds
 * the same data in its cache, and then takes from the far end of the others'.
 */
public final class Workers {
    public static final int MAX_THREADS = 256;

    /** Longs between two stretches, so that no two share a cache line. */
    private static final int SPACING = 16;

    private static final int SPINS_BEFORE_YIELD = 10_000;

    /** Part of a loop. No index may write what another reads or writes. */
    public interface Job {
        void run(int from, int to, int worker);
    }

    private HelperThread[] helpers = new HelperThread[0];

    /** For each thread, the first block that is left and the end of its blocks. */
    private final AtomicLongArray stretches = new AtomicLongArray(SPACING * MAX_THREADS);

    private final AtomicInteger blocksLeft = new AtomicInteger();
    private Job job = (from, to, worker) -> {};
    private int count;
    private int grain;
    private volatile @Nullable Throwable failure;

    public int threads() {
        return helpers.length + 1;
    }

    /** With no executor, the helpers are threads of their own. */
    public void setThreads(int threads, @Nullable Executor executor) {
        for (HelperThread helper : helpers) {
            helper.dismiss();
        }
        helpers = new HelperThread[threads - 1];
        for (int i = 0; i < helpers.length; i++) {
            helpers[i] = new HelperThread(this, i + 1, threads, executor);
        }
    }

    /** Runs a job over the indices up to a count, in blocks that are each worth handing to another thread. */
    public void run(Job newJob, int newCount, int blockSize) {
        if (helpers.length == 0 || newCount <= blockSize) {
            newJob.run(0, newCount, 0);
            return;
        }
        int blocks = (newCount - 1) / blockSize + 1;
        job = newJob;
        count = newCount;
        grain = blockSize;
        blocksLeft.set(blocks);
        long threads = threads();
        for (int i = 0; i < threads; i++) {
            stretches.set(SPACING * i, ((blocks * (long) i / threads) << Integer.SIZE) | (blocks * (i + 1L) / threads));
        }
        try {
            // Only now, or a helper that came early might tire and leave before there was work.
            for (int i = 0; i < Math.min(helpers.length, blocks - 1); i++) {
                helpers[i].summon();
            }
        } finally {
            work(0, threads());
            for (int spins = 0; blocksLeft.get() != 0; spins++) {
                pause(spins);
            }
        }
        rethrow();
    }

    /** Whether any block is still to be taken. */
    boolean hasWork(int threads) {
        for (int i = 0; i < threads; i++) {
            long stretch = stretches.get(SPACING * i);
            if ((int) (stretch >>> Integer.SIZE) < (int) stretch) {
                return true;
            }
        }
        return false;
    }

    /** Runs blocks until there are none to take, and says whether there were any. */
    boolean work(int worker, int threads) {
        int done = 0;
        for (int i = 0; i < threads; i++) {
            int at = SPACING * (worker + i < threads ? worker + i : worker + i - threads);
            for (int block = take(at, i == 0); block >= 0; block = take(at, i == 0)) {
                // The job cannot change while this thread holds a block of it.
                runBlock(block, worker);
                done++;
            }
        }
        if (done > 0) {
            blocksLeft.addAndGet(-done);
        }
        return done > 0;
    }

    /** On a crowded machine, the thread that is waited for may need this very core. */
    static void pause(int spins) {
        if (spins < SPINS_BEFORE_YIELD) {
            Thread.onSpinWait();
        } else {
            LockSupport.parkNanos(1);
        }
    }

    private int take(int at, boolean first) {
        while (true) {
            long stretch = stretches.get(at);
            int from = (int) (stretch >>> Integer.SIZE);
            int to = (int) stretch;
            if (from >= to) {
                return -1;
            }
            if (stretches.compareAndSet(at, stretch, first ? stretch + (1L << Integer.SIZE) : stretch - 1)) {
                return first ? from : to - 1;
            }
        }
    }

    private void runBlock(int block, int worker) {
        try {
            job.run(block * grain, (int) Math.min(count, (block + 1L) * grain), worker);
        } catch (Throwable thrown) {
            failure = thrown;
        }
    }

    private void rethrow() {
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            if (thrown instanceof Error error) {
                throw error;
            }
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
    }
}
