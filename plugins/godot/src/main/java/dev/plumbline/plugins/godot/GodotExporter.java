package dev.plumbline.plugins.godot;

import dev.plumbline.plugins.support.ExportedArt;
import dev.plumbline.plugins.support.LeafLimit;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.plugins.support.Omissions;
import dev.plumbline.plugins.support.Omissions.Feature;
import dev.plumbline.plugins.support.SideFiles;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.format.PlacedInstance;
import dev.plumbline.scene.format.Transfer;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Exports a Godot 4 text scene, with a scene beside it for each prefab. */
public final class GodotExporter extends NamedFormat implements Exporter {
    private static final FormatOption MESHES =
            FormatOption.choice("meshes", "With meshes for colliders that have no art", "yes", "no");
    private static final FormatOption BAKE = FormatOption.choice("bake", "With the navigation mesh", "yes", "no");

    public GodotExporter() {
        super("godot", "Godot 4 scene", List.of("tscn"), List.of(ART, MESHES, PREFABS, BAKE));
    }

    @Override
    public void write(Scene scene, OutputStream out, Transfer transfer) throws IOException {
        LeafLimit.require(scene, transfer);
        Omissions.report(scene, transfer, Feature.GRAVITY, Feature.COMBINE_RULES);
        SideFiles side = new SideFiles(transfer);
        List<PlacedInstance> instances = side.hasFolder() ? transfer.instances() : List.of();
        if (instances.size() < transfer.instances().size()) {
            transfer.rough(
                    null, "prefabs, which need files of their own, so their instances are written as their parts");
        }
        NodeTree tree = new NodeTree(scene, instances, transfer);
        GodotBodies bodies = new GodotBodies(scene, tree, transfer);
        bodies.addAll();
        for (Marker marker : scene.markers()) {
            if (!tree.has(marker.id())) {
                tree.add(marker, "Marker3D", marker.group(), marker.pose());
            }
        }
        GodotJoints joints = new GodotJoints(scene, tree, transfer);
        scene.joints().forEach(joints::add);
        GodotArt art = new GodotArt(tree, side, transfer);
        ExportedArt.all(scene, transfer).forEach(art::add);
        if (transfer.option(MESHES.name()).equals("yes")) {
            bodies.addMeshes(art::shows);
        }
        if (transfer.option(BAKE.name()).equals("yes")) {
            GodotNavigation.add(scene, tree, transfer);
        }
        List<Node> placed =
                instances.stream().map(each -> tree.node(each.instance().id())).toList();
        PrefabFiles prefabs = new PrefabFiles(placed, tree.resources, side);
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        new Tscn(tree.root, tree.root.name, tree.root.properties, tree.resources, prefabs).writeTo(text);
        text.flush();
        side.write();
    }
}
