package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class DebuggingCommandsTest {
    private static final String DROP = """
            'bodies': [{'id': 'floor', 'shape': {'type': 'box', 'size': [9, 1, 9]}, 'position': [0, -0.5, 0]},
                       {'id': 'bäll', 'type': 'dynamic', 'shape': {'type': 'sphere', 'radius': 0.5}, 'position': [0, 3, 0]}],
            'queries': [{'id': 'eye', 'type': 'ray', 'origin': [-4, 1, 0], 'direction': [1, 0, 0], 'distance': 8}]""";

    @TempDir
    Path folder;

    private Path scene;
    private Path recording;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Outcome.scene(folder.resolve("a drop.scene.json"), DROP);
        recording = folder.resolve("a drop.plrec");
    }

    private static List<Integer> ticks(String lines) {
        return lines.lines().map(line -> Outcome.json(line).get("tick").asInt()).toList();
    }

    private String record() {
        return Outcome.of("run", scene, "--ticks", 60, "--json", "--record", recording)
                .fine();
    }

    @Test
    void runPrintsEveryKthTickAndTheLastOnce() {
        assertThat(ticks(Outcome.of("run", scene, "--ticks", 25, "--every", 10, "--json")
                        .fine()))
                .containsExactly(0, 10, 20, 25);
        assertThat(ticks(Outcome.of("run", scene, "--ticks", 20, "--every", 10, "--json")
                        .fine()))
                .containsExactly(0, 10, 20);
        assertThat(ticks(Outcome.of("run", scene, "--ticks", 0, "--json").fine()))
                .containsExactly(0);
        assertThat(Outcome.of("run", scene, "--ticks", 0).fine()).contains("bäll at [0, 3, 0]", "eye: nothing");
        assertThat(Outcome.of("run", scene, "--ticks", -1).refused()).contains("--ticks");
    }

    @Test
    void aRecordingStandsForItsScene() {
        String lines = record();
        assertThat(Outcome.of("run", recording, "--ticks", 60, "--json").fine()).isEqualTo(lines);
        assertThat(Outcome.of("diff", scene, recording, "--ticks", 60).fine())
                .startsWith("No difference in ticks 0 to 60");
        assertThat(Outcome.of("validate", recording).fine()).contains("a valid recording of ticks 0 to 60");
        assertThat(Outcome.of("why", recording, "--tick", 30, "--pair", "floor", "bäll")
                        .fine())
                .isEqualTo(Outcome.of("why", scene, "--tick", 30, "--pair", "floor", "bäll")
                        .fine());
        Outcome.of("export", recording, "-o", folder.resolve("level.plpack")).fine();
        assertThat(Outcome.of("why", recording, "--tick", 61, "--pair", "floor", "bäll")
                        .refused())
                .contains("ticks 0 to 60, and no tick 61");
        assertThat(Outcome.of("run", scene, "--ticks", 1, "--record", scene).refused())
                .contains("it is also the input");
    }

    @Test
    void aRecordingCutShortRunsToItsLastWholeTickWithAWarning() throws IOException {
        String lines = record();
        byte[] bytes = Files.readAllBytes(recording);
        Files.write(recording, Arrays.copyOf(bytes, bytes.length / 2));
        Outcome outcome = Outcome.of("run", recording, "--ticks", 60, "--json");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.err()).contains("warning", "cut short");
        assertThat(ticks(outcome.out())).hasSizeBetween(10, 50);
        assertThat(lines).startsWith(outcome.out());

        bytes[bytes.length / 2] ^= 1;
        assertThat(Outcome.of("validate", Files.write(recording, bytes)).refused())
                .contains("damaged after tick");
        assertThat(Outcome.of("run", Files.writeString(recording, "{}"), "--ticks", 1)
                        .refused())
                .contains("it is not a recording");
    }

    @Test
    void cutTakesOutARangeOrATick() {
        record();
        Path range = folder.resolve("range.plrec");
        Outcome.of("cut", recording, "--tick", 15, "--until", 32, "-o", range).fine();
        assertThat(ticks(Outcome.of("run", range, "--ticks", 32, "--every", 10, "--json")
                        .fine()))
                .containsExactly(20, 30, 32);
        Outcome.of("diff", range, scene, "--ticks", 32).fine();

        Path tick = folder.resolve("tick.scene.json");
        Outcome.of("cut", range, "--tick", 30, "-o", tick).fine();
        assertThat(Outcome.json(Outcome.of("run", tick, "--ticks", 0, "--json").fine())
                        .at("/bodies/bäll/velocity/1")
                        .asDouble())
                .isCloseTo(-4.905, within(1e-6));
    }

    @Test
    void whyGivesReasonTextAndGap() {
        JsonNode why = Outcome.json(Outcome.of("why", scene, "--tick", 0, "--query", "eye", "--body", "bäll", "--json")
                .fine());
        assertThat(why.get("reason").asText()).isEqualTo("passes-by");
        assertThat(why.get("text").asText()).isEqualTo("eye passes 1.5 m below bäll");
        assertThat(why.get("gap").asDouble()).isCloseTo(1.5, within(1e-6));
        assertThat(Outcome.of("why", scene, "--tick", 0).refused()).contains("--query Q [--body B]");
        assertThat(Outcome.of("why", scene, "--tick", 0, "--pair", "floor", "ball")
                        .refused())
                .contains("did you mean \"bäll\"");
        assertThat(Outcome.of("why", scene, "--tick", 0, "--character", "floor").refused())
                .contains("no character has the id");
    }

    @Test
    void whyListsAQuerysCandidatesAndGivesACauseWithItsTickAndMeasures() throws IOException {
        Path range = Outcome.scene(folder.resolve("range.scene.json"), """
                'settings': {'gravity': [0, 0, 0]}, 'shapes': {'cube': {'type': 'box', 'size': [1, 1, 1]}},
                'bodies': [{'id': 'bat', 'shape': 'cube', 'type': 'kinematic'},
                           {'id': 'ball', 'shape': 'cube', 'type': 'dynamic', 'position': [2, 0, 0]}],
                'queries': [{'id': 'eye', 'type': 'ray', 'origin': [-2, 0, 0], 'direction': [1, 0, 0], 'distance': 9}],
                'actions': [{'tick': 2, 'do': 'move', 'body': 'bat', 'by': [4, 0, 0]}]""");
        assertThat(Outcome.of("why", range, "--tick", 0, "--query", "eye")
                        .fine()
                        .lines())
                .containsExactly(
                        "eye is blocked by bat at 1.5 m [block]",
                        "  eye is blocked by bat at 1.5 m [block]",
                        "  eye would meet ball at 3.5 m, but is blocked first, by bat at 1.5 m [behind-block]");
        JsonNode around = Outcome.json(Outcome.of("why", range, "--tick", 9, "--body", "ball", "--json")
                .fine());
        JsonNode bat = around.get("candidates").get(0);
        assertThat(bat.get("body").asText()).isEqualTo("bat");
        assertThat(bat.get("reason").asText()).isEqualTo("apart");
        assertThat(bat.at("/cause/tick").asInt()).isEqualTo(2);
        assertThat(bat.at("/cause/reason").asText()).isEqualTo("tunnelled");
        assertThat(bat.at("/cause/measures/travel").asDouble()).isCloseTo(4, within(1e-9));
        assertThat(bat.at("/setting/key").asText()).isEqualTo("ccd");
    }

    @Test
    void diffNamesTheFirstDifferenceAndExitsWithOne() throws IOException {
        Path pushed = Outcome.scene(
                folder.resolve("b.scene.json"),
                DROP + ", 'actions': [{'tick': 7, 'do': 'impulse', 'body': 'bäll', 'impulse': [1, 0, 0]}]");
        Outcome outcome = Outcome.of("diff", scene, pushed, "--ticks", 60, "--json");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).startsWith("{\"tick\": 7, \"id\": \"bäll\", \"field\": \"position\"");
        assertThat(Outcome.json(Outcome.of("diff", scene, pushed, "--ticks", 6, "--json")
                                .fine())
                        .get("tick")
                        .isNull())
                .isTrue();

        Path lowered = Outcome.scene(folder.resolve("c.scene.json"), DROP.replace("-0.5", "-0.7"));
        assertThat(Outcome.of("diff", scene, lowered, "--ticks", 60).out())
                .startsWith("At tick 0, floor differs in position");
        assertThat(Outcome.of("diff", scene, lowered, "--ticks", 60, "--ignore-scenery")
                        .out())
                .matches("(?s)At tick 4\\d, .*");
    }

    @Test
    void checkReportsEveryFileAndWritesJunitXmlInWhichNamesStayText() throws Exception {
        Path checked = Outcome.scene(folder.resolve("checked.scene.json"), DROP + """
                , 'checks': [{'name': 'lands', 'eventually': 'touching(bäll, floor)', 'ticks': 60},
                             {'name': '<b>&]]>\\u0001', 'always': 'bäll.position.y > 2', 'ticks': 60}]""");
        Outcome failed = Outcome.of("check", checked);
        assertThat(failed.status()).isEqualTo(1);
        assertThat(failed.out()).contains("pass  lands", "does not hold at tick 27", "1 passed, 1 failed");
        assertThat(Outcome.of("check", scene).fine()).contains("it has no checks");

        Path report = folder.resolve("report.xml");
        assertThat(Outcome.of("check", folder.resolve("absent.scene.json"), checked, "--junit", report)
                        .status())
                .isEqualTo(2);
        Element root = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getDocumentElement();
        assertThat(Stream.of("tests", "failures", "errors").map(root::getAttribute))
                .containsExactly("3", "1", "1");
        Element failure = (Element) root.getElementsByTagName("failure").item(0);
        assertThat(((Element) failure.getParentNode()).getAttribute("name")).isEqualTo("<b>&]]>\\u0001");
        assertThat(failure.getAttribute("message")).contains("bäll.position.y > 2");
    }
}
