package dev.plumbline.editor.cli;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Checks of arguments that several commands share. */
final class Arguments {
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
            throw unknownId(file, option, "nothing", id, ids);
        }
    }

    /** The error for an id that is not among the known ones. {@code none} is such as "no body". */
    static IOException unknownId(Path file, String option, String none, String id, List<String> known) {
        return new IOException(file + ": " + option + ": " + none + " has the id " + Words.quote(id)
                + new Suggestions().suggest(id, known));
    }
}
