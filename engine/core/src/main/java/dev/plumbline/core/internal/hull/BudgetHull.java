package dev.plumbline.core.internal.hull;

import dev.plumbline.core.internal.hull.TriangleHull.Triangle;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A hull of at most so many of some points, which lies inside their whole hull. It always takes the point that is
 * farthest outside next. A point's distance only falls as the hull grows, so it is measured again only when it may lead.
 */
public final class BudgetHull {
    /** A prime above any count of points, so that its multiples reach every one. */
    private static final long STRIDE = 2_654_435_761L;

    /** Three point numbers for each triangle, counter-clockwise seen from outside. */
    public final int[] triangles;

    /** The numbers of the points that are still outside by more than the tolerance. */
    public final int[] leftOut;

    /** How far the farthest point is outside, in metres. */
    public final double error;

    /**
     * Grows from four of the points, which must not lie in one plane, until the budget is spent or every point is
     * within the tolerance, in metres.
     */
    public BudgetHull(double[] xyz, int[] tetrahedron, int maxPoints, double tolerance) {
        SnappedPoints grid = new SnappedPoints(xyz);
        TriangleHull hull = new TriangleHull(
                grid, tetrahedron, IntStream.range(0, grid.count).toArray());
        double near = grid.toCells(tolerance);
        // The points that are still outside, and for each a distance that it has at most.
        int[] waiting = IntStream.range(0, grid.count).filter(hull::isOutside).toArray();
        double[] atMost = new double[grid.count];
        Arrays.fill(atMost, Double.POSITIVE_INFINITY);
        int count = waiting.length;
        double farthest = 0;
        while (true) {
            int leader = -1;
            double lead = near;
            int kept = 0;
            // A stride visits them in no order of place, so that the lead soon grows and spares the rest their measure.
            for (int i = 0, at = 0; i < count; i++, at = (int) ((at + STRIDE) % count)) {
                int point = waiting[at];
                if (atMost[point] >= lead && hull.isOutside(point)) {
                    atMost[point] = Math.min(atMost[point], hull.distanceAtMost(point));
                    if (atMost[point] >= lead) {
                        atMost[point] = hull.distance(point);
                        if (atMost[point] > lead || (atMost[point] == lead && point < leader)) {
                            lead = atMost[point];
                            leader = point;
                        }
                    }
                }
            }
            for (int i = 0; i < count; i++) {
                int point = waiting[i];
                if (hull.isOutside(point) && atMost[point] > near) {
                    waiting[kept++] = point;
                } else if (hull.isOutside(point)) {
                    farthest = Math.max(farthest, atMost[point]);
                }
            }
            count = kept;
            if (leader < 0) {
                break;
            } else if (hull.triangles().size() / 2 + 2 >= maxPoints) {
                farthest = lead;
                break;
            }
            hull.add(leader, 0);
        }
        List<Triangle> faces = hull.triangles();
        triangles = new int[3 * faces.size()];
        for (int i = 0; i < faces.size(); i++) {
            System.arraycopy(faces.get(i).corners, 0, triangles, 3 * i, 3);
        }
        leftOut = Arrays.copyOf(waiting, count);
        error = farthest / grid.toCells(1);
    }
}
