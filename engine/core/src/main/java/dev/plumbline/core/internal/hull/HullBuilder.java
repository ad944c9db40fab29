package dev.plumbline.core.internal.hull;

import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.hull.TriangleHull.Triangle;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Builds the convex hull of any cloud of points, in three passes.
 *
 * <ol>
 *   <li>The exact hull of the points snapped to a fine grid. Noise leaves it with vertices amid faces and edges.
 *   <li>The hull again, sharpest vertices first, without those that by their turn add less than the tolerance. The true
 *       corners come first, so the noise drops out.
 *   <li>Triangles that share a plane become one polygon.
 * </ol>
 */
public final class HullBuilder {
    /** Detail below this is noise, as a share of the hull's size; from one metre up it is that many metres. */
    private static final double TOLERANCE = 1e-5;

    /** The tolerance never falls below this share of the size, which is a few cells of the grid. */
    private static final double FINEST = 2e-8;

    /** Points are flat if they are thinner than this share of the tolerance. */
    private static final double FLAT = 0.1;

    private HullBuilder() {}

    /**
     * The hull of the points x0, y0, z0, x1, …. For a hull of 1 to 500 m, no point is more than 0.01 mm outside it and
     * no vertex more than 0.01 mm from its faces' planes.
     *
     * @throws IllegalArgumentException if the points are not finite or enclose no volume
     */
    public static Polytope build(double[] xyz) {
        check(xyz);
        SnappedPoints grid = new SnappedPoints(xyz);
        double floor = Math.max(FINEST * grid.size, 8 * grid.rounding);
        double noise = Math.max(TOLERANCE * Math.min(grid.size, 1), floor);
        double flat = grid.toCells(Math.max(FLAT * noise, floor));

        int[] shuffled = shuffled(grid.count);
        int[] widest = tetrahedron(grid, shuffled, 1, flat);
        List<Triangle> exact = TriangleHull.build(grid, widest, shuffled, 0);

        // A thin plate must keep its two sides apart.
        Vec3 up = grid.normal(widest[0], widest[1], widest[2]).normalized();
        double thickness =
                Math.abs(grid.point(widest[3]).minus(grid.point(widest[0])).dot(up));
        double tolerance = Math.min(grid.toCells(noise), thickness / 8);

        int[] order = sharpestFirst(grid, exact, shuffled);
        List<Triangle> clean = TriangleHull.build(grid, tetrahedron(grid, order, 0.25, 0), order, tolerance);
        return FaceMerger.merge(grid, clean, tolerance);
    }

    private static void check(double[] xyz) {
        if (xyz.length % 3 != 0) {
            throw new IllegalArgumentException("points must hold 3 numbers each, but there are " + xyz.length);
        }
        if (xyz.length < 12) {
            throw new IllegalArgumentException("a hull needs at least 4 points, but has " + xyz.length / 3);
        }
        for (int i = 0; i < xyz.length; i++) {
            if (!Double.isFinite(xyz[i])) {
                throw new IllegalArgumentException("points must be finite, but point " + i / 3 + " has " + xyz[i]);
            }
        }
    }

    /** A random order keeps the expected time at n log n; Random's sequence is the same on every JVM. */
    private static int[] shuffled(int count) {
        Random random = new Random(count);
        int[] order = new int[count];
        for (int i = 0; i < count; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }

    /** Four points, each the first that is at least the given share of the farthest from what the others span. */
    private static int[] tetrahedron(SnappedPoints grid, int[] order, double share, double flat) {
        int a = order[0];
        Vec3 origin = grid.point(a);
        int b = farFrom(grid, order, share, flat, p -> p.distanceTo(origin), "are all in one place");
        Vec3 line = grid.point(b).minus(origin).normalized();
        int c = farFrom(
                grid, order, share, flat, p -> p.minus(origin).cross(line).length(), "are collinear: all on one line");
        Vec3 up = grid.normal(a, b, c).normalized();
        int d = farFrom(grid, order, share, flat, p -> Math.abs(p.minus(origin).dot(up)), "are flat: all in one plane");
        return new int[] {a, b, c, d};
    }

    private static int farFrom(
            SnappedPoints grid,
            int[] order,
            double share,
            double least,
            ToDoubleFunction<Vec3> distance,
            String otherwise) {
        double[] distances = Arrays.stream(order)
                .mapToDouble(point -> distance.applyAsDouble(grid.point(point)))
                .toArray();
        double farthest = Arrays.stream(distances).max().orElse(0);
        if (farthest <= least) {
            throw new IllegalArgumentException("a hull needs volume, but its points " + otherwise);
        }
        int first = 0;
        while (distances[first] < share * farthest) {
            first++;
        }
        return order[first];
    }

    /**
     * The hull's vertices by how far their angles fall short of a full turn. Only the power of two counts, so that
     * vertices that are about as sharp stay shuffled.
     */
    private static int[] sharpestFirst(SnappedPoints grid, List<Triangle> hull, int[] shuffled) {
        double[] angles = new double[grid.count];
        for (Triangle triangle : hull) {
            double sine = triangle.normal(grid).length();
            for (int i = 0; i < 3; i++) {
                Vec3 corner = grid.point(triangle.corner(i));
                Vec3 ahead = grid.point(triangle.corner(i + 1)).minus(corner);
                Vec3 behind = grid.point(triangle.corner(i + 2)).minus(corner);
                angles[triangle.corner(i)] += StrictMath.atan2(sine, ahead.dot(behind));
            }
        }
        return IntStream.of(shuffled)
                .filter(point -> angles[point] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(point -> -Math.getExponent(2 * Math.PI - angles[point])))
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
