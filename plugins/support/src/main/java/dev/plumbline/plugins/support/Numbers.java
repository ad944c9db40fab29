package dev.plumbline.plugins.support;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Numbers as people like to read them in files. */
public final class Numbers {
    private Numbers() {}

    /** The short decimal that a float was made from, where there is one: 0.1 and not 0.10000000149. */
    public static double widen(float value) {
        for (double steps = 1; steps <= 1e9; steps *= 10) {
            double rounded = Math.rint(value * steps) / steps;
            if ((float) rounded == value) {
                return rounded + 0.0;
            }
        }
        return value;
    }

    /** Tidied, with a point whatever the locale, and never with an exponent. */
    public static String text(double value) {
        double tidy = Math.abs(value) < 1e-6 && Math.abs(value) > 1e-12 ? value : Rounding.denoise(value);
        return BigDecimal.valueOf(tidy).stripTrailingZeros().toPlainString();
    }

    /** The numbers with commas between them. */
    public static String list(double... values) {
        return Arrays.stream(values).mapToObj(Numbers::text).collect(Collectors.joining(", "));
    }

    public static String list(Vec3 v) {
        return list(v.x(), v.y(), v.z());
    }

    /** The nearest number from 0 to 1. */
    public static double fraction(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
