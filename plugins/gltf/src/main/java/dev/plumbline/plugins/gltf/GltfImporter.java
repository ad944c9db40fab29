package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.art.ModelFolder;
import dev.plumbline.scene.art.ModelReader;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.util.List;

/** Imports glTF and GLB. The file itself says whether it has Khronos physics, OMI physics or none. */
public class GltfImporter extends NamedFormat implements Importer, ModelReader {
    public GltfImporter() {
        this(Dialect.KHR.format, "glTF");
    }

    private GltfImporter(String name, String title) {
        super(name, title, Dialect.EXTENSIONS, List.of(MeshBodies.SCALE, MeshBodies.BODIES, MeshBodies.COLLISION));
    }

    /** The same importer under the name that the OMI exporter has. */
    public static final class Omi extends GltfImporter {
        public Omi() {
            super(Dialect.OMI.format, Dialect.OMI.title);
        }

        @Override
        public boolean chosenByExtension() {
            return false;
        }
    }

    @Override
    public Model readModel(Transfer transfer, ModelFolder folder) throws IOException {
        return new ArtReader(Document.read(transfer, folder)).read();
    }

    @Override
    public Scene read(Transfer transfer) throws IOException {
        Document document = Document.read(transfer, new ModelFolder(transfer.file()));
        if (document.dialect != null && MeshBodies.merges(transfer)) {
            throw transfer.error(0, "the file has bodies of its own, so the option bodies=one does not apply");
        }
        return new SceneReader(document).read();
    }
}
