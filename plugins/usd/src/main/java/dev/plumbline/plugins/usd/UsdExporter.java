package dev.plumbline.plugins.usd;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ExportedArt;
import dev.plumbline.plugins.support.LeafLimit;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.plugins.support.Omissions;
import dev.plumbline.plugins.support.Omissions.Feature;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.Transfer;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Exports a USD text file with UsdPhysics. */
public final class UsdExporter extends NamedFormat implements Exporter {
    public UsdExporter() {
        super("usd", "USD with UsdPhysics", List.of("usda", "usd"), List.of(ART));
    }

    @Override
    public void write(Scene scene, OutputStream out, Transfer transfer) throws IOException {
        LeafLimit.require(scene, transfer);
        Omissions.report(
                scene,
                transfer,
                Feature.SENSORS,
                Feature.PATHS,
                Feature.CONVEYORS,
                Feature.COMBINE_RULES,
                Feature.CCD,
                Feature.DAMPING,
                Feature.GRAVITY_SCALE,
                Feature.LOCK_ROTATION,
                Feature.PARENTS,
                Feature.HEIGHT_FIELDS);
        Omissions.streamingAsMetadata(scene, transfer);
        Prim root = new Prim("Xform", "World", "");
        Streaming streaming = scene.streaming();
        if (streaming != null) {
            root.set("custom string plumbline:streaming:follow", Prim.quote(streaming.follow()))
                    .set("custom double plumbline:streaming:radius", streaming.radius());
        }
        Prim physics = root.child("Scope", "Physics");
        Vec3 gravity = scene.settings().gravity();
        physics.child("PhysicsScene", "Scene")
                .set(
                        "vector3f physics:gravityDirection",
                        gravity.length() > 0 ? gravity.normalized() : Vec3.Y.times(-1))
                .set("float physics:gravityMagnitude", gravity.length());

        Map<String, Prim> prims = new HashMap<>();
        for (ColliderGroup group : scene.groups()) {
            prims.put(
                    group.id(),
                    root.child("Xform", group, transfer)
                            .set("custom bool plumbline:loaded", String.valueOf(group.loaded()))
                            .set("custom bool plumbline:streamed", String.valueOf(group.streamed())));
        }
        List<ExportedArt> art = ExportedArt.all(scene, transfer);
        Set<String> dressed =
                art.stream().flatMap(each -> Stream.ofNullable(each.holder())).collect(Collectors.toSet());
        UsdBodies bodies = new UsdBodies(scene, physics, transfer);
        UsdFilters filters = new UsdFilters(scene, physics, transfer);
        for (Body body : scene.bodies()) {
            Prim prim = prims.getOrDefault(body.group(), root).child("Xform", body, transfer);
            prims.put(body.id(), prim);
            filters.add(body, prim, bodies.fill(prim, body, dressed.contains(body.id())));
        }
        filters.write();
        for (Marker marker : scene.markers()) {
            prims.getOrDefault(marker.group(), root)
                    .child("Xform", marker, transfer)
                    .place(marker.pose());
        }
        for (SceneCharacter character : scene.characters()) {
            prims.put(character.id(), root.child("Xform", character, transfer).place(character.pose()));
            transfer.rough(character.id(), "the character is only a place, like a marker");
        }
        scene.joints().forEach(joint -> UsdJoints.add(scene, joint, root, prims, transfer));
        UsdArt models = new UsdArt(root, transfer);
        art.forEach(each -> models.add(prims.getOrDefault(each.holder(), root), each));
        models.finish();

        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        text.write("#usda 1.0\n(\n    defaultPrim = \"World\"\n    doc = " + Prim.quote(scene.name())
                + "\n    kilogramsPerUnit = 1\n    metersPerUnit = 1\n    upAxis = \"Y\"\n)\n");
        root.writeTo(text, "");
        text.flush();
    }
}
