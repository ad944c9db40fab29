package dev.plumbline.core;

/** A cube of twelve triangles about the origin. */
final class CubeMesh {
    private CubeMesh() {}

    static Shape of(double half, boolean inwards) {
        return Shape.mesh(corners(half), triangles(inwards));
    }

    static double[] corners(double half) {
        double[] corners = new double[24];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = ((i / 3) >> (i % 3) & 1) == 0 ? -half : half;
        }
        return corners;
    }

    static int[] triangles(boolean inwards) {
        int[] out = {
            0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5
        };
        int[] triangles = new int[out.length];
        for (int i = 0; i < out.length; i++) {
            triangles[i] = out[inwards ? out.length - 1 - i : i];
        }
        return triangles;
    }
}
