package dev.plumbline.core.internal.hull;

/** A closed convex surface of flat convex faces. The arrays are shared: never write to them. */
public final class Polytope {
    /** x, y, z of each vertex. Each is one of the points given, unchanged. */
    public final double[] vertices;

    /** Where each face starts in {@link #faceVertices}, and last where the last one ends. */
    public final int[] faceStart;

    /** The corners of each face, counter-clockwise seen from outside. */
    public final int[] faceVertices;

    /** nx, ny, nz, d of each face: the unit outward normal, with n·p ≤ d inside. */
    public final double[] planes;

    /** v0, v1, face0, face1 of each edge. face0 runs from v0 to v1, and face1 back. */
    public final int[] edges;

    Polytope(double[] vertices, int[] faceStart, int[] faceVertices, double[] planes, int[] edges) {
        this.vertices = vertices;
        this.faceStart = faceStart;
        this.faceVertices = faceVertices;
        this.planes = planes;
        this.edges = edges;
    }
}
