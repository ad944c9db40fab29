package dev.plumbline.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands that lack room on the disk, memory, a folder, or anyone to read their output. */
@EnabledOnOs(OS.LINUX)
class ScarcityTest {
    private static final Path SCENE = Outcome.ROOT.resolve("sample-scenes/warehouse.scene.json");
    private static final Path FULL = Path.of("/dev/full");

    @TempDir
    Path folder;

    private static Object[] writing(String command, Path output) {
        return Stream.of(command.split(" "))
                .map(word -> word.equals("SCENE") ? SCENE : word.equals("FILE") ? output : word)
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "export SCENE -o FILE --format gltf",
                "export SCENE -o FILE --format plpack --option bake=no",
                "cut SCENE --tick 0 -o FILE",
                "cut SCENE --tick 0 --until 2 -o FILE",
                "run SCENE --ticks 2 --record FILE"
            })
    void aFullDiskAndAMissingFolderAreNamed(String command) throws IOException {
        Path full = Files.createSymbolicLink(folder.resolve("full"), FULL);
        Outcome outcome = Outcome.of(writing(command, full));
        Files.delete(full);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).startsWith(full + ": cannot be written: ").hasLineCount(1);

        Path lost = folder.resolve("gone/a");
        assertThat(Outcome.of(writing(command, lost)).refused())
                .isEqualTo(lost + ": cannot be written: its folder does not exist\n");
    }

    @Test
    void aWriteThatRunsOutOfRoomLeavesTheOldFileAndNoOther() throws Exception {
        Path old = Files.writeString(folder.resolve("level.glb"), "glTF of the old level");

        assertThat(Outcome.apart("ulimit -f 2", List.of(), "export", SCENE, "-o", old)
                        .refused())
                .startsWith(old + ": cannot be written: ")
                .doesNotContain("it holds");

        assertThat(old).hasContent("glTF of the old level");
        assertThat(folder.toFile().list()).containsExactly("level.glb");
    }

    private static Outcome printingTo(OutputStream out, String... arguments) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        return new Outcome(Main.run(new Console(out, err, () -> false), arguments), "", err.toString(UTF_8));
    }

    @Test
    void outputThatCannotBeStoredIsAnError() throws IOException {
        try (OutputStream full = Files.newOutputStream(FULL)) {
            assertThat(printingTo(full, "validate", SCENE.toString()).refused()).startsWith("standard output: ");
            assertThat(printingTo(full, "--help").refused()).startsWith("standard output: ");
        }
    }

    @Test
    void aReaderThatLeavesEndsARunButNeitherARecordingNorAVerdict() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        Path recording = folder.resolve("a.plrec");
        Path failing = Outcome.scene(
                folder.resolve("a.scene.json"), "'checks': [{'name': 'late', 'always': 'tick < 1', 'ticks': 2}]");
        try (OutputStream closed = Channels.newOutputStream(pipe.sink())) {
            printingTo(closed, "run", SCENE.toString(), "--ticks", "2000000000").fine();
            printingTo(closed, "run", SCENE.toString(), "--ticks", "3", "--record", recording.toString())
                    .fine();
            assertThat(printingTo(closed, "check", failing.toString()).status()).isEqualTo(1);
        }
        assertThat(Outcome.of("validate", recording).fine()).contains("ticks 0 to 3");
    }

    @Test
    void aSceneThatFillsTheHeapIsNamed() throws Exception {
        Path scene = Outcome.scene(
                folder.resolve("a.scene.json"),
                "'bodies': [{'id': 'a', 'shape': {'type': 'hull', 'points': [" + "[1,2,3],".repeat(2_000_000) + "]}}]");

        assertThat(Outcome.apart("", List.of("-Xmx32m"), "validate", scene).refused())
                .startsWith(scene + ": it needs more than the ")
                .endsWith("JAVA_OPTS=-Xmx8g\n");
    }

    @Test
    void aModelThatFillsTheHeapIsNamed() throws Exception {
        Path model = Files.writeString(
                folder.resolve("a.gltf"),
                "{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [" + "{},".repeat(500_000) + "]}");
        List<String> small = List.of("-Xmx32m");

        assertThat(Outcome.apart("", small, "import", model, "-o", folder.resolve("a.scene.json"))
                        .refused())
                .startsWith(model + ": it needs more than the ")
                .endsWith("JAVA_OPTS=-Xmx8g\n");
    }
}
