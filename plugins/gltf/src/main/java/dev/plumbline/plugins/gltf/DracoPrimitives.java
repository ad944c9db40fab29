package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.GltfConstants;
import dev.plumbline.core.Pose;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.scene.SceneException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Turns the primitives that are compressed with Draco into plain ones, before anything else reads the document.
 *
 * <p>Google's decoder is reached only through Assimp's reader of glTF. So that reader gets a file of nothing but the
 * compressed data, in which each attribute after the positions poses as a set of colours, since it passes those on unchanged.
 */
final class DracoPrimitives {
    private static final String EXTENSION = "KHR_draco_mesh_compression";

    /** The attributes that an import can use. Assimp has room for the positions and eight more. */
    private static final List<String> USED = List.of(
            "POSITION",
            "NORMAL",
            "COLOR_0",
            "JOINTS_0",
            "WEIGHTS_0",
            "TEXCOORD_0",
            "TEXCOORD_1",
            "JOINTS_1",
            "WEIGHTS_1",
            "TEXCOORD_2",
            "TEXCOORD_3");

    private static final int MOST = 9;

    private final JsonValue root;
    private final Buffers buffers;
    private final DocumentWriter request = DocumentWriter.plain("");
    private final LimitCounter limits = new LimitCounter();

    /** The first primitive with each compressed view, since meshes in other materials may share one. */
    private final Map<String, JsonValue> firsts = new HashMap<>();

    private DracoPrimitives(JsonValue root, Buffers buffers) {
        this.root = root;
        this.buffers = buffers;
    }

    static void decode(JsonValue root, Buffers buffers) throws IOException {
        List<JsonValue> packed = new ArrayList<>();
        for (JsonValue mesh : root.get("meshes").items()) {
            for (JsonValue primitive : mesh.get("primitives").items()) {
                // A file may hold the plain data too.
                if (primitive.extension(EXTENSION).exists()
                        && !accessor(root, primitive, "POSITION").has("bufferView")) {
                    packed.add(primitive);
                }
            }
        }
        if (!packed.isEmpty()) {
            new DracoPrimitives(root, buffers).decode(packed);
        }
    }

    private void decode(List<JsonValue> primitives) throws IOException {
        for (JsonValue primitive : primitives) {
            if (firsts.putIfAbsent(key(primitive), primitive) == null) {
                ask(primitive);
            }
        }
        ByteArrayOutputStream glb = new ByteArrayOutputStream();
        request.writeTo(glb, true);
        Iterator<byte[]> answer =
                ChildProcess.DRACO.run(List.of(glb.toByteArray()), root).iterator();
        for (JsonValue primitive : primitives) {
            JsonValue first = firsts.getOrDefault(key(primitive), primitive);
            if (first.equals(primitive)) {
                take(primitive, answer);
            }
            ((ObjectNode) primitive.node)
                    .setAll(((ObjectNode) first.node).deepCopy().retain("attributes", "indices", "mode"));
        }
    }

    private static String key(JsonValue primitive) throws SceneException {
        return primitive.extension(EXTENSION).node.toString();
    }

    private static JsonValue accessor(JsonValue root, JsonValue primitive, String name) throws SceneException {
        return primitive.get("attributes").get(name).in(root.get("accessors"));
    }

    private static List<String> attributes(JsonValue primitive) throws SceneException {
        JsonValue packed = primitive.extension(EXTENSION).get("attributes");
        packed.get("POSITION").required();
        List<String> names = new ArrayList<>();
        for (String name : USED) {
            if (packed.has(name) && primitive.get("attributes").has(name) && names.size() < MOST) {
                names.add(name);
            }
        }
        return names;
    }

    private int width(JsonValue primitive, String name) throws SceneException {
        JsonValue type = accessor(root, primitive, name).get("type").required();
        return (name.equals("POSITION") ? type.oneOf("vec3") : type.oneOf("vec2", "vec3", "vec4")).charAt(3) - '0';
    }

