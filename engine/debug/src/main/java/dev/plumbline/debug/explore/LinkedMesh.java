package dev.plumbline.debug.explore;

import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;

/** The triangles of a leaf's shape, and which of them meet at each edge. */
final class LinkedMesh {
    final double[] vertices;
    final int[] corners;

    /** For the edge that starts at each corner, the one triangle that has it the other way round, or -1. */
    final int[] neighbours;

    LinkedMesh(ShapeDef leaf, Tessellator tessellator) {
        ShapeDef.Mesh mesh = tessellator.mesh(leaf);
        if (leaf instanceof ShapeDef.Mesh) {
            mesh = Meshes.welded(mesh.vertices(), mesh.triangles());
        }
        vertices = mesh.vertices();
        corners = mesh.triangles();
        int[] starts = new int[vertices.length / 3 + 2];
        for (int vertex : corners) {
            starts[vertex + 2]++;
        }
        for (int i = 1; i < starts.length; i++) {
            starts[i] += starts[i - 1];
        }
        int[] byVertex = new int[corners.length];
        for (int corner = 0; corner < corners.length; corner++) {
            byVertex[starts[corners[corner] + 1]++] = corner;
        }
        neighbours = new int[corners.length];
        for (int corner = 0; corner < corners.length; corner++) {
            neighbours[corner] = neighbour(corner, starts, byVertex);
        }
    }

    /** The next corner of the same triangle. */
    static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    private int neighbour(int corner, int[] starts, int[] byVertex) {
        int from = corners[corner];
        int to = corners[next(corner)];
        // It looks around the end that has fewer triangles, so that the hub of a fan costs no more than its rim.
        boolean atStart = starts[from + 1] - starts[from] < starts[to + 1] - starts[to];
        int hub = atStart ? from : to;
        int tip = atStart ? to : from;
        int found = -1;
        int sharing = 0;
        for (int i = starts[hub]; i < starts[hub + 1] && sharing < 3; i++) {
            int after = next(byVertex[i]);
            boolean leaves = corners[after] == tip;
            if (leaves || corners[next(after)] == tip) {
                sharing++;
                found = leaves == atStart ? found : byVertex[i] / 3;
            }
        }
        return sharing == 2 ? found : -1;
    }
}
