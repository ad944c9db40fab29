package dev.plumbline.core.internal.shape;

import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.V3;
import java.util.Arrays;

/**
 * Finds the edges of a mesh that a body can run into: those on its rim and on its ridges. A contact with a flat or
 * hollow join is a ghost, which would trip what slides over it.
 */
public final class MeshEdges {
    /** The sine of half a degree: a gentler ridge counts as flat. */
    private static final double RIDGE = 0.0087;

    private static final int EMPTY = -1;

    private final double[] corners;
    private final double[] normals;
    private final V3 normal = new V3();
    private final V3 otherNormal = new V3();
    private final V3 scratch = new V3();

    private MeshEdges(double[] corners, double[] normals) {
        this.normals = normals;
        this.corners = corners;
    }

    static byte[] findActive(double[] corners, double[] normals) {
        return new MeshEdges(corners, normals).find();
    }

    /** Edges are matched by where their ends are, since many files repeat a vertex for each face. */
    private byte[] find() {
        int edges = corners.length / 3;
        int[] table = new int[4 * Integer.highestOneBit(edges + 1)];
        Arrays.fill(table, EMPTY);
        for (int edge = 0; edge < edges; edge++) {
            int at = probe(table, edge, next(edge));
            if (table[at] == EMPTY) {
                table[at] = edge;
            }
        }
        byte[] active = new byte[edges / 3];
        for (int edge = 0; edge < edges; edge++) {
            int twin = table[probe(table, next(edge), edge)];
            if (twin == EMPTY || isRidge(edge, twin)) {
                active[edge / 3] = (byte) (active[edge / 3] | (1 << (edge % 3)));
            }
        }
        return active;
    }

    /** The place in the table that holds the edge between two corners, or else the free place for it. */
    private int probe(int[] table, int from, int to) {
        long hash = 0;
        for (int i = 0; i < 3; i++) {
            hash = Hashing.mix(Hashing.mix(hash, corners[3 * from + i] + 0.0), corners[3 * to + i] + 0.0);
        }
        int at = (int) (hash >>> 32) & (table.length - 1);
        while (table[at] != EMPTY && !(same(table[at], from) && same(next(table[at]), to))) {
            at = (at + 1) & (table.length - 1);
        }
        return at;
    }

    private boolean isRidge(int edge, int twin) {
        normal.load(normals, edge - edge % 3);
        otherNormal.load(normals, twin - twin % 3);
        scratch.load(corners, 3 * next(edge)).sub(corners, 3 * edge).normalize();
        return isRidge(normal, otherNormal, scratch);
    }

    /** Takes two faces' unit normals, the first of which it overwrites, and the way that their edge runs in the first. */
    public static boolean isRidge(V3 normal, V3 otherNormal, V3 edge) {
        double cosine = normal.dot(otherNormal);
        double sine = normal.setCross(normal, otherNormal).dot(edge);
        // Two faces back to back make a blade.
        return sine > (cosine > 0 ? RIDGE : -RIDGE);
    }

    private boolean same(int a, int b) {
        return scratch.load(corners, 3 * a).sub(corners, 3 * b).isZero();
    }

    private static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }
}
