package dev.plumbline.core.internal.hull;

import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.hull.TriangleHull.Triangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Joins a hull's triangles into polygons. A face starts as the largest triangle left, whose plane is the most
 * trustworthy, and takes in neighbours while it stays in that plane and convex. Each step only deletes one edge of a
 * closed surface, so the surface stays closed whatever the tolerance decides.
 */
final class FaceMerger {
    /** A sliver has all its corners near many planes; it may only join a face that looks the same way. */
    private static final double MIN_COSINE = 0.95;

    /** The most that snapping turns the normal of a well-shaped triangle, in radians. */
    private static final double SNAP_TILT = 2e-8;

    private final SnappedPoints grid;
    private final double tolerance;
    private final int[] degree;

    // The outline of the face being grown, by point: its links, and the triangle beyond the edge that starts there.
    private final int[] onFace;
    private final int[] next;
    private final int[] previous;
    private final Triangle[] beyond;

    private final List<Integer> corners = new ArrayList<>();
    private final List<Triangle> neighbours = new ArrayList<>();
    private final List<Integer> starts = new ArrayList<>(List.of(0));
    private final List<Vec3> normals = new ArrayList<>();

    private FaceMerger(SnappedPoints grid, double tolerance) {
        this.grid = grid;
        this.tolerance = tolerance;
        degree = new int[grid.count];
        onFace = new int[grid.count];
        next = new int[grid.count];
        previous = new int[grid.count];
        beyond = new Triangle[grid.count];
        Arrays.fill(onFace, -1);
    }

    /** The tolerance is in cells. */
    static Polytope merge(SnappedPoints grid, List<Triangle> triangles, double tolerance) {
        FaceMerger merger = new FaceMerger(grid, tolerance);
        for (Triangle triangle : triangles) {
            for (int corner : triangle.corners) {
                merger.degree[corner]++;
            }
        }
        triangles.sort(Comparator.comparingDouble(t -> -t.normal(grid).length()));
        for (Triangle triangle : triangles) {
            if (triangle.face < 0) {
                merger.grow(triangle);
            }
        }
        return merger.toPolytope();
    }

    private void grow(Triangle seed) {
        int face = normals.size();
        int first = seed.corner(0);
        Vec3 normal = seed.normal(grid).normalized();
        seed.face = face;
        for (int i = 0; i < 3; i++) {
            link(seed, i, face);
        }
        int from = first;
        while (true) {
            if (!absorb(from, face, first, normal)) {
                corners.add(from);
                neighbours.add(beyond[from]);
                from = next[from];
                if (from == first) {
                    break;
                }
            }
        }
        starts.add(corners.size());
        normals.add(polish(normal, first));
    }

    private boolean absorb(int from, int face, int inPlane, Vec3 normal) {
        Triangle triangle = beyond[from];
        int to = next[from];
        int edge = triangle.edgeFrom(from);
        int apex = triangle.corner(edge + 1);
        boolean fits = triangle.face < 0
                && onFace[apex] != face
                && degree[from] > 3
                && degree[to] > 3
                && grid.point(inPlane).minus(grid.point(apex)).dot(normal) <= tolerance
                && triangle.normal(grid).normalized().dot(normal) > MIN_COSINE
                && grid.normal(previous[from], from, apex).dot(normal) > 0
                && grid.normal(apex, to, next[to]).dot(normal) > 0;
        if (fits) {
            triangle.face = face;
            degree[from]--;
            degree[to]--;
            link(triangle, edge, face);
            link(triangle, edge + 1, face);
        }
        return fits;
    }

    private void link(Triangle triangle, int edge, int face) {
        int from = triangle.corner(edge);
        int to = triangle.corner(edge + 1);
        onFace[from] = face;
        next[from] = to;
        previous[to] = from;
        beyond[from] = triangle.across[edge % 3];
    }

    /** Takes the snapping out of a normal, except on a sliver, where only the snapped plane is sure to clear the hull. */
    private Vec3 polish(Vec3 snapped, int first) {
        Vec3 sum = Vec3.ZERO;
        for (int point = next[first]; next[point] != first; point = next[point]) {
            sum = sum.plus(grid.unsnapped(first, point).cross(grid.unsnapped(first, next[point])));
        }
        Vec3 exact = sum.normalized();
        return exact.distanceTo(snapped) < SNAP_TILT ? exact : snapped;
    }

    private Polytope toPolytope() {
        int[] vertexOf = new int[grid.count];
        double[] vertices = new double[3 * grid.count];
        int vertexCount = 0;
        for (int point = 0; point < grid.count; point++) {
            if (degree[point] > 0) {
                System.arraycopy(grid.source, 3 * point, vertices, 3 * vertexCount, 3);
                vertexOf[point] = vertexCount++;
            }
        }
        int[] faceStart = starts.stream().mapToInt(Integer::intValue).toArray();
        int[] faceVertices = corners.stream().mapToInt(point -> vertexOf[point]).toArray();
        double[] planes = new double[4 * normals.size()];
        int[] edges = new int[2 * faceVertices.length];
        int written = 0;
        for (int face = 0; face < normals.size(); face++) {
            Vec3 normal = normals.get(face);
            double offset = Double.NEGATIVE_INFINITY;
            for (int i = faceStart[face]; i < faceStart[face + 1]; i++) {
                offset = Math.max(offset, normal.dot(Vec3.at(vertices, faceVertices[i])));
                if (face < neighbours.get(i).face) {
                    edges[written++] = faceVertices[i];
                    edges[written++] = faceVertices[i + 1 < faceStart[face + 1] ? i + 1 : faceStart[face]];
                    edges[written++] = face;
                    edges[written++] = neighbours.get(i).face;
                }
            }
            planes[4 * face] = normal.x();
            planes[4 * face + 1] = normal.y();
            planes[4 * face + 2] = normal.z();
            planes[4 * face + 3] = offset;
        }
        return new Polytope(Arrays.copyOf(vertices, 3 * vertexCount), faceStart, faceVertices, planes, edges);
    }
}
