package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.core.Pose;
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
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Exports one self-contained glTF or GLB file, with Khronos physics. */
public class GltfExporter extends NamedFormat implements Exporter {
    private final Dialect dialect;

    public GltfExporter() {
        this(Dialect.KHR);
    }

    private GltfExporter(Dialect dialect) {
        super(dialect.format, dialect.title, Dialect.EXTENSIONS, List.of(ART));
        this.dialect = dialect;
    }

    /** Exports with OMI physics, in the form that Godot 4.3 to 4.6 read. */
    public static final class Omi extends GltfExporter {
        public Omi() {
            super(Dialect.OMI);
        }

        @Override
        public boolean chosenByExtension() {
            return false;
        }
    }

    @Override
    public void write(Scene scene, OutputStream out, Transfer transfer) throws IOException {
        LeafLimit.require(scene, transfer);
        List<Feature> missing = new ArrayList<>(List.of(
                Feature.GRAVITY,
                Feature.CONVEYORS,
                Feature.CCD,
                Feature.DAMPING,
                Feature.PARENTS,
                Feature.HEIGHT_FIELDS));
        if (dialect == Dialect.OMI) {
            missing.addAll(List.of(Feature.JOINTS, Feature.LOCK_ROTATION));
            transfer.rough(null, "materials, filters and gravity scales are written, but Godot 4.6 does not read them");
        }
        Omissions.report(scene, transfer, missing.toArray(Feature[]::new));
        Omissions.streamingAsMetadata(scene, transfer);

        DocumentWriter output = new DocumentWriter(scene.name(), dialect);
        describe(scene, output);
        for (ColliderGroup group : scene.groups()) {
            // Without this, an empty group would come back as a marker.
            ObjectNode ours =
                    Extras.ours(output.item(group, null, Pose.IDENTITY)).put("loaded", group.loaded());
            if (group.streamed()) {
                ours.put("streamed", true);
            }
        }
        List<ExportedArt> art = ExportedArt.all(scene, transfer);
        BodyWriter bodies = new BodyWriter(scene, output, transfer, art.isEmpty());
        for (Body body : scene.bodies()) {
            bodies.add(body);
            PathWriter.add(body, output, transfer);
        }
        for (Marker marker : scene.markers()) {
            output.item(marker, marker.group(), marker.pose());
        }
        for (SceneCharacter character : scene.characters()) {
            Characters.write(scene, character, output.item(character, null, character.pose()));
            transfer.rough(character.id(), "to other programs the character is only a place, like a marker");
        }
        if (output.root.has("animations")) {
            transfer.rough(
                    null,
                    dialect == Dialect.OMI
                            ? "each path and spin is an animation, which a game must start; an AnimationPlayer of Godot plays one at a time"
                            : "each path is an animation, which a game must start");
        }
        art.forEach(new ArtWriter(output)::add);
        if (dialect == Dialect.KHR) {
            scene.joints().forEach(new JointWriter(scene, output, transfer)::add);
        }
        output.writeTo(out, transfer.file());
    }

    private void describe(Scene scene, DocumentWriter output) {
        Streaming streaming = scene.streaming();
        if (streaming != null) {
            Extras.ours(output.scene)
                    .putObject(Extras.STREAMING)
                    .put("follow", streaming.follow())
                    .put("radius", streaming.radius());
        }
    }
}
