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

    private final Mesh mesh;

    /** For each corner, the first vertex that lies where it does. Many files repeat a vertex for each face. */
    private final int[] points;

    private final V3 normal = new V3();
    private final V3 otherNormal = new V3();
    private final V3 along = new V3();
    private final V3 scratch = new V3();

    private MeshEdges(Mesh mesh) {
        this.mesh = mesh;
        int[] welded = weld(mesh.vertices);
        points = new int[3 * mesh.indices.length];
        Arrays.setAll(points, corner -> welded[mesh.triangles[3 * mesh.indices[corner / 3] + corner % 3]]);
    }

    static byte[] findActive(Mesh mesh) {
        return new MeshEdges(mesh).find(mesh.vertices.length / 3);
    }

    /** Edges are listed by the point that they start at, so that looking for a twin stays in memory that is near. */
    private byte[] find(int pointCount) {
        int[] starts = new int[pointCount + 1];
        for (int point : points) {
            starts[point]++;
        }
        for (int point = 0; point < pointCount; point++) {
            starts[point + 1] += starts[point];
        }
        // Each holds the point that an edge ends at, and then the edge.
        long[] leaving = new long[points.length];
        for (int edge = points.length - 1; edge >= 0; edge--) {
            leaving[--starts[points[edge]]] = (long) points[next(edge)] << 32 | edge;
        }
        for (int point = 0; point < pointCount; point++) {
            Arrays.sort(leaving, starts[point], starts[point + 1]);
        }
        byte[] active = new byte[points.length / 3];
        for (int edge = 0; edge < points.length; edge++) {
            int end = points[next(edge)];
            int found = Arrays.binarySearch(leaving, starts[end], starts[end + 1], (long) points[edge] << 32);
            int first = found < 0 ? ~found : found;
            boolean hasTwin = first < starts[end + 1] && (leaving[first] >> 32) == points[edge];
            if (!hasTwin || isRidge(edge, (int) leaving[first])) {
                active[edge / 3] = (byte) (active[edge / 3] | (1 << (edge % 3)));
            }
        }
        return active;
    }

    /** For each vertex, the first one at the same point. */
    private int[] weld(double[] vertices) {
        int[] welded = new int[vertices.length / 3];
        int[] table = new int[4 * Integer.highestOneBit(welded.length + 1)];
        Arrays.fill(table, EMPTY);
        for (int vertex = 0; vertex < welded.length; vertex++) {
            long hash = 0;
            for (int i = 0; i < 3; i++) {
                hash = Hashing.mix(hash, vertices[3 * vertex + i] + 0.0);
            }
            int at = (int) (hash >>> 32) & (table.length - 1);
            while (table[at] != EMPTY
                    && !scratch.load(vertices, 3 * table[at])
                            .sub(vertices, 3 * vertex)
                            .isZero()) {
                at = (at + 1) & (table.length - 1);
            }
            if (table[at] == EMPTY) {
                table[at] = vertex;
            }
            welded[vertex] = table[at];
        }
        return welded;
    }

    private boolean isRidge(int edge, int twin) {
        mesh.normal(edge / 3, normal, scratch);
        mesh.normal(twin / 3, otherNormal, scratch);
        mesh.corner(edge / 3, next(edge) % 3, along)
                .sub(mesh.corner(edge / 3, edge % 3, scratch))
                .normalize();
        return isRidge(normal, otherNormal, along);
    }

    /** Takes two faces' unit normals, the first of which it overwrites, and the way that their edge runs in the first. */
    public static boolean isRidge(V3 normal, V3 otherNormal, V3 edge) {
        double cosine = normal.dot(otherNormal);
        double sine = normal.setCross(normal, otherNormal).dot(edge);
        // Two faces back to back make a blade.
        return sine > (cosine > 0 ? RIDGE : -RIDGE);
    }

    private static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }
}
