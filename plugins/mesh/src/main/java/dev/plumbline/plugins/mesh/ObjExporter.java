package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.ExportedArt;
import dev.plumbline.plugins.support.LeafLimit;
import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.Omissions;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.SurfaceKind;
import dev.plumbline.scene.geometry.Tessellator;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Exports each solid body as an OBJ object of triangles, where it is at tick 0. Beside art, the colliders are named with Godot's {@code -colonly}, so that a reader can tell the two apart. */
public final class ObjExporter extends NamedFormat implements Exporter {
    static final String HEADER = "# Written by Plumbline\n";

    public ObjExporter() {
        super(
                "obj",
                "Wavefront OBJ",
                List.of("obj"),
                List.of(MeshBodies.SCALE, MeshOptions.UP, MeshOptions.WINDING, MeshBodies.BODIES, ART));
    }

    @Override
    public void write(Scene scene, OutputStream out, Transfer transfer) throws IOException {
        LeafLimit.require(scene, transfer);
        Omissions.report(scene, transfer, Omissions.Feature.values());
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        text.write(HEADER);
        List<ExportedArt> art = ExportedArt.all(scene, transfer);
        ObjArtWriter looks = art.isEmpty() ? null : new ObjArtWriter(transfer, text);
        String mark = looks == null ? "" : "-colonly";
        boolean each = !MeshBodies.merges(transfer);
        if (!each && looks != null) {
            text.write("o collision" + mark + "\n");
        }
        UniqueNames names = new UniqueNames("-");
        Map<ShapeDef, ShapeDef.Mesh> surfaces = new HashMap<>();
        long written = 0;
        for (Body body : scene.bodies()) {
            if (body.sensor()) {
                transfer.lost(body.id(), "the whole body, which would become solid");
                continue;
            }
            if (each) {
                text.write("o " + name(body, names, transfer) + mark + "\n");
            }
            for (Leaf leaf : Leaves.local(scene, body)) {
                if (leaf.surface() == SurfaceKind.ROUND) {
                    transfer.rough(body.id(), "its round surface is made of flat faces");
                }
                ShapeDef.Mesh surface = surfaces.computeIfAbsent(leaf.shape(), Tessellator.FINE::mesh);
                ShapeDef.Mesh placed =
                        Affine.of(body.startPose().times(leaf.pose())).apply(surface);
                write(MeshOptions.toFile(placed, transfer), written, text);
                written += placed.vertexCount();
            }
        }
        if (looks != null) {
            text.write(each ? "" : "o art\n");
            for (ExportedArt one : art) {
                Body body = one.body();
                text.write(each ? "o " + name(body, names, transfer) + "\n" : "");
                written = looks.add(one, written);
                if (body.properties() != null) {
                    transfer.lost(body.id(), "its properties");
                }
            }
            looks.finish();
        }
        text.flush();
    }

    /** A name runs to the end of its line, and a backslash there would join on the next. */
    private static String name(Body body, UniqueNames names, Transfer transfer) {
        String name = names.take(body.id().replaceAll("[\\p{Cc}\\p{Cs}\\u2028\\u2029]|^\\s|[\\s\\\\]\\z", "_"));
        if (!name.equals(body.id())) {
            transfer.rough(body.id(), "it is named " + name);
        }
        return name;
    }

    static String words(double... numbers) {
        return Arrays.stream(numbers).mapToObj(Numbers::text).collect(Collectors.joining(" "));
    }

    private static void write(ShapeDef.Mesh mesh, long before, Writer text) throws IOException {
        double[] xyz = mesh.vertices();
        for (int i = 0; i < xyz.length; i += 3) {
            text.write("v " + words(xyz[i], xyz[i + 1], xyz[i + 2]) + "\n");
        }
        int[] corners = mesh.triangles();
        long first = before + 1;
        for (int i = 0; i < corners.length; i += 3) {
            text.write("f " + (first + corners[i]) + " " + (first + corners[i + 1]) + " " + (first + corners[i + 2])
                    + "\n");
        }
    }
}
