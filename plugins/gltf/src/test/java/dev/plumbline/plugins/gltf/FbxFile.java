package dev.plumbline.plugins.gltf;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;

/** Writes FBX 7.4 for the tests, as text or in binary. */
final class FbxFile {
    /** The corners of a cube from 0 to 1, by the bits of their numbers, and its faces seen from outside. */
    static final double[] CORNERS = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1};

    static final int[] QUADS = {0, 2, 3, 1, 4, 5, 7, 6, 0, 1, 5, 4, 2, 6, 7, 3, 0, 4, 6, 2, 1, 3, 7, 5};

    private final List<Object> settings = new ArrayList<>();
    private final List<Object> objects = new ArrayList<>();
    private final List<Object> connections = new ArrayList<>();

    /** Its items are its values, and then the records in it. */
    record Entry(String key, List<Object> items) {
        List<Entry> children() {
            return items.stream()
                    .filter(Entry.class::isInstance)
                    .map(Entry.class::cast)
                    .toList();
        }

        List<Object> values() {
            return items.stream().filter(item -> !(item instanceof Entry)).toList();
        }
    }

    private record Name(String kind, String name) {}

    /** The unit is in centimetres. */
    FbxFile(double unit, boolean zUp) {
        settings.add(property("UnitScaleFactor", "double", "", unit));
        settings.add(property("UpAxis", "int", "", zUp ? 2 : 1));
        settings.add(property("FrontAxis", "int", "", zUp ? 1 : 2));
        settings.add(property("FrontAxisSign", "int", "", zUp ? -1 : 1));
    }

    static Entry entry(String key, Object... items) {
        return new Entry(key, List.of(items));
    }

    static Entry property(String name, String type, String flags, Object... values) {
        return new Entry(
                "P",
                Stream.concat(Stream.of(name, type, "", flags), Stream.of(values))
                        .toList());
    }

    static Entry vector(String name, double x, double y, double z) {
        return property(name, name.startsWith("Lcl") ? name : "Vector3D", "A", x, y, z);
    }

    long object(String key, String name, String kind, Object... children) {
        long id = 100 + objects.size();
        objects.add(new Entry(
                key,
                Stream.concat(Stream.of(id, new Name(key, name), kind), Stream.of(children))
                        .toList()));
        return id;
    }

    void connect(long child, long parent) {
        connections.add(entry("C", "OO", child, parent));
    }

    void connect(long child, long parent, String property) {
        connections.add(entry("C", "OP", child, parent, property));
    }

    /** The parent 0 is the scene. */
    long node(String name, String kind, long parent, Entry... properties) {
        long id = object("Model", name, kind, entry("Version", 232), entry("Properties70", (Object[]) properties));
        connect(id, parent);
        return id;
    }

    /** A node with the unit cube, whose texture coordinates are each corner's x and y. */
    long cube(String name, long parent, Entry... properties) {
        long id = node(name, "Mesh", parent, properties);
        int[] polygons = new int[QUADS.length];
        Arrays.setAll(polygons, i -> i % 4 == 3 ? ~QUADS[i] : QUADS[i]);
        double[] uv = new double[2 * QUADS.length];
        Arrays.setAll(uv, i -> CORNERS[3 * QUADS[i / 2] + i % 2]);
        connect(
                object(
                        "Geometry",
                        name,
                        "Mesh",
                        entry("Vertices", (Object) CORNERS),
                        entry("PolygonVertexIndex", (Object) polygons),
                        layer("LayerElementUV", "ByPolygonVertex", "Direct", entry("UV", (Object) uv)),
                        layer("LayerElementMaterial", "AllSame", "IndexToDirect", entry("Materials", (Object)
                                new int[1])),
                        entry("Layer", 0, inLayer("LayerElementUV"), inLayer("LayerElementMaterial"))),
                id);
        return id;
    }

    private static Entry layer(String key, String mapping, String reference, Entry data) {
        return entry(
                key, 0, entry("MappingInformationType", mapping), entry("ReferenceInformationType", reference), data);
    }

    private static Entry inLayer(String key) {
        return entry("LayerElement", entry("Type", key), entry("TypedIndex", 0));
    }

    long material(long node, Entry... properties) {
        long id = object(
                "Material", "paint", "", entry("ShadingModel", "phong"), entry("Properties70", (Object[]) properties));
        connect(id, node);
        return id;
    }

    /** With no bytes, the picture is only named. */
    void texture(long node, String path, byte[] held) {
        long texture = object("Texture", "map", "", entry("FileName", path), entry("RelativeFilename", path));
        connect(texture, material(node, vector("DiffuseColor", 0.5, 0.5, 0.5)), "DiffuseColor");
        if (held.length > 0) {
            connect(
                    object("Video", "map", "Clip", entry("RelativeFilename", path), entry("Content", (Object) held)),
                    texture);
        }
    }

    /** Takes one axis of a node's translation from 0 to a value in two seconds. */
    void slide(long node, String axis, float to) {
        long layer = object("AnimationLayer", "base", "", entry("Version", 100));
        long second = 46_186_158_000L;
        connect(
                layer,
                object(
                        "AnimationStack",
                        "take",
                        "",
                        entry("Properties70", property("LocalStop", "KTime", "", 2 * second))));
        long curves =
                object("AnimationCurveNode", "T", "", entry("Properties70", property("d|" + axis, "Number", "A", 0.0)));
        connect(curves, layer);
        connect(curves, node, "Lcl Translation");
        Entry times = entry("KeyTime", (Object) new long[] {0, 2 * second});
        connect(
                object("AnimationCurve", "", "", times, entry("KeyValueFloat", (Object) new float[] {0, to})),
                curves,
                "d|" + axis);
    }

    byte[] bytes(boolean binary) throws IOException {
        List<Entry> all = List.of(
                entry("FBXHeaderExtension", entry("FBXVersion", 7400)),
                entry("GlobalSettings", new Entry("Properties70", settings)),
                new Entry("Objects", objects),
                new Entry("Connections", connections));
        if (!binary) {
            return ("; FBX 7.4.0 project file\n" + text(all)).getBytes(StandardCharsets.UTF_8);
        }
        ByteBuffer out = Glb.littleEndian(new byte[1 << 16]);
        out.put("Kaydara FBX Binary  \0\u001A\0".getBytes(StandardCharsets.US_ASCII))
                .putInt(7400);
        write(all, out);
        return Arrays.copyOf(out.array(), out.position());
    }

    private static String text(List<Entry> entries) {
        return entries.stream()
                .map(entry -> entry.key + ": "
                        + entry.values().stream().map(FbxFile::spelled).collect(Collectors.joining(", "))
                        + (entry.children().isEmpty() && !entry.values().isEmpty()
                                ? ""
                                : " {\n" + text(entry.children()) + "}")
                        + "\n")
                .collect(Collectors.joining());
    }

    private static String spelled(Object value) {
        if (value instanceof Name name) {
            return spelled(name.kind + "::" + name.name);
        } else if (value instanceof byte[] bytes) {
            return ",\n" + spelled(Base64.getEncoder().encodeToString(bytes));
        } else if (value.getClass().isArray()) {
            String list = Arrays.deepToString(new Object[] {value}).replaceAll("[\\[\\] ]", "");
            return "*" + list.split(",", -1).length + " {\na: " + list + "\n}";
        }
        return value instanceof String ? "\"" + value + "\"" : value.toString();
    }

    private static void write(List<Entry> entries, ByteBuffer out) throws IOException {
        for (Entry entry : entries) {
            int start = out.position();
            out.putInt(0).putInt(entry.values().size()).putInt(0);
            out.put((byte) entry.key.length()).put(entry.key.getBytes(StandardCharsets.US_ASCII));
            int values = out.position();
            for (Object value : entry.values()) {
                put(value, out);
            }
            out.putInt(start + 8, out.position() - values);
            if (!entry.children().isEmpty() || entry.values().isEmpty()) {
                write(entry.children(), out);
            }
            out.putInt(start, out.position());
        }
        out.put(new byte[13]);
    }

    private static void put(Object value, ByteBuffer out) throws IOException {
        ByteBuffer raw = Glb.littleEndian(new byte[4096]);
        if (value instanceof Name name) {
            put(name.name + "\0\u0001" + name.kind, out);
        } else if (value instanceof String text) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            out.put((byte) 'S').putInt(bytes.length).put(bytes);
        } else if (value instanceof byte[] bytes) {
            out.put((byte) 'R').putInt(bytes.length).put(bytes);
        } else if (value instanceof Integer number) {
            out.put((byte) 'I').putInt(number);
        } else if (value instanceof Long number) {
            out.put((byte) 'L').putLong(number);
        } else if (value instanceof Double number) {
            out.put((byte) 'D').putDouble(number);
        } else if (value instanceof int[] numbers) {
            deflate('i', raw.asIntBuffer().put(numbers).position(), 4, raw, out);
        } else if (value instanceof long[] numbers) {
            deflate('l', raw.asLongBuffer().put(numbers).position(), 8, raw, out);
        } else if (value instanceof float[] numbers) {
            deflate('f', raw.asFloatBuffer().put(numbers).position(), 4, raw, out);
        } else {
            deflate('d', raw.asDoubleBuffer().put((double[]) value).position(), 8, raw, out);
        }
    }

    private static void deflate(char type, int count, int size, ByteBuffer raw, ByteBuffer out) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream deflater = new DeflaterOutputStream(packed)) {
            deflater.write(raw.array(), 0, count * size);
        }
        out.put((byte) type).putInt(count).putInt(1).putInt(packed.size()).put(packed.toByteArray());
    }
}
