package dev.plumbline.editor.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.plumbline.core.World;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;

/** Makes files that claim, or come to, far more than they hold. In their text, ' stands for ". */
final class OversizeFiles {
    static final String BALL = "'shape': {'type': 'sphere', 'radius': 1}";

    private OversizeFiles() {}

    static String each(int count, String between, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining(between));
    }

    static byte[] text(String text) {
        return text.replace('\'', '"').getBytes(US_ASCII);
    }

    static byte[] scene(String keys) {
        return text("{'format': 'plumbline-scene', 'version': 1, " + keys + "}");
    }

    /** One instance of prefabs in so many levels, each of which holds the one below so many times. */
    static String nest(int levels, int copies, String innermost) {
        IntFunction<String> level = at -> "'p" + (at + 1) + "': {'instances': ["
                + each(copies, ",", i -> "{'id': 'i" + i + "', 'prefab': 'p" + at + "'}") + "]}";
        return "'prefabs': {'p0': {" + innermost + "}, " + each(levels, ",", level)
                + "}, 'instances': [{'id': 'all', 'prefab': 'p" + levels + "'}]";
    }

    /** A body on flat ground, whose rows are packed. */
    static String field(int columns, int rows) {
        byte[] row = new byte[1 + columns];
        Arrays.fill(row, (byte) 1);
        String packed = "'" + Base64.getEncoder().encodeToString(row) + "'";
        return "'bodies': [{'id': 'a', 'shape': {'type': 'heightfield', 'size': [9, 9], 'heights': ["
                + each(rows, ",", i -> packed) + "]}}]";
    }

    /** One pixel, under a header that claims more. Each shade gives other bytes. */
    static byte[] png(int width, int height, int shade) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, shade);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, "png", out);
        return ByteBuffer.wrap(out.toByteArray())
                .putInt(16, width)
                .putInt(20, height)
                .array();
    }

    /** Adds zeros, which take no room on most disks. */
    static void lengthen(Path file, long length) throws IOException {
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
            open.setLength(length);
        }
    }

    static byte[] gzip(byte[] head, byte[] filling, int times) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(gzip(head));
        byte[] member = gzip(filling);
        IntStream.range(0, times).forEach(i -> out.writeBytes(member));
        return out.toByteArray();
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (OutputStream zip = new GZIPOutputStream(out)) {
            zip.write(bytes);
        }
        return out.toByteArray();
    }

    /** A scene whose body shows a triangle for each of these textures. Its other files are written beside it. */
    static byte[] textured(Path folder, String name, int textures) throws IOException {
        Files.write(
                folder.resolve(name + ".obj"),
                text("mtllib " + name + ".mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\n"
                        + each(textures, "", i -> "usemtl m" + i + "\nf 1 2 3\n")));
        Files.write(
                folder.resolve(name + ".mtl"),
                text(each(textures, "", i -> "newmtl m" + i + "\nmap_Kd " + name + i + ".png\n")));
        return showing(name + ".obj");
    }

    /** A scene whose body shows one mesh many times. Its model is written beside it. */
    static byte[] repeated(Path folder, int triangles, int times) throws IOException {
        int corners = 3 * triangles;
        ByteBuffer bytes = ByteBuffer.allocate(36 + corners)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(12, 1)
                .putFloat(28, 1);
        IntStream.range(0, corners).forEach(i -> bytes.put(36 + i, (byte) (i % 3)));
        Files.write(folder.resolve("repeated.bin"), bytes.array());
        Files.write(folder.resolve("repeated.gltf"), text("""
                {'asset': {'version': '2.0'}, 'scenes': [{'nodes': [%s]}], 'nodes': [%s],
                 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}],
                 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},
                   {'bufferView': 0, 'byteOffset': 36, 'componentType': 5121, 'count': %s, 'type': 'SCALAR'}],
                 'bufferViews': [{'buffer': 0, 'byteLength': %4$s}], 'buffers': [{'uri': 'repeated.bin', 'byteLength': %4$s}]}
                """.formatted(
                each(times, ",", String::valueOf), each(times, ",", i -> "{'mesh': 0}"), corners, 36 + corners)));
        return showing("repeated.gltf");
    }

    private static byte[] showing(String model) {
        return scene("'bodies': [{'id': 'a', 'reference': true, 'art': {'model': '" + model + "'}, " + BALL + "}]");
    }

    /** A saved world of one list of empty records, by the layout in its manual. */
    static byte[] world(String list, int count) {
        ByteBuffer bytes = ByteBuffer.allocate(count + 100).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(new World().save(), 0, 24);
        whole(bytes, 1);
        whole(bytes, list.length());
        list.chars().forEach(letter -> whole(bytes, letter));
        // The first name, as a list of records.
        whole(bytes, 8 + 5);
        whole(bytes, count);
        bytes.putInt(count);
        int end = bytes.position() + count + 1;
        bytes.putInt(16, end + 8).putInt(20, end - 24);
        CRC32C sum = new CRC32C();
        sum.update(bytes.array(), 0, end + 4);
        return Arrays.copyOf(bytes.putInt(end + 4, (int) sum.getValue()).array(), end + 8);
    }

    private static void whole(ByteBuffer to, int value) {
        int left = 2 * value;
        for (; left >= 0x80; left >>= 7) {
            to.put((byte) (left | 0x80));
        }
        to.put((byte) left);
    }
}
