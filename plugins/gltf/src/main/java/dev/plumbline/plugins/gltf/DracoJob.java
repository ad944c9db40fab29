package dev.plumbline.plugins.gltf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.StructBuffer;

/** Decodes the GLB file that {@link DracoPrimitives} makes. Each mesh gives its corners, its positions and each set of colours. */
final class DracoJob implements NativeJob {
    @Override
    public List<byte[]> run(List<byte[]> input) throws IOException {
        AIScene scene = AssimpCalls.read(input.get(0), "glb", 0);
        List<byte[]> blocks = new ArrayList<>();
        for (AIMesh mesh : AssimpCalls.list(scene.mMeshes(), AIMesh::create)) {
            int[] corners = AssimpCalls.triangles(mesh);
            byte[] bytes = new byte[4 * corners.length];
            Glb.littleEndian(bytes).asIntBuffer().put(corners);
            blocks.add(bytes);
            blocks.add(bytes(mesh.mVertices()));
            for (int set = 0; set < Assimp.AI_MAX_NUMBER_OF_COLOR_SETS; set++) {
                StructBuffer<?, ?> values = mesh.mColors(set);
                if (values != null) {
                    blocks.add(bytes(values));
                }
            }
        }
        return blocks;
    }

    private static byte[] bytes(StructBuffer<?, ?> values) {
        byte[] bytes = new byte[values.remaining() * values.sizeof()];
        MemoryUtil.memByteBuffer(values.address(), bytes.length).get(bytes);
        return bytes;
    }
}
