package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.ModelFile;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.art.ModelFolder;
import dev.plumbline.scene.art.ModelReader;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.util.List;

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
        return MeshOptions.scene(ObjReader.read(transfer, limits), transfer, limits);
    }
}
