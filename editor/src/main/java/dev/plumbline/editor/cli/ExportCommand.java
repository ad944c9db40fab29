package dev.plumbline.editor.cli;

import dev.plumbline.editor.document.Output;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.Subset;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.Formats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Writes a scene in another format, and lists what that does not hold.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "The scene to read.")
    Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The file to write.")
    Path output;

    @Option(
            names = "--only",
            paramLabel = "ID",
            description = "Writes only this body, instance or group, and what rides on it. It may be repeated.")
    List<String> only = new ArrayList<>();

    @Mixin
    FormatOptions options;

    @Override
    public Integer call() throws IOException {
        Exporter exporter = Formats.exporter(output, options.format);
        boolean replaces = Output.of(exporter).approve(output, List.of(file));
        console().progress.begin("Reading");
        Scene scene = Input.scene(file, console());
        Subset chosen = only.isEmpty() ? new Subset(scene, List.of()) : chosen(scene);
        beginWriting(output, "Exporting");
        FormatOptions.report(chosen.export(output, options.format, options.values), console());
        console().wrote(output, replaces, exporter.title());
        return Main.FINE;
    }

    private Subset chosen(Scene scene) throws IOException {
        for (String id : only) {
            if (Subset.partsOf(scene, id).isEmpty()) {
                Arguments.requireId(file, scene, "--only", id);
            }
        }
        try {
            return Subset.of(scene, only);
        } catch (Refusal nothing) {
            throw new IOException(file + ": --only: " + nothing.getMessage(), nothing);
        }
    }
}
