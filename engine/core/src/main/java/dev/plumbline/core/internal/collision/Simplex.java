package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.V3;
import java.util.Arrays;

/**
 * Up to four points of the difference A - B of two convex shapes, and the point between them that is nearest the
 * origin. The regions of a triangle are told apart as in Ericson's Real-Time Collision Detection.
 */
final class Simplex {
    /** Points of the difference, three coordinates each. */
    final double[] points = new double[12];

    /** The point of B that each came from. */
    final double[] onB = new double[12];

    final V3 nearest = new V3();
    int count;

    private final double[] weights = new double[4];
    private final double[] trialWeights = new double[4];
    private final V3 trial = new V3();
    private final V3 ab = new V3();
    private final V3 ac = new V3();
    private final V3 normal = new V3();
    private final V3 corner = new V3();
    private double best;

    void add(V3 point, V3 pointOnB) {
        point.store(points, 3 * count);
        pointOnB.store(onB, 3 * count++);
    }

    boolean holds(V3 point) {
        for (int i = 0; i < count; i++) {
            if (corner.load(points, 3 * i).distanceSquared(point) < 1e-22) {
                return true;
            }
        }
        return false;
    }

    /** Follows a move of A. */
    void shift(V3 direction, double distance) {
        corner.set(direction).scale(distance);
        for (int i = 0; i < count; i++) {
            corner.addTo(points, 3 * i);
        }
    }

    /** Finds the nearest point and drops the corners that it does not need. Four are left if they hold the origin. */
    double solve() {
        best = Double.MAX_VALUE;
        switch (count) {
            case 1 -> trySegment(0, 0);
            case 2 -> trySegment(0, 1);
            case 3 -> tryTriangle(0, 1, 2);
            default -> {
                tryFace(0, 1, 3, 2);
                tryFace(1, 2, 3, 0);
                tryFace(2, 0, 3, 1);
                tryFace(0, 1, 2, 3);
                if (best == Double.MAX_VALUE) {
                    return 0;
                }
            }
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (weights[i] > 0) {
                corner.load(points, 3 * i).store(points, 3 * kept);
                corner.load(onB, 3 * i).store(onB, 3 * kept);
                weights[kept++] = weights[i];
            }
        }
        count = kept;
        return Math.sqrt(best);
    }

    /** Writes the point of B that the nearest point came from. */
    V3 witness(V3 out) {
        out.zero();
        for (int i = 0; i < count; i++) {
            out.addScaled(corner.load(onB, 3 * i), weights[i]);
        }
        return out;
    }

    private void tryFace(int a, int b, int c, int opposite) {
        normal.setCross(
                ab.load(points, 3 * b).sub(points, 3 * a),
                ac.load(points, 3 * c).sub(points, 3 * a));
        double originSide = -normal.dot(points, 3 * a);
        double innerSide = normal.dot(corner.load(points, 3 * opposite).sub(points, 3 * a));
        boolean flat =
                innerSide * innerSide <= 1e-24 * ab.lengthSquared() * ac.lengthSquared() * corner.lengthSquared();
        if (flat || originSide * innerSide < 0) {
            tryTriangle(a, b, c);
        }
    }

    private void tryTriangle(int a, int b, int c) {
        normal.setCross(
                ab.load(points, 3 * b).sub(points, 3 * a),
                ac.load(points, 3 * c).sub(points, 3 * a));
        double area = normal.lengthSquared();
        boolean flat = area <= 1e-22 * ab.lengthSquared() * ac.lengthSquared();
        corner.load(points, 3 * a);
        double weightB = flat ? -1 : trial.setCross(ac, corner).dot(normal) / area;
        double weightC = flat ? -1 : trial.setCross(corner, ab).dot(normal) / area;
        double weightA = flat ? -1 : 1 - weightB - weightC;
        if (weightA >= 0 && weightB >= 0 && weightC >= 0) {
            // Going by the normal keeps the direction exact, however near the origin is.
            trial.set(normal).scale(normal.dot(corner) / area);
            Arrays.fill(trialWeights, 0);
            trialWeights[a] = weightA;
            trialWeights[b] = weightB;
            trialWeights[c] = weightC;
            keepIfNearer();
            return;
        }
        if (weightA < 0) {
            trySegment(b, c);
        }
        if (weightB < 0) {
            trySegment(a, c);
        }
        if (weightC < 0) {
            trySegment(a, b);
        }
    }

    private void trySegment(int a, int b) {
        double length = ab.load(points, 3 * b).sub(points, 3 * a).lengthSquared();
        double along = -trial.load(points, 3 * a).dot(ab);
        double share = along <= 0 ? 0 : along >= length ? 1 : along / length;
        trial.addScaled(ab, share);
        if (share > 0 && share < 1) {
            trial.addScaled(ab, -trial.dot(ab) / length);
        }
        Arrays.fill(trialWeights, 0);
        trialWeights[b] = share;
        trialWeights[a] = 1 - share;
        keepIfNearer();
    }

    private void keepIfNearer() {
        double distance = trial.lengthSquared();
        if (distance < best) {
            best = distance;
            nearest.set(trial);
            System.arraycopy(trialWeights, 0, weights, 0, 4);
        }
    }
}
