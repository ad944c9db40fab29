package dev.plumbline.plugins.support;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Small operations on triangle meshes. */
public final class Meshes {
    /** For one file, counting each copy of a mesh. A scene file of this many is near its own limit. */
    public static final int MAX_TRIANGLES = 10_000_000;

    public static final String TOO_MANY_TRIANGLES = "there are more triangles than the limit of 10,000,000";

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
        DoubleStream.Builder vertices = DoubleStream.builder();
        IntStream.Builder corners = IntStream.builder();
        int offset = 0;
        for (ShapeDef.Mesh mesh : meshes) {
            Arrays.stream(mesh.vertices()).forEach(vertices);
            for (int corner : mesh.triangles()) {
                corners.add(corner + offset);
            }
            offset += mesh.vertexCount();
        }
        return new ShapeDef.Mesh(vertices.build().toArray(), corners.build().toArray());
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

    /** A mesh in which corners at the same point share a vertex, so that the engine sees which triangles meet. */
    public static ShapeDef.Mesh welded(double[] xyz, int[] corners) {
        int[] table = new int[Integer.highestOneBit(xyz.length + 1) * 2];
        int[] first = new int[xyz.length / 3];
        for (int i = 0; i < first.length; i++) {
            long hash = 0;
            for (int k = 0; k < 3; k++) {
                hash = (Long.rotateLeft(hash, 29) ^ Double.hashCode(xyz[3 * i + k] + 0.0)) * 0x9E3779B97F4A7C15L;
            }
            int slot = (int) (hash >>> 33) % table.length;
            while (table[slot] != 0 && !same(xyz, 3 * i, 3 * table[slot] - 3)) {
                slot = (slot + 1) % table.length;
            }
            if (table[slot] == 0) {
                table[slot] = i + 1;
            }
            first[i] = table[slot] - 1;
        }
        return compact(xyz, Arrays.stream(corners).map(corner -> first[corner]).toArray());
    }

    /** The same for nine coordinates a triangle. */
    public static ShapeDef.Mesh welded(double[] xyz) {
        return welded(xyz, IntStream.range(0, xyz.length / 3).toArray());
    }

    private static boolean same(double[] xyz, int a, int b) {
        return xyz[a] == xyz[b] && xyz[a + 1] == xyz[b + 1] && xyz[a + 2] == xyz[b + 2];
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
