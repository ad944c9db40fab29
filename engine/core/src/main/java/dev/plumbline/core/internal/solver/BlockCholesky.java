package dev.plumbline.core.internal.solver;

import java.util.Arrays;

/**
 * Sparse symmetric positive definite systems in blocks of six by six, solved by Cholesky's method in the order of an
 * {@link Elimination}. Each node has a diagonal block, of which the lower triangle counts. Each link has a block whose rows
 * are the later node's. Systems share the arrays and no element, so threads may work on different ones.
 */
final class BlockCholesky {
    static final int N = 6;
    static final int BLOCK = N * N;

    /** A pivot is kept above this share of its diagonal entry, below which it is only rounding. */
    private static final double LEAST_PIVOT = 1e-14;

    double[] diagonal = new double[0];
    /** Six for each node: the right side, which {@link #solve} turns into the solution. */
    double[] vector = new double[0];

    private double[] linked = new double[0];
    private double[] leastPivots = new double[0];
    private final Elimination plan;

    BlockCholesky(Elimination plan) {
        this.plan = plan;
    }

    /** Makes room for all that has been planned. */
    void reserve() {
        if (vector.length < N * plan.nodeCount()) {
            vector = new double[2 * N * plan.nodeCount()];
            leastPivots = new double[vector.length];
            diagonal = new double[N * vector.length];
        }
        if (linked.length < BLOCK * plan.linkCount()) {
            linked = new double[2 * BLOCK * plan.linkCount()];
        }
    }

    void clear(int firstNode, int endNode, int firstLink, int endLink) {
        Arrays.fill(diagonal, BLOCK * firstNode, BLOCK * endNode, 0);
        Arrays.fill(linked, BLOCK * firstLink, BLOCK * endLink, 0);
    }

    /** Adds weight × u uᵀ to a node's block, for the six values from {@code u}. */
    void addSquare(int node, double weight, double[] values, int u) {
        double[] d = diagonal;
        for (int i = 0; i < N; i++) {
            double scaled = weight * values[u + i];
            if (scaled != 0) {
                int row = BLOCK * node + N * i;
                for (int k = 0; k <= i; k++) {
                    d[row + k] += scaled * values[u + k];
                }
            }
        }
    }

    /** Adds weight × u vᵀ to the block of the link between node a, whose values are u, and node b. */
    void addProduct(int link, int a, int b, double weight, double[] values, int u, int v) {
        boolean aLater = plan.places.get(a) > plan.places.get(b);
        int rows = aLater ? u : v;
        int columns = aLater ? v : u;
        double[] l = linked;
        for (int i = 0; i < N; i++) {
            double scaled = weight * values[rows + i];
            if (scaled != 0) {
                int row = BLOCK * link + N * i;
                for (int k = 0; k < N; k++) {
                    l[row + k] += scaled * values[columns + k];
                }
            }
        }
    }

    /** Replaces a system's blocks by their factor. The factor's own diagonal is stored inverted. */
    void factor(int firstNode, int endNode) {
        for (int i = N * firstNode; i < N * endNode; i++) {
            leastPivots[i] = LEAST_PIVOT * diagonal[N * i + i % N];
        }
        for (int place = firstNode; place < endNode; place++) {
            int node = plan.sequence.get(place);
            factorDiagonal(node);
            int first = plan.firstSides.get(place);
            int crossing = plan.firstCrossings.get(place);
            for (int i = first; i < plan.firstSides.get(place + 1); i++) {
                int side = plan.sides.get(i);
                int block = BLOCK * (side >> 1);
                for (int row = 0; row < N; row++) {
                    forward(BLOCK * node, linked, block + N * row);
                }
                subtractProduct(diagonal, BLOCK * plan.far(side), block, block);
                for (int k = first; k < i; k++) {
                    int other = BLOCK * (plan.sides.get(k) >> 1);
                    boolean later = plan.places.get(plan.far(side)) > plan.places.get(plan.far(plan.sides.get(k)));
                    int to = BLOCK * plan.crossings.get(crossing++);
                    subtractProduct(linked, to, later ? block : other, later ? other : block);
                }
            }
        }
    }

