package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.plugins.support.Numbers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIMetaData;
import org.lwjgl.assimp.AIMetaDataEntry;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.StructBuffer;

/** Calls Assimp, and copies its data into Java's. Nothing is freed, since the child process ends soon. */
final class AssimpCalls {
    private AssimpCalls() {}

    /** The extension alone picks the reader, and those of FBX, Collada and a GLB without URIs open no other file. */
    static AIScene read(byte[] file, String extension, int steps) throws IOException {
        AIPropertyStore settings = Objects.requireNonNull(Assimp.aiCreatePropertyStore());
        Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
        Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, 1);
        ByteBuffer bytes = MemoryUtil.memAlloc(file.length).put(file).flip();
        AIScene scene = Assimp.aiImportFileFromMemoryWithProperties(bytes, steps, extension, settings);
        if (scene == null) {
            String cause = String.valueOf(Assimp.aiGetErrorString());
            throw new IOException(
                    cause.contains("old format version")
                            ? "it is of FBX 6 or older; export it again as FBX 2011 (7.1) or newer"
                            : cause.replaceAll("\\${3}___magic___\\${3}\\.\\w+", "the file"));
        }
        return scene;
    }

    static <T> List<T> list(@Nullable PointerBuffer pointers, LongFunction<T> wrap) {
        return pointers == null
                ? List.of()
                : IntStream.range(0, pointers.limit())
                        .mapToObj(i -> wrap.apply(pointers.get(i)))
                        .toList();
    }

    /** The corners of the faces that are triangles. */
    static int[] triangles(AIMesh mesh) {
        IntStream.Builder corners = IntStream.builder();
        for (int i = 0; i < mesh.mNumFaces(); i++) {
            AIFace face = mesh.mFaces().get(i);
            for (int k = 0; face.mNumIndices() == 3 && k < 3; k++) {
                corners.add(face.mIndices().get(k));
            }
        }
        return corners.build().toArray();
    }

    /** The first floats of each structure. */
    static double[] floats(StructBuffer<?, ?> structures, int width) {
        int stride = structures.sizeof() / Float.BYTES;
        FloatBuffer all = MemoryUtil.memFloatBuffer(structures.address(), structures.remaining() * stride);
        return IntStream.range(0, structures.remaining() * width)
                .mapToDouble(i -> all.get(i / width * stride + i % width))
                .toArray();
    }

    /** The entries that are truths, numbers, vectors or text. */
    static ObjectNode metadata(@Nullable AIMetaData data) {
        ObjectNode json = DocumentWriter.object();
        for (int i = 0; data != null && i < data.mNumProperties(); i++) {
            String key = data.mKeys().get(i).dataString();
            AIMetaDataEntry entry = data.mValues().get(i);
            if (MemoryUtil.memGetAddress(entry.address() + AIMetaDataEntry.MDATA) == MemoryUtil.NULL) {
                continue;
            }
            ByteBuffer value = entry.mData(AIString.SIZEOF).order(ByteOrder.nativeOrder());
            switch (entry.mType()) {
                case Assimp.AI_BOOL -> json.put(key, value.get() != 0);
                case Assimp.AI_INT32 -> json.put(key, value.getInt());
                case Assimp.AI_UINT32 -> json.put(key, Integer.toUnsignedLong(value.getInt()));
                case Assimp.AI_INT64, Assimp.AI_UINT64 -> json.put(key, value.getLong());
                case Assimp.AI_FLOAT -> json.put(key, Numbers.widen(value.getFloat()));
                case Assimp.AI_DOUBLE -> json.put(key, value.getDouble());
                case Assimp.AI_AISTRING -> json.put(key, new AIString(value).dataString());
                case Assimp.AI_AIVECTOR3D ->
                    IntStream.range(0, 3)
                            .mapToDouble(k -> Numbers.widen(value.getFloat()))
                            .forEach(json.putArray(key)::add);
                default -> {}
            }
        }
        return json;
    }
}
