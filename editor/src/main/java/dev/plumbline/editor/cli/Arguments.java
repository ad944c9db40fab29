package dev.plumbline.editor.cli;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.check.SceneRules;
import dev.plumbline.scene.check.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Checks of arguments that several commands share. */
final class Arguments {
    private Arguments() {}

    /** Refuses an id that neither the scene nor a body that it adds has. */
    static void requireId(Path file, Scene scene, String option, String id) throws IOException {
        List<String> ids = Stream.concat(
                        SceneRules.sections(scene).values().stream()
                                .flatMap(items -> items.stream().map(Item::id)),
                        scene.actions().stream().map(Action::effect).map(Action.Effect::target))
                .toList();
        if (!ids.contains(id)) {
            throw new IOException(
                    file + ": " + option + ": nothing has the id " + Words.quote(id) + new Words().suggest(id, ids));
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
