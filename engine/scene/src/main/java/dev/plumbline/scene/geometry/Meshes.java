package dev.plumbline.scene.geometry;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Small operations on triangle meshes. */
public final class Meshes {
    private Meshes() {}

    /** The mesh with its fronts and backs exchanged. */
    public static ShapeDef.Mesh flipped(ShapeDef.Mesh mesh) {
        int[] corners = mesh.triangles();
        for (int i = 0; i < corners.length; i += 3) {
            int second = corners[i + 1];
            corners[i + 1] = corners[i + 2];
            corners[i + 2] = second;
        }
        return new ShapeDef.Mesh(mesh.vertices(), corners);
    }

    /** One mesh that holds all their vertices and triangles, in order. */
    public static ShapeDef.Mesh joined(List<ShapeDef.Mesh> meshes) {
        if (meshes.size() == 1) {
            return meshes.get(0);
        }
        double[] xyz = new double
                [3 * meshes.stream().mapToInt(ShapeDef.Mesh::vertexCount).sum()];
        int[] corners = new int
                [3 * meshes.stream().mapToInt(ShapeDef.Mesh::triangleCount).sum()];
        int vertices = 0;
        int filled = 0;
        for (ShapeDef.Mesh mesh : meshes) {
            System.arraycopy(mesh.vertices(), 0, xyz, 3 * vertices, 3 * mesh.vertexCount());
            for (int corner : mesh.triangles()) {
                corners[filled++] = vertices + corner;
            }
            vertices += mesh.vertexCount();
        }
        return new ShapeDef.Mesh(xyz, corners);
    }

    /** A mesh of these triangles with only the vertices that they use, in the same order. */
    public static ShapeDef.Mesh compact(double[] xyz, int[] corners) {
        int[] used = corners.clone();
        Arrays.sort(used);
        int count = 0;
        for (int index : used) {
            if (count == 0 || used[count - 1] != index) {
                used[count++] = index;
            }
        }
        double[] kept = new double[3 * count];
        for (int i = 0; i < count; i++) {
            System.arraycopy(xyz, 3 * used[i], kept, 3 * i, 3);
        }
        int[] renumbered = new int[corners.length];
        for (int i = 0; i < corners.length; i++) {
            renumbered[i] = Arrays.binarySearch(used, 0, count, corners[i]);
        }
        return new ShapeDef.Mesh(kept, renumbered);
    }

    /** A mesh in which corners at the same point share a vertex. */
    public static ShapeDef.Mesh welded(double[] xyz, int[] corners) {
        Welder welder = new Welder();
        int[] numbers = new int[xyz.length / 3];
        Arrays.setAll(numbers, i -> welder.vertex(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]));
        return new ShapeDef.Mesh(
                welder.vertices(),
                Arrays.stream(corners).map(corner -> numbers[corner]).toArray());
    }

    /** The same for nine coordinates a triangle. */
    public static ShapeDef.Mesh welded(double[] xyz) {
        return welded(xyz, IntStream.range(0, xyz.length / 3).toArray());
    }

    /** The front of the triangle whose corners start here, with a length of twice its area. */
    public static Vec3 normal(double[] xyz, int[] corners, int start) {
        Vec3 a = Vec3.at(xyz, corners[start]);
        return Vec3.at(xyz, corners[start + 1])
                .minus(a)
                .cross(Vec3.at(xyz, corners[start + 2]).minus(a));
    }

    /** Whether any of its triangles has an area. */
    public static boolean hasArea(ShapeDef.Mesh mesh) {
        double[] xyz = mesh.vertices();
        int[] corners = mesh.triangles();
        return IntStream.range(0, mesh.triangleCount())
                .anyMatch(t -> normal(xyz, corners, 3 * t).length() != 0);
    }
}
