package dev.plumbline.plugins.gltf;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Decodes buffer views with meshoptimizer. Each is two blocks: the JSON of its extension, already checked, and its bytes. */
final class MeshoptJob implements NativeJob {
    @Override
    public List<byte[]> run(List<byte[]> input) throws IOException {
        List<byte[]> views = new ArrayList<>();
        for (int i = 0; i < input.size(); i += 2) {
            views.add(decode(JsonValue.MAPPER.readValue(input.get(i), MeshoptViews.Coding.class), input.get(i + 1)));
        }
        return views;
    }

    private static byte[] decode(MeshoptViews.Coding coding, byte[] bytes) throws IOException {
        int count = coding.count();
        int stride = coding.stride();
        ByteBuffer from = MemoryUtil.memAlloc(bytes.length).put(bytes).flip();
        ByteBuffer to = MemoryUtil.memCalloc(count * stride);
        int status =
                switch (coding.mode()) {
                    case "triangles" -> MeshOptimizer.meshopt_decodeIndexBuffer(to, count, stride, from);
                    case "indices" -> MeshOptimizer.meshopt_decodeIndexSequence(to, count, stride, from);
                    default -> MeshOptimizer.meshopt_decodeVertexBuffer(to, count, stride, from);
                };
        if (status != 0) {
            throw new IOException(coding.place() + " is damaged");
        }
        switch (coding.filter()) {
            case "octahedral" -> MeshOptimizer.meshopt_decodeFilterOct(to, count, stride);
            case "quaternion" -> MeshOptimizer.meshopt_decodeFilterQuat(to, count, stride);
            case "exponential" -> MeshOptimizer.meshopt_decodeFilterExp(to, count, stride);
            case "color" -> MeshOptimizer.meshopt_decodeFilterColor(to, count, stride);
            default -> {}
        }
        byte[] decoded = new byte[count * stride];
        to.get(0, decoded);
        MemoryUtil.memFree(from);
        MemoryUtil.memFree(to);
        return decoded;
    }
}
