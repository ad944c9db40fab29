package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ReplacingTest {
    private static final String BOX = "'bodies': [{'id': 'box', 'shape': {'type': 'box', 'size': [1, 1, 1]}}]";

    @TempDir
    Path folder;

    private Path scene;

    /** Each way to write a file, without the file's name, by the extension of what it writes. */
    private final Map<String, List<Object>> writers = new LinkedHashMap<>();

    @BeforeEach
    void listWriters() throws IOException {
        scene = Outcome.scene(folder.resolve("in.scene.json"), BOX);
        writers.put("xml", List.of("check", scene, "--junit"));
        writers.put("plrec", List.of("run", scene, "--ticks", 1, "--record"));
        writers.put("scene.json", List.of("cut", scene, "--tick", 0, "-o"));
        Map.of("obj", "obj", "gltf", "gltf", "tscn", "godot", "usda", "usd", "plpack", "plpack")
                .forEach((extension, format) ->
                        writers.put(extension, List.of("export", scene, "--format", format, "-o")));
    }

    private Outcome write(String kind, Path file) {
        return Outcome.of(
                Stream.concat(writers.get(kind).stream(), Stream.of(file)).toArray());
    }

    @Test
    void anExportIsNotTakenForABrokenScene() {
        for (String kind : List.of("obj", "gltf", "plpack")) {
            Path model = folder.resolve("model." + kind);
            write(kind, model).fine();
            assertThat(Outcome.of("check", model).err())
                    .contains(model + ": it holds ", "not a scene; import it first");
        }
    }

    @Test
    void aFileIsReplacedOnlyByItsOwnKindWhateverItIsCalled() throws IOException {
        for (String held : writers.keySet()) {
            Path plain = folder.resolve(held.replace('.', '-') + "-output");
            assertThat(write(held, plain).fine()).doesNotContain("Replaced");
            assertThat(write(held, plain).fine()).contains("Replaced " + plain);
            for (String kind : writers.keySet()) {
                if (!kind.equals(held)) {
                    Path disguised = Files.copy(plain, folder.resolve(plain.getFileName() + "." + kind));
                    assertThat(write(kind, disguised).refused()).contains(disguised + ": cannot be written: it holds");
                    assertThat(disguised).hasSameBinaryContentAs(plain);
                }
            }
        }
    }

    @Test
    void aGlobAfterJunitCostsNoScene() throws IOException {
        Path first = Outcome.scene(folder.resolve("a.scene.json"), BOX);
        String before = Files.readString(first);
        assertThat(Outcome.of("check", "--junit", first, scene).refused())
                .contains(first + ": the output is a JUnit report");
        assertThat(first).hasContent(before);
    }

    @Test
    void importAndScreenshotKeepOtherKindsToo() throws IOException {
        Path mesh = folder.resolve("box.obj");
        write("obj", mesh).fine();
        Path asScene = Files.copy(mesh, folder.resolve("mesh.scene.json"));
        Path asPicture = Files.copy(scene, folder.resolve("scene.png"));
        assertThat(Outcome.of("import", mesh, "-o", asScene).refused()).contains("it holds an OBJ mesh");
        assertThat(Outcome.of("screenshot", scene, "-o", asPicture).refused()).contains("it holds a scene");
    }

    @Test
    void aSceneIsKnownHoweverItWasSaved() throws IOException {
        String late = "// mine\n{\"name\": \"" + "x".repeat(100_000) + "\", \"format\": \"plumbline-scene\"}";
        List<byte[]> spellings = new ArrayList<>(List.of(late.getBytes(StandardCharsets.UTF_16)));
        spellings.add(("\uFEFF" + late).getBytes(StandardCharsets.UTF_8));
        spellings.add("{\"format\": \"plumbline-scene\", \"bodies\": [oops".getBytes(StandardCharsets.UTF_8));
        for (byte[] bytes : spellings) {
            Path file = Files.write(folder.resolve("level"), bytes);
            assertThat(write("gltf", file).refused()).contains("it holds a scene");
            assertThat(write("scene.json", file).fine()).contains("Replaced");
        }
    }

    @Test
    void otherPeoplesFilesAndNamesAreLeftAloneButAnEmptyFileIsNot() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.xml"), "buy milk");
        Path pom = Files.writeString(folder.resolve("pom.xml"), "<?xml version=\"1.0\"?>\n<project/>");
        Path json = Files.writeString(folder.resolve("package.json"), "{\"name\": \"game\"}");
        assertThat(write("xml", notes).refused()).contains("other text");
        assertThat(write("xml", pom).refused()).contains("other XML");
        assertThat(write("scene.json", json).refused()).contains("other JSON");
        assertThat(write("plrec", folder.resolve("new.scene.json")).refused()).contains("end it in .plrec");
        write("xml", Files.createFile(folder.resolve("tmp.Xa3"))).fine();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a symbolic link needs a privilege there")
    void aLinkToNothingIsRefusedAndNothingIsMade() throws IOException {
        Path target = folder.resolve("elsewhere");
        Path link = Files.createSymbolicLink(folder.resolve("link"), target);
        String refusal = link + ": cannot be written: it is a link to " + target + ", which does not exist";
        for (String kind : writers.keySet()) {
            assertThat(write(kind, link).refused()).startsWith(refusal);
        }
        // The window saves, and an export writes its side files, without asking first.
        assertThatThrownBy(() -> SceneFiles.write(Scene.empty(), link)).hasMessageStartingWith(refusal);
        assertThat(target).doesNotExist();
        assertThat(link).isSymbolicLink();
    }

    @Test
    void jsonOutputStaysJson() {
        Object[] args = {"run", scene, "--ticks", 1, "--json", "--record", folder.resolve("a.plrec")};
        String first = Outcome.of(args).fine();
        Outcome again = Outcome.of(args);
        assertThat(again.out()).isEqualTo(first);
        assertThat(again.err()).contains("Replaced", "a.plrec");
    }
}
