package dev.plumbline.scene;

import dev.plumbline.scene.io.AtomicFile;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.json.SceneReader;
import dev.plumbline.scene.json.SceneWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Reads and writes scene files. */
public final class SceneFiles {
    private SceneFiles() {}

    /** A scene that was read, and what saving it would lose. */
    public interface Loaded {
        Scene scene();

        /** Whether the file had comments, which saving drops. */
        boolean hadComments();
    }

    /** Reads and validates a file. The exception lists all of its problems. */
    public static Loaded read(Path file) throws SceneException {
        return SceneReader.read(file);
    }

    /** Reads and validates text. The name stands for the file in messages. */
    public static Scene parse(String json, String name) throws SceneException {
        return SceneReader.parse(json, name);
    }

    /**
     * Saves a scene, so that the file is at all times either the old one or the whole new one.
     *
     * @throws SceneException if the scene is invalid, since the file would not open again
     */
    public static void write(Scene scene, Path file) throws IOException {
        Validator.require(scene, file.toString());
        AtomicFile.write(
                file,
                out -> {
                    Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
                    SceneWriter.write(scene, text, FilePaths.folderOf(file));
                    text.flush();
                },
                SceneReader.MAX_BYTES);
    }

    /** The text that {@link #write} saves. The scene is not validated. */
    public static String toJson(Scene scene) {
        return SceneWriter.toJson(scene);
    }

    public static String shapeToJson(ShapeDef shape) {
        return SceneWriter.toJson(shape);
    }

    /** Reads one shape, or a name in quotes. Its sizes and names are left for {@link Validator} to check. */
    public static ShapeDef parseShape(String json) throws SceneException {
        return SceneReader.parseShape(json);
    }
}
