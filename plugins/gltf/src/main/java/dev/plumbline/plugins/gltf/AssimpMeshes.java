package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.GltfConstants;
import dev.plumbline.plugins.support.Texts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.StructBuffer;

/** Writes the meshes of Assimp's scene as glTF, each once, with their base colours and textures. */
final class AssimpMeshes {
    private final AIScene scene;
    private final DocumentWriter output;
    private final List<AIMesh> all;
    private final List<AIMaterial> allMaterials;
    private final Map<List<Integer>, Integer> meshes = new HashMap<>();
    private final Map<Integer, ObjectNode> primitives = new HashMap<>();
    private final Map<Integer, Look> looks = new HashMap<>();
    private final Map<String, Integer> images = new HashMap<>();

    /** A material's number, and the set of coordinates of its texture. Either is -1 for none. */
    private record Look(int material, int coordinates) {}

    AssimpMeshes(AIScene scene, DocumentWriter output) throws IOException {
        this.scene = scene;
        this.output = output;
        all = AssimpCalls.list(scene.mMeshes(), AIMesh::create);
        for (AIMesh mesh : all) {
            if (mesh.mNumVertices() > 0
                    && !Arrays.stream(AssimpCalls.floats(mesh.mVertices(), 3)).allMatch(Double::isFinite)) {
                throw new IOException(
                        "a vertex of the mesh " + Texts.excerpt(mesh.mName().dataString()) + " is not a finite number");
            }
        }
        allMaterials = AssimpCalls.list(scene.mMaterials(), AIMaterial::create);
    }

    List<AIMesh> all() {
        return all;
    }

    /** The number of the mesh that is made of these, which Assimp has cut apart by material. */
    int mesh(List<Integer> parts) {
        return meshes.computeIfAbsent(parts, key -> {
            ObjectNode mesh = DocumentWriter.object()
                    .put("name", all.get(parts.get(0)).mName().dataString());
            for (int part : parts) {
                ObjectNode primitive = primitives.computeIfAbsent(part, index -> primitive(all.get(index)));
                if (primitive.has("indices")) {
                    mesh.withArrayProperty("primitives").add(primitive);
                }
                if (!primitive.has("indices")
                        || all.get(part).mFaces().stream().anyMatch(face -> face.mNumIndices() < 3)) {
                    // The reader of glTF lists lines as lost.
                    mesh.withArrayProperty("primitives")
                            .addObject()
                            .put("mode", GltfConstants.GL_LINES)
                            .putObject("attributes");
                }
            }
            return output.add("meshes", mesh);
        });
    }

    private ObjectNode primitive(AIMesh mesh) {
        ObjectNode primitive = DocumentWriter.object();
        int[] corners = AssimpCalls.triangles(mesh);
        if (corners.length == 0) {
            return primitive;
        }
        primitive.put("indices", output.integers(corners, 0));
        ObjectNode attributes = primitive
                .putObject("attributes")
                .put("POSITION", output.floats(AssimpCalls.floats(mesh.mVertices(), 3), 3, 0));
        StructBuffer<?, ?> normals = mesh.mNormals();
        if (normals != null) {
            addIfFinite(attributes, "NORMAL", AssimpCalls.floats(normals, 3), 3);
        }
        Look look = looks.computeIfAbsent(mesh.mMaterialIndex(), index -> look(allMaterials.get(index)));
        StructBuffer<?, ?> colours = mesh.mColors(0);
        if (look.coordinates >= 0) {
            StructBuffer<?, ?> chosen = mesh.mTextureCoords(look.coordinates);
            StructBuffer<?, ?> coordinates = chosen == null ? mesh.mTextureCoords(0) : chosen;
            double[] uv =
                    coordinates == null ? new double[2 * mesh.mNumVertices()] : AssimpCalls.floats(coordinates, 2);
            // glTF counts down from a picture's top.
            Arrays.setAll(uv, i -> i % 2 == 0 ? uv[i] : 1 - uv[i]);
            addIfFinite(attributes, "TEXCOORD_0", uv, 2);
        } else if (colours != null) {
            // Beside a texture, the colours of vertices are mostly masks for a game's shaders.
            addIfFinite(attributes, "COLOR_0", AssimpCalls.floats(colours, 3), 3);
        }
        if (mesh.mNumAnimMeshes() > 0) {
            primitive.putArray("targets").addObject();
        }
        return look.material < 0 ? primitive : primitive.put("material", look.material);
    }

    private void addIfFinite(ObjectNode attributes, String name, double[] values, int width) {
        if (Arrays.stream(values).allMatch(Double::isFinite)) {
            attributes.put(name, output.floats(values, width, 0));
        } else {
            ModelJob.note(
                    output, ModelImporter.LOST, "", "a mesh's " + name + " values, of which some are not numbers");
        }
    }

