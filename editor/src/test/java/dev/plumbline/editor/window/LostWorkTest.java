package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Whatever happens to the disk or in the program, the user is told, and the work is kept. */
class LostWorkTest extends WindowTest {
    private Path levels;
    private Path file;

    private void openFile() throws IOException {
        levels = Files.createDirectory(folder.resolve("levels"));
        file = Files.writeString(levels.resolve("yard.scene.json"), sceneText(YARD, ""));
        start(false);
        fx(() -> window.documents().open(file));
        rest();
    }

    private void nudge() {
        select("crate");
        push(KeyCode.PAGE_UP);
        expectAt("crate", 0, 0.75, 0);
    }

    private static double heightIn(Path stored) throws IOException {
        return SceneFiles.read(stored)
                .scene()
                .bodies()
                .require("crate")
                .position()
                .y();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSaveThatFailsKeepsTheWindowOpenAndOffersAnotherPlace() throws Exception {
        openFile();
        nudge();
        setWritable(false);
        try {
            assumeFalse(Files.isWritable(levels), "nothing can keep this user from writing");
            shortcut(KeyCode.Q);
            clickText("Save");
            expectDialog("yard.scene.json was not saved", file + ": cannot be written: ", "Your work is still open");
        } finally {
            setWritable(true);
        }
        assertThat(heightIn(file)).isEqualTo(0.5);

        try (FileSystem disk = Jimfs.newFileSystem(Configuration.unix().toBuilder()
                .setBlockSize(64)
                .setMaxSize(128)
                .build())) {
            String older = "{\"format\": \"plumbline-scene\", \"version\": 1}";
            chosen = Files.writeString(disk.getPath("/full.scene.json"), older);
            clickText("Save as…");
            expectDialog("/full.scene.json: cannot be written: out of disk space");
            assertThat(Files.readString(chosen)).isEqualTo(older);
        }

        chosen = folder.resolve("unplugged/yard.scene.json");
        clickText("Save as…");
        expectDialog(chosen + ": cannot be written: its folder does not exist");

        Files.createDirectory(chosen.getParent());
        clickText("Try again");
        eventually(() -> assertThat(stage.isShowing()).isFalse());
        assertThat(heightIn(chosen)).isEqualTo(0.75);
    }

    /** Root writes whatever the permissions say, but not into an immutable folder. */
    private void setWritable(boolean writable) throws IOException, InterruptedException {
        if (System.getProperty("user.name").equals("root")) {
            new ProcessBuilder("chattr", writable ? "-i" : "+i", levels.toString())
                    .start()
                    .waitFor();
        } else {
            assertThat(levels.toFile().setWritable(writable)).isTrue();
        }
    }

    @Test
    void aFileThatVanishesOrThatAnotherEditorSavesLeavesUnsavedWork() throws IOException {
        openFile();
        Files.delete(file);
        fx(window.documents()::lookAtDisk);
        expectDialog("yard.scene.json is no longer on disk");
        answer("Save it again");
        assertThat(heightIn(file)).isEqualTo(0.5);

        Files.delete(file);
        shortcut(KeyCode.N);
        expectDialog("Its file has gone");
        answer("Cancel");

        Files.writeString(file, sceneText(YARD.replace("[0, 0.5, 0]", "[0, 3, 0]"), ""));
        chosen = levels.resolve("mine.scene.json");
        fx(window.documents()::lookAtDisk);
        expectDialog("yard.scene.json has changed on disk");
        answer("Save mine as…");
        assertThat(heightIn(file)).isEqualTo(3);
        assertThat(heightIn(chosen)).isEqualTo(0.5);
    }

    @Test
    void aFaultOnTheUiThreadEndsTheDragKeepsACopyAndOffersAReport() throws IOException {
        openFile();
        nudge();
        fx(() -> {
            Thread.currentThread().setUncaughtExceptionHandler(window.faults());
            editor.preview(Scene.empty());
        });
        for (int i = 0; i < 3; i++) {
            Platform.runLater(() -> {
                throw new IllegalStateException("planted");
            });
        }
        expectCopyAndReport("IllegalStateException: planted");
        shortcut(KeyCode.S);
        eventually(() -> assertThat(stage.getTitle()).startsWith("yard"));
        assertThat(heightIn(file)).isEqualTo(0.75);
    }

    @Test
    void aFaultOnTheSimulationsThreadDoesTheSameAndTheRunGoesOnAfterIt() throws IOException {
        openFile();
        nudge();
        Scan<String> faulty = new Scan<>() {
            @Override
            public void take(Scene scene, Frame frame) {
                throw new StackOverflowError("planted");
            }

            @Override
            public String result() {
                return "";
            }
        };
        Runnable stop = ask(() -> {
            Thread.currentThread().setUncaughtExceptionHandler(window.faults());
            return editor.playback().scan(() -> faulty, progress -> {});
        });
        eventually(() -> assertThat(words("#run-failure")).contains("The simulation stopped"));
        fx(stop);
        expectCopyAndReport("StackOverflowError: planted");
        fx(() -> editor.playback().seek(5));
        eventually(() -> assertThat(editor.playback().tick()).isEqualTo(5));
    }

    private void expectCopyAndReport(String fault) throws IOException {
        expectDialog("Plumbline has met a fault", fault, "unsaved.scene.json");
        try (Stream<Path> drafts = Files.list(folder.resolve("settings/recovery"))) {
            assertThat(heightIn(drafts.findFirst().orElseThrow().resolve("unsaved.scene.json")))
                    .isEqualTo(0.75);
        }
        chosen = folder.resolve("report.txt");
        answer("Save a report…");
        assertThat(chosen).content().containsOnlyOnce(fault).contains("LostWorkTest", "Document: yard.scene.json");
    }
}
