package dev.plumbline.examples.bullet;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The level that both games load. */
final class Cellar {
    private Cellar() {}

    static Scene scene() throws IOException {
        try (InputStream in = Objects.requireNonNull(Cellar.class.getResourceAsStream("cellar.scene.json"))) {
            return SceneFiles.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8), "cellar.scene.json");
        }
    }
}
