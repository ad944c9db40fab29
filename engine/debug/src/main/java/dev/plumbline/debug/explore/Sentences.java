package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.check.Words;
import java.math.BigDecimal;

/** Measures as findings give them. */
final class Sentences {
    private Sentences() {}

    static String metres(double value) {
        return hundredths(value) + " m";
    }

    static String degrees(double value) {
        return Words.number(Math.rint(value * 10) / 10) + "°";
    }

    static String point(Vec3 at) {
        return "(" + hundredths(at.x()) + ", " + hundredths(at.y()) + ", " + hundredths(at.z()) + ")";
    }

    private static String hundredths(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2).toPlainString();
    }
}
