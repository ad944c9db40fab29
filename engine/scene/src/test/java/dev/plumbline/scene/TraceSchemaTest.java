package dev.plumbline.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import dev.plumbline.scene.json.TraceJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the published schema of traces to the reader, and to every trace in the repository. */
class TraceSchemaTest {
    private static final Path ROOT = Path.of(System.getProperty("plumbline.root"));
    private static final Path FILE = ROOT.resolve("docs/trace.schema.json");
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final JsonSchema SCHEMA = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
            .getSchema(SchemaLocation.of(FILE.toUri().toString()));

    @Test
    void theFrozenTracesFitIt() throws IOException {
        List<Path> traces = new ArrayList<>();
        for (String modules : List.of("engine", "plugins", "editor")) {
            try (Stream<Path> all = Files.walk(ROOT.resolve(modules))) {
                all.filter(file -> file.toString().replace('\\', '/').matches(".*/src/.*\\.pltrace"))
                        .forEach(traces::add);
            }
        }
        assertThat(traces).hasSizeGreaterThan(1);
        for (Path trace : traces) {
            for (String line : Files.readAllLines(trace)) {
                assertThat(SCHEMA.validate(JSON.readTree(line)))
                        .as("%s: %s", trace, line)
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'bodies': {}}",
                "{'tick': 1, 'bodies': {'a': {'position': [1, 2]}}}",
                "{'tick': 1, 'add': [{'id': 'a'}]}",
                "{'tick': 1, 'events': [{'kind': 'hit', 'a': 'a', 'b': 'b'}]}",
                "{'tick': 1, 'queries': {'q': {'block': {'body': 'a'}}}}",
                "{'format': 'plumbline-trace', 'version': 1, 'scene': {}}"
            })
    void aWrongLineDoesNot(String line) throws IOException {
        assertThat(SCHEMA.validate(JSON.readTree(line.replace('\'', '"')))).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            laterLine      | {%s}
            bodyState      | {'bodies': {'a': {%s}}}
            characterState | {'characters': {'a': {%s}}}
            jointState     | {'joints': {'a': {%s}}}
            event          | {'events': [{%s}]}
            query          | {'queries': {'a': {%s}}}
            hit            | {'queries': {'a': {'block': {%s}}}}
            note           | {'notes': [{%s}]}
            """)
    void itHasTheKeysThatTheReaderKnows(String part, String around) throws IOException {
        List<String> listed = new ArrayList<>();
        JSON.readTree(FILE.toFile())
                .at("/$defs/" + part + "/properties")
                .fieldNames()
                .forEachRemaining(listed::add);
        assertThat(known(part, around)).containsExactlyInAnyOrderElementsOf(listed);
    }

    /** The warning for a key that is like no other lists them. */
    private static List<String> known(String part, String around) throws IOException {
        String needed = Map.of(
                        "event", "'kind': 'stay', 'a': 'a', 'b': 'b', ", "hit", "'body': 'a', ", "note", "'text': '', ")
                .getOrDefault(part, "");
        byte[] line = ("{'tick': 1, "
                        + around.formatted(needed + "'zzzzzzzzzz': 0").substring(1))
                .replace('\'', '"')
                .getBytes(StandardCharsets.UTF_8);
        List<Problem> warnings = new ArrayList<>();
        new TraceJson(FILE, warnings::add).read(line, line.length, 2, false);
        return List.of(
                warnings.get(0).cause().replaceFirst(".*the keys here are ", "").split(", "));
    }
}
