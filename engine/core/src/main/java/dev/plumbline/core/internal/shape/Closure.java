package dev.plumbline.core.internal.shape;

import dev.plumbline.core.internal.math.Hashing;

/** Whether a mesh has an inside. */
public enum Closure {
    OPEN,
    /** Every edge is crossed as often one way as the other, so the faces agree on which side is out. */
    ORIENTED,
    /** Every edge has an even number of faces, and some of those are flipped. */
    UNORIENTED;

    /** Sums a hash of each edge, in which those that pair up cancel. Ends are matched by where they are. */
    static Closure of(double[] vertices, int[] triangles) {
        long directed = 0;
        long undirected = 0;
        for (int corner = 0; corner < triangles.length; corner++) {
            long from = hash(vertices, triangles[corner]);
            long to = hash(vertices, triangles[corner % 3 == 2 ? corner - 2 : corner + 1]);
            if (from != to) {
                long edge = Hashing.mix(Hashing.mix(1L, Math.min(from, to)), Math.max(from, to));
                directed += from < to ? edge : -edge;
                undirected ^= edge;
            }
        }
        return directed == 0 ? ORIENTED : undirected == 0 ? UNORIENTED : OPEN;
    }

    private static long hash(double[] vertices, int vertex) {
        long hash = 1;
        for (int i = 0; i < 3; i++) {
            hash = Hashing.mix(hash, vertices[3 * vertex + i] + 0.0);
        }
        return hash;
    }
}
