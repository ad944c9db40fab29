package dev.plumbline.editor.window;

import java.lang.management.ManagementFactory;

/** Measures what is held. */
final class Heap {
    /** The serial collector leaves dead objects in up to 5% of the old generation, except in every fourth full collection. */
    private static final int COLLECTIONS = 4;

    private Heap() {}

    /** The bytes of all objects that can be reached. */
    static long held() {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < COLLECTIONS; i++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
