package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.GltfConstants;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Rounding;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A glTF document that is being written. glTF forbids empty lists, so each is made when it gets its first item. */
final class DocumentWriter {
    static final String GENERATOR = "Plumbline";

    /** OMI exports that have the plain name are older, and give velocities in the frame of the node. */
    static final String OMI_GENERATOR = "Plumbline for Godot";

    final Dialect dialect;
    final ObjectNode root = object();
    final ObjectNode scene;
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
    private final Map<String, Integer> nodeById = new HashMap<>();
    private final Map<List<Object>, Integer> shared = new HashMap<>();
    private final Set<String> required = new HashSet<>();

    DocumentWriter(String name, Dialect dialect) {
        this.dialect = dialect;
        root.putObject("asset")
                .put("version", "2.0")
                .put("generator", dialect == Dialect.OMI ? OMI_GENERATOR : GENERATOR);
        // Never as required: Blender would refuse the file.
        root.putArray("extensionsUsed").add(dialect.bodies).add(dialect.shapes);
        extension(root, dialect.bodies);
        scene = root.put("scene", 0).putArray("scenes").addObject();
        if (!name.isEmpty()) {
            scene.put("name", name);
        }
    }

    /** A document with no physics. */
    static DocumentWriter plain(String name) {
        DocumentWriter output = new DocumentWriter(name, Dialect.KHR);
        output.root.remove(List.of("extensions", "extensionsUsed"));
        return output;
    }

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static ArrayNode array(double... values) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        Arrays.stream(values).map(Rounding::denoise).forEach(array::add);
        return array;
    }

    static ArrayNode array(Vec3 v) {
        return array(v.x(), v.y(), v.z());
    }

    private static ObjectNode extension(ObjectNode owner, String name) {
        return owner.withObjectProperty("extensions").withObjectProperty(name);
    }

    /** An owner's entry for an extension without which the file cannot be shown. */
    ObjectNode required(ObjectNode owner, String name) {
        if (required.add(name)) {
            root.withArrayProperty("extensionsUsed").add(name);
            root.withArrayProperty("extensionsRequired").add(name);
        }
        return extension(owner, name);
    }

    /** The bodies' extension of a node or of the root. */
    ObjectNode physics(ObjectNode owner) {
        return extension(owner, dialect.bodies);
    }

    /** Adds to one of the root's lists, and returns the item's number. */
    int add(String list, JsonNode item) {
        return root.withArrayProperty(list).add(item).size() - 1;
    }

    /** Adds to a list of an extension, unless an equal item is there. */
    int share(String extension, String list, ObjectNode item) {
        return shared.computeIfAbsent(
                List.of(list, item),
                key -> extension(root, extension)
                                .withArrayProperty(list)
                                .add(item)
                                .size()
                        - 1);
    }

    /** Adds the node of one of the scene's items, under that of another item or else at the top. */
    ObjectNode item(Item item, @Nullable String parent, Pose pose) {
        ObjectNode node = object().put("name", item.id());
        nodeById.put(item.id(), attach(node, parent, pose));
        Extras.write(item, node);
        return node;
    }

    /** Adds a node under that of an item, and returns its number. */
    int attach(ObjectNode node, @Nullable String parent, Pose pose) {
        Quat q = Rounding.denoise(pose.rotation()).quat();
        if (pose.position().length() > 0) {
            node.set("translation", array(pose.position()));
        }
        if (!q.equals(Quat.IDENTITY)) {
            node.set("rotation", array(q.x(), q.y(), q.z(), q.w()));
        }
        int index = add("nodes", node);
        (parent == null
                        ? scene.withArrayProperty("nodes")
                        : ((ObjectNode) root.path("nodes").get(nodeOf(parent))).withArrayProperty("children"))
                .add(index);
        return index;
    }

    int nodeOf(String id) {
        return Objects.requireNonNull(nodeById.get(id));
    }

    /** Adds an accessor of floats with their range. A target of 0 stands for none. */
    int floats(double[] values, int width, int target) {
        byte[] bytes = new byte[4 * values.length];
        ByteBuffer buffer = Glb.littleEndian(bytes);
        Arrays.stream(values).forEach(value -> buffer.putFloat((float) value));
        ObjectNode accessor = accessor(bytes, GltfConstants.GL_FLOAT, width, target);
        for (int k = 0; k < width; k++) {
            var range = IntStream.iterate(k, i -> i < values.length, i -> i + width)
                    .mapToDouble(i -> (float) values[i])
                    .summaryStatistics();
            accessor.withArrayProperty("min").add(range.getMin());
            accessor.withArrayProperty("max").add(range.getMax());
        }
        return add("accessors", accessor);
    }

    int integers(int[] values, int target) {
        byte[] bytes = new byte[4 * values.length];
        Glb.littleEndian(bytes).asIntBuffer().put(values);
        return add("accessors", accessor(bytes, GltfConstants.GL_UNSIGNED_INT, 1, target));
    }

    /** Adds a buffer view, and returns its number. A target of 0 stands for none. */
    int view(byte[] bytes, int target) {
        ObjectNode view =
                object().put("buffer", 0).put("byteOffset", binary.size()).put("byteLength", bytes.length);
        binary.writeBytes(bytes);
        // Numbers must start at a multiple of 4.
        binary.writeBytes(new byte[-bytes.length & 3]);
        return add("bufferViews", target == 0 ? view : view.put("target", target));
    }

    private ObjectNode accessor(byte[] bytes, int componentType, int width, int target) {
        return object().put("bufferView", view(bytes, target))
                .put("componentType", componentType)
                .put("count", bytes.length / 4 / width)
                .put("type", Accessors.type(width));
    }

    /** Writes GLB or JSON, as the file's name asks. */
    void writeTo(OutputStream out, Path file) throws IOException {
        writeTo(out, file.toString().toLowerCase(Locale.ROOT).endsWith(".glb"));
    }

    void writeTo(OutputStream out, boolean glb) throws IOException {
        byte[] bytes = binary.toByteArray();
        if (bytes.length > 0) {
            ObjectNode buffer = root.putArray("buffers").addObject().put("byteLength", bytes.length);
            if (!glb) {
                buffer.put(
                        "uri",
                        "data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(bytes));
            }
        }
        // By way of a string, since Jackson writes an emoji to bytes as two escapes.
        String json = glb ? root.toString() : root.toPrettyString().replace("\r\n", "\n") + "\n";
        if (glb) {
            Glb.write(json.getBytes(StandardCharsets.UTF_8), bytes, out);
        } else {
            out.write(json.getBytes(StandardCharsets.UTF_8));
        }
    }
}
