package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.LevelRules;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every command on a scene whose bodies are parts of instances. */
class PrefabCommandsTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void write() throws IOException {
        file = Files.writeString(folder.resolve("yard.scene.json"), """
                {"format": "plumbline-scene", "version": 1, "groups": [{"id": "north"}],
                 "prefabs": {
                  "stand": {
                   "bodies": [
                    {"id": "base", "shape": {"type": "hull", "points": [[-1, 0, -1], [1, 0, -1], [0, 0, 1], [0, -0.4321, 0]]}},
                    {"id": "ball", "shape": {"type": "sphere", "radius": 0.2}, "type": "dynamic", "position": [0, 0.5, 0]}],
                   "queries": [{"id": "eye", "type": "ray", "origin": [0.3, 2, -0.5], "direction": [0, -1, 0], "distance": 5}]},
                  "pair": {"instances": [{"id": "a", "prefab": "stand"}, {"id": "b", "prefab": "stand", "position": [4, 0, 0]}]}},
                 "bodies": [{"id": "post", "shape": {"type": "box", "size": [1, 1, 1]}, "position": [-5, 0, 0]}],
                 "joints": [{"id": "rope", "type": "distance", "a": "one/ball", "b": "post", "limits": [0, 9]}],
                 "instances": [
                  {"id": "one", "prefab": "stand", "properties": {"loot": 3}},
                  {"id": "row", "prefab": "pair", "position": [0, 0, 9], "rotation": [0, 30, 0], "group": "north"}],
                 "checks": [{"name": "lands", "eventually": "enter(\\"row/b/ball\\", \\"row/b/base\\")", "ticks": 40}]}
                """);
    }

    private static List<String> ids(List<? extends Item> items) {
        return items.stream().map(Item::id).toList();
    }

    private static Outcome fine(Object... words) {
        Outcome outcome = Outcome.of(words);
        assertThat(outcome.status()).as(outcome.err() + outcome.out()).isZero();
        return outcome;
    }

    private Scene packed(String... options) throws IOException {
        Path pack = folder.resolve("yard.plpack");
        List<Object> words = new ArrayList<>(List.of("export", file, "-o", pack, "--option", "bake=no"));
        words.addAll(List.of(options));
        fine(words.toArray());
        fine("import", pack, "-o", folder.resolve("back.scene.json"));
        return SceneFiles.read(folder.resolve("back.scene.json")).scene();
    }

    @Test
    void checksWhyRecordingsAndCutsNameParts() throws IOException {
        Path recording = folder.resolve("run.plrec");
        fine("run", file, "--ticks", 40, "--record", recording);
        fine("check", file);
        fine("diff", file, recording, "--ticks", 40);
        for (Path run : List.of(file, recording)) {
            assertThat(fine("why", run, "--tick", 40, "--pair", "row/a/ball", "row/a/base", "--json")
                            .out())
                    .contains("\"touching\"");
            assertThat(fine("why", run, "--tick", 0, "--query", "one/eye", "--body", "one/base", "--json")
                            .out())
                    .contains("\"block\"");
        }

        Path cut = folder.resolve("cut.scene.json");
        fine("cut", recording, "--tick", 40, "-o", cut);
        Scene scene = SceneFiles.read(cut).scene();
        assertThat(ids(scene.bodies()))
                .isEqualTo(ids(SceneFiles.read(file).scene().bodies()));
        assertThat(scene.bodies().require("row/a/ball").position().y()).isBetween(0.19, 0.21);
    }

    @Test
    void aPackRunsAsTheSceneDoesAndKeepsAnInstancesData() throws IOException {
        Scene back = packed();

        fine("diff", file, folder.resolve("back.scene.json"), "--ticks", 30);
        assertThat(back.markers().require("one").properties()).hasToString("{\"loot\": 3}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"usda", "tscn"})
    void anExportHoldsASharedHullOnce(String ending) throws IOException {
        Path written = folder.resolve("yard." + ending);
        if (ending.equals("tscn")) {
            fine("export", file, "-o", written, "--option", "prefabs=no", "--option", "meshes=no");
        } else {
            fine("export", file, "-o", written);
        }

        assertThat(Files.readString(written).split("-0\\.4321", -1)).hasSize(2);
    }

    @Test
    void onlyTakesBodiesInstancesAndGroups() throws IOException {
        assertThat(ids(packed("--only", "north").bodies()))
                .containsExactly("row/a/base", "row/a/ball", "row/b/base", "row/b/ball");
        assertThat(ids(packed("--only", "row/b", "--only", "post").bodies()))
                .containsExactly("post", "row/b/base", "row/b/ball");
        assertThat(ids(packed("--only", "one", "--only", "post").joints())).containsExactly("rope");

        Path obj = folder.resolve("yard.obj");
        assertThat(fine("export", file, "-o", obj, "--only", "one/ball").err()).contains("lost: \"rope\"");
        Outcome typo = Outcome.of("export", file, "-o", obj, "--only", "nroth");
        assertThat(typo.status()).isEqualTo(2);
        assertThat(typo.err()).contains("--only", "\"north\"");
    }

    @Test
    void theAuditFindsAnInstanceThatWasPlacedTwice() throws IOException {
        Scene scene = SceneFiles.read(file).scene();
        Scene twice = scene.with(scene.instances().require("row").withId("again"));

        List<Finding> found = LevelRules.check(twice).stream()
                .filter(finding -> finding.kind().equals("duplicate"))
                .toList();

        assertThat(found).hasSize(4);
        assertThat(found.get(0).fix().edit().apply(twice)).isEqualTo(scene);
    }
}
