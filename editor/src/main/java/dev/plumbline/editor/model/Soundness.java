package dev.plumbline.editor.model;

import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Validator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The last guard on the document: no edit gets in that would save to a file which cannot be opened. */
final class Soundness {
    private Soundness() {}

    /** The first thing wrong with what an edit added or changed, as a sentence, or null. */
    static @Nullable String problemOf(Scene before, Scene edited) {
        return Stream.of(
                        touched(edited.bodies(), before.bodies()),
                        touched(edited.characters(), before.characters()),
                        touched(edited.markers(), before.markers()),
                        touched(edited.joints(), before.joints()),
                        touched(edited.queries(), before.queries()))
                .flatMap(Function.identity())
                .flatMap(item -> Validator.check(edited, item).stream()
                        .map(problem -> item.id() + ", " + problem.key() + ": " + problem.cause()))
                .findFirst()
                .orElse(null);
    }

    private static <T extends Item> Stream<Item> touched(Items<T> now, Items<T> before) {
        Items.Changes<T> changes = now.changesSince(before);
        return Stream.concat(changes.added().stream(), changes.changed().stream());
    }
}
