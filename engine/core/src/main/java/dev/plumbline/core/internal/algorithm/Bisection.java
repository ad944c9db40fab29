package dev.plumbline.core.internal.algorithm;

import java.util.function.IntPredicate;

/** Binary search over anything that is numbered. */
public final class Bisection {
    private Bisection() {}

    /** The first number below {@code end} that passes a test, or else {@code end}. All after one that passes must pass. */
    public static int first(int end, IntPredicate test) {
        int low = 0;
        int high = end;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
