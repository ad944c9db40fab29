package dev.plumbline.core.internal.hull;

import dev.plumbline.core.internal.hull.TriangleHull.Triangle;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * A hull of at most so many of some points, which lies inside their whole hull. It always takes the point that is
 * farthest outside next. A point's distance only falls as the hull grows, so it is measured again only when it leads.
 */
public final class BudgetHull {
    /** Three point numbers for each triangle, counter-clockwise seen from outside. */
    public final int[] triangles;

    /** The numbers of the points that are still outside by more than the tolerance. */
    public final int[] leftOut;

    /** How far the farthest point is outside, in metres. */
    public final double error;

    private record Waiting(int point, double distance) implements Comparable<Waiting> {
        @Override
        public int compareTo(Waiting other) {
            int order = Double.compare(other.distance, distance);
            return order != 0 ? order : Integer.compare(point, other.point);
        }
    }

    /**
     * Grows from four of the points, which must not lie in one plane, until the budget is spent or every point is
     * within the tolerance, in metres.
     */
    public BudgetHull(double[] xyz, int[] tetrahedron, int maxPoints, double tolerance) {
        SnappedPoints grid = new SnappedPoints(xyz);
        TriangleHull hull = new TriangleHull(
                grid, tetrahedron, IntStream.range(0, grid.count).toArray());
        double near = grid.toCells(tolerance);
        PriorityQueue<Waiting> queue = new PriorityQueue<>();
        for (int point = 0; point < grid.count; point++) {
            queue.add(new Waiting(point, Double.POSITIVE_INFINITY));
        }
        double farthest = 0;
        int corners = 4;
        while (!queue.isEmpty()) {
            int point = queue.remove().point;
            double distance = hull.distance(point);
            if (distance <= near) {
                farthest = Math.max(farthest, distance);
            } else if (!queue.isEmpty() && distance < queue.element().distance) {
                queue.add(new Waiting(point, distance));
            } else if (corners < maxPoints) {
                hull.add(point, 0);
                corners = hull.triangles().size() / 2 + 2;
            } else {
                farthest = distance;
                queue.add(new Waiting(point, distance));
                break;
            }
        }
        List<Triangle> faces = hull.triangles();
        triangles = new int[3 * faces.size()];
        for (int i = 0; i < faces.size(); i++) {
            System.arraycopy(faces.get(i).corners, 0, triangles, 3 * i, 3);
        }
        leftOut = queue.stream().mapToInt(Waiting::point).sorted().toArray();
        error = farthest / grid.toCells(1);
    }
}
