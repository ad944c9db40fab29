package dev.plumbline.core.internal.colliders;

import dev.plumbline.core.internal.math.V3;

/** Vectors by the number of an axis: 0 for X, 1 for Y and 2 for Z. */
public final class Axes {
    private Axes() {}

    public static V3 unit(int axis, double sign, V3 out) {
        return out.set(axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0);
    }

    /** The axis along which a vector is longest. */
    public static int longest(V3 v) {
        int level = Math.abs(v.x) >= Math.abs(v.z) ? 0 : 2;
        return Math.abs(v.y) >= Math.abs(part(v, level)) ? 1 : level;
    }

    public static double part(V3 v, int axis) {
        return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
    }
}
