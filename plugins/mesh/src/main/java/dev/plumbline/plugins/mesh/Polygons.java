package dev.plumbline.plugins.mesh;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a face into triangles by clipping ears, so that a concave face covers nothing outside itself. */
final class Polygons {
    /** At worst, clipping takes time in proportion to the square of this for each dent. */
    static final int MAX_CORNERS = 4096;

    private final double[] u;
    private final double[] v;
    private final int[] next;
    private final int[] before;

    /** The corners that are not convex, by rising u. Only such a corner can lie within an ear. */
    private final int[] dents;

    private long steps;

    private Polygons(double[] xyz, int[] corners) {
        int count = corners.length;
        Vec3 first = Vec3.at(xyz, corners[0]);
        Vec3[] points = new Vec3[count];
        Arrays.setAll(points, i -> Vec3.at(xyz, corners[i]).minus(first));
        Vec3 normal = Vec3.ZERO;
        for (int i = 2; i < count; i++) {
            normal = normal.plus(points[i - 1].cross(points[i]));
        }
        // Dropping a coordinate keeps corners in a row exactly in a row, which a turn would not.
        Vec3 axis = Math.abs(normal.y()) > Math.abs(normal.x()) ? Vec3.Y : Vec3.X;
        axis = Math.abs(normal.z()) > Math.abs(axis.dot(normal)) ? Vec3.Z : axis;
        Vec3 across = new Vec3(axis.z(), axis.x(), axis.y());
        Vec3 along = axis.cross(across).times(Math.signum(axis.dot(normal)));
        u = new double[count];
        v = new double[count];
        next = new int[count];
        before = new int[count];
        for (int i = 0; i < count; i++) {
            u[i] = across.dot(points[i]);
            v[i] = along.dot(points[i]);
            next[i] = (i + 1) % count;
            before[i] = (i + count - 1) % count;
        }
        dents = findDents();
    }

    private int[] findDents() {
        List<Integer> found = new ArrayList<>();
        for (int i = 0; i < u.length; i++) {
            if (turn(before[i], i, next[i]) <= 0) {
                found.add(i);
            }
        }
        found.sort(Comparator.comparingDouble(i -> u[i]));
        int[] sorted = new int[found.size()];
        Arrays.setAll(sorted, found::get);
        return sorted;
    }

    /** Adds two triangles fewer than there are corners, which face the way the face does. Returns the steps taken. */
    static long triangulate(double[] xyz, int[] corners, IntStream.Builder out) {
        if (corners.length == 3) {
            out.add(corners[0]).add(corners[1]).add(corners[2]);
            return 0;
        }
        Polygons face = new Polygons(xyz, corners);
        face.clip(corners, out);
        return face.steps;
    }

    private void clip(int[] corners, IntStream.Builder out) {
        int tip = 1;
        boolean stuck = false;
        for (int left = corners.length; left > 2; left--) {
            // A face that crosses itself, or has no area, runs out of ears. What remains of it becomes a fan.
            for (int tried = 0; !stuck && left > 3 && !isEar(tip); tried++) {
                // A new ear is beside the last, as in a spiral, so that side is tried before going round.
                tip = tried == 0 && left < corners.length ? before[tip] : next[tip];
                stuck = tried == left;
            }
            out.add(corners[before[tip]]).add(corners[tip]).add(corners[next[tip]]);
            int after = next[tip];
            next[before[tip]] = after;
            before[after] = before[tip];
            next[tip] = -1;
            tip = after;
        }
    }

    private boolean isEar(int tip) {
        int a = before[tip];
        int c = next[tip];
        steps++;
        if (turn(a, tip, c) <= 0) {
            // A corner that is given twice makes a triangle of no area, which is safe to take.
            return same(a, tip) || same(tip, c);
        }
        double right = Math.max(u[tip], Math.max(u[a], u[c]));
        for (int i = firstDentFrom(Math.min(u[tip], Math.min(u[a], u[c])));
                i < dents.length && u[dents[i]] <= right;
                i++) {
            int dent = dents[i];
            steps++;
            if (next[dent] >= 0
                    && turn(c, a, dent) >= 0
                    && turn(a, tip, dent) >= 0
                    && turn(tip, c, dent) >= 0
                    && !(same(dent, a) || same(dent, tip) || same(dent, c))) {
                return false;
            }
        }
        return true;
    }

    private int firstDentFrom(double left) {
        int low = 0;
        for (int high = dents.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (u[dents[middle]] < left) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean same(int a, int b) {
        return u[a] == u[b] && v[a] == v[b];
    }

    private double turn(int a, int b, int c) {
        return (u[b] - u[a]) * (v[c] - v[a]) - (v[b] - v[a]) * (u[c] - u[a]);
    }
}
