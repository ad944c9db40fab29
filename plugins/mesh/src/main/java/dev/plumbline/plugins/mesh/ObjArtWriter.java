package dev.plumbline.plugins.mesh;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ExportedArt;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.SideFiles;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.art.Texture;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;

/** Writes art into an OBJ file, and its materials and textures beside it. OBJ cannot share a mesh, so each is spelled out. */
final class ObjArtWriter {
    private static final String COLLISION = "collision";

    private final Transfer transfer;
    private final Writer text;
    private final SideFiles side;
    private final StringBuilder library = new StringBuilder(ObjExporter.HEADER);
    private final Map<Material, String> materials = new HashMap<>();
    private final UniqueNames names = new UniqueNames("-");
    private long places;
    private long normals;

    /** The faces that follow, up to the first art, get the faint material of collision. */
    ObjArtWriter(Transfer transfer, Writer text) throws IOException {
        this.transfer = transfer;
        this.text = text;
        side = new SideFiles(transfer);
        library.append("\nnewmtl " + names.take(COLLISION) + "\nKd 0.2 0.6 1\nd 0.15\n");
        text.write("mtllib " + side.name("mtl") + "\nusemtl " + COLLISION + "\n");
    }

    /** Writes a body's art after so many vertices, and returns how many there are then. */
    long add(ExportedArt art, long before) throws IOException {
        Affine place = MeshOptions.toFile(transfer)
                .times(Affine.of(art.body().startPose()))
                .times(Affine.scaling(art.scale()));
        long written = before;
        for (Submesh surface : art.surfaces()) {
            text.write("usemtl " + materials.computeIfAbsent(surface.material(), this::material) + "\n");
            write(surface.transformed(place), written);
            written += surface.mesh().vertexCount();
        }
        return written;
    }

    private void write(Submesh surface, long before) throws IOException {
        double[] xyz = surface.mesh().vertices();
        float[] colours = surface.colours();
        float[] uv = surface.uv();
        float[] facing = surface.normals();
        int count = xyz.length / 3;
        for (int i = 0; i < count; i++) {
            String colour = colours.length == 0
                    ? ""
                    : " " + screen(new Vec3(colours[4 * i], colours[4 * i + 1], colours[4 * i + 2]));
            text.write("v " + ObjExporter.words(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]) + colour + "\n");
        }
        for (int i = 0; i < uv.length; i += 2) {
            text.write("vt " + ObjExporter.words(Numbers.widen(uv[i]), 1 - Numbers.widen(uv[i + 1])) + "\n");
        }
        for (int i = 0; i < facing.length; i += 3) {
            text.write("vn "
                    + ObjExporter.words(
                            Numbers.widen(facing[i]), Numbers.widen(facing[i + 1]), Numbers.widen(facing[i + 2]))
                    + "\n");
        }
        int[] corners = MeshOptions.wound(surface.mesh(), transfer).triangles();
        for (int i = 0; i < corners.length; i++) {
            long number = corners[i] + 1L;
            String place = uv.length == 0 ? "" : String.valueOf(places + number);
            String rest =
                    facing.length > 0 ? "/" + place + "/" + (normals + number) : place.isEmpty() ? "" : "/" + place;
            text.write((i % 3 == 0 ? "f " : " ") + (before + number) + rest + (i % 3 == 2 ? "\n" : ""));
        }
        places += uv.length / 2;
        normals += facing.length / 3;
    }

    private static String screen(Vec3 linear) {
        Vec3 screen = linear.map(channel -> Rounding.toDecimals(Material.toSrgb(channel), 4));
        return ObjExporter.words(screen.x(), screen.y(), screen.z());
    }

    private String material(Material material) {
        String name =
                names.take(material.name().isEmpty() ? "plain" : material.name().replaceAll("[^\\p{L}\\p{N}._-]", "_"));
        library.append("\nnewmtl " + name + "\nKd " + screen(material.colour()) + "\n");
        if (material.alpha() == Material.Alpha.BLEND) {
            library.append("d " + Numbers.text(material.opacity()) + "\n");
        }
        Material.ColourMap map = material.map();
        Texture texture = material.texture();
        if (map != null && texture != null) {
            String file = (map.wrapU() == Material.Wrap.CLAMP ? "-clamp on " : "") + side.texture(texture);
            library.append("map_Kd " + file + "\n");
            if (material.alpha() != Material.Alpha.OPAQUE) {
                library.append("map_d " + file + "\n");
            }
            if (texture.format() == Texture.Format.WEBP) {
                transfer.rough(null, "WebP textures stay WebP, which not every program reads");
            }
            ExportedArt.reportRepeat(material, map, transfer);
        }
        return name;
    }

    void finish() throws IOException {
        side.text("mtl", library.toString());
        side.write();
    }
}
