package dev.plumbline.editor.cli;

import dev.plumbline.editor.document.Output;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.art.ModelReader;
import dev.plumbline.scene.edit.ModelPaths;
import dev.plumbline.scene.edit.PrefabImports;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.io.FileKind;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.kit.Kit;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Makes a scene of another program's file, and lists what was lost.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ImportCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description = "The file to read, or a folder of models to make a kit of prefabs of.")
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
        DoubleConsumer progress = console().progress.begin("Importing");
        if (Files.isDirectory(file)) {
            return importKit(replaces, progress);
        }
        if (Formats.importer(file, options.format) instanceof ModelReader) {
            options.values.putIfAbsent(Transfer.ART, "yes");
        }
        Formats.Imported imported = Formats.importFile(file, options.format, options.values);
        beginWriting(output, "Writing");
        SceneFiles.write(imported.scene(), output);
        FormatOptions.report(imported.losses(), console());
        console().wrote(output, replaces, Contents.of(imported.scene()));
        return Main.FINE;
    }

    private int importKit(boolean replaces, DoubleConsumer progress) throws IOException {
        if (options.format != null && !options.format.equalsIgnoreCase(Kit.FORMAT)) {
            throw new IOException(file + ": it is a folder, which is imported as a kit and takes no --format");
        }
        PrefabImports.Result kit = Kit.importInto(Scene.empty(), file, options.values, progress);
        Validator.require(kit.scene(), file.toString());
        beginWriting(output, "Writing");
        SceneFiles.write(
                ModelPaths.ofImports(kit.scene(), path -> FilePaths.spelled(path, FilePaths.folderOf(output))), output);
        FormatOptions.report(kit.notes(), console());
        console().wrote(output, replaces, Words.count(kit.scene().prefabs().size(), "prefab"));
        return Main.FINE;
    }
}
