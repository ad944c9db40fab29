package dev.plumbline.core.internal.math;

/**
 * Trigonometry from the four operations and the square root. {@code Math} may differ between machines, and
 * {@code StrictMath} allocates on newer JDKs.
 */
public final class Trig {
    /** For each n from 2, 1 / (n (n − 1)): the ratio of two terms of Taylor's series. */
    private static final double[] RATIOS = new double[24];

    static {
        for (int n = 2; n < RATIOS.length; n++) {
            RATIOS[n] = 1 / (n * (n - 1.0));
        }
    }

    private Trig() {}

    /** sin(x) / x, given the square of an x within a right angle. */
    static double sinc(double squared) {
        return series(squared, 3);
    }

    static double cosOfRoot(double squared) {
        return series(squared, 2);
    }

    public static double sin(double radians) {
        double x = radians - 2 * Math.PI * Math.rint(radians / (2 * Math.PI));
        if (Math.abs(x) > Math.PI / 2) {
            x = Math.copySign(Math.PI, x) - x;
        }
        return x * series(x * x, 3);
    }

    public static double cos(double radians) {
        return Math.abs(radians) <= Math.PI / 2 ? series(radians * radians, 2) : sin(radians + Math.PI / 2);
    }

    /** Taylor's series by Horner's rule: the cosine's if the first divisor ends at 2, sin(x) / x if at 3. */
    private static double series(double squared, int first) {
        int terms = squared < 0.03 ? 5 : 11;
        double sum = 1;
        for (int n = first + 2 * (terms - 1); n >= first; n -= 2) {
            sum = 1 - sum * (squared * RATIOS[n]);
        }
        return sum;
    }

    public static double atan2(double y, double x) {
        double ax = Math.abs(x);
        double ay = Math.abs(y);
        if (ax == 0 && ay == 0) {
            return 0;
        }
        double angle = ay > ax ? Math.PI / 2 - atan(ax / ay) : atan(ay / ax);
        return Math.copySign(x < 0 ? Math.PI - angle : angle, y);
    }

    private static double atan(double ratio) {
        // Halving the angle twice brings it to where the series is exact within 12 terms.
        double t = ratio / (1 + Math.sqrt(1 + ratio * ratio));
        t /= 1 + Math.sqrt(1 + t * t);
        double sum = 0;
        for (int n = 23; n >= 1; n -= 2) {
            sum = 1.0 / n - sum * t * t;
        }
        return 4 * t * sum;
    }
}
