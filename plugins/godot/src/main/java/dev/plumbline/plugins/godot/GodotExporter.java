package dev.plumbline.plugins.godot;

import dev.plumbline.core.Pose;
import dev.plumbline.plugins.support.ExportedArt;
import dev.plumbline.plugins.support.LeafLimit;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.plugins.support.Omissions;
import dev.plumbline.plugins.support.Omissions.Feature;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Exports a Godot 4 text scene. */
public final class GodotExporter extends NamedFormat implements Exporter {
    public GodotExporter() {
        super("godot", "Godot 4 scene", List.of("tscn"), List.of(ART));
    }

    @Override
    public void write(Scene scene, OutputStream out, Transfer transfer) throws IOException {
        LeafLimit.require(scene, transfer);
        Omissions.report(
                scene,
                transfer,
                Feature.GRAVITY,
                Feature.COMBINE_RULES,
                Feature.PARENTS,
                Feature.KILL_ZONES,
                Feature.STREAMING);
        Tscn file = new Tscn(scene, transfer);
        GodotBodies bodies = new GodotBodies(scene, file, transfer);
        scene.groups().forEach(group -> file.item(group, "Node3D", null, Pose.IDENTITY));
        scene.bodies().forEach(bodies::add);
        scene.characters().forEach(bodies::add);
        for (Marker marker : scene.markers()) {
            file.item(marker, "Marker3D", marker.group(), marker.pose());
        }
        scene.joints().forEach(joint -> GodotJoints.add(scene, joint, file, transfer));
        GodotArt art = new GodotArt(file, transfer);
        ExportedArt.all(scene, transfer).forEach(art::add);
        file.writeTo(out);
        art.finish();
    }
}
