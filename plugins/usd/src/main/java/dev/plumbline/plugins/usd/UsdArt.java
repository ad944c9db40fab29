package dev.plumbline.plugins.usd;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ExportedArt;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.SideFiles;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.art.Texture;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Writes art as instanceable prims with UsdPreviewSurface materials. The file holds each model once, and the textures lie
 * beside it.
 */
final class UsdArt {
    private final Prim root;
    private final Transfer transfer;
    private final SideFiles side;
    private final Map<List<Submesh>, Prim> models = new HashMap<>();

    UsdArt(Prim root, Transfer transfer) {
        this.root = root;
        this.transfer = transfer;
        side = new SideFiles(transfer);
    }

    void add(Prim holder, ExportedArt art) {
        holder.child("Xform", art.body(), transfer)
                .place(art.local())
                .scale(art.scale())
                .instanceOf(models.computeIfAbsent(art.surfaces(), this::model));
    }

    /** An instance cannot name a material outside itself, so each model has its own. */
    private Prim model(List<Submesh> surfaces) {
        Prim model = root.child("Xform", "Model").asClass();
        record Use(Material material, boolean coloured) {}
        Map<Use, Prim> materials = new HashMap<>();
        for (Submesh surface : surfaces) {
            Prim material = materials.computeIfAbsent(
                    new Use(surface.material(), surface.colours().length > 0),
                    use -> material(model, use.material, use.coloured));
            mesh(model.child("Mesh", "Surface"), surface)
                    .apply("MaterialBindingAPI")
                    .set("rel material:binding", material.target());
        }
        return model;
    }

    private static Prim mesh(Prim prim, Submesh surface) {
        Material material = surface.material();
        prim.triangles(surface.mesh()).set("uniform bool doubleSided", String.valueOf(material.doubleSided()));
        float[] normals = surface.normals();
        float[] uv = surface.uv();
        float[] colours = surface.colours();
        perVertex(prim, "normal3f[] normals", normals.length / 3, i -> Prim.tuple(vector(normals, 3 * i)));
        // USD counts up from a texture's lower edge.
        perVertex(
                prim,
                "texCoord2f[] primvars:st",
                uv.length / 2,
                i -> "(" + Numbers.list(uv[2 * i], 1 - uv[2 * i + 1]) + ")");
        perVertex(
                prim,
                "color3f[] primvars:displayColor",
                colours.length / 4,
                i -> Prim.tuple(vector(colours, 4 * i).scaled(material.colour())));
        return prim;
    }

    private static Vec3 vector(float[] values, int at) {
        return new Vec3(values[at], values[at + 1], values[at + 2]);
    }

    private static void perVertex(Prim prim, String declaration, int count, IntFunction<String> value) {
        if (count > 0) {
            prim.set(
                    declaration,
                    Prim.array(IntStream.range(0, count).mapToObj(value)) + " (interpolation = \"vertex\")");
        }
    }

    private Prim material(Prim model, Material material, boolean coloured) {
        Prim prim = model.child("Material", material.name().isEmpty() ? "Material" : material.name());
        Prim surface = shader(prim, "UsdPreviewSurface")
                .set("float inputs:metallic", material.metallic())
                .set("float inputs:roughness", material.roughness());
        prim.set("token outputs:surface.connect", surface.output("token", "surface"));
        boolean opaque = material.alpha() == Material.Alpha.OPAQUE;
        if (material.alpha() == Material.Alpha.MASK) {
            surface.set("float inputs:opacityThreshold", material.cutoff());
        }
        Material.ColourMap map = material.map();
        Texture texture = material.texture();
        String name = "the material " + Texts.excerpt(material.name());
        if (coloured && (texture != null || !opaque)) {
            transfer.rough(null, name + " leaves out its vertices' " + (texture != null ? "colours" : "opacity"));
        }
        if (map == null || texture == null) {
            surface.set("float inputs:opacity", opaque ? 1 : material.opacity());
            if (coloured) {
                surface.set("color3f inputs:diffuseColor.connect", primvar(prim, "float3", "displayColor"));
            } else {
                surface.set("color3f inputs:diffuseColor", material.colour());
            }
            return prim;
        }
        if (map.pixelated()) {
            transfer.rough(null, "the texture of " + name + " is smoothed, since the format has no other way");
        }
        if (texture.format() == Texture.Format.WEBP) {
            transfer.rough(null, "the texture of " + name + " is a WebP file, which few readers of USD open");
        }
        Prim picture = shader(prim, "UsdUVTexture")
                .set("asset inputs:file", "@./" + side.texture(texture) + "@")
                .set("token inputs:sourceColorSpace", "\"sRGB\"")
                .set("token inputs:wrapS", wrap(map.wrapU()))
                .set("token inputs:wrapT", wrap(map.wrapV()))
                .set(
                        "float4 inputs:scale",
                        "(" + Numbers.list(material.colour()) + ", " + Numbers.text(material.opacity()) + ")")
                .set("float2 inputs:st.connect", primvar(prim, "float2", "st"));
        surface.set("color3f inputs:diffuseColor.connect", picture.output("float3", "rgb"));
        if (!opaque) {
            surface.set("float inputs:opacity.connect", picture.output("float", "a"));
        }
        return prim;
    }

    private static String wrap(Material.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> "\"repeat\"";
            case CLAMP -> "\"clamp\"";
            case MIRROR -> "\"mirror\"";
        };
    }

    private static Prim shader(Prim material, String id) {
        return material.child("Shader", id).set("uniform token info:id", Prim.quote(id));
    }

    private static String primvar(Prim material, String type, String name) {
        return shader(material, "UsdPrimvarReader_" + type)
                .set("string inputs:varname", Prim.quote(name))
                .output(type, "result");
    }

    void finish() throws IOException {
        side.write();
    }
}
