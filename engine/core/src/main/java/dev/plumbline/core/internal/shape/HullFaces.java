package dev.plumbline.core.internal.shape;

import dev.plumbline.core.internal.hull.Polytope;
import dev.plumbline.core.internal.math.V3;

/** A hull's faces, and which of them meet at each corner. */
public final class HullFaces {
    public final Polytope polytope;
    private final int[] cornerStart;
    private final int[] cornerFaces;

    HullFaces(Polytope polytope) {
        this.polytope = polytope;
        int corners = polytope.vertices.length / 3;
        cornerStart = new int[corners + 1];
        cornerFaces = new int[polytope.faceVertices.length];
        for (int corner : polytope.faceVertices) {
            cornerStart[corner + 1]++;
        }
        for (int corner = 0; corner < corners; corner++) {
            cornerStart[corner + 1] += cornerStart[corner];
        }
        int[] next = cornerStart.clone();
        for (int face = 0; face + 1 < polytope.faceStart.length; face++) {
            for (int i = polytope.faceStart[face]; i < polytope.faceStart[face + 1]; i++) {
                cornerFaces[next[polytope.faceVertices[i]]++] = face;
            }
        }
    }

    /** Of the faces at a corner, the one that looks most nearly along a direction. */
    public int bestFaceAt(int corner, V3 direction) {
        int best = cornerFaces[cornerStart[corner]];
        for (int i = cornerStart[corner] + 1; i < cornerStart[corner + 1]; i++) {
            int face = cornerFaces[i];
            if (direction.dot(polytope.planes, 4 * face) > direction.dot(polytope.planes, 4 * best)) {
                best = face;
            }
        }
        return best;
    }

    /** The faces as fans of triangles. */
    public int[] triangles() {
        int faces = polytope.faceStart.length - 1;
        int[] triangles = new int[3 * (polytope.faceVertices.length - 2 * faces)];
        int at = 0;
        for (int face = 0; face < faces; face++) {
            int first = polytope.faceStart[face];
            for (int i = first + 1; i + 1 < polytope.faceStart[face + 1]; i++) {
                triangles[at++] = polytope.faceVertices[first];
                triangles[at++] = polytope.faceVertices[i];
                triangles[at++] = polytope.faceVertices[i + 1];
            }
        }
        return triangles;
    }
}
