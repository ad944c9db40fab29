package dev.plumbline.editor.cli;

import dev.plumbline.debug.Recording;
import dev.plumbline.editor.art.ArtSet;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "validate", description = "Reads scenes, and lists everything that is wrong with them.")
final class ValidateCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "SCENE", description = "The files to read.")
    List<Path> files = List.of();

    @Override
    public Integer call() throws IOException {
        int status = Main.FINE;
        for (Path file : files) {
            String report;
            try {
                report = Recording.isRecording(file) ? recording(file) : scene(file);
            } catch (IOException e) {
                console().error(String.valueOf(e.getMessage()));
                status = Main.BAD_INPUT;
                continue;
            }
            console().line(file + ": " + report);
        }
        return status;
    }

    /** Art that cannot be read is only a warning, since the scene runs without it. */
    private String scene(Path file) throws IOException {
        Scene scene = SceneFiles.read(file).scene();
        ArtSet.of(scene)
                .problems(scene)
                .forEach(problem -> console().error("warning: " + file + ": " + problem.text(file)));
        return "valid, with " + Contents.of(scene);
    }

    private String recording(Path file) throws IOException {
        try (Recording recording = Recording.open(file)) {
            if (recording.isDamaged()) {
                throw new IOException(recording.warning());
            } else if (!recording.isComplete()) {
                console().error("warning: " + recording.warning());
            }
            for (int tick = recording.firstTick(); tick <= recording.lastTick(); tick++) {
                recording.frameAt(tick);
            }
            return "a valid recording of ticks " + recording.firstTick() + " to " + recording.lastTick() + ", with "
                    + Contents.of(recording.scene());
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }
}
