package dev.plumbline.plugins.mesh;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Meshes;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a face into triangles by clipping ears, so that a concave face covers nothing outside itself. */
final class Polygons {
    /** Clipping takes time in proportion to the square of this. */
    static final int MAX_CORNERS = 4096;

    private final double[] u;
    private final double[] v;
    private final int[] next;
    private final int[] before;

    private Polygons(double[] xyz, int[] corners) {
        int count = corners.length;
        Vec3 first = Meshes.point(xyz, corners[0]);
        List<Vec3> points = Arrays.stream(corners)
                .mapToObj(c -> Meshes.point(xyz, c).minus(first))
                .toList();
        Vec3 normal = Vec3.ZERO;
        for (int i = 2; i < count; i++) {
            normal = normal.plus(points.get(i - 1).cross(points.get(i)));
        }
        // Dropping a coordinate keeps corners in a row exactly in a row, which a turn would not.
        Vec3 facing = normal;
        Vec3 axis = Collections.max(
                List.of(Vec3.X, Vec3.Y, Vec3.Z), Comparator.comparingDouble(a -> Math.abs(a.dot(facing))));
        Vec3 across = new Vec3(axis.z(), axis.x(), axis.y());
        Vec3 along = axis.cross(across).times(Math.signum(axis.dot(normal)));
        u = points.stream().mapToDouble(across::dot).toArray();
        v = points.stream().mapToDouble(along::dot).toArray();
        next = IntStream.range(0, count).map(i -> (i + 1) % count).toArray();
        before = IntStream.range(0, count).map(i -> (i + count - 1) % count).toArray();
    }

    /** Adds two triangles fewer than there are corners, which face the way the face does. */
    static void triangulate(double[] xyz, int[] corners, IntStream.Builder out) {
        if (corners.length == 3) {
            Arrays.stream(corners).forEach(out);
        } else {
            new Polygons(xyz, corners).clip(corners, out);
        }
    }

    private void clip(int[] corners, IntStream.Builder out) {
        int[] dents = IntStream.range(0, corners.length)
                .filter(i -> turn(before[i], i, next[i]) <= 0)
                .toArray();
        int tip = 1;
        boolean stuck = false;
        for (int left = corners.length; left > 2; left--) {
            // A face that crosses itself, or has no area, runs out of ears. What remains of it becomes a fan.
            for (int tried = 0; !stuck && left > 3 && !isEar(tip, dents); tip = next[tip]) {
                stuck = ++tried == left;
            }
            out.add(corners[before[tip]]).add(corners[tip]).add(corners[next[tip]]);
            int after = next[tip];
            next[before[tip]] = after;
            before[after] = before[tip];
            next[tip] = -1;
            tip = after;
        }
    }

    private boolean isEar(int tip, int[] dents) {
        int a = before[tip];
        int c = next[tip];
        if (turn(a, tip, c) <= 0) {
            // A corner that is given twice makes a triangle of no area, which is safe to take.
            return same(a, tip) || same(tip, c);
        }
        for (int dent : dents) {
            if (next[dent] >= 0
                    && turn(a, tip, dent) >= 0
                    && turn(tip, c, dent) >= 0
                    && turn(c, a, dent) >= 0
                    && !(same(dent, a) || same(dent, tip) || same(dent, c))) {
                return false;
            }
        }
        return true;
    }

    private boolean same(int a, int b) {
        return u[a] == u[b] && v[a] == v[b];
    }

    private double turn(int a, int b, int c) {
        return (u[b] - u[a]) * (v[c] - v[a]) - (v[b] - v[a]) * (u[c] - u[a]);
    }
}
