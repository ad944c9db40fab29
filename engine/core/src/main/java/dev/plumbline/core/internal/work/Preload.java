package dev.plumbline.core.internal.work;

/**
 * Stands in for the prefetch that Java lacks. Work that reads scattered rows waits for memory once for each. A short loop that
 * only reads a value from each of them waits once for all, and leaves them in the cache. Such a loop hands the sum of what it
 * read to this class, lest the compiler drop the reads. One for each thread.
 */
public final class Preload {
    @SuppressWarnings({"unused", "UnusedVariable"}) // Writing it is all that it is for.
    private double kept;

    public void keep(double sum) {
        kept = sum;
    }
}
