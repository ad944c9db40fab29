package dev.plumbline.scene;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import java.util.stream.IntStream;

/** Rounds computed numbers before they go into a file, where people read them. No result is negative zero. */
public final class Rounding {
    /** A recorder rounds every number of every tick, and a power takes longer than all the rest. */
    private static final double[] POWERS_OF_TEN =
            IntStream.rangeClosed(0, 15).mapToDouble(n -> StrictMath.pow(10, n)).toArray();

    private Rounding() {}

    /** To this many decimals, from 0 to 15. A value too large to have them is left as it is. */
    public static double toDecimals(double value, int decimals) {
        double steps = decimals >= 0 && decimals < POWERS_OF_TEN.length
                ? POWERS_OF_TEN[decimals]
                : StrictMath.pow(10, decimals);
        return Math.abs(value * steps) < 0x1p53 ? Math.rint(value * steps) / steps + 0.0 : value;
    }

    public static Vec3 toDecimals(Vec3 v, int decimals) {
        return v.map(value -> toDecimals(value, decimals));
    }

    /** To six decimals, which is a micrometre. It suits what an edit or a fix has worked out. */
    public static double tidy(double value) {
        return toDecimals(value, 6);
    }

    public static Vec3 tidy(Vec3 v) {
        return toDecimals(v, 6);
    }

    /**
     * Removes only what arithmetic leaves in the last digits, so that 35 cm is 0.35 and not 0.35000000000000003. It
     * suits imports and exports, which must not move anything.
     */
    public static double denoise(double value) {
        return toDecimals(value, Math.abs(value) < 1e3 ? 12 : 6);
    }

    public static Vec3 denoise(Vec3 v) {
        return v.map(Rounding::denoise);
    }

    /** Of the two quaternions for the rotation, this gives the one whose w is not negative. */
    public static Rotation denoise(Quat q) {
        double sign = q.w() < 0 ? -1 : 1;
        return Rotation.of(
                new Quat(denoise(sign * q.x()), denoise(sign * q.y()), denoise(sign * q.z()), denoise(sign * q.w())));
    }
}
