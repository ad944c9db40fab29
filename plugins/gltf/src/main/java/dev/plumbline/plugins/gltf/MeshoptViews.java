package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.scene.SceneException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Turns the buffer views that are compressed with meshopt into plain ones, before anything else reads the document. */
final class MeshoptViews {
    private static final List<String> EXTENSIONS = List.of("EXT_meshopt_compression", "KHR_meshopt_compression");
    private static final long MAX_BYTES = 1L << 30;

    private MeshoptViews() {}

    /** How one view is compressed. The stride is in bytes. */
    record Coding(String place, int count, int stride, String mode, String filter) {}

    static void decode(JsonValue root, Buffers buffers) throws IOException {
        List<JsonValue> views = new ArrayList<>();
        List<byte[]> input = new ArrayList<>();
        long bytes = 0;
        for (String name : EXTENSIONS) {
            // A file that does not require the extension holds the plain data too.
            boolean required = root.get("extensionsRequired").texts().contains(name);
            for (JsonValue view : root.get("bufferViews").items()) {
                JsonValue packed = view.extension(name);
                if (packed.exists() && (required || !hasPlainData(view, root))) {
                    Coding coding = coding(view, packed);
                    int length = packed.get("byteLength").count();
                    bytes += Math.max(length, (long) coding.count * coding.stride);
                    if (bytes > MAX_BYTES) {
                        throw packed.error("the compressed views come to more than the limit of 1 GB");
                    }
                    views.add(view);
                    input.add(JsonValue.MAPPER.writeValueAsBytes(coding));
                    input.add(buffers.bytes(packed));
                }
            }
        }
        List<byte[]> decoded = views.isEmpty() ? List.of() : ChildProcess.MESHOPT.run(input, root);
        for (int i = 0; i < views.size(); i++) {
            ((ObjectNode) views.get(i).node).setAll(buffers.add(decoded.get(i)));
        }
    }

    private static boolean hasPlainData(JsonValue view, JsonValue root) throws SceneException {
        return view.get("buffer").count() == 0
                || view.get("buffer").in(root.get("buffers")).has("uri");
    }

    /** The decoder only asserts these rules of the extension, and would write out of bounds without them. */
    private static Coding coding(JsonValue view, JsonValue packed) throws SceneException {
        int count = packed.get("count").count();
        int stride = packed.get("byteStride").count();
        String mode = packed.get("mode").required().oneOf("attributes", "triangles", "indices");
        String filter = packed.get("filter").oneOf("none", "octahedral", "quaternion", "exponential", "color");
        boolean fits = !mode.equals("attributes")
                ? (stride == 2 || stride == 4) && (filter.isEmpty() || filter.equals("none"))
                : switch (filter) {
                    case "octahedral", "color" -> stride == 4 || stride == 8;
                    case "quaternion" -> stride == 8;
                    default -> stride > 0 && stride % 4 == 0 && stride <= 256;
                };
        if (!fits) {
            throw packed.get("byteStride").error(stride + " does not suit the mode and the filter");
        } else if (mode.equals("triangles") && count % 3 != 0) {
            throw packed.get("count").error("must be a multiple of 3");
        }
        return new Coding(view.place(), count, stride, mode, filter);
    }
}
