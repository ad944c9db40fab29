package dev.plumbline.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneErrorsTest {
    private static final String GIVEN =
            "'layers': ['glass'], 'groups': [{'id': 'wing', 'streamed': true}], 'characters': [{'id': 'hero'}],"
                    + "'shapes': {'s': {'type': 'sphere', 'radius': 1},"
                    + "'terrain': {'type': 'mesh', 'vertices': [[0, 0, 0], [1, 0, 0], [0, 0, 1]], 'triangles': [[0, 2, 1]]}},\n";

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> eachMistakeRaisesOneProblemOnItsLine() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/bad-scenes.txt"));
        return IntStream.range(0, lines.size() / 2)
                .mapToObj(i -> DynamicTest.dynamicTest(
                        lines.get(2 * i + 1),
                        () -> assertThat(TestScenes.problems(TestScenes.json(GIVEN + lines.get(2 * i + 1) + "\n")))
                                .singleElement()
                                .satisfies(problem -> {
                                    assertThat(problem.toString()).contains(lines.get(2 * i + 2));
                                    assertThat(problem.line()).isEqualTo(3);
                                })));
    }

    @Test
    void allErrorsAreListedAtOnceInTheOrderOfTheirLines() {
        String json = TestScenes.json("""
                'bodies': [
                  {'id': 'a',
                   'layer': 'defualt',
                   'shape': {'type': 'sphere',
                             'radius': -2},
                   'frction': 1}]
                """);
        assertThatThrownBy(() -> SceneFiles.parse(json, "level.json")).hasMessage("""
                level.json:4: bodies[0].layer of "a": unknown layer "defualt"; did you mean "default"?
                level.json:6: bodies[0].shape.radius of "a": must be greater than 0, but is -2
                level.json:7: bodies[0].frction of "a": unknown key "frction"; did you mean "friction"?""");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'' | it is empty",
                "[] | must be an object",
                "{\"format\": \"plumbline-scene\"} | version: is required",
                "{\"format\": \"plumbline-scene\", \"version\": 2} | version 2 is newer",
                "{\"format\": \"gltf\", \"version\": 1} | must be \"plumbline-scene\"",
                "{\"format\": \"plumbline-scene\", \"version\": 1} {} | more text",
                "{\"format\": \"plumbline-scene\", \"version\": 1 | ends early"
            })
    void whatIsNoSceneIsRefused(String json, String cause) {
        assertThat(TestScenes.problems(json)).singleElement().asString().contains(cause);
    }

    @Test
    void aShapeThatContainsItselfIsRefused() {
        String shapes =
                "'shapes': {'a': {'type': 'compound', 'children': [{'shape': 'b'}]}, 'b': 'a'}, 'bodies': [{'id': 'x', 'shape': 'a'}]";
        assertThat(TestScenes.problems(TestScenes.json(shapes)))
                .singleElement()
                .asString()
                .contains("contains itself");
    }

    @Test
    void namesThatDoubleAreRefusedWithoutBeingExpanded() throws SceneException {
        assertThat(SceneFiles.parse(chain(16, "{'shape': 's%1$d'}, {'shape': 's%1$d'}"), "")
                        .shapes())
                .hasSize(17);
        assertThat(TestScenes.problems(chain(200, "{'shape': 's%1$d'}, {'shape': 's%1$d'}")))
                .singleElement()
                .asString()
                .contains("65,536");
    }

    @Test
    void aVeryLongChainOfNamesDoesNotOverflowTheStack() {
        assertThat(TestScenes.problems(chain(20_000, "{'shape': 's%d'}")))
                .singleElement()
                .asString()
                .contains("limit of 256");
    }

    private static String chain(int length, String children) {
        return TestScenes.json(IntStream.range(0, length)
                .mapToObj(i -> "'s" + i + "': {'type': 'compound', 'children': ["
                        + String.format(Locale.ROOT, children, i + 1) + "]},")
                .collect(Collectors.joining("", "'shapes': {", "'s" + length + "': {'type': 'sphere', 'radius': 1}}")));
    }

    @Test
    void readerAndValidatorAgreeOnTheDepthLimit() throws SceneException {
        IntFunction<String> nested = depth -> "[".repeat(depth) + "]".repeat(depth);
        IntFunction<String> file =
                depth -> TestScenes.json("'markers': [{'id': 'm', 'properties': " + nested.apply(depth) + "}]");
        Scene deepest = SceneFiles.parse(file.apply(61), "");
        assertThat(TestScenes.problems(file.apply(62)))
                .singleElement()
                .asString()
                .contains("limit of 64");
        Item deeper = deepest.markers().get(0).withProperties(FreeJson.parse(nested.apply(62)));
        assertThat(Validator.check(deepest, deeper)).singleElement().asString().contains("limit of 64");
    }

    @Test
    void anEndlessNumberIsRefusedByItsLimit() {
        assertThat(TestScenes.problems(TestScenes.json("'settings': {'tickRate': " + "1".repeat(1001) + "}")))
                .singleElement()
                .asString()
                .contains("limit of 1,000 digits");
    }

    @Test
    void theDefaultLayerCountsTowardsTheLimit() {
        String layers = IntStream.range(0, 64).mapToObj(i -> "'l" + i + "'").collect(Collectors.joining(","));
        assertThat(TestScenes.problems(TestScenes.json("'layers': [" + layers + "]")))
                .singleElement()
                .asString()
                .contains("limit of 64");
    }

    @Test
    void tooLargeAFileIsRefusedUnread() throws IOException {
        Path file = folder.resolve("huge.scene.json");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((512L << 20) + 1);
        }
        assertThatThrownBy(() -> SceneFiles.read(file)).hasMessageContaining("512 MB");
    }

    @Test
    void tooManyBodiesAreRefusedUnread() throws IOException {
        Path file = Files.writeString(
                folder.resolve("many.scene.json"),
                TestScenes.json("'bodies': [" + "{'id': 'b', 'shape': 's'},".repeat(1_000_001) + "]"));
        assertThatThrownBy(() -> SceneFiles.read(file)).hasMessageEndingWith("limit of 1,000,000");
    }

    @Test
    void aNoBreakSpaceIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("web.json"), TestScenes.json("\u00a0'name': 'a'"));
        assertThatThrownBy(() -> SceneFiles.read(file)).hasMessageContainingAll("web.json:2:", "no-break space");
    }

    @Test
    void aFileInAnotherEncodingIsRefusedAtItsLine() throws IOException {
        Path file = Files.write(
                folder.resolve("old.json"), TestScenes.json("'name': 'café'").getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> SceneFiles.read(file)).hasMessageContaining("old.json:2: this is not UTF-8");
    }

    @Test
    void checkingOneItemAlsoChecksWhatRefersToIt() throws SceneException {
        Scene scene = TestScenes.everyKey();
        assertThat(Validator.check(scene, scene.bodies().require("door"))).isEmpty();
        assertThat(Validator.check(scene, scene.bodies().require("door").withFriction(-1)))
                .extracting(Problem::key)
                .containsExactly("friction");
        assertThat(Validator.check(scene, scene.bodies().require("door").withReference(true)))
                .extracting(Problem::id)
                .containsExactly("hinge", null);
        assertThat(Validator.check(scene, Marker.of("door")))
                .singleElement()
                .asString()
                .contains("duplicate id");
    }

    /** Whatever is cut or changed, the reader gives a scene that saves and reads back, or a list of problems. */
    @Test
    void damagedTextNeverCrashesTheReader() throws IOException {
        String clean = Files.readString(TestScenes.EVERY_KEY);
        List<java.util.regex.MatchResult> values = Pattern.compile(
                        "(?<=: )(\\[[^\\[\\]{}]*]|\\{[^{}]*}|\"[^\"]*\"|[\\w.-]+)|-?\\d+")
                .matcher(clean)
                .results()
                .toList();
        String[] others = {
            "null", "[]", "{}", "\"\"", "0", "-1", "1e300", "true", "[[]]", "[null, {}, 1]", "\"door\"", "NaN", "]"
        };
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 1500; i++) {
            var value = values.get(random.nextInt(values.size()));
            String text = clean.substring(0, value.start())
                    + others[random.nextInt(others.length)]
                    + (i % 20 == 0 ? "" : clean.substring(value.end()));
            Scene scene;
            try {
                scene = SceneFiles.parse(text, "damaged");
            } catch (SceneException e) {
                assertThat(e.problems()).isNotEmpty().allMatch(problem -> problem.line() > 0);
                refused++;
                continue;
            }
            assertThat(SceneFiles.parse(SceneFiles.toJson(scene), "saved")).isEqualTo(scene);
        }
        assertThat(refused).isBetween(1000, 1450);
    }
}
