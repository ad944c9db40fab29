package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.inspectors.DebugState;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DocumentsTest extends WindowTest {
    private Path file;

    private void openAndNudge(String text) throws IOException {
        file = Files.writeString(folder.resolve("yard.scene.json"), text);
        chosen = file;
        start(true);
        shortcut(KeyCode.O);
        expectAt("crate", 0, 0.5, 0);
        select("crate");
        push(KeyCode.PAGE_UP);
        eventually(() -> assertThat(stage.getTitle()).startsWith("* yard.scene.json"));
    }

    private double storedHeight(Path stored) throws IOException {
        return SceneFiles.read(stored)
                .scene()
                .bodies()
                .require("crate")
                .position()
                .y();
    }

    @Test
    void closingAsksFirstThenSavesAndRemembers() throws IOException {
        openAndNudge(sceneText(YARD, ""));
        menu("View", "Light theme");
        List<DebugState.Breakpoint> breakpoints = List.of(
                new DebugState.Breakpoint(Condition.parse("asleep(crate)"), false),
                new DebugState.Breakpoint(Condition.parse("enter(\"a\\\\ #é\", *) or tick = 5"), true));
        fx(() -> {
            editor.playback().debug().toggleBookmark(40);
            editor.playback().debug().breakpoints().set(breakpoints);
        });
        menu("View", "Outliner on the left");
        rest();
        Node divider = ask(() -> all(".split-pane-divider").stream()
                .min(Comparator.comparingDouble(node ->
                        node.localToScene(0, 100).getX()
                                + 1e4 * Math.signum(node.localToScene(0, 0).getY() - 100)))
                .orElseThrow());
        pull(ask(() -> divider.localToScreen(1, 200)), new Point2D(300, 300));
        shortcut(KeyCode.Q);
        expectDialog("Save the changes to yard.scene.json?");
        answer("Cancel");
        assertThat(storedHeight(file)).isEqualTo(0.5);
        menu("File", "Quit", "Save");
        eventually(() -> assertThat(stage.isShowing()).isFalse());
        assertThat(storedHeight(file)).isEqualTo(0.75);

        start(true);
        menu("File", "Open recent", file.toString());
        expectAt("crate", 0, 0.75, 0);
        eventually(() -> {
            assertThat(window.commands().titled("Light theme").checked().getAsBoolean())
                    .isTrue();
            assertThat(all("#tool-strip").get(0).localToScene(0, 0).getX()).isCloseTo(302, within(5.0));
            assertThat(editor.playback().debug().bookmarks().getValue()).containsExactly(40);
            assertThat(editor.playback().debug().breakpoints().get()).hasToString(breakpoints.toString());
        });
    }

    @Test
    void aFileChangedOnDiskIsNotOverwrittenUnasked() throws IOException {
        openAndNudge(sceneText(YARD, ""));
        FileTime time = Files.getLastModifiedTime(file);
        Files.writeString(file, sceneText(YARD.replace("[0, 0.5, 0]", "[0, 7.5, 0]"), ""));
        Files.setLastModifiedTime(file, time);
        shortcut(KeyCode.S);
        expectDialog("yard.scene.json has changed on disk");
        answer("Cancel");
        assertThat(storedHeight(file)).isEqualTo(7.5);
        menu("File", "Save");
        answer("Replace it");
        assertThat(storedHeight(file)).isEqualTo(0.75);

        Files.writeString(file, sceneText(YARD.replace("[0, 0.5, 0]", "[0, 3, 0]"), ""));
        fx(window.documents()::lookAtDisk);
        answer("Load it again");
        expectAt("crate", 0, 3, 0);
    }

    @Test
    void savingAsReplacesOnlyASceneOrTheDocumentsOwnFile() throws IOException {
        openAndNudge(sceneText(YARD, ""));
        chosen = Files.writeString(folder.resolve("package.json"), "{\"name\": \"game\"}");
        menu("File", "Save as…");
        expectDialog("it holds other JSON");
        assertThat(chosen).hasContent("{\"name\": \"game\"}");

        chosen = Files.writeString(file, "a merge went wrong");
        answer("Save as…");
        eventually(() -> assertThat(file).content().contains("crate"));
    }

    @Test
    void theEndingThatTheFileDialogAddsToAWholeNameIsDropped() throws IOException {
        openAndNudge(sceneText(YARD, ""));
        chosen = folder.resolve("hall.scene.json.json");
        menu("File", "Save as…");
        eventually(() -> assertThat(stage.getTitle()).startsWith("hall.scene.json –"));
        assertThat(storedHeight(folder.resolve("hall.scene.json"))).isEqualTo(0.75);
        assertThat(chosen).doesNotExist();
    }

    @Test
    void commentsAreNotDroppedUnaskedAndABadFileLeavesTheDocumentAlone() throws IOException {
        String text = "// Mine.\n" + sceneText(YARD, "");
        openAndNudge(text);
        chosen = folder.resolve("copy");
        shortcut(KeyCode.S);
        expectDialog("Saving drops the comments");
        answer("Save as…");
        eventually(() -> assertThat(stage.getTitle()).startsWith("copy.scene.json"));
        assertThat(file).hasContent(text);
        assertThat(storedHeight(folder.resolve("copy.scene.json"))).isEqualTo(0.75);

        chosen = Files.writeString(
                folder.resolve("bad.scene.json"), sceneText(YARD.replace("\"dynamic\"", "\"dinamic\""), ""));
        menu("File", "Open…");
        expectDialog("bad.scene.json:2");
        answer("OK");
        expectAt("crate", 0, 0.75, 0);
    }

    @Test
    void theHistoryGoesToAnyStepAndThePanelsGiveWayToTheViewport() {
        openYard();
        select("crate");
        push(KeyCode.PAGE_UP).push(KeyCode.PAGE_UP);
        shortcut(KeyCode.D);
        menu("Edit", "History", "As opened");
        expectSteps();
        menu("Edit", "History", "Duplicate crate");
        expectAt("crate-2", 0, 1, 0);

        double width = ask(() -> editor.viewport().camera().get().width());
        push(KeyCode.F11);
        eventually(() -> assertThat(editor.viewport().camera().get().width())
                .isEqualTo(1280 - all("#tool-strip").get(0).getLayoutBounds().getWidth()));
        push(KeyCode.F11);
        eventually(() -> assertThat(editor.viewport().camera().get().width()).isCloseTo(width, within(2.0)));
    }
}
