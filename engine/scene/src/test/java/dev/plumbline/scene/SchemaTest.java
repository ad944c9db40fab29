package dev.plumbline.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the published schema to the reader. */
class SchemaTest {
    private static final Path ROOT = Path.of(System.getProperty("plumbline.root"));
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern KEYS = Pattern.compile("the keys here are (.*)");
    private static JsonNode text;
    private static JsonSchema schema;
    private static ObjectNode everything;

    @BeforeAll
    static void read() throws IOException {
        text = JSON.readTree(ROOT.resolve("docs/scene.schema.json").toFile());
        schema = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012).getSchema(text);
        everything = (ObjectNode) JSON.readTree(SchemaTest.class.getResourceAsStream("/frozen/version-1.scene.json"));
        everything.set("prefabs", JSON.readTree("{\"post\": {\"markers\": [{\"id\": \"top\"}]}}"));
        everything.set("instances", JSON.readTree("[{\"id\": \"post-1\", \"prefab\": \"post\", \"scale\": 2}]"));
        everything
                .withArray("bodies")
                .add(
                        JSON.readTree(
                                "{\"id\": \"look\", \"reference\": true, \"shape\": {\"type\": \"sphere\", \"radius\": 1}, \"art\": {\"model\": \"look.glb\"}}"));
        ((ObjectNode) everything.at("/imports/0")).set("prefabs", JSON.readTree("[{\"name\": \"post\"}]"));
        everything.set("accepted", JSON.readTree("[{\"kind\": \"escape\", \"position\": [0, 0, 0], \"note\": \"\"}]"));
    }

    private static String complaint() {
        try {
            SceneFiles.parse(everything.toString(), "test");
            return "";
        } catch (SceneException e) {
            return e.getMessage();
        }
    }

    private static List<ObjectNode> objects(JsonNode node, List<ObjectNode> found) {
        if (node instanceof ObjectNode object) {
            found.add(object);
        }
        node.forEach(child -> objects(child, found));
        return found;
    }

    private static Set<String> keys(JsonNode object) {
        return object.properties().stream().map(Map.Entry::getKey).collect(Collectors.toSet());
    }

    @Test
    void everySampleFitsIt() throws IOException {
        assertThat(schema.validate(everything)).isEmpty();
        try (Stream<Path> samples = Files.list(ROOT.resolve("sample-scenes"))) {
            for (Path sample :
                    samples.filter(file -> file.toString().endsWith(".json")).toList()) {
                assertThat(schema.validate(JSON.readTree(sample.toFile())))
                        .as("%s", sample)
                        .isEmpty();
            }
        }
    }

    @Test
    void itOffersJustTheKeysThatTheReaderKnows() {
        Set<Set<String>> known = new HashSet<>();
        for (ObjectNode object : objects(everything, new ArrayList<>())) {
            object.put("zzzzzzzz", 1);
            Matcher listed = KEYS.matcher(complaint());
            if (listed.find()) {
                known.add(Set.of(listed.group(1).split(", ")));
            }
            object.remove("zzzzzzzz");
        }

        List<Set<String>> offered = objects(text, new ArrayList<>()).stream()
                .filter(object -> object.path("additionalProperties").isBoolean())
                .map(object -> keys(object.get("properties")))
                .toList();
        assertThat(offered.stream().filter(keys -> !known.remove(keys)))
                .as("in the schema alone, or twice")
                .isEmpty();
        assertThat(known).as("known to the reader alone").isEmpty();
    }

    @Test
    void itRefusesNothingThatTheReaderTakesAndMostOfWhatItRefuses() throws IOException {
        JsonNode values = JSON.readTree("[-1, 0, 1.5, 100, true, \"\", [], [1, 2, 3], {}]");
        int refused = 0;
        int both = 0;
        int turn = 0;
        for (ObjectNode object : objects(everything, new ArrayList<>())) {
            for (String key : keys(object).stream().sorted().toList()) {
                JsonNode kept = object.get(key);
                for (int i = 0; i < 3; i++) {
                    if (i == 0) {
                        object.remove(key);
                    } else {
                        object.set(key, values.get(turn++ % values.size()));
                    }
                    boolean readable = complaint().isEmpty();
                    var faults = schema.validate(everything);
                    assertThat(readable && !faults.isEmpty()).as("%s", faults).isFalse();
                    refused += readable ? 0 : 1;
                    both += faults.isEmpty() ? 0 : 1;
                }
                object.set(key, kept);
            }
        }
        // The rest are about other parts of the scene, such as an id that nothing has.
        assertThat(both).isGreaterThan(refused * 8 / 10);
    }
}
