package dev.plumbline.core.internal;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses a bad argument by its name. */
public final class Require {
    /** Past this, squares and the floats of the trees would overflow. */
    public static final double LARGEST = 1e15;

    public static final int LAYERS = 64;

    private Require() {}

    public static double number(String name, double value) {
        if (!(Math.abs(value) <= LARGEST)) {
            throw refusal(name, "a finite number within ±1e15", value);
        }
        return value;
    }

    public static double positive(String name, double value) {
        if (!(number(name, value) > 0)) {
            throw refusal(name, "greater than 0", value);
        }
        return value;
    }

    /** Any finite number from 0 up, however large. */
    public static double notNegative(String name, double value) {
        if (!(value >= 0 && value <= Double.MAX_VALUE)) {
            throw refusal(name, "finite and at least 0", value);
        }
        return value;
    }

    public static double between(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw refusal(name, "from " + min + " to " + max, value);
        }
        return value;
    }

    public static void vector(String name, double x, double y, double z) {
        if (!(Math.abs(x) <= LARGEST && Math.abs(y) <= LARGEST && Math.abs(z) <= LARGEST)) {
            throw refusal(name, "finite numbers within ±1e15", List.of(x, y, z));
        }
    }

    public static Vec3 vector(String name, Vec3 v) {
        vector(name, given(name, v).x(), v.y(), v.z());
        return v;
    }

    /** Writes the unit vector of a direction of any non-zero length. */
    public static V3 direction(String name, double x, double y, double z, V3 out) {
        double largest = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        if (!(largest > 0 && largest <= Double.MAX_VALUE)) {
            throw refusal(name, "finite and not zero", List.of(x, y, z));
        }
        out.set(x / largest, y / largest, z / largest).normalize();
        return out;
    }

    public static V3 direction(String name, Vec3 v, V3 out) {
        return direction(name, given(name, v).x(), v.y(), v.z(), out);
    }

    /** Writes the unit quaternion of one of any non-zero length. */
    public static Q4 rotation(String name, Quat q, Q4 out) {
        double largest = Math.max(
                Math.max(Math.abs(given(name, q).x()), Math.abs(q.y())), Math.max(Math.abs(q.z()), Math.abs(q.w())));
        if (!(largest > 0 && largest <= Double.MAX_VALUE)) {
            throw refusal(name, "finite and not zero", q);
        }
        // A unit quaternion keeps its bits, so that reading a rotation and setting it again turns nothing.
        if (Math.abs(q.x() * q.x() + q.y() * q.y() + q.z() * q.z() + q.w() * q.w() - 1) < 1e-14) {
            // Adding zero turns -0.0, which cannot be read back, into 0.0.
            return out.set(q.x() + 0.0, q.y() + 0.0, q.z() + 0.0, q.w() + 0.0);
        }
        return out.set(q.x() / largest + 0.0, q.y() / largest + 0.0, q.z() / largest + 0.0, q.w() / largest + 0.0)
                .normalize();
    }

    public static int layer(String name, int layer) {
        if (layer < 0 || layer >= LAYERS) {
            throw refusal(name, "from 0 to 63", layer);
        }
        return layer;
    }

    public static <T> T given(String name, @Nullable T value) {
        if (value == null) {
            throw new NullPointerException(name + " must not be null");
        }
        return value;
    }

    public static IllegalArgumentException refusal(String name, String wanted, Object value) {
        return new IllegalArgumentException(name + " must be " + wanted + ", but is " + value);
    }
}
