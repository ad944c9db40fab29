package dev.plumbline.plugins.gltf;

import de.javagl.jgltf.model.GltfConstants;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Texture;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads a document's materials as far as their base colours, each once. */
final class MaterialReader {
    static final String WEBP = "EXT_texture_webp";

    private static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";

    /** What the materials have that a {@link Material} does not. */
    final Set<String> unread = new TreeSet<>();

    private final Document document;
    private final Map<Integer, Laid> materials = new HashMap<>();
    private final Map<Integer, Optional<Texture>> images = new HashMap<>();

    /** A material, with the set of texture coordinates that it takes and what KHR_texture_transform does to them. */
    record Laid(Material material, int coordinates, Vec3 offset, double radians, Vec3 scale) {
        Laid(Material material) {
            this(material, 0, Vec3.ZERO, 0, new Vec3(1, 1, 1));
        }

        void transform(float[] uv) {
            double cos = Math.cos(radians);
            double sin = Math.sin(radians);
            for (int i = 0; i < uv.length; i += 2) {
                double u = uv[i] * scale.x();
                double v = uv[i + 1] * scale.y();
                uv[i] = (float) (cos * u + sin * v + offset.x());
                uv[i + 1] = (float) (cos * v - sin * u + offset.y());
            }
        }
    }

    MaterialReader(Document document) {
        this.document = document;
    }

    /** @param coloured whether the vertices have colours, which a missing material must leave as they are */
    Laid read(JsonValue reference, boolean coloured) throws SceneException {
        if (!reference.exists()) {
            return new Laid(coloured ? Material.WHITE : Material.PLAIN);
        }
        Laid laid = materials.get(reference.count());
        if (laid == null) {
            laid = material(reference.in(document.root.get("materials")));
            materials.put(reference.count(), laid);
        }
        return laid;
    }

    private Laid material(JsonValue json) throws SceneException {
        JsonValue pbr = json.get("pbrMetallicRoughness");
        JsonValue older = json.extension(SPECULAR_GLOSSINESS);
        boolean diffuse = older.exists() && !pbr.has("baseColorFactor") && !pbr.has("baseColorTexture");
        double[] rgba = (diffuse ? older.get("diffuseFactor") : pbr.get("baseColorFactor")).numbers(1, 1, 1, 1);
        Arrays.setAll(rgba, i -> Numbers.fraction(rgba[i]));
        JsonValue info = diffuse ? older.get("diffuseTexture") : pbr.get("baseColorTexture");
        Material.Alpha alpha =
                switch (json.get("alphaMode").oneOf("opaque", "mask", "blend")) {
                    case "mask" -> Material.Alpha.MASK;
                    case "blend" -> Material.Alpha.BLEND;
                    default -> Material.Alpha.OPAQUE;
                };
        noteUnread(json, pbr);
        Material material = new Material(
                json.get("name").text(),
                Vec3.at(rgba, 0),
                rgba[3],
                alpha,
                json.get("alphaCutoff").notNegative(0.5),
                json.get("doubleSided").flag(),
                Numbers.fraction(pbr.get("metallicFactor").number(diffuse ? 0 : 1)),
                Numbers.fraction(pbr.get("roughnessFactor").number(1)),
                info.exists() ? map(info.get("index").in(document.root.get("textures"))) : null);
        JsonValue transform = info.extension("KHR_texture_transform");
        double[] offset = transform.get("offset").numbers(0, 0);
        double[] scale = transform.get("scale").numbers(1, 1);
        return new Laid(
                material,
                transform.get("texCoord").count(info.get("texCoord").count(0)),
                new Vec3(offset[0], offset[1], 0),
                transform.get("rotation").number(0),
                new Vec3(scale[0], scale[1], 1));
    }

    private void noteUnread(JsonValue json, JsonValue pbr) throws SceneException {
        if (json.has("normalTexture") || json.has("occlusionTexture") || pbr.has("metallicRoughnessTexture")) {
            unread.add("textures other than the base colour's");
        }
        if (json.get("emissiveFactor").vector(0).length() > 0) {
            unread.add("glow");
        }
        json.get("extensions").node.fieldNames().forEachRemaining(unread::add);
    }

    private Material.ColourMap map(JsonValue texture) throws SceneException {
        JsonValue source = texture.has("source")
                ? texture.get("source")
                : texture.extension(WEBP).get("source");
        JsonValue sampler =
                texture.has("sampler") ? texture.get("sampler").in(document.root.get("samplers")) : texture.missing();
        String name = texture.place();
        Texture picture;
        if (source.exists()) {
            JsonValue image = source.in(document.root.get("images"));
            name = name(image);
            if (!images.containsKey(source.count())) {
                images.put(source.count(), Optional.ofNullable(picture(image, name)));
            }
            picture = images.getOrDefault(source.count(), Optional.empty()).orElse(null);
        } else {
            // Its picture is in an extension for another format, such as KTX.
            picture = document.folder.picture(name, () -> new byte[0]);
        }
        return new Material.ColourMap(
                name,
                picture,
                wrap(sampler.get("wrapS")),
                wrap(sampler.get("wrapT")),
                sampler.get("magFilter").count(0) == GltfConstants.GL_NEAREST);
    }

    private static String name(JsonValue image) throws SceneException {
        JsonValue uri = image.get("uri");
        if (uri.exists() && !Buffers.isData(uri)) {
            return Buffers.fileName(uri);
        }
        return image.get("name").text().isEmpty()
                ? image.place()
                : image.get("name").text();
    }

    private @Nullable Texture picture(JsonValue image, String name) throws SceneException {
        JsonValue uri = image.get("uri");
        if (uri.exists() && !Buffers.isData(uri)) {
            return document.folder.picture(name);
        }
        return document.folder.picture(name, () -> {
            if (uri.exists()) {
                return Buffers.decode(uri);
            }
            JsonValue view = image.get("bufferView").in(document.root.get("bufferViews"));
            document.folder.requireRoom(view.get("byteLength").count());
            return document.buffers.bytes(view);
        });
    }

    private static Material.Wrap wrap(JsonValue mode) throws SceneException {
        return switch (mode.count(GltfConstants.GL_REPEAT)) {
            case GltfConstants.GL_CLAMP_TO_EDGE -> Material.Wrap.CLAMP;
            case GltfConstants.GL_MIRRORED_REPEAT -> Material.Wrap.MIRROR;
            default -> Material.Wrap.REPEAT;
        };
    }
}
