package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.ModelFile;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.util.List;

/** Imports Wavefront OBJ. Materials are about looks alone, so their file is never opened. */
public final class ObjImporter extends NamedFormat implements Importer {
    public ObjImporter() {
        super("obj", "Wavefront OBJ", List.of("obj"), MeshOptions.IMPORT);
    }

    @Override
    public Scene read(Transfer transfer) throws IOException {
        ModelFile.head(transfer, 0);
        LimitCounter limits = new LimitCounter();
        return MeshOptions.scene(ObjReader.read(transfer, limits), transfer, limits);
    }
}
