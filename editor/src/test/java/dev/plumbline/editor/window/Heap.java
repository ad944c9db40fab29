package dev.plumbline.editor.window;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.locks.LockSupport;
import javax.management.JMException;
import javax.management.ObjectName;

/** Measures what is held. */
final class Heap {
    /** The serial collector leaves dead objects in up to 5% of the old generation, except in every fourth full collection. */
    private static final int COLLECTIONS = 4;

    private static final int MOST_TRIES = 200;

    private Heap() {}

    /** The bytes of all objects that can be reached. */
    static long held() {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < COLLECTIONS; i++) {
            collect();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }

    /** The JVM skips a collection while JavaFX hands an array to OpenGL, so this asks until one has happened. */
    private static void collect() {
        long before = fullCollections();
        System.gc();
        for (int tries = 0; fullCollections() == before && tries < MOST_TRIES; tries++) {
            LockSupport.parkNanos(20_000_000);
            System.gc();
        }
    }

    /** Of the serial, the parallel or the G1 collector. */
    private static long fullCollections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> collector.getName().matches(".*(MarkSweep|Old).*"))
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }

    /** The JVM's own table of instances and bytes by class. */
    static String byClass() throws JMException {
        return (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {null},
                        new String[] {String[].class.getName()});
    }

    /** How many styles JavaFX has worked out and kept. The JVM may skip a collection, so this is the lesser of two counts. */
    static long cachedStyles() throws JMException {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 2; i++) {
            collect();
            least = Math.min(
                    least,
                    byClass()
                            .lines()
                            .map(line -> line.strip().split(" +"))
                            .filter(words -> words.length > 3 && words[3].equals("com.sun.javafx.css.StyleCacheEntry"))
                            .mapToLong(words -> Long.parseLong(words[1]))
                            .findFirst()
                            .orElseThrow());
        }
        return least;
    }
}
