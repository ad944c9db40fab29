package dev.plumbline.editor.geometry;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Arithmetic on boxes that are aligned with the axes. */
public final class Boxes {
    private Boxes() {}

    public static Vec3 between(Vec3 from, Vec3 to, double share) {
        return from.plus(to.minus(from).times(share));
    }

    public static Bounds spanning(Vec3 a, Vec3 b) {
        return new Bounds(Axes.zip(a, b, Math::min), Axes.zip(a, b, Math::max));
    }

    public static Bounds union(Bounds a, Bounds b) {
        return new Bounds(Axes.zip(a.min(), b.min(), Math::min), Axes.zip(a.max(), b.max(), Math::max));
    }

    /** The box around one point or more. */
    public static Bounds around(List<Vec3> points) {
        return points.stream().map(p -> new Bounds(p, p)).reduce(Boxes::union).orElseThrow();
    }

    /** The eight corners. Bits 0, 1 and 2 of an index choose the high side in X, Y and Z. */
    public static List<Vec3> corners(Bounds box) {
        List<Vec3> corners = new ArrayList<>(8);
        for (int i = 0; i < 8; i++) {
            corners.add(new Vec3(
                    ((i & 1) == 0 ? box.min() : box.max()).x(),
                    ((i & 2) == 0 ? box.min() : box.max()).y(),
                    ((i & 4) == 0 ? box.min() : box.max()).z()));
        }
        return corners;
    }
}