    void solve(int firstNode, int endNode) {
        double[] x = vector;
        for (int place = firstNode; place < endNode; place++) {
            int node = plan.sequence.get(place);
            forward(BLOCK * node, x, N * node);
            for (int i = plan.firstSides.get(place); i < plan.firstSides.get(place + 1); i++) {
                int side = plan.sides.get(i);
                int far = N * plan.far(side);
                for (int row = 0; row < N; row++) {
                    x[far + row] -= dot(linked, BLOCK * (side >> 1) + N * row, x, N * node);
                }
            }
        }
        for (int place = endNode - 1; place >= firstNode; place--) {
            int node = plan.sequence.get(place);
            for (int i = plan.firstSides.get(place); i < plan.firstSides.get(place + 1); i++) {
                int side = plan.sides.get(i);
                int far = N * plan.far(side);
                for (int row = 0; row < N; row++) {
                    addScaled(x, N * node, -x[far + row], linked, BLOCK * (side >> 1) + N * row);
                }
            }
            backward(BLOCK * node, x, N * node);
        }
    }

    static double dot(double[] u, int i, double[] v, int k) {
        return u[i] * v[k]
                + u[i + 1] * v[k + 1]
                + u[i + 2] * v[k + 2]
                + (u[i + 3] * v[k + 3] + u[i + 4] * v[k + 4] + u[i + 5] * v[k + 5]);
    }

    static void addScaled(double[] to, int i, double factor, double[] v, int k) {
        to[i] += factor * v[k];
        to[i + 1] += factor * v[k + 1];
        to[i + 2] += factor * v[k + 2];
        to[i + 3] += factor * v[k + 3];
        to[i + 4] += factor * v[k + 4];
        to[i + 5] += factor * v[k + 5];
    }

    private void factorDiagonal(int node) {
        double[] d = diagonal;
        int block = BLOCK * node;
        for (int i = 0; i < N; i++) {
            int row = block + N * i;
            for (int k = 0; k <= i; k++) {
                int above = block + N * k;
                double sum = d[row + k];
                for (int m = 0; m < k; m++) {
                    sum -= d[row + m] * d[above + m];
                }
                d[row + k] = k < i ? sum * d[above + k] : 1 / Math.sqrt(Math.max(sum, leastPivots[N * node + i]));
            }
        }
    }

    /** Solves L y = x in place, for a diagonal block's factor L. */
    private void forward(int l, double[] x, int at) {
        double[] d = diagonal;
        double a = x[at] * d[l];
        double b = (x[at + 1] - d[l + 6] * a) * d[l + 7];
        double c = (x[at + 2] - d[l + 12] * a - d[l + 13] * b) * d[l + 14];
        double p = (x[at + 3] - d[l + 18] * a - d[l + 19] * b - d[l + 20] * c) * d[l + 21];
        double q = (x[at + 4] - d[l + 24] * a - d[l + 25] * b - d[l + 26] * c - d[l + 27] * p) * d[l + 28];
        x[at + 5] =
                (x[at + 5] - d[l + 30] * a - d[l + 31] * b - d[l + 32] * c - d[l + 33] * p - d[l + 34] * q) * d[l + 35];
        x[at] = a;
        x[at + 1] = b;
        x[at + 2] = c;
        x[at + 3] = p;
        x[at + 4] = q;
    }

    /** The same for the transpose of L. */
    private void backward(int l, double[] x, int at) {
        double[] d = diagonal;
        for (int i = N - 1; i >= 0; i--) {
            double value = x[at + i] * d[l + N * i + i];
            x[at + i] = value;
            for (int k = 0; k < i; k++) {
                x[at + k] -= d[l + N * i + k] * value;
            }
        }
    }

    /** Takes U Vᵀ from a block, for two links' blocks. Of U Uᵀ, only the lower triangle is taken. */
    private void subtractProduct(double[] from, int block, int u, int v) {
        double[] l = linked;
        for (int i = 0; i < N; i++) {
            for (int k = u == v ? i : N - 1; k >= 0; k--) {
                from[block + N * i + k] -= dot(l, u + N * i, l, v + N * k);
            }
        }
    }
}
