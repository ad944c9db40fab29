package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.GltfConstants;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ExportedArt;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.art.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes art as nodes with no physics. Each mesh, material and picture is written once, inside the file. */
final class ArtWriter {
    private final DocumentWriter output;
    private final Map<List<Submesh>, Integer> meshes = new HashMap<>();
    private final Map<Submesh, ObjectNode> primitives = new HashMap<>();
    private final Map<Material, Integer> materials = new HashMap<>();
    private final Map<Texture, Integer> images = new HashMap<>();

    ArtWriter(DocumentWriter output) {
        this.output = output;
    }

    void add(ExportedArt art) {
        ObjectNode node = output.item(art.body(), art.holder(), art.local());
        node.put("mesh", meshes.computeIfAbsent(art.surfaces(), this::mesh));
        if (!art.scale().equals(new Vec3(1, 1, 1))) {
            node.set("scale", DocumentWriter.array(art.scale()));
        }
        Extras.ours(node).put(Extras.ART, true);
    }

    private int mesh(List<Submesh> surfaces) {
        ObjectNode mesh = DocumentWriter.object();
        surfaces.forEach(surface ->
                mesh.withArrayProperty("primitives").add(primitives.computeIfAbsent(surface, this::primitive)));
        return output.add("meshes", mesh);
    }

    private ObjectNode primitive(Submesh surface) {
        ObjectNode primitive = DocumentWriter.object();
        ObjectNode attributes = primitive
                .putObject("attributes")
                .put("POSITION", output.floats(surface.mesh().vertices(), 3, GltfConstants.GL_ARRAY_BUFFER));
        attribute(attributes, "NORMAL", surface.normals(), 3);
        attribute(attributes, "COLOR_0", surface.colours(), 4);
        if (surface.material().texture() != null) {
            // A textured primitive must have coordinates.
            float[] uv = surface.uv().length > 0
                    ? surface.uv()
                    : new float[2 * surface.mesh().vertexCount()];
            attribute(attributes, "TEXCOORD_0", uv, 2);
        }
        return primitive
                .put("indices", output.integers(surface.mesh().triangles(), GltfConstants.GL_ELEMENT_ARRAY_BUFFER))
                .put("material", materials.computeIfAbsent(surface.material(), this::material));
    }

    private void attribute(ObjectNode attributes, String name, float[] values, int width) {
        if (values.length > 0) {
            double[] wide = IntStream.range(0, values.length)
                    .mapToDouble(i -> values[i])
                    .toArray();
            attributes.put(name, output.floats(wide, width, GltfConstants.GL_ARRAY_BUFFER));
        }
    }

    private int material(Material material) {
        ObjectNode json = DocumentWriter.object()
                .put("alphaMode", material.alpha().name())
                .put("doubleSided", material.doubleSided());
        if (!material.name().isEmpty()) {
            json.put("name", material.name());
        }
        if (material.alpha() == Material.Alpha.MASK) {
            json.put("alphaCutoff", material.cutoff());
        }
        Vec3 colour = material.colour();
        ObjectNode pbr = json.putObject("pbrMetallicRoughness")
                .put("metallicFactor", material.metallic())
                .put("roughnessFactor", material.roughness());
        pbr.set("baseColorFactor", DocumentWriter.array(colour.x(), colour.y(), colour.z(), material.opacity()));
        Material.ColourMap map = material.map();
        Texture picture = material.texture();
        if (map != null && picture != null) {
            pbr.putObject("baseColorTexture").put("index", texture(map, picture));
        }
        return output.add("materials", json);
    }

    private int texture(Material.ColourMap map, Texture picture) {
        ObjectNode sampler = DocumentWriter.object()
                .put("magFilter", map.pixelated() ? GltfConstants.GL_NEAREST : GltfConstants.GL_LINEAR)
                .put("wrapS", wrap(map.wrapU()))
                .put("wrapT", wrap(map.wrapV()));
        ObjectNode texture = DocumentWriter.object().put("sampler", output.add("samplers", sampler));
        int image = images.computeIfAbsent(
                picture,
                key -> output.add(
                        "images",
                        DocumentWriter.object()
                                .put("bufferView", output.view(picture.bytes(), 0))
                                .put("mimeType", picture.format().mediaType)));
        (picture.format() == Texture.Format.WEBP ? output.required(texture, MaterialReader.WEBP) : texture)
                .put("source", image);
        return output.add("textures", texture);
    }

    private static int wrap(Material.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GltfConstants.GL_REPEAT;
            case CLAMP -> GltfConstants.GL_CLAMP_TO_EDGE;
            case MIRROR -> GltfConstants.GL_MIRRORED_REPEAT;
        };
    }
}
