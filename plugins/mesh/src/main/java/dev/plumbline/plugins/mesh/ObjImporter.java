package dev.plumbline.plugins.mesh;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.Reader;
import java.util.List;

/** Imports Wavefront OBJ. Materials are about looks alone, so their file is never opened. */
public final class ObjImporter implements Importer {
    /** For the service loader. */
    public ObjImporter() {}

    @Override
    public String name() {
        return "obj";
    }

    @Override
    public String title() {
        return "Wavefront OBJ";
    }

    @Override
    public List<String> extensions() {
        return List.of("obj");
    }

    @Override
    public List<FormatOption> options() {
        return MeshOptions.IMPORT;
    }

    @Override
    public Scene read(Transfer transfer) throws IOException {
        try (Reader text = transfer.openText()) {
            return MeshOptions.scene(new ObjReader(text, transfer).read(), transfer);
        }
    }
}
