package dev.plumbline.editor.geometry;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Convex polygons that lie in a plane. */
public final class Polygons {
    private Polygons() {}

    /** The outline around points of a plane, counter-clockwise about its normal. Andrew's monotone chain. */
    public static List<Vec3> around(List<Vec3> points, Vec3 normal) {
        Vec3 u = normal.perpendicular();
        Vec3 v = normal.cross(u);
        List<Vec3> sorted = new ArrayList<>(points);
        sorted.sort(Comparator.<Vec3>comparingDouble(u::dot).thenComparingDouble(v::dot));
        List<Vec3> outline = chain(sorted, normal);
        Collections.reverse(sorted);
        outline.addAll(chain(sorted, normal));
        return outline;
    }

    private static List<Vec3> chain(List<Vec3> sorted, Vec3 normal) {
        List<Vec3> chain = new ArrayList<>();
        for (Vec3 next : sorted) {
            for (int n = chain.size();
                    n >= 2
                            && chain.get(n - 1)
                                            .minus(chain.get(n - 2))
                                            .cross(next.minus(chain.get(n - 1)))
                                            .dot(normal)
                                    <= 0;
                    n--) {
                chain.remove(n - 1);
            }
            chain.add(next);
        }
        return new ArrayList<>(chain.subList(0, Math.max(0, chain.size() - 1)));
    }
}
