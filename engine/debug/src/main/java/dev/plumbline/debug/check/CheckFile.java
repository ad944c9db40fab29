package dev.plumbline.debug.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.scene.Check;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.check.Report;
import dev.plumbline.scene.check.SceneRules;
import dev.plumbline.scene.io.AtomicFile;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.json.SceneReader;
import dev.plumbline.scene.json.SceneWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A scene file whose checks are about another run, so their ids are not its own. A recording cannot be changed, so its
 * checks are kept in such a file beside it, where they also serve the next recording of that name.
 */
public final class CheckFile {
    private CheckFile() {}

    /** {@code bug.checks.json} for {@code bug.plrec}. */
    public static Path beside(Path recording) {
        String name = String.valueOf(recording.getFileName());
        return recording.resolveSibling(name.replaceFirst("(?i)(?<=.)\\.[^.]*(\\.gz)?$", "") + ".checks.json");
    }

    public static List<Check> read(Path file) throws SceneException {
        return SceneReader.readChecks(file).scene().checks();
    }

    /** None if it has no such file. */
    public static List<Check> readBeside(Path recording) throws SceneException {
        return Files.exists(beside(recording)) ? read(beside(recording)) : List.of();
    }

    /** Replaces a file's checks, and keeps the rest. It refuses a file that it cannot read, or whose comments would go. */
    public static void write(List<Check> checks, Path file) throws IOException {
        SceneFiles.Loaded old = Files.exists(file) ? SceneReader.readChecks(file) : null;
        if (old != null && old.hadComments()) {
            throw new SceneException(file.toString(), 0, "it has comments, which saving would drop");
        }
        Scene scene = (old == null ? Scene.empty() : old.scene()).withChecks(checks);
        Report report = new Report();
        new SceneRules(scene, report).checkFormOfChecks();
        if (!report.isEmpty()) {
            throw new SceneException(file.toString(), report.problems(scene));
        }
        AtomicFile.write(file, out -> {
            Writer text = new OutputStreamWriter(out, UTF_8);
            SceneWriter.write(scene, text, FilePaths.folderOf(file));
            text.flush();
        });
    }
}
