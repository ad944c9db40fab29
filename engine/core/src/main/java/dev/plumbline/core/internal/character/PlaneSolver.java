package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.math.V3;
import java.util.Arrays;

/**
 * Finds the vector nearest to a wanted one that keeps to a set of half-spaces. It takes them one at a time, as Seidel's
 * linear programming does, so the answer is exact and a corner gives no tremor.
 */
public final class PlaneSolver {
    private static final double SLACK = 1e-10;
    /** The sine of the angle below which two planes, or a plane and a line, are parallel. */
    private static final double PARALLEL = 1e-6;
    /** How far parallel planes may disagree and still count as one. */
    private static final double DISAGREEMENT = 1e-7;

    private double[] planes = new double[4 * 32];
    private int end;
    private final V3 first = new V3();
    private final V3 second = new V3();
    private final V3 line = new V3();

    public void clear() {
        end = 0;
    }

    /** Demands that {@code normal·answer} is at least {@code least}. The normal has unit length. */
    public void add(V3 normal, double least) {
        if (end == planes.length) {
            planes = Arrays.copyOf(planes, 2 * end);
        }
        normal.store(planes, end);
        planes[end + 3] = least;
        end += 4;
    }

    /** Says whether there is an answer. If there is none, {@code out} is zero. It must not be {@code wanted}. */
    public boolean solve(V3 wanted, V3 out) {
        out.set(wanted);
        for (int i = 0; i < end; i += 4) {
            if (shortfall(out, i) > SLACK && !solveOnPlane(wanted, i, out)) {
                out.zero();
                return false;
            }
        }
        return true;
    }

    private boolean solveOnPlane(V3 wanted, int i, V3 out) {
        first.load(planes, i);
        out.set(wanted).addScaled(first, shortfall(wanted, i));
        for (int j = 0; j < i; j += 4) {
            if (shortfall(out, j) <= SLACK) {
                continue;
            }
            double sine = second.load(planes, j).flatten(first).normalize();
            if (sine > PARALLEL) {
                out.set(wanted).addScaled(first, shortfall(wanted, i));
                out.addScaled(second, shortfall(out, j) / sine);
                if (!solveOnLine(j, out)) {
                    return false;
                }
            } else if (shortfall(out, j) > DISAGREEMENT) {
                return false;
            }
        }
        return true;
    }

    private boolean solveOnLine(int before, V3 out) {
        line.setCross(first, second);
        double low = Double.NEGATIVE_INFINITY;
        double high = Double.POSITIVE_INFINITY;
        for (int k = 0; k < before; k += 4) {
            double slope = line.dot(planes, k);
            double missing = shortfall(out, k) - SLACK;
            if (slope > PARALLEL) {
                low = Math.max(low, missing / slope);
            } else if (slope < -PARALLEL) {
                high = Math.min(high, missing / slope);
            } else if (missing > DISAGREEMENT) {
                return false;
            }
        }
        out.addScaled(line, Math.max(low, Math.min(high, 0)));
        return low <= high;
    }

    private double shortfall(V3 v, int plane) {
        return planes[plane + 3] - v.dot(planes, plane);
    }
}
