package dev.plumbline.plugins.gltf;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/**
 * Turns an FBX or Collada file, given after its extension, into GLB. The GLB is written here and not by Assimp, so that nodes
 * keep their names, which carry the collision marks.
 */
final class ModelJob implements NativeJob {
    private static final int STEPS =
            Assimp.aiProcess_Triangulate | Assimp.aiProcess_JoinIdenticalVertices | Assimp.aiProcess_TransformUVCoords;

    @Override
    public List<byte[]> run(List<byte[]> input) throws IOException {
        String extension = new String(input.get(0), StandardCharsets.US_ASCII);
        AIScene scene = AssimpCalls.read(input.get(1), extension, STEPS);
        DocumentWriter output = DocumentWriter.plain("");
        output.root.withObjectProperty("asset").put("generator", "Assimp");
        new AssimpNodes(scene, output, extension.equals("fbx") ? new FbxOutline(input.get(1)) : null).write();
        ByteArrayOutputStream glb = new ByteArrayOutputStream();
        output.writeTo(glb, true);
        return List.of(glb.toByteArray());
    }

    /** Tells the importer of a loss. The kind is {@link ModelImporter#LOST} or {@link ModelImporter#ROUGH}. */
    static void note(DocumentWriter output, String kind, String id, String text) {
        var note = output.root
                .withObjectProperty("asset")
                .withObjectProperty("extras")
                .withArrayProperty(kind)
                .addObject()
                .put("text", text);
        if (!id.isEmpty()) {
            note.put("id", id);
        }
    }
}
