package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TraceCommandsTest {
    private static final Path FROZEN = Outcome.ROOT.resolve("engine/debug/src/test/resources/frozen/version-1.pltrace");

    @TempDir
    Path folder;

    @Test
    void theManualsTraceGivesTheAnswerThatItShows() throws IOException {
        String page = Files.readString(Outcome.ROOT.resolve("docs/traces.md"));
        Path trace = Files.writeString(
                folder.resolve("bug.pltrace"), page.replaceFirst("(?s).*?```jsonl\n(.*?)```.*", "$1"));
        assertThat(Outcome.of("validate", trace).fine())
                .contains("a valid trace from Some Engine 2.1, of ticks 0 to 5");
        assertThat(page)
                .contains(Outcome.of("why", trace, "--tick", 3, "--query", "shot", "--body", "guard")
                        .fine());
        assertThat(Outcome.of("find", trace, "touching(floor, crate)").fine()).isEqualTo("Ticks 2–4\n");
        assertThat(Outcome.of("audit", trace).out()).contains("No findings");

        Path scene = folder.resolve("level.scene.json");
        Outcome.of("cut", trace, "--tick", 0, "-o", scene).fine();
        assertThat(Outcome.of("validate", scene).fine()).contains("4 bodies");
        assertThat(Outcome.of("cut", scene, "--tick", 0, "-o", Files.copy(trace, folder.resolve("bug.json")))
                        .refused())
                .contains("it holds a trace");
    }

    @Test
    void whatIsUnknownIsNullAndNeverZero() {
        List<JsonNode> ticks = Outcome.of("run", FROZEN, "--ticks", 8, "--json")
                .out()
                .lines()
                .map(Outcome::json)
                .toList();
        assertThat(ticks).extracting(tick -> tick.get("tick").asInt()).containsExactly(0, 1, 2, 3, 7, 8);
        assertThat(List.of(
                        "/hash",
                        "/characters/hero/velocity",
                        "/characters/hero/ground",
                        "/bodies/door/angularVelocity",
                        "/joints/hinge/force"))
                .allMatch(place -> ticks.get(1).at(place).isNull());
        assertThat(List.of(
                        "/events/1/points",
                        "/events/1/normal",
                        "/events/1/depth",
                        "/events/1/impulse",
                        "/queries/shot/block/point"))
                .allMatch(place -> ticks.get(3).at(place).isNull());
        assertThat(Outcome.of("run", FROZEN, "--ticks", 8).out())
                .contains("speed unknown")
                .doesNotContain("NaN", "hash");
        JsonNode found = Outcome.json(Outcome.of("find", FROZEN, "impulse(floor, crate) > 1", "--json")
                .out());
        assertThat(found.get("spans").findValuesAsText("from")).containsExactly("2");
        assertThat(found.get("unknown").findValuesAsText("from")).containsExactly("3", "7");
    }

    @Test
    void aGapThatBothRunsHaveCountsOnce() {
        assertThat(Outcome.of("diff", FROZEN, FROZEN).out()).endsWith("but ticks 4 to 6 are missing\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"playground", "joints"})
    void whatRunPrintsIsATraceOfTheScene(String sample) throws IOException {
        Path scene = Outcome.ROOT.resolve("sample-scenes/" + sample + ".scene.json");
        List<String> lines = new ArrayList<>(
                Outcome.of("run", scene, "--ticks", 40, "--json").fine().lines().toList());
        lines.set(
                0,
                "{\"format\": \"plumbline-trace\", \"version\": 1, \"scene\": " + Outcome.json(Files.readString(scene))
                        + ", " + lines.get(0).substring(1));
        Path whole = Files.write(folder.resolve("whole.pltrace"), lines);
        Outcome same = Outcome.of("diff", whole, scene);
        assertThat(same.out()).as(same.err()).startsWith("No difference in ticks 0 to 40");
        assertThat(same.err().lines().filter(line -> line.contains("unknown key \"hash\"")))
                .hasSize(1);

        Outcome shorter =
                Outcome.of("diff", whole, Files.write(folder.resolve("short.pltrace"), lines.subList(0, 30)), "--json");
        assertThat(shorter.status()).isOne();
        assertThat(Outcome.json(shorter.out()).get("tick").asInt()).isEqualTo(30);
    }
}
