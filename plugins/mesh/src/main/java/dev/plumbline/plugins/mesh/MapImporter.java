package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.plugins.support.ModelFile;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.util.List;

/** Imports the maps of the Quake family, as TrenchBroom and the Radiant editors save them. */
public final class MapImporter extends NamedFormat implements Importer {
    static final FormatOption SCALE =
            FormatOption.number(MeshBodies.SCALE.name(), MeshBodies.SCALE.description(), 1.0 / 32);

    public MapImporter() {
        super("map", "TrenchBroom map", List.of("map"), List.of(SCALE));
    }

    @Override
    public Scene read(Transfer transfer) throws IOException {
        ModelFile.head(transfer, 0);
        return new MapScene(transfer, MapParser.read(transfer)).make();
    }
}
