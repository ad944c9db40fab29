package dev.plumbline.core.internal.save;

import java.util.Locale;

/** How large a saved world may be. Saving holds the same limits as loading, so nothing is saved that cannot be loaded. */
final class Limits {
    static final int BYTES = 1 << 30;
    /** Of bodies and of joints, each with the places of removed ones, and of groups. */
    static final int ITEMS = 1 << 20;
    /** Of the records in any list. */
    static final int RECORDS = 1 << 24;
    /** Of the different names of properties. */
    static final int NAMES = 4096;

    private Limits() {}

    static int require(String what, long count, int limit) {
        if (count > limit) {
            throw new IllegalArgumentException(
                    String.format(Locale.ROOT, "it has %,d %s, and the limit is %,d", count, what, limit));
        }
        return (int) count;
    }
}
