package dev.plumbline.plugins.bullet.binding;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.pack.LevelPack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Reads the files that a game loads its levels from. */
public final class LevelFiles {
    private LevelFiles() {}

    /** Reads a level pack if the name ends in {@code .plpack}, and otherwise a scene file. */
    public static Scene read(Path file) throws IOException {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".plpack")) {
            return SceneFiles.read(file).scene();
        }
        try (LevelPack pack = LevelPack.open(file)) {
            return pack.scene();
        }
    }
}
