package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.V3;

/** Where a cast met a shape, in world space. */
public final class Impact {
    /** Distances that round to the same multiple of this are a tie, which rounding alone must not decide. */
    public static final double GRAIN = 0x1p-20;

    public final V3 point = new V3();
    public final V3 normal = new V3();
    public double distance;
    public double depth;
    public boolean startedInside;
    public int child;
    public int triangle;

    /** The body's slot and its place in the order of adding. Set by whoever chose the shape. */
    public int body;

    public long order;

    public void set(Impact other) {
        point.set(other.point);
        normal.set(other.normal);
        distance = other.distance;
        depth = other.depth;
        startedInside = other.startedInside;
        child = other.child;
        triangle = other.triangle;
        body = other.body;
        order = other.order;
    }

    public static double rank(double distance) {
        return Math.rint(distance / GRAIN);
    }

    public boolean comesBefore(Impact other) {
        double mine = rank(distance);
        double theirs = rank(other.distance);
        return mine < theirs || (mine == theirs && order < other.order);
    }
}
