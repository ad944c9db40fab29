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

    /** The part of a polygon that a section leaves. Sutherland and Hodgman's clip. */
    public static List<Vec3> clipped(List<Vec3> polygon, Section section) {
        List<Vec3> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Vec3 here = polygon.get(i);
            Vec3 next = polygon.get((i + 1) % polygon.size());
            double a = section.beyond(here);
            double b = section.beyond(next);
            if (a <= 0) {
                kept.add(here);
            }
            if ((a <= 0) != (b <= 0)) {
                kept.add(here.lerp(next, a / (a - b)));
            }
        }
        return kept;
    }
}
