package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plumbline.scene.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditCommandTest {
    /** A room of 4 m whose east wall leaves 0.9 m open at its south end. */
    static final String ROOM = """
            'shapes': {'wall': {'type': 'box', 'size': [0.2, 3, 4.4]}},
            'bodies': [{'id': 'floor', 'shape': {'type': 'box', 'size': [4.4, 1, 4.4]}, 'position': [0, -0.5, 0]},
              {'id': 'west', 'shape': 'wall', 'position': [-2.1, 1.5, 0]},
              {'id': 'east', 'shape': 'wall', 'position': [2.1, 1.5, -1.1]},
              {'id': 'north', 'shape': 'wall', 'position': [0, 1.5, -2.1], 'rotation': [0, 90, 0]},
              {'id': 'south', 'shape': 'wall', 'position': [0, 1.5, 2.1], 'rotation': [0, 90, 0]}],
            'characters': [{'id': 'hero'}, {'id': 'giant', 'radius': 0.6, 'position': [-1, 0, -1]}]
            """;

    @TempDir
    Path folder;

    @Test
    void reportsAnEscapeWhoseWitnessIsACheckThatFails() throws IOException {
        Path file = Outcome.scene(folder.resolve("room.scene.json"), ROOM);
        Outcome audit = Outcome.of("audit", file, "--json");
        assertThat(audit.status()).isEqualTo(1);
        JsonNode findings = new ObjectMapper().readTree(audit.out()).get("findings");
        assertThat(findings.findValuesAsText("kind")).containsExactly("escape");
        assertThat(findings.at("/0/position/0").asDouble()).isCloseTo(2.1, within(0.5));
        assertThat(findings.at("/0/position/2").asDouble()).isCloseTo(1.55, within(0.3));
        Outcome.scene(file, ROOM + ", 'checks': [" + findings.at("/0/witness") + "]");
        assertThat(Outcome.of("check", file).out()).contains("FAIL  hero stays in the level");
    }

    @Test
    void passesForACharacterThatDoesNotFitAndForWhatIsAccepted() throws IOException {
        Path file = Outcome.scene(folder.resolve("room.scene.json"), ROOM);
        assertThat(Outcome.of("audit", file, "--character", "giant").fine()).isEqualTo("No findings\n");
        assertThat(Outcome.of("audit", file, "--character", "gient").refused()).contains("gient", "giant");
        JsonNode at = new ObjectMapper()
                .readTree(Outcome.of("audit", file, "--json").out())
                .at("/findings/0/position");
        Outcome.scene(file, ROOM + ", 'accepted': [{'kind': 'escape', 'position': " + at + "}]");
        assertThat(Outcome.of("audit", file).fine()).isEqualTo("No findings, and 1 accepted\n");
    }

    @Test
    void refusesACharacterOfAMillimetre() throws IOException {
        Path file = Outcome.scene(folder.resolve("tiny.scene.json"), "'characters': [{'id': 'mite', 'radius': 0.001}]");
        Outcome outcome = Outcome.of("audit", file);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).startsWith(file + ": mite is too small to explore with: its radius is 1 mm");
    }

    @Test
    void aPluginsRuleThatThrowsIsAFindingAndTheOtherRulesStillApply() throws IOException {
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        Files.writeString(plugins.resolve("Faulty.java"), """
                import dev.plumbline.debug.audit.*;
                public class Faulty implements AuditRule {
                    public java.util.List<Finding> check(dev.plumbline.scene.Scene scene) {
                        throw new IllegalStateException("no rule today");
                    }
                }""");
        Path file = Outcome.scene(folder.resolve("room.scene.json"), ROOM);
        Plugins.loadFolder(plugins);
        try {
            Outcome audit = Outcome.of("audit", file, "--json");

            assertThat(audit.status()).isEqualTo(1);
            JsonNode findings = Outcome.json(audit.out()).get("findings");
            assertThat(findings.findValuesAsText("kind")).containsExactly("escape", "plugin");
            assertThat(findings.at("/1/text").asText()).contains("Faulty.java", "no rule today");
            assertThat(audit.err()).contains("Faulty.java").doesNotContain("\tat ");
        } finally {
            Plugins.loadFolder(folder.resolve("none"));
        }
    }

    @Test
    void withoutACharacterItSaysSoAndStillAppliesTheRules() throws IOException {
        String ball = "'shape': {'type': 'sphere', 'radius': 1}}";
        Path file = Outcome.scene(
                folder.resolve("a.scene.json"), "'bodies': [{'id': 'a', " + ball + ", {'id': 'b', " + ball + "]");
        Outcome audit = Outcome.of("audit", file);
        assertThat(audit.status()).isEqualTo(1);
        assertThat(audit.out()).startsWith("duplicate at ");
        assertThat(audit.err()).contains("no character");
    }
}
