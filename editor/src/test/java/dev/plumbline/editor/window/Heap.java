package dev.plumbline.editor.window;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;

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
