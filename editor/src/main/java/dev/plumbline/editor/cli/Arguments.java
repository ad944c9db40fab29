package dev.plumbline.editor.cli;

import dev.plumbline.debug.Recording;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.format.FileFormat;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Checks of arguments that several commands share. */
final class Arguments {
    static final String SCENE = ".scene.json";

    private Arguments() {}

    /** Refuses an id that neither the scene nor a body that it adds has. */
    static void requireId(Path file, Scene scene, String option, String id) throws IOException {
        List<String> ids = Stream.concat(
                        ItemKind.ALL.stream()
                                .map(kind -> kind.items(scene))
                                .flatMap(items -> items.stream().map(Item::id)),
                        scene.actions().stream().map(Action::effect).map(Action.Effect::target))
                .toList();
        if (!ids.contains(id)) {
            throw new IOException(file + ": " + option + ": nothing has the id " + Words.quote(id)
                    + new Suggestions().suggest(id, ids));
        }
    }

    /** Refuses a name that promises another kind of file, since that file would be replaced by what nothing opens. */
    static void requireKind(Path output, String kind, String extension) throws IOException {
        String name = output.toString().toLowerCase(Locale.ROOT);
        Stream<String> ofFormats = Stream.<FileFormat>concat(Formats.importers().stream(), Formats.exporters().stream())
                .flatMap(format -> format.extensions().stream())
                .map(known -> "." + known);
        if (!name.endsWith(extension)
                && Stream.concat(Stream.of(SCENE, Recording.EXTENSION, ".png", ".jpg", ".jpeg"), ofFormats)
                        .anyMatch(name::endsWith)) {
            throw new IOException(
                    output + ": the output is " + kind + ", but the name is another format's; end it in " + extension);
        }
    }

    /** Refuses, before any long work, an output that has no folder or that would replace the input. */
    static void requireOutput(Path output, Path input) throws IOException {
        Path folder = output.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(output)) {
            throw new IOException(output + ": cannot be written: it is a folder");
        } else if (!Files.isDirectory(folder)) {
            throw new IOException(output + ": cannot be written: its folder does not exist");
        } else if (Files.exists(output) && Files.exists(input) && Files.isSameFile(input, output)) {
            throw new IOException(output + ": cannot be written: it is also the input");
        }
    }
}