    private Look look(AIMaterial material) {
        AIString text = AIString.calloc();
        Assimp.aiGetMaterialString(material, Assimp.AI_MATKEY_NAME, 0, 0, text);
        ObjectNode json = DocumentWriter.object().put("name", text.dataString());
        if (text.dataString().equals(Assimp.AI_DEFAULT_MATERIAL_NAME)) {
            return new Look(-1, -1);
        }
        ObjectNode pbr = json.putObject("pbrMetallicRoughness").put("metallicFactor", 0);
        int coordinates = texture(material, Assimp.aiTextureType_BASE_COLOR, pbr);
        coordinates = coordinates < 0 ? texture(material, Assimp.aiTextureType_DIFFUSE, pbr) : coordinates;
        AIColor4D colour = AIColor4D.calloc().set(1, 1, 1, 1);
        // In these formats a texture replaces the colour, and does not multiply it.
        if (coordinates < 0 && Assimp.aiGetMaterialColor(material, Assimp.AI_MATKEY_BASE_COLOR, 0, 0, colour) != 0) {
            Assimp.aiGetMaterialColor(material, Assimp.AI_MATKEY_COLOR_DIFFUSE, 0, 0, colour);
        }
        // Programs disagree on whether 0 is clear or opaque, and nobody models what cannot be seen.
        float opacity = number(material, Assimp.AI_MATKEY_OPACITY);
        boolean clear = opacity > 0 && opacity < 1;
        pbr.set(
                "baseColorFactor",
                DocumentWriter.array(finite(colour.r()), finite(colour.g()), finite(colour.b()), clear ? opacity : 1));
        json.put("alphaMode", clear ? "BLEND" : has(material, Assimp.aiTextureType_OPACITY) ? "MASK" : "OPAQUE");
        json.put("doubleSided", number(material, Assimp.AI_MATKEY_TWOSIDED) != 0);
        if (has(material, Assimp.aiTextureType_NORMALS)
                || has(material, Assimp.aiTextureType_HEIGHT)
                || has(material, Assimp.aiTextureType_SPECULAR)
                || has(material, Assimp.aiTextureType_EMISSIVE)
                || Assimp.aiGetMaterialTextureCount(material, Assimp.aiTextureType_DIFFUSE) > 1) {
            // The reader of glTF then says that it draws no texture but the base colour's.
            json.putObject("normalTexture");
        }
        return new Look(output.add("materials", json), coordinates);
    }

    private static double finite(float value) {
        return Float.isFinite(value) ? value : 1;
    }

    private static boolean has(AIMaterial material, int textureType) {
        return Assimp.aiGetMaterialTextureCount(material, textureType) > 0;
    }

    private static float number(AIMaterial material, String key) {
        float[] value = {0};
        Assimp.aiGetMaterialFloatArray(material, key, 0, 0, value, new int[] {1});
        return value[0];
    }

    /** Makes the material's texture of this type its base colour. Returns its set of coordinates, or -1 if it has none. */
    private int texture(AIMaterial material, int type, ObjectNode pbr) {
        AIString path = AIString.calloc();
        int[] coordinates = {0};
        int[] wraps = new int[3];
        if (Assimp.aiGetMaterialTexture(material, type, 0, path, null, coordinates, null, null, wraps, (int[]) null)
                        != 0
                || path.length() == 0) {
            return -1;
        }
        ObjectNode sampler =
                DocumentWriter.object().put("wrapS", wrap(wraps[0])).put("wrapT", wrap(wraps[1]));
        ObjectNode texture = DocumentWriter.object()
                .put("source", images.computeIfAbsent(path.dataString(), this::image))
                .put("sampler", output.add("samplers", sampler));
        pbr.putObject("baseColorTexture").put("index", output.add("textures", texture));
        return coordinates[0] >= 0 && coordinates[0] < Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS ? coordinates[0] : 0;
    }

    private static int wrap(int mode) {
        return switch (mode) {
            case Assimp.aiTextureMapMode_Clamp, Assimp.aiTextureMapMode_Decal -> GltfConstants.GL_CLAMP_TO_EDGE;
            case Assimp.aiTextureMapMode_Mirror -> GltfConstants.GL_MIRRORED_REPEAT;
            default -> GltfConstants.GL_REPEAT;
        };
    }

    /** A picture that the file does not hold keeps its path, which {@link ModelImporter} looks for. */
    private int image(String path) {
        AITexture held = Assimp.aiGetEmbeddedTexture(scene, path);
        if (held == null || held.mHeight() != 0 || held.mWidth() == 0) {
            return output.add("images", DocumentWriter.object().put("uri", path));
        }
        ByteBuffer data = held.pcDataCompressed();
        byte[] bytes = new byte[data.remaining()];
        data.get(bytes);
        String name = held.mFilename().dataString().replaceFirst(".*[/\\\\]", "");
        return output.add("images", DocumentWriter.object().put("name", name).put("bufferView", output.view(bytes, 0)));
    }
}
