package dev.plumbline.editor.geometry;

import dev.plumbline.core.Vec3;
import java.util.Arrays;
import java.util.List;

/**
 * Orders things by place, as the leaves of a k-d tree lie. Each run of the given length then fills a compact box, and so do
 * 2, 4 or 8 runs together. A mesh that is made of one run can be left out when its box is out of view.
 */
public final class SpatialOrder {
    private final float[] centres;
    private final int run;

    /** The low half of each is a thing's number. The high half is its place along the axis that it was last sorted by. */
    private final long[] keys;

    private SpatialOrder(float[] centres, int run) {
        this.centres = centres;
        this.run = run;
        keys = new long[centres.length / 3];
        Arrays.setAll(keys, i -> i);
    }

    /** The numbers of some points. If they are no more than one run, they keep their order. */
    public static int[] ofPoints(List<Vec3> points, int run) {
        float[] centres = new float[3 * points.size()];
        for (int i = 0; i < centres.length; i++) {
            centres[i] = (float) (points.get(i / 3).get(i % 3) - points.get(0).get(i % 3));
        }
        return new SpatialOrder(centres, run).order();
    }

    /** The same for triangles, which are given by three vertex numbers each. */
    public static int[] ofTriangles(double[] xyz, int[] corners, int run) {
        float[] centres = new float[corners.length];
        for (int corner = 0; corner < corners.length; corner++) {
            for (int axis = 0; axis < 3; axis++) {
                centres[corner / 3 * 3 + axis] += (float) (xyz[3 * corners[corner] + axis] - xyz[axis]);
            }
        }
        return new SpatialOrder(centres, run).order();
    }

    private int[] order() {
        split(0, keys.length);
        int[] order = new int[keys.length];
        Arrays.setAll(order, i -> (int) keys[i]);
        return order;
    }

    private void split(int from, int to) {
        if (to - from <= run) {
            return;
        }
        int axis = new Vec3(spread(from, to, 0), spread(from, to, 1), spread(from, to, 2)).longestAxis();
        for (int i = from; i < to; i++) {
            int thing = (int) keys[i];
            int bits = Float.floatToIntBits(centres[3 * thing + axis]);
            // With the other bits of negative floats flipped, floats sort as integers do.
            keys[i] = (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << 32 | thing;
        }
        Arrays.sort(keys, from, to);
        int middle = from + run * Integer.highestOneBit((to - from - 1) / run);
        split(from, middle);
        split(middle, to);
    }

    private float spread(int from, int to, int axis) {
        float least = Float.POSITIVE_INFINITY;
        float most = Float.NEGATIVE_INFINITY;
        for (int i = from; i < to; i++) {
            float place = centres[3 * (int) keys[i] + axis];
            least = place < least ? place : least;
            most = place > most ? place : most;
        }
        return most - least;
    }
}
