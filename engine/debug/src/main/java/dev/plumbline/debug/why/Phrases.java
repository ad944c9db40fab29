package dev.plumbline.debug.why;

import dev.plumbline.scene.check.Words;

/** Measures as people say them. */
public final class Phrases {
    private Phrases() {}

    /** As in "3.2 cm" and "5.5 m". */
    public static String length(double metres) {
        if (metres < 0.00995) {
            return rounded(metres * 1000, metres < 1e-4 ? 4 : 1) + " mm";
        }
        return metres < 0.0995 ? rounded(metres * 100, 1) + " cm" : rounded(metres, 2) + " m";
    }

    public static String rounded(double value, int decimals) {
        double scale = Math.pow(10, decimals);
        return Words.number(Math.rint(value * scale) / scale + 0.0);
    }
}
