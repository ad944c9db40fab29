package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.ImportedArt;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.plugins.support.ModelFile;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.art.ModelFolder;
import dev.plumbline.scene.art.ModelReader;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Imports Wavefront OBJ. Its materials are read only for its art. */
public final class ObjImporter extends NamedFormat implements Importer, ModelReader {
    public ObjImporter() {
        super("obj", "Wavefront OBJ", List.of("obj"), MeshOptions.IMPORT);
    }

    @Override
    public Model readModel(Transfer transfer, ModelFolder folder) throws IOException {
        ModelFile.head(transfer, 0);
        return ObjReader.model(transfer, folder);
    }

    @Override
    public Scene read(Transfer transfer) throws IOException {
        ModelFile.head(transfer, 0);
        LimitCounter limits = new LimitCounter();
        ObjReader.Contents contents = ObjReader.read(transfer, limits);
        Map<Body, MeshBodies.Part> made = MeshOptions.bodies(contents.objects(), transfer, limits);
        Scene scene = MeshOptions.scene(made.keySet(), transfer);
        if (!transfer.withArt()) {
            return scene;
        }
        Map<String, Body> byObject = new HashMap<>();
        made.forEach((body, part) -> byObject.put(part.name(), body));
        List<ImportedArt.Source> sources = new ArrayList<>();
        for (String name : contents.objects().keySet()) {
            Body body = byObject.get(name);
            sources.add(new ImportedArt.Source(
                    name, body == null ? null : body.id(), body != null && ImportedArt.keepsMesh(body), null));
        }
        // A large terrain is not read a second time to learn that it has nothing to show.
        if (!contents.coloured() && !transfer.asReference() && sources.stream().allMatch(ImportedArt.Source::same)) {
            return scene;
        } else if (MeshOptions.flips(transfer)) {
            transfer.lost(null, "the file's looks, since art cannot be turned inside out");
            return scene;
        }
        return new ImportedArt(transfer, MeshOptions.turn(transfer)).addTo(scene, sources);
    }
}
