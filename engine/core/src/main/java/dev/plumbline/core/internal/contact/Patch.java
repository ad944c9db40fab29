package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.math.V3;

/** The points at which one leaf of A meets one leaf of B along one normal, in B's frame. Scratch for a manifold. */
final class Patch {
    private static final int CAPACITY = 24;
    /** Points nearer than this, in metres, are one. */
    private static final double SAME = 5e-4;
    /** In choosing points, a millimetre of depth is worth this many of width. */
    private static final double DEPTH_WORTH = 20;

    final V3 normal = new V3();
    int leafA;
    int leafB;
    int count;

    /** The least gap of its first part. */
    double deepest;

    /** The least gap of all its parts, and the children and the triangle that have it, or -1 for each that is none. */
    double least;

    int childA;
    int childB;
    int triangle;

    /** Where each is on A. */
    final double[] points = new double[3 * CAPACITY];

    final double[] gaps = new double[CAPACITY];
    /** The place of the triangle that each came from. */
    final int[] places = new int[CAPACITY];

    private final V3 origin = new V3();
    private final V3 across = new V3();
    private final V3 point = new V3();

    void add(V3 onA, double gap, int place) {
        for (int i = 0; i < count; i++) {
            if (point.load(points, 3 * i).distanceSquared(onA) < SAME * SAME) {
                gaps[i] = Math.min(gaps[i], gap);
                return;
            }
        }
        if (count == CAPACITY) {
            reduce();
        }
        onA.store(points, 3 * count);
        gaps[count] = gap;
        places[count++] = place;
    }

    /** Keeps the four that hold a body best: a deep outer one, the furthest from that, and the furthest to each side. */
    void reduce() {
        if (count <= Manifolds.MAX_POINTS) {
            return;
        }
        origin.zero();
        for (int i = 0; i < count; i++) {
            origin.addScaled(point.load(points, 3 * i), 1.0 / count);
        }
        takeFurthest(0, DEPTH_WORTH);
        origin.load(points, 0);
        takeFurthest(1, 1);
        across.setCross(across.load(points, 3).sub(origin), normal).normalize();
        takeAside(2);
        across.negate();
        takeAside(3);
        count = Manifolds.MAX_POINTS;
    }

    private void takeFurthest(int place, double depthWorth) {
        int best = place;
        double bestScore = -Double.MAX_VALUE;
        for (int i = place; i < count; i++) {
            double score = point.load(points, 3 * i).sub(origin).length() - depthWorth * gaps[i];
            if (score > bestScore + SAME) {
                bestScore = score;
                best = i;
            }
        }
        swap(place, best);
    }

    private void takeAside(int place) {
        int best = place;
        for (int i = place + 1; i < count; i++) {
            if (across.dot(points, 3 * i) - gaps[i] > across.dot(points, 3 * best) - gaps[best] + SAME) {
                best = i;
            }
        }
        swap(place, best);
    }

    private void swap(int a, int b) {
        point.load(points, 3 * a);
        System.arraycopy(points, 3 * b, points, 3 * a, 3);
        point.store(points, 3 * b);
        double gap = gaps[a];
        gaps[a] = gaps[b];
        gaps[b] = gap;
        int place = places[a];
        places[a] = places[b];
        places[b] = place;
    }
}
