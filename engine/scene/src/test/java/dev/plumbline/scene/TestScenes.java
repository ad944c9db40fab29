package dev.plumbline.scene;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.util.List;

/** Scenes for tests. */
final class TestScenes {
    static final Path EVERY_KEY = Path.of("src/test/resources/frozen/version-1.scene.json");

    private TestScenes() {}

    static Scene everyKey() throws SceneException {
        return SceneFiles.read(EVERY_KEY).scene();
    }

    /** A scene's text around these keys, in which ' stands for ". They start on line 2. */
    static String json(String keys) {
        return ("{'format': 'plumbline-scene', 'version': 1,\n" + keys + "}").replace('\'', '"');
    }

    static List<Problem> problems(String json) {
        return catchThrowableOfType(SceneException.class, () -> SceneFiles.parse(json, "test.json"))
                .problems();
    }
}
