package dev.plumbline.scene.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Collider;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelPackTest {
    private static final Path FROZEN = Path.of("src/test/resources/frozen");
    private static final Map<String, Map<String, byte[]>> NAVIGATION =
            Map.of("east", Map.of(Region.NAVIGATION, new byte[] {1, 2, 3}));
    private static final String LEVEL = """
            {"format": "plumbline-scene", "version": 1, "layers": ["default", "stone"],
             "shapes": {"#0": {"type": "mesh", "vertices": [[0,0,0], [0,0,1], [1,0,0]], "triangles": [[0,1,2]]},
                        "cube": {"type": "box", "size": [2,2,2]},
                        "spare": "cube"},
             "groups": [{"id": "east"}, {"id": "west"}, {"id": "void"}],
             "bodies": [
              {"id": "w", "shape": "cube", "position": [-9,0,0], "group": "west"},
              {"id": "zone", "shape": "cube", "position": [20,0,0], "sensor": true, "group": "east"},
              {"id": "\\ud83d", "shape": "cube", "type": "dynamic"},
              {"id": "ruin", "position": [20,0,0], "rotation": [0,90,0], "layer": "stone", "mask": ["stone"], "group": "east",
               "shape": {"type": "compound", "children": [{"shape": "#0"}, {"shape": "cube", "position": [0,0,5]}]}}],
             "joints": [{"id": "tie", "type": "fixed", "a": "\\ud83d", "b": "w"}],
             "queries": [{"id": "eye", "type": "overlap", "origin": [0,0,0], "shape": "cube", "attach": "w"}],
             "markers": [{"id": "spawn", "group": "east", "properties": {"team": 2}}],
             "actions": [{"tick": 1, "do": "remove", "body": "w"}, {"tick": 2, "do": "remove", "body": "zone"}],
             "checks": [{"name": "sees", "always": "touched(eye, *)", "ticks": 1}]}""";

    @TempDir
    Path temp;

    static Scene level() throws SceneException {
        return SceneFiles.parse(LEVEL, "level");
    }

    static byte[] packed(Scene scene) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        LevelPack.write(scene, NAVIGATION, out);
        return out.toByteArray();
    }

    /** What a listener is told, each with whether bytes were still to come. */
    static List<String> told(byte[] pack) throws IOException {
        List<String> calls = new ArrayList<>();
        ByteArrayInputStream in = new ByteArrayInputStream(pack);
        LevelPack.read(in, "p", new PackListener() {
            @Override
            public void colliders(Region region) {
                calls.add(region.id() + ": " + region.bodies().size() + (in.available() > 0 ? " early" : ""));
            }

            @Override
            public void navigation(String region, byte[] mesh) {
                calls.add(region + ": " + Arrays.toString(mesh));
            }

            @Override
            public void entities(String region, List<Marker> markers) {
                calls.add(region + ": " + markers.get(0).properties());
            }

            @Override
            public void damaged(String region, SceneException cause) {
                calls.add(cause.getMessage());
            }
        });
        return calls;
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(temp.resolve("level.plpack"), bytes);
    }

    private static byte[] damaged(String region) throws IOException {
        byte[] bytes = packed(level());
        ByteArrayInputStream in = new ByteArrayInputStream(bytes);
        Contents.Entry entry = Contents.read(in, "p").entries.get(region);
        bytes[(int) (bytes.length - in.available() + entry.offset() + entry.length() / 2)] ^= 1;
        return bytes;
    }

    @Test
    void givesBackTheSceneToTheLetter() throws IOException {
        for (Scene scene : List.of(
                level(), SceneFiles.read(FROZEN.resolve("version-1.scene.json")).scene())) {
            try (LevelPack pack = LevelPack.open(file(packed(scene)))) {
                assertThat(SceneFiles.toJson(pack.scene())).isEqualTo(SceneFiles.toJson(scene));
            }
        }
    }

    @Test
    void theFrozenPackOfVersionOneStillOpens() throws IOException {
        try (LevelPack pack = LevelPack.open(FROZEN.resolve("version-1.plpack"))) {
            assertThat(pack.scene()).isEqualTo(level());
            assertThat(pack.region("east").attachment(Region.NAVIGATION)).containsExactly(1, 2, 3);
        }
    }

    @Test
    void aRegionGivesItsSolidsInWorldSpace() throws IOException {
        try (LevelPack pack = LevelPack.open(file(packed(level())))) {
            Region east = pack.region("east");
            Collider cube = east.colliders().get(0);

            assertThat(pack.regionIds()).containsExactly("", "east", "west", "void");
            assertThat(pack.common().shapes()).containsOnlyKeys("cube", "spare");
            assertThat(pack.bounds("west")).isEqualTo(new Bounds(new Vec3(-10, -1, -1), new Vec3(-8, 1, 1)));
            assertThat(pack.bounds("void")).isNull();
            assertThat(east.triangles()).containsExactly(new double[] {20, 0, 0, 21, 0, 0, 20, 0, -1}, within(1e-12));
            assertThat(east.colliders()).hasSize(1);
            assertThat(cube.bounds().centre().distanceTo(new Vec3(25, 0, 0))).isLessThan(1e-9);
            assertThat(List.of(cube.tag(), (long) cube.layer(), cube.mask())).containsExactly(1L, 1L, 2L);
        }
    }

    @Test
    void aStreamTellsOfEachRegionAsItArrives() throws IOException {
        assertThat(told(packed(level())))
                .containsExactly(
                        ": 1 early",
                        "east: 2 early",
                        "east: [1, 2, 3]",
                        "east: {\"team\": 2}",
                        "west: 1 early",
                        "void: 0");
    }

    @Test
    void aDamagedRegionIsNamedAndTheOthersLoad() throws IOException {
        assertThat(told(damaged("east")))
                .containsExactly(
                        ": 1 early",
                        "p: the region \"east\" is damaged: its checksum is wrong",
                        "west: 1 early",
                        "void: 0");
        try (LevelPack pack = LevelPack.open(file(damaged("east")))) {
            assertThat(pack.region("west").bodies()).hasSize(1);
            assertThatThrownBy(() -> pack.region("east")).hasMessageContaining("\"east\" is damaged");
            assertThatThrownBy(pack::scene).hasMessageContaining("\"east\" is damaged");
        }
    }

    @Test
    void importLeavesOutADamagedRegionOnlyWhenToldTo() throws IOException {
        Path file = file(damaged("west"));
        assertThatThrownBy(() -> Formats.importFile(file, null, Map.of()))
                .hasMessageContainingAll("\"west\" is damaged", "damaged=skip");

        Formats.Imported rest = Formats.importFile(file, null, Map.of("damaged", "skip"));

        assertThat(rest.scene().bodies()).isEqualTo(level().bodies().subList(1, 4));
        assertThat(rest.scene().actions()).isEqualTo(level().actions().subList(1, 2));
        assertThat(rest.losses().stream().map(Loss::toString).toList().toString())
                .contains("\"west\" is damaged", "\"tie\"", "\"eye\"", "actions[0]", "checks[0]", "\"navigation\"");
    }

    @Test
    void exportsAndImportsByItsExtension() throws IOException {
        Path file = temp.resolve("out.PLPACK");

        assertThat(Formats.exportFile(level(), file, null, Map.of())).isEmpty();
        assertThat(Formats.importFile(file, null, Map.of())).isEqualTo(new Formats.Imported(level(), List.of()));
    }
}
