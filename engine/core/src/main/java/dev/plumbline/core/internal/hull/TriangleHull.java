package dev.plumbline.core.internal.hull;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The triangles of a convex hull, grown one point at a time (Clarkson and Shor's incremental construction). A point
 * that is still outside waits on one triangle that it can see. When its turn comes, all that it sees is replaced by a
 * fan from it to the horizon.
 */
final class TriangleHull {
    static final class Triangle {
        final int[] corners;

        /** The neighbour across the edge from corner i to corner i + 1. */
        final Triangle[] across = new Triangle[3];

        /** The face that it was merged into, or -1. */
        int face = -1;

        private int firstWaiting = -1;
        private int seenBy = -1;
        private boolean removed;

        private Triangle(int a, int b, int c) {
            corners = new int[] {a, b, c};
        }

        int corner(int i) {
            return corners[i % 3];
        }

        /** The edge that starts at this corner. */
        int edgeFrom(int point) {
            return corners[0] == point ? 0 : corners[1] == point ? 1 : 2;
        }

        Vec3 normal(SnappedPoints grid) {
            return grid.normal(corners[0], corners[1], corners[2]);
        }
    }

    private final SnappedPoints grid;
    private final List<Triangle> triangles = new ArrayList<>();
    private final Triangle[] waitsOn;
    private final int[] nextWaiting;
    private final Triangle[] fanFrom;
    private final boolean[] outside;

    /** Starts as the tetrahedron, with the points waiting. */
    TriangleHull(SnappedPoints grid, int[] tetrahedron, int[] points) {
        this.grid = grid;
        waitsOn = new Triangle[grid.count];
        nextWaiting = new int[grid.count];
        fanFrom = new Triangle[grid.count];
        outside = new boolean[grid.count];
        start(tetrahedron);
        for (int point : points) {
            queue(point, triangles);
        }
    }

    /**
     * Adds points in the given order to a tetrahedron, leaving out any that is by then nearer to the hull than the
     * tolerance, in cells.
     */
    static List<Triangle> build(SnappedPoints grid, int[] tetrahedron, int[] order, double tolerance) {
        TriangleHull hull = new TriangleHull(grid, tetrahedron, order);
        for (int point : order) {
            if (hull.outside[point]) {
                hull.add(point, tolerance);
            }
        }
        return hull.triangles();
    }

    List<Triangle> triangles() {
        triangles.removeIf(triangle -> triangle.removed);
        return triangles;
    }

    boolean isOutside(int point) {
        return outside[point];
    }

    /** At least the {@link #distance} of a point, and quicker to find. */
    double distanceAtMost(int point) {
        int[] corners = waitsOn[point].corners;
        return grid.distance(corners[0], corners[1], corners[2], point);
    }

    /** How far a point is outside the hull so far, in cells. */
    double distance(int point) {
        if (!outside[point]) {
            return 0;
        }
        double nearest = Double.POSITIVE_INFINITY;
        for (Triangle triangle : seenFrom(point)) {
            triangle.seenBy = -1;
            nearest =
                    Math.min(nearest, grid.distance(triangle.corner(0), triangle.corner(1), triangle.corner(2), point));
        }
        return nearest;
    }

    private void start(int[] points) {
        boolean flip = grid.above(points[0], points[1], points[2], points[3]);
        Triangle base = new Triangle(points[0], points[flip ? 2 : 1], points[flip ? 1 : 2]);
        List<Triangle> fan = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            fan.add(raise(base.corner(i + 1), base.corner(i), points[3], base));
        }
        triangles.add(base);
        close(fan);
    }

    /** Takes in a point that is outside, unless it is nearer than the tolerance. */
    void add(int point, double tolerance) {
        outside[point] = false;
        List<Triangle> seen = seenFrom(point);
        if (tolerance > 0 && isNear(point, seen, tolerance)) {
            return;
        }
        List<Triangle> fan = new ArrayList<>();
        for (Triangle old : seen) {
            old.removed = true;
            for (int i = 0; i < 3; i++) {
                if (old.across[i].seenBy != point) {
                    fan.add(raise(old.corner(i), old.corner(i + 1), point, old.across[i]));
                }
            }
        }
        close(fan);
        for (Triangle old : seen) {
            int waiting = old.firstWaiting;
            while (waiting >= 0) {
                int next = nextWaiting[waiting];
                if (outside[waiting]) {
                    queue(waiting, fan);
                }
                waiting = next;
            }
        }
    }

    private List<Triangle> seenFrom(int point) {
        List<Triangle> seen = new ArrayList<>(Arrays.asList(waitsOn[point]));
        waitsOn[point].seenBy = point;
        for (int i = 0; i < seen.size(); i++) {
            for (Triangle neighbour : seen.get(i).across) {
                if (neighbour.seenBy != point && sees(point, neighbour)) {
                    neighbour.seenBy = point;
                    seen.add(neighbour);
                }
            }
        }
        return seen;
    }

    /** Measures to triangles, not to their planes: the tip of a needle is near every plane and far from the hull. */
    private boolean isNear(int point, List<Triangle> seen, double tolerance) {
        for (Triangle triangle : seen) {
            if (grid.distance(triangle.corner(0), triangle.corner(1), triangle.corner(2), point) < tolerance) {
                return true;
            }
        }
        return false;
    }

    private Triangle raise(int from, int to, int apex, Triangle behind) {
        Triangle triangle = new Triangle(from, to, apex);
        triangle.across[0] = behind;
        behind.across[behind.edgeFrom(to)] = triangle;
        fanFrom[from] = triangle;
        return triangle;
    }

    private void close(List<Triangle> fan) {
        for (Triangle triangle : fan) {
            Triangle next = fanFrom[triangle.corner(1)];
            triangle.across[1] = next;
            next.across[2] = triangle;
        }
        triangles.addAll(fan);
    }

    private void queue(int point, List<Triangle> candidates) {
        outside[point] = false;
        for (Triangle triangle : candidates) {
            if (sees(point, triangle)) {
                outside[point] = true;
                waitsOn[point] = triangle;
                nextWaiting[point] = triangle.firstWaiting;
                triangle.firstWaiting = point;
                return;
            }
        }
    }

    private boolean sees(int point, Triangle triangle) {
        return grid.above(triangle.corners[0], triangle.corners[1], triangle.corners[2], point);
    }
}
