package dev.plumbline.plugins.mesh;

import dev.plumbline.core.Vec3;
import earcut4j.Earcut;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a face into triangles that face the same way, and cover nothing outside a concave face. */
final class FaceTriangulator {
    /** The time to cut a face can grow faster than the square of its corners. */
    static final int MAX_CORNERS = 4096;

    private FaceTriangulator() {}

    /** Adds the triangles. Returns false for a face that crosses itself or has no area, which becomes a fan. */
    static boolean triangulate(double[] xyz, int[] corners, IntStream.Builder out) {
        boolean convex = true;
        if (corners.length > 3) {
            double[] uv = flattened(xyz, corners);
            int count = corners.length;
            convex = IntStream.range(0, count).allMatch(i -> area(uv, i, (i + 1) % count, (i + 2) % count) > 0);
            List<Integer> ears = convex ? List.of() : Earcut.earcut(uv);
            if (!convex && covers(ears, uv)) {
                ears.forEach(corner -> out.add(corners[corner]));
                return true;
            }
        }
        for (int i = 2; i < corners.length; i++) {
            out.add(corners[0]).add(corners[i - 1]).add(corners[i]);
        }
        return convex;
    }

    /** Two coordinates for each corner, in a view from the front, where the corners run counter-clockwise. */
    private static double[] flattened(double[] xyz, int[] corners) {
        Vec3 first = Vec3.at(xyz, corners[0]);
        Vec3[] points = new Vec3[corners.length];
        Arrays.setAll(points, i -> Vec3.at(xyz, corners[i]).minus(first));
        Vec3 normal = Vec3.ZERO;
        for (int i = 2; i < points.length; i++) {
            normal = normal.plus(points[i - 1].cross(points[i]));
        }
        // Dropping a coordinate keeps collinear corners exactly collinear, which a rotation would not.
        int dropped = normal.longestAxis();
        double[] uv = new double[2 * points.length];
        for (int i = 0; i < points.length; i++) {
            uv[2 * i] = points[i].get((dropped + 1) % 3);
            uv[2 * i + 1] = points[i].get((dropped + 2) % 3) * Math.signum(normal.get(dropped));
        }
        return uv;
    }

    /** Whether the triangles have the face's area. Earcut leaves out parts of a face whose edges cross. */
    private static boolean covers(List<Integer> ears, double[] uv) {
        double whole = IntStream.range(2, uv.length / 2)
                .mapToDouble(i -> area(uv, 0, i - 1, i))
                .sum();
        double covered = IntStream.range(0, ears.size() / 3)
                .mapToDouble(t -> area(uv, ears.get(3 * t), ears.get(3 * t + 1), ears.get(3 * t + 2)))
                .sum();
        return whole > 0 && Math.abs(covered - whole) <= 1e-6 * whole;
    }

    /** Twice the triangle's area, which is negative if it runs clockwise. */
    private static double area(double[] uv, int a, int b, int c) {
        return (uv[2 * b] - uv[2 * a]) * (uv[2 * c + 1] - uv[2 * a + 1])
                - (uv[2 * b + 1] - uv[2 * a + 1]) * (uv[2 * c] - uv[2 * a]);
    }
}
