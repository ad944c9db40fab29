package dev.plumbline.editor.cli;

import dev.plumbline.debug.Recording;
import dev.plumbline.editor.document.Output;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.io.FileKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "cut", description = "Takes a tick out of a run as a scene, or a range of ticks as a recording.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class CutCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "The scene, recording or trace.")
    Path file;

    @Option(
            names = "--tick",
            required = true,
            paramLabel = "T",
            description = "The tick to take, or the first of the range.")
    int tick;

    @Option(
            names = "--until",
            paramLabel = "U",
            description = "The last tick of the range. With it the output is a recording.")
    @Nullable
    Integer until;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The file to write.")
    Path output;

    @Override
    public Integer call() throws IOException {
        if (until == null && output.toString().endsWith(Recording.EXTENSION)) {
            throw new IOException(output + ": a recording needs --until; without it, the output is a scene");
        } else if (until != null && until < tick) {
            throw new IOException("--until must be at least --tick, which is " + tick + ", but is " + until);
        }
        boolean replaces =
                Output.of(until == null ? FileKind.SCENE : FileKind.RECORDING).approve(output, List.of(file));
        try (Input input = Input.open(file, console())) {
            input.require(tick);
            if (until == null) {
                List<String> omissions = new ArrayList<>();
                Scene scene = input.run().extractScene(tick, omissions::add);
                SceneFiles.write(scene, output);
                omissions.forEach(omission -> console().error("note: " + omission));
                console().wrote(output, replaces, Contents.of(scene));
            } else {
                input.require(until);
                Recording.write(input.run(), tick, until, output);
                console().wrote(output, replaces, "ticks " + tick + " to " + until);
            }
        }
        return Main.FINE;
    }
}
