package dev.plumbline.plugins.support;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Small operations on triangle meshes. */
public final class Meshes {
    private Meshes() {}

    public static Vec3 point(double[] xyz, int index) {
        return new Vec3(xyz[3 * index], xyz[3 * index + 1], xyz[3 * index + 2]);
    }

    public static List<Vec3> points(double[] xyz) {
        return IntStream.range(0, xyz.length / 3).mapToObj(i -> point(xyz, i)).toList();
    }

    public static ShapeDef.Mesh flipped(ShapeDef.Mesh mesh) {
        int[] corners = mesh.triangles();
        for (int i = 0; i < corners.length; i += 3) {
            int second = corners[i + 1];
            corners[i + 1] = corners[i + 2];
            corners[i + 2] = second;
        }
        return new ShapeDef.Mesh(mesh.vertices(), corners);
    }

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
        Vec3 a = point(xyz, corners[start]);
        return point(xyz, corners[start + 1])
                .minus(a)
                .cross(point(xyz, corners[start + 2]).minus(a));
    }

    public static boolean hasArea(ShapeDef.Mesh mesh) {
        double[] xyz = mesh.vertices();
        int[] corners = mesh.triangles();
        return IntStream.range(0, mesh.triangleCount())
                .anyMatch(t -> normal(xyz, corners, 3 * t).length() != 0);
    }

    /** Whether the engine can build the shape. A hull that is flat or too small is the usual reason why not. */
    public static boolean isBuildable(ShapeDef shape) {
        return Validator.check(Scene.empty(), Body.of("shape", shape)).isEmpty();
    }
}
