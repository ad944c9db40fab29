package dev.plumbline.editor.cli;

import dev.plumbline.editor.document.Output;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.art.ModelReader;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.io.FileKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Makes a scene of another program's file, and lists what was lost.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The file to read.")
    Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "SCENE",
            description = "The scene to write.")
    Path output;

    @Mixin
    FormatOptions options;

    @Option(names = "--collision", paramLabel = "marked|all", description = "Which meshes become colliders.")
    void collision(String value) {
        options.values.put("collision", value);
    }

    @Override
    public Integer call() throws IOException {
        boolean replaces = Output.of(FileKind.SCENE).approve(output, List.of(file));
        if (Formats.importer(file, options.format) instanceof ModelReader) {
            options.values.putIfAbsent(Transfer.ART, "yes");
        }
        Formats.Imported imported = Formats.importFile(file, options.format, options.values);
        SceneFiles.write(imported.scene(), output);
        FormatOptions.report(imported.losses(), console());
        console().wrote(output, replaces, Contents.of(imported.scene()));
        return Main.FINE;
    }
}
