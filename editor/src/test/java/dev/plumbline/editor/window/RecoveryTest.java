package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RecoveryTest extends WindowTest {
    private List<Path> drafts() {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.endsWith("unsaved.scene.json")).toList();
        } catch (IOException | UncheckedIOException changing) {
            throw new AssertionError(changing);
        }
    }

    /** Closing without asking leaves the disk as a forced quit does. */
    private void quitAndStartAgain() {
        fx(window::close);
        start(false);
        fx(window.recovery()::offer);
    }

    private Path editAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("yard.scene.json"), sceneText(YARD, ""));
        start(false);
        fx(() -> window.documents().open(file));
        rest();
        select("pillar");
        push(KeyCode.PAGE_UP);
        eventually(() -> assertThat(drafts()).hasSize(1));
        return file;
    }

    @Test
    void unsavedWorkComesBackAndIsSavedToItsOwnFile() throws IOException {
        Path file = editAFile();
        quitAndStartAgain();
        clickText("Cancel");
        quitAndStartAgain();
        clickText("Recover");
        expectAt("pillar", 4.5, 1.25, 0);
        eventually(() -> assertThat(stage.getTitle()).startsWith("* yard.scene.json"));

        fx(() -> window.documents().save(() -> {}));
        eventually(() -> assertThat(drafts()).isEmpty());
        assertThat(SceneFiles.read(file).scene()).isEqualTo(ask(editor::scene));
    }

    @Test
    void workThatWasGivenUpIsNotOffered() throws IOException {
        editAFile();
        shortcut(KeyCode.Q);
        clickText("Don't save");
        eventually(() -> assertThat(stage.isShowing()).isFalse());
        assertThat(drafts()).isEmpty();
    }

    @Test
    void aDraftOfTheFirstVersionIsOfferedAndStillNoticesAChangedFile() throws IOException {
        Path file = Files.writeString(folder.resolve("yard.scene.json"), sceneText("", ""));
        Path draft = Files.createDirectories(folder.resolve("settings/recovery/draft-1"));
        Files.writeString(draft.resolve("unsaved.scene.json"), sceneText(YARD, ""));
        Files.writeString(
                draft.resolve("origin.properties"),
                "version=1\nname=yard.scene.json\ncomments=false\nsha256=00\nfile="
                        + file.toString().replace('\\', '/'));
        start(false);
        fx(window.recovery()::offer);
        clickText("Recover");
        expectAt("pillar", 4.5, 1, 0);
        fx(() -> window.documents().save(() -> {}));
        eventually(() -> assertThat(words(".dialog-pane")).contains("yard.scene.json has changed on disk"));
    }
}
