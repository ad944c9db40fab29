package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.pack.LevelPack;
import dev.plumbline.scene.pack.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Scenes that use every key, with the packs and recordings that each release made of them. None is ever written again. A key
 * that is added later goes into a sample of its own release.
 */
class FrozenScenesTest {
    private static final Path FROZEN = Outcome.ROOT.resolve("editor/src/test/resources/frozen");
    private static final Path FIRST =
            Outcome.ROOT.resolve("engine/scene/src/test/resources/frozen/version-1.scene.json");
    private static final Path SECOND = FROZEN.resolve("release-0.2.scene.json");
    private static final Path CUT = FROZEN.resolve("release-0.2-cut.scene.json");

    @TempDir
    Path folder;

    private static Scene read(Path file) throws IOException {
        return SceneFiles.read(file).scene();
    }

    private static Stream<JsonNode> nodes(JsonNode root) {
        return Stream.concat(Stream.of(root), root.valueStream().flatMap(FrozenScenesTest::nodes));
    }

    @Test
    void betweenThemTheyUseEveryKeyAndActionOfTheSchema() throws IOException {
        Set<String> used = new TreeSet<>();
        for (Path file : List.of(FIRST, SECOND, CUT)) {
            nodes(Outcome.json(Files.readString(file))).forEach(node -> {
                node.fieldNames().forEachRemaining(used::add);
                used.add(node.path("do").asText());
            });
        }
        JsonNode schema = Outcome.json(Files.readString(Outcome.ROOT.resolve("docs/scene.schema.json")));
        List<String> offered = nodes(schema)
                .filter(node -> node.path("additionalProperties").isBoolean())
                .flatMap(node -> node.path("properties").propertyStream())
                .flatMap(key -> key.getKey().equals("do")
                        ? nodes(key.getValue())
                                .filter(JsonNode::isTextual)
                                .map(JsonNode::asText)
                                .filter(word -> word.matches("[a-z]+"))
                        : Stream.of(key.getKey()))
                .toList();

        assertThat(offered).contains("overrides", "diagonal", "force", "seek");
        assertThat(offered.stream().filter(key -> !used.contains(key)))
                .as("in no sample")
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"release-0.2.scene.json", "release-0.2-cut.scene.json"})
    void aSceneSavesUnchanged(String name) throws IOException {
        Path copy = Files.copy(FROZEN.resolve(name), folder.resolve(name));
        SceneFiles.write(read(copy), copy);

        assertThat(copy).hasSameBinaryContentAs(FROZEN.resolve(name));
    }

    @Test
    void prefabsParentsAndHeightFieldsMeanWhatTheyDid() throws IOException {
        Scene scene = read(SECOND);
        HeightGrid packed =
                ((ShapeDef.HeightField) scene.bodies().require("plain").shape()).grid();

        assertThat(scene.bodies().require("tall/arm").position()).isEqualTo(new Vec3(6, 6, 0));
        assertThat(scene.bodies().require("north/lamp/arm").position().distanceTo(new Vec3(4, 3, 19.5)))
                .isLessThan(1e-9);
        assertThat(scene.bodies().require("north/lamp/arm").friction()).isEqualTo(0.1);
        assertThat(scene.bodies().require("bumper").position().distanceTo(new Vec3(10, 2, 8)))
                .isLessThan(1e-9);
        assertThat(packed.row(1)).hasSize(101).startsWith(0, 0, 1.25, Double.NaN, 0);
        assertThat(packed.row(100)).startsWith(-0.5, 0);
        assertThat(Outcome.of("check", SECOND).fine()).contains("2 passed, 0 failed");
    }

    @Test
    void theEnginesOwnNumbersInACutAreStillTaken() throws IOException {
        Frame frame = new Timeline(read(CUT)).frameAt(1);

        assertThat(Files.readString(CUT)).contains("\"restore\", \"body\"", "\"restore\", \"joint\"");
        assertThat(frame.warnings()).isEmpty();
        assertThat(frame.joints().get("hinge").position()).isCloseTo(90, within(0.01));
        assertThat(frame.characters().get("hero").velocity().y()).isCloseTo(5 - 2 * 9.81 / 60, within(1e-9));
    }

    /** Its export listed the reference body as lost. */
    @Test
    void theFirstReleasesPackHoldsItsScene() throws IOException {
        try (LevelPack pack = LevelPack.open(FROZEN.resolve("release-0.1.plpack"))) {
            Scene scene = read(FIRST);
            Scene solid = scene.withBodies(Items.of(
                    scene.bodies().stream().filter(body -> !body.reference()).toList()));

            assertThat(withoutFiles(pack.scene().withImports(List.of())))
                    .isEqualTo(withoutFiles(solid.withImports(List.of())));
            assertThat(pack.region("east").attachment(Region.NAVIGATION)).isNotEmpty();
        }
    }

    /** Its export listed the reference body and the joint that an action adds as lost. */
    @Test
    void theSecondReleasesPackHoldsItsPartsChildrenAndTerrain() throws IOException {
        try (LevelPack pack = LevelPack.open(FROZEN.resolve("release-0.2.plpack"))) {
            Scene scene = read(SECOND);
            Scene packed = pack.scene();

            assertThat(packed.bodies())
                    .containsExactlyElementsOf(scene.bodies().stream()
                            .filter(body -> !body.reference())
                            .toList());
            assertThat(packed.joints())
                    .containsExactlyElementsOf(scene.joints().stream()
                            .filter(joint -> !joint.id().equals("leash"))
                            .toList());
            assertThat(packed.queries()).containsExactlyElementsOf(scene.queries());
            assertThat(packed.markers()).containsAll(scene.markers());
            assertThat(packed.settings()).isEqualTo(scene.settings());
        }
    }

    /** Folders are left out of paths, since they depend on the folder that a file is read from. */
    private static String withoutFiles(Scene scene) {
        return SceneFiles.toJson(scene).replaceAll("(\"(?:file|model)\": \")[^\"]*/", "$1");
    }

    @Test
    void theFirstReleasesRecordingPrintsAllThatItDidThen() throws IOException {
        List<JsonNode> then = Files.readAllLines(FROZEN.resolve("release-0.1-run.jsonl")).stream()
                .map(Outcome::json)
                .toList();
        List<JsonNode> now = Outcome.of(
                        "run", FROZEN.resolve("release-0.1.plrec"), "--ticks", then.size() - 1, "--json")
                .out()
                .lines()
                .map(Outcome::json)
                .toList();

        assertThat(now).hasSizeGreaterThan(10).zipSatisfy(then, FrozenScenesTest::assertHasAllOf);
        try (Recording run = Recording.open(FROZEN.resolve("release-0.1.plrec"))) {
            assertThat(withoutFiles(run.scene())).isEqualTo(withoutFiles(read(FIRST)));
        }
    }

    /** Objects may have gained keys. */
    private static void assertHasAllOf(JsonNode now, JsonNode then) {
        if (then.isObject()) {
            then.properties().forEach(key -> assertHasAllOf(now.required(key.getKey()), key.getValue()));
        } else if (then.isArray()) {
            assertThat(now.valueStream().toList())
                    .zipSatisfy(then.valueStream().toList(), FrozenScenesTest::assertHasAllOf);
        } else {
            assertThat(now).isEqualTo(then);
        }
    }

    @Test
    void theSecondReleasesRecordingHasWhatItsActionsDid() throws IOException {
        try (Recording recording = Recording.open(FROZEN.resolve("release-0.2.plrec"))) {
            assertThat(withoutFiles(recording.scene())).isEqualTo(withoutFiles(read(SECOND)));
            for (Run run : List.of(recording, new Timeline(read(SECOND)))) {
                Frame last = run.frameAt(30);
                Scene then = last.applyTo(run.scene());
                assertThat(run.frameAt(1).breaks()).containsExactly("socket");
                assertThat(run.frameAt(10).bodies().get("ball").position().y()).isCloseTo(3, within(0.01));
                assertThat(last.joints().get("hinge").position()).isCloseTo(30, within(0.1));
                assertThat(last.queries().get("tall/beam").block().distance()).isCloseTo(4, within(1e-4));
                assertThat(last.characters()).containsOnlyKeys("hero");
                assertThat(then.settings().gravity()).isEqualTo(new Vec3(0, -5, 0));
                assertThat(last.definition(run.scene(), "bumper").parent()).isEqualTo("lift");
            }
        }
    }
}
