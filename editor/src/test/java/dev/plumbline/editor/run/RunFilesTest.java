package dev.plumbline.editor.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.plumbline.core.World;
import dev.plumbline.debug.Recorder;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.Preferences;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.scene.Simulation;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunFilesTest extends HeadlessTest {
    private static final File DESCRIPTORS = new File("/proc/self/fd");

    @TempDir
    Path folder;

    private final List<Object> asked = new ArrayList<>();
    private Documents documents;
    private Path file;

    @BeforeEach
    void cancelEveryQuestion() throws IOException {
        Prompts prompts = (Prompts) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Prompts.class}, (proxy, method, arguments) -> {
                    asked.add(arguments[0]);
                    return null;
                });
        documents = new Documents(editor, prompts, new Preferences(folder.resolve("settings")));
        file = folder.toRealPath().resolve("run.plrec");
    }

    private void record() throws IOException {
        assumeTrue(DESCRIPTORS.isDirectory(), "this system does not list a process's open files");
        Recording.write(new Timeline(yard()), 0, 10, file);
    }

    private boolean isHeld() {
        for (File descriptor : DESCRIPTORS.listFiles()) {
            try {
                if (Files.readSymbolicLink(descriptor.toPath()).equals(file)) {
                    return true;
                }
            } catch (IOException closedMeanwhile) {
                continue;
            }
        }
        return false;
    }

    @Test
    void aCancelledOpenLetsGoOfItsRecording() throws Exception {
        record();
        documents.open(file);
        for (int i = 0; i < 3000 && !isHeld(); i++) {
            Thread.sleep(10);
        }
        assertThat(isHeld()).isTrue();
        editor.jobs().cancel();
        until(() -> !isHeld());
        assertThat(runner.can(Run.Ability.EDIT)).isTrue();
    }

    @Test
    void soDoesOneThatIsGivenUpAtTheQuestionOfSaving() throws IOException {
        record();
        documents.open(file);
        editor.edit("Build", yard());
        until(() -> !asked.isEmpty());
        assertThat(asked).containsExactly("Save the changes to untitled?");
        assertThat(isHeld()).isFalse();
    }

    @Test
    void aRecordingCanOnlyGrowAndOnlyUntilItIsClosed() throws IOException {
        World world = Simulation.of(yard()).world();
        try (Recorder recorder = Recorder.start(world, file)) {
            IntStream.range(0, 300).forEach(tick -> world.step());
            until(() -> file.toFile().length() > 0);
            documents.open(file);
            until(() -> !editor.jobs().isBusy());
            assertThat(runner.debug().status().get().abilities()).containsExactly(Run.Ability.GROW);
            assertThat(recorder.failure()).isEmpty();
        }
        until(() -> !runner.can(Run.Ability.GROW));
        assertThat(seek(999).tick()).isEqualTo(300);
        editor.edit("Build", yard());
        assertThat(editor.notices().latest().getValue().text()).contains("cannot be changed");

        documents.openNew();
        assertThat(runner.debug().status().get().abilities())
                .containsExactlyInAnyOrder(
                        Run.Ability.EDIT, Run.Ability.TAKE_INPUT, Run.Ability.GROW, Run.Ability.PAUSE);
    }
}
