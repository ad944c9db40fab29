package dev.plumbline.scene.format.pack;

import dev.plumbline.scene.format.FileFormat;
import java.util.List;

/** What the level pack's importer and exporter have in common. */
interface PackFormat extends FileFormat {
    @Override
    default String name() {
        return "plpack";
    }

    @Override
    default String title() {
        return "Plumbline level pack";
    }

    @Override
    default List<String> extensions() {
        return List.of("plpack");
    }
}