    private void ask(JsonValue primitive) throws SceneException {
        JsonValue packed = primitive.extension(EXTENSION);
        int vertices = accessor(root, primitive, "POSITION").get("count").count();
        int corners =
                primitive.get("indices").in(root.get("accessors")).get("count").count();
        limits.count(ImportLimit.VERTICES, vertices, primitive);
        limits.count(ImportLimit.TRIANGLES, corners / 3, primitive);
        ObjectNode mesh = DocumentWriter.object();
        ObjectNode asked = mesh.putArray("primitives").addObject();
        asked.put("indices", request.add("accessors", accessor(GltfConstants.GL_UNSIGNED_INT, corners, 1)));
        ObjectNode extension = request.required(asked, EXTENSION)
                .put(
                        "bufferView",
                        request.view(buffers.bytes(packed.get("bufferView").in(root.get("bufferViews"))), 0));
        List<String> names = attributes(primitive);
        for (int i = 0; i < names.size(); i++) {
            String alias = i == 0 ? "POSITION" : "COLOR_" + (i - 1);
            ObjectNode accessor = accessor(GltfConstants.GL_FLOAT, vertices, width(primitive, names.get(i)));
            asked.withObjectProperty("attributes").put(alias, request.add("accessors", accessor));
            extension
                    .withObjectProperty("attributes")
                    .put(alias, packed.get("attributes").get(names.get(i)).count());
        }
        // Assimp reads only the meshes of nodes, and numbers them in the nodes' order.
        request.attach(DocumentWriter.object().put("mesh", request.add("meshes", mesh)), null, Pose.IDENTITY);
    }

    private static ObjectNode accessor(int componentType, int count, int width) {
        return DocumentWriter.object()
                .put("componentType", componentType)
                .put("count", count)
                .put("type", Accessors.type(width));
    }

    /** Assimp numbers the vertices anew, so an attribute that was not decoded with them no longer fits. */
    private void take(JsonValue primitive, Iterator<byte[]> answer) throws SceneException {
        byte[] corners = next(answer, primitive);
        int indices = add(corners, accessor(GltfConstants.GL_UNSIGNED_INT, corners.length / 4, 1), 4);
        ObjectNode attributes = DocumentWriter.object();
        for (String name : attributes(primitive)) {
            byte[] values = normalized(next(answer, primitive), accessor(root, primitive, name));
            int stride = name.equals("POSITION") ? 12 : 16;
            attributes.put(
                    name,
                    add(
                            values,
                            accessor(GltfConstants.GL_FLOAT, values.length / stride, width(primitive, name)),
                            stride));
        }
        for (String name : USED) {
            if (primitive.get("attributes").has(name) && !attributes.has(name)) {
                primitive.lost(
                        "the attribute " + name + " of " + primitive.place() + ", which is not decoded with the rest");
            }
        }
        ((ObjectNode) primitive.node)
                .put("indices", indices)
                .put("mode", GltfConstants.GL_TRIANGLES)
                .set("attributes", attributes);
    }

    private static byte[] next(Iterator<byte[]> answer, JsonValue primitive) throws SceneException {
        if (!answer.hasNext()) {
            throw primitive.error("its Draco data does not hold what its accessors promise");
        }
        return answer.next();
    }

    /** Draco makes fractions of whole numbers only if the encoder marked them, which not every encoder does. */
    private static byte[] normalized(byte[] values, JsonValue accessor) throws SceneException {
        float largest =
                switch (accessor.get("normalized").flag()
                        ? accessor.get("componentType").count()
                        : 0) {
                    case GltfConstants.GL_BYTE -> Byte.MAX_VALUE;
                    case GltfConstants.GL_UNSIGNED_BYTE -> 0xFF;
                    case GltfConstants.GL_SHORT -> Short.MAX_VALUE;
                    case GltfConstants.GL_UNSIGNED_SHORT -> 0xFFFF;
                    default -> 0;
                };
        if (largest == 0) {
            return values;
        }
        byte[] copy = values.clone();
        FloatBuffer numbers = Glb.littleEndian(copy).asFloatBuffer();
        boolean whole = false;
        for (int i = 0; i < numbers.limit(); i++) {
            whole |= Math.abs(numbers.get(i)) >= 2;
            numbers.put(i, Math.max(-1, numbers.get(i) / largest));
        }
        return whole ? copy : values;
    }

    private int add(byte[] bytes, ObjectNode accessor, int stride) throws SceneException {
        ArrayNode views = (ArrayNode) root.get("bufferViews").node;
        views.add(buffers.add(bytes).put("byteStride", stride));
        ArrayNode accessors = (ArrayNode) root.get("accessors").node;
        return accessors.add(accessor.put("bufferView", views.size() - 1)).size() - 1;
    }
}
