package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads a trace that the add-on wrote of the example in plugins/godot, in Godot 4.6 under Jolt Physics. */
class GodotTraceTest {
    private static final Path YARD = Outcome.ROOT.resolve("editor/src/test/resources/frozen/godot-yard.pltrace");

    private static JsonNode json(Object... args) {
        Outcome outcome = Outcome.of(args);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.err().lines()).allMatch(line -> line.endsWith("Jolt Physics reports are estimates"));
        return Outcome.json(outcome.out());
    }

    private static JsonNode spans(String condition) {
        return json("find", YARD, condition, "--json").get("spans");
    }

    @Test
    void whyNamesTheWrongMask() {
        assertThat(json("why", YARD, "--tick", 120, "--pair", "Plate", "Crate", "--json")
                        .get("setting"))
                .isEqualTo(Outcome.json("{\"id\": \"Plate\", \"key\": \"mask\", \"layers\": [\"props\"]}"));
    }

    @Test
    void theGamesCastsContactsAndValuesAreThere() {
        assertThat(spans("blocked(shot, Crate) and value(ammo) == 2 and tick == 30"))
                .hasSize(1);
        assertThat(spans("blocked(\"Player/Feeler\", Gate) and touching(Player, Gate) and grounded(Player)"))
                .hasSize(1);
        assertThat(spans("touching(Plate, Crate) or value(\"gate open\")")).isEmpty();
    }

    @Test
    void withTheMaskMendedItsLevelSeesTheCrateOnOurEngine(@TempDir Path folder) throws IOException {
        Path level = folder.resolve("yard.scene.json");
        assertThat(Outcome.of("cut", YARD, "--tick", 120, "-o", level).status()).isZero();
        Object[] find = {"find", level, "touching(Plate, Crate)", "--ticks", 10, "--json"};
        assertThat(json(find).get("spans")).isEmpty();
        Files.writeString(level, Files.readString(level).replace("\"mask\": [\"player\"]", "\"mask\": [\"props\"]"));
        assertThat(json(find).get("spans")).hasSize(1);
    }
}
