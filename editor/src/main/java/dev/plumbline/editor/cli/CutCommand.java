package dev.plumbline.editor.cli;

import dev.plumbline.debug.Recording;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "cut", description = "Takes a tick out of a run as a scene, or a range of ticks as a recording.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class CutCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "SCENE", description = "The scene or recording.")
    Path file;

    @Option(
            names = "--tick",
            required = true,
            paramLabel = "T",
            converter = WholeNumber.FromZero.class,
            description = "The tick to take, or the first of the range.")
    int tick;

    @Option(
            names = "--until",
            paramLabel = "U",
            converter = WholeNumber.FromZero.class,
            description = "The last tick of the range. With it the output is a recording.")
    @Nullable
    Integer until;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The file to write.")
    Path output;

    CutCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Arguments.requireOutput(output, file);
        if (until == null && output.toString().endsWith(Recording.EXTENSION)) {
            throw new IOException(output + ": a recording needs --until; without it, the output is a scene");
        } else if (until != null && until < tick) {
            throw new IOException("--until must be at least --tick, which is " + tick + ", but is " + until);
        } else if (until == null) {
            Arguments.requireKind(output, "a scene", Arguments.SCENE);
        } else {
            Arguments.requireKind(output, "a recording", Recording.EXTENSION);
        }
        try (Input input = Input.open(file, console)) {
            input.require(tick);
            if (until == null) {
                Scene scene = input.run().extractScene(tick, omission -> console.error("note: " + omission));
                SceneFiles.write(scene, output);
                console.wrote(output, Contents.of(scene));
            } else {
                input.require(until);
                Recording.write(input.run(), tick, until, output);
                console.wrote(output, "ticks " + tick + " to " + until);
            }
        }
        return Main.FINE;
    }
}
