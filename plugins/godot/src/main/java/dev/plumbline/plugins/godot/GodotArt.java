package dev.plumbline.plugins.godot;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ExportedArt;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.SideFiles;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.art.Texture;
import dev.plumbline.scene.format.Transfer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes art as mesh instances. Each mesh and material is one resource of the file, and the textures lie beside it. */
final class GodotArt {
    private static final int MOST_SURFACES = 256;

    private final NodeTree tree;
    private final Resources resources;
    private final SideFiles side;
    private final Transfer transfer;
    private final Map<List<Submesh>, String> meshes = new HashMap<>();

    /** The bodies and characters that art rides on. */
    private final Set<Node> carriers = new HashSet<>();

    /** The instances, or the root, that have art which rides on nothing and is no decoration. */
    private final Set<Node> dressed = new HashSet<>();

    GodotArt(NodeTree tree, SideFiles side, Transfer transfer) {
        this.tree = tree;
        this.resources = tree.resources;
        this.side = side;
        this.transfer = transfer;
    }

    /** Whether art stands for a body. Art that rides on nothing stands for the static bodies beside it. */
    boolean shows(Node body) {
        return carriers.contains(body) || (body.type.equals("StaticBody3D") && dressed.contains(holderOf(body)));
    }

    private Node holderOf(Node node) {
        return node.holder == null ? tree.root : node.holder;
    }

    void add(ExportedArt art) {
        if (art.surfaces().size() > MOST_SURFACES) {
            transfer.lost(
                    art.body().id(),
                    "the art, which has more than Godot's 256 surfaces; import it as a body for each object");
            return;
        }
        Body body = art.body();
        String carrier = body.parent();
        Node node = tree.add(body, "MeshInstance3D", carrier, body.group(), body.startPose(), art.scale());
        node.properties.set("mesh", meshes.computeIfAbsent(art.surfaces(), this::mesh));
        if (!body.decoration() && carrier != null) {
            carriers.add(tree.node(carrier));
        } else if (!body.decoration()) {
            dressed.add(holderOf(node));
        }
    }

    private String mesh(List<Submesh> surfaces) {
        String list = surfaces.stream()
                .map(surface -> GodotSurface.of(surface, material(surface)))
                .collect(Collectors.joining(", ", "[", "]"));
        return resources.add("ArrayMesh", new Section().set("_surfaces", list));
    }

    /** The numbers are those of the enumerations of Godot's BaseMaterial3D. */
    private String material(Submesh surface) {
        Material material = surface.material();
        Vec3 colour = material.colour().map(Material::toSrgb);
        Section values = new Section()
                .set("resource_name", Section.quote(material.name()))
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
            values.set("albedo_texture", resources.external("Texture2D", side.texture(texture)))
                    .set("texture_filter", map.pixelated() ? "2" : "3")
                    .set("texture_repeat", map.wrapU() != Material.Wrap.CLAMP);
            ExportedArt.reportRepeat(material, map, transfer);
        }
        return resources.add("StandardMaterial3D", values);
    }
}
