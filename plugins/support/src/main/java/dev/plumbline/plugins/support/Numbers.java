package dev.plumbline.plugins.support;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Numbers as people like to read them in files. */
public final class Numbers {
    private Numbers() {}

    /** Rounds away what arithmetic leaves in the last digits, so that 35 cm is 0.35 and not 0.35000000000000003. */
    public static double tidy(double value) {
        double size = Math.abs(value);
        double steps = size < 1e3 ? 1e12 : 1e6;
        return size < 1e9 ? Math.rint(value * steps) / steps + 0.0 : value;
    }

    public static Vec3 tidy(Vec3 v) {
        return new Vec3(tidy(v.x()), tidy(v.y()), tidy(v.z()));
    }

    public static Rotation tidy(Quat q) {
        double sign = q.w() < 0 ? -1 : 1;
        return Rotation.of(new Quat(tidy(sign * q.x()), tidy(sign * q.y()), tidy(sign * q.z()), tidy(sign * q.w())));
    }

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
        double tidy = Math.abs(value) < 1e-6 && Math.abs(value) > 1e-12 ? value : tidy(value);
        return BigDecimal.valueOf(tidy).stripTrailingZeros().toPlainString();
    }

    /** The numbers with commas between them. */
    public static String list(double... values) {
        return Arrays.stream(values).mapToObj(Numbers::text).collect(Collectors.joining(", "));
    }

    public static String list(Vec3 v) {
        return list(v.x(), v.y(), v.z());
    }

    /** Such as "1 line" or "2,000 lines". */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
