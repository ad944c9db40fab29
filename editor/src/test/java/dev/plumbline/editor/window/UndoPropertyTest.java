package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.command.Command;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ui.Renaming;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.action.ActionKind;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.edit.ActionEdits;
import dev.plumbline.scene.edit.Copies;
import dev.plumbline.scene.edit.Deletion;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.LayerEdits;
import dev.plumbline.scene.edit.Moves;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.edit.Sizes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random runs of the window's own commands and of the panels' edits, on the samples. */
class UndoPropertyTest extends WindowTest {
    private static final int EDITS = 70;

    /** These use the system's clipboard, ask a question, or simulate for seconds. */
    private static final Set<String> LEFT_OUT = Set.of("Cut", "Copy", "Paste", "Delete", "Settle", "Select all");

    @ParameterizedTest
    @CsvSource({"joints, 1", "playground, 2", "windows, 3", "laser-room, 4"})
    void anyRunOfEditsStaysValidAndUndoesToTheFirstDocument(String sample, long seed) throws IOException {
        start(false);
        fx(() -> window.documents().openSample(sample));
        rest();
        // Panels that follow each edit take most of the time, and one run shows that they can.
        fx(() -> stage.getScene().getRoot().setVisible(seed == 1));
        Scene first = ask(editor::scene);
        Random random = new Random(seed + Long.getLong("plumbline.seed", 0));
        AtomicInteger left = new AtomicInteger(EDITS);
        while (left.get() > 0) {
            // As many as can be in one go, since the window draws itself between two.
            fx(() -> {
                while (editor.jobs().running().isEmpty() && left.getAndDecrement() > 0) {
                    editor.notices().attempt(() -> editAtRandom(random));
                    assertThat(Validator.check(editor.scene()))
                            .as("after %s", editor.session().undoable().toList())
                            .isEmpty();
                }
            });
        }
        eventually(() -> assertThat(editor.jobs().running()).isEmpty());
        fx(() -> repeat(editor.session()::redoable, editor.session()::redo));
        Scene last = ask(editor::scene);
        assertThat(ask(() -> editor.session().undoable().count())).isGreaterThan(EDITS / 3);

        Path file = folder.resolve("edited.scene.json");
        SceneFiles.write(last, file);
        assertThat(SceneFiles.toJson(SceneFiles.read(file).scene())).isEqualTo(Files.readString(file));

        fx(() -> repeat(editor.session()::undoable, editor.session()::undo));
        assertThat(ask(editor::scene)).isEqualTo(first);
        assertThat(ask(() -> editor.session().changed().get())).isFalse();
        fx(() -> repeat(editor.session()::redoable, editor.session()::redo));
        assertThat(ask(editor::scene)).isEqualTo(last);
    }

    private static void repeat(Supplier<Stream<String>> steps, Runnable step) {
        while (steps.get().findAny().isPresent()) {
            step.run();
        }
    }

    private void editAtRandom(Random random) {
        Scene scene = editor.scene();
        List<String> all = Stream.concat(scene.groups().stream(), SceneItems.all(scene))
                .map(Item::id)
                .toList();
        editor.selection()
                .set(Selection.of(Stream.generate(() -> any(all, random))
                        .limit(1 + random.nextInt(3))
                        .toList()));
        List<String> ids = List.copyOf(editor.selected());
        String layer = any(scene.layerNames(), random);
        String name = any(List.of("a b", "and", "=1+1", "é\"", "x", ids.get(0) + "2"), random);
        Pose motion = new Pose(new Vec3(random.nextGaussian(), 1, 0), Quat.fromAngles(0, random.nextInt(360), 30));
        switch (random.nextInt(20)) {
            case 0 -> editor.edit("Delete", Deletion.of(scene, ids).scene());
            case 1 -> Renaming.thing(editor, ids.get(0), name);
            case 2 -> Renaming.layer(editor, layer, name);
            case 3 -> editor.edit("Layer", LayerEdits.assign(LayerEdits.add(scene, name), ids, name));
            case 4 ->
                editor.edit("Delete a layer", LayerEdits.delete(scene, layer).scene());
            case 5 -> editor.edit("Move", Moves.moved(scene, ids, motion));
            case 6 -> editor.edit("Scale", Sizes.scaled(scene, ids, motion, new Vec3(2, 0.5, 1)));
            case 7 -> editor.edit("Paste", Copies.pasted(scene, Copies.extracted(scene, ids)));
            case 8 -> {
                ActionKind<?> kind = any(ActionKinds.ALL, random);
                editor.edit("Action", EditGate.apply(scene, old -> ActionEdits.add(old, kind, 5, ids)));
            }
            default -> {
                String menu = any(List.of("Edit", "Add", "Arrange"), random);
                Command command = any(
                        window.commands().all().stream()
                                .filter(each -> each.menu().startsWith(menu)
                                        && each.enabled().getAsBoolean()
                                        && !each.title().endsWith("…")
                                        && !LEFT_OUT.contains(each.title()))
                                .toList(),
                        random);
                window.commands().run(command);
            }
        }
    }

    private static <T> T any(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
