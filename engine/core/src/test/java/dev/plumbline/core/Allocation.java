package dev.plumbline.core;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the bytes that this thread allocates. */
final class Allocation {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Allocation() {}

    /**
     * The least that one of five runs allocates, after a first that may grow buffers. The JVM charges a thread for
     * things of its own now and then, such as the strings of a class that it compiles, but not in every run.
     */
    static long whenWarm(Runnable work) {
        work.run();
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 5 && least > 0; run++) {
            least = Math.min(least, of(work));
        }
        return least;
    }

    static long of(Runnable work) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }
}
