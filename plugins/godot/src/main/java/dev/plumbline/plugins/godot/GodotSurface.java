package dev.plumbline.plugins.godot;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.geometry.Meshes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Spells one surface of an ArrayMesh, in the layout that Godot has stored since 4.2. Its vertex data is all the positions, and
 * then a normal and a tangent for each. Its attribute data is a colour and texture coordinates for each.
 */
final class GodotSurface {
    /** The bits of Godot's Mesh.ArrayFormat for positions, normals, tangents, indices and the layout's version. */
    private static final long ALWAYS = 1 | 2 | 4 | 1 << 12 | 1L << 35;

    private static final long COLOURS = 8;
    private static final long UV = 16;
    private static final int MOST_FOR_SHORT_INDICES = 1 << 16;

    private GodotSurface() {}

    static String of(Submesh surface, String material) {
        double[] xyz = surface.mesh().vertices();
        int[] corners = surface.mesh().triangles();
        float[] normals = surface.normals();
        // Godot does not shade a mesh flat by itself.
        // So without normals, each corner becomes a vertex with the normal of its face.
        boolean flat = normals.length == 0;
        int[] sources = flat ? corners : IntStream.range(0, xyz.length / 3).toArray();
        ByteBuffer vertices = buffer(20 * sources.length);
        for (int source : sources) {
            IntStream.range(3 * source, 3 * source + 3).forEach(i -> vertices.putFloat((float) xyz[i]));
        }
        for (int i = 0; i < sources.length; i++) {
            Vec3 normal = flat
                    ? Meshes.normal(xyz, corners, i - i % 3).normalized()
                    : new Vec3(normals[3 * i], normals[3 * i + 1], normals[3 * i + 2]);
            putDirections(vertices, normal.length() > 0 ? normal : Vec3.Y);
        }
        boolean brief = sources.length <= MOST_FOR_SHORT_INDICES;
        ByteBuffer indices = buffer((brief ? 2 : 4) * corners.length);
        for (int i = 0; i < corners.length; i++) {
            // Godot's fronts are clockwise.
            int corner = i - i % 3 + 2 - i % 3;
            int index = flat ? corner : corners[corner];
            if (brief) {
                indices.putShort((short) index);
            } else {
                indices.putInt(index);
            }
        }
        Bounds box = Bounds.around(Vec3.listOf(xyz));
        long format = ALWAYS | (surface.colours().length > 0 ? COLOURS : 0) | (surface.uv().length > 0 ? UV : 0);
        return List.of(
                        "\"aabb\": AABB(" + Numbers.list(box.min()) + ", " + Numbers.list(box.size()) + ")",
                        "\"attribute_data\": " + spelt(attributes(surface, sources)),
                        "\"format\": " + format,
                        "\"index_count\": " + corners.length,
                        "\"index_data\": " + spelt(indices),
                        "\"material\": " + material,
                        "\"primitive\": 3",
                        "\"vertex_count\": " + sources.length,
                        "\"vertex_data\": " + spelt(vertices))
                .stream()
                .collect(Collectors.joining(",\n", "{\n", "\n}"));
    }

    private static ByteBuffer attributes(Submesh surface, int[] sources) {
        float[] colours = surface.colours();
        float[] uv = surface.uv();
        ByteBuffer data = buffer(12 * sources.length);
        for (int source : sources) {
            for (int k = 0; k < 4 && colours.length > 0; k++) {
                double value = Numbers.fraction(colours[4 * source + k]);
                data.put((byte) Math.round(255 * (k < 3 ? Material.toSrgb(value) : value)));
            }
            if (uv.length > 0) {
                data.putFloat(uv[2 * source]).putFloat(uv[2 * source + 1]);
            }
        }
        return data;
    }

    /** No normal map is written, so any tangent will do. Its second number holds the binormal's sign in its upper half. */
    private static void putDirections(ByteBuffer data, Vec3 normal) {
        Vec3 folded = octahedral(normal);
        Vec3 tangent = octahedral(normal.perpendicular());
        for (double fraction : new double[] {folded.x(), folded.y(), tangent.x(), 0.5 + tangent.y() / 2}) {
            data.putShort((short) Math.ceil(fraction * 0xFFFF));
        }
    }

    /** A direction as x and y from 0 to 1: its point on an octahedron, whose lower half is folded out over the upper. */
    private static Vec3 octahedral(Vec3 direction) {
        Vec3 size = direction.abs();
        Vec3 n = direction.times(1 / (size.x() + size.y() + size.z()));
        Vec3 flat = n.z() >= 0
                ? n
                : new Vec3(Math.copySign(1 - Math.abs(n.y()), n.x()), Math.copySign(1 - Math.abs(n.x()), n.y()), 0);
        return flat.map(value -> Math.min(1, value / 2 + 0.5));
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static String spelt(ByteBuffer data) {
        return IntStream.range(0, data.position())
                .mapToObj(i -> String.valueOf(Byte.toUnsignedInt(data.get(i))))
                .collect(Collectors.joining(", ", "PackedByteArray(", ")"));
    }
}
