package dev.plumbline.core.internal.tree;

/** Boxes stored as six floats in an array. */
final class FloatBoxes {
    private FloatBoxes() {}

    static void clear(float[] to, int at) {
        for (int i = 0; i < 3; i++) {
            to[at + i] = Float.POSITIVE_INFINITY;
            to[at + 3 + i] = Float.NEGATIVE_INFINITY;
        }
    }

    static void union(float[] a, int atA, float[] b, int atB, float[] to, int at) {
        for (int i = 0; i < 3; i++) {
            to[at + i] = least(a[atA + i], b[atB + i]);
            to[at + 3 + i] = greatest(a[atA + 3 + i], b[atB + 3 + i]);
        }
    }

    static boolean overlap(float[] a, int atA, float[] b, int atB) {
        for (int i = 0; i < 3; i++) {
            if (a[atA + i] > b[atB + 3 + i] || b[atB + i] > a[atA + 3 + i]) {
                return false;
            }
        }
        return true;
    }

    static boolean holds(float[] outer, int outerAt, float[] inner, int innerAt) {
        for (int i = 0; i < 3; i++) {
            if (outer[outerAt + i] > inner[innerAt + i] || outer[outerAt + 3 + i] < inner[innerAt + 3 + i]) {
                return false;
            }
        }
        return true;
    }

    /** Half the surface area, to which the chance of a visit is proportional. */
    static double area(float[] a, int at) {
        return halfSurface(a[at + 3] - a[at], a[at + 4] - a[at + 1], a[at + 5] - a[at + 2]);
    }

    static double unionArea(float[] a, int atA, float[] b, int atB) {
        return halfSurface(
                greatest(a[atA + 3], b[atB + 3]) - least(a[atA], b[atB]),
                greatest(a[atA + 4], b[atB + 4]) - least(a[atA + 1], b[atB + 1]),
                greatest(a[atA + 5], b[atB + 5]) - least(a[atA + 2], b[atB + 2]));
    }

    private static double halfSurface(double x, double y, double z) {
        return x * y + y * z + z * x;
    }

    private static float least(float a, float b) {
        return a < b ? a : b;
    }

    private static float greatest(float a, float b) {
        return a > b ? a : b;
    }
}
