package dev.plumbline.plugins.godot;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ExportedArt;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.SideFiles;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.art.Texture;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes art as mesh instances. Each mesh and material is one resource of the file, and the textures lie beside it. */
final class GodotArt {
    private static final int MOST_SURFACES = 256;

    private final Tscn file;
    private final Transfer transfer;
    private final SideFiles side;
    private final Map<List<Submesh>, String> meshes = new HashMap<>();

    GodotArt(Tscn file, Transfer transfer) {
        this.file = file;
        this.transfer = transfer;
        side = new SideFiles(transfer);
    }

    void add(ExportedArt art) {
        if (art.surfaces().size() > MOST_SURFACES) {
            transfer.lost(
                    art.body().id(),
                    "the art, which has more than Godot's 256 surfaces; import it as a body for each object");
            return;
        }
        file.item(
                        art.body(),
                        "MeshInstance3D",
                        art.holder(),
                        Affine.of(art.local()).times(Affine.scaling(art.scale())))
                .set("mesh", meshes.computeIfAbsent(art.surfaces(), this::mesh));
    }

    private String mesh(List<Submesh> surfaces) {
        String list = surfaces.stream()
                .map(surface -> GodotSurface.of(surface, material(surface)))
                .collect(Collectors.joining(", ", "[", "]"));
        return file.resource("ArrayMesh", new Tscn.Section().set("_surfaces", list));
    }

    /** The numbers are those of the enumerations of Godot's BaseMaterial3D. */
    private String material(Submesh surface) {
        Material material = surface.material();
        Vec3 colour = material.colour().map(Material::toScreen);
        Tscn.Section values = new Tscn.Section()
                .set("resource_name", Tscn.quote(material.name()))
                .set(
                        "transparency",
                        switch (material.alpha()) {
                            case OPAQUE -> "0";
                            case BLEND -> "1";
                            case MASK -> "2";
                        })
                .set("alpha_scissor_threshold", material.cutoff())
                .set("cull_mode", material.doubleSided() ? "2" : "0")
                .set("vertex_color_use_as_albedo", surface.colours().length > 0)
                .set("vertex_color_is_srgb", true)
                .set(
                        "albedo_color",
                        "Color(" + Numbers.list(colour.x(), colour.y(), colour.z(), material.opacity()) + ")")
                .set("metallic", material.metallic())
                .set("roughness", material.roughness());
        Material.ColourMap map = material.map();
        Texture texture = material.texture();
        if (map != null && texture != null) {
            values.set("albedo_texture", file.external("Texture2D", side.texture(texture)))
                    .set("texture_filter", map.pixelated() ? "2" : "3")
                    .set("texture_repeat", map.across() != Material.Wrap.CLAMP);
            ExportedArt.reportRepeat(material, map, transfer);
        }
        return file.resource("StandardMaterial3D", values);
    }

    void finish() throws IOException {
        side.write();
    }
}
