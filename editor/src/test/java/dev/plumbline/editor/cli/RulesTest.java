package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The rules of the simulation, as scenes that {@code run --json} is held to. Each folder's expected.json gives the ticks
 * to run and what their lines must hold. The values are worked out on paper, except in {@code oracle}, where they are
 * answers on which PhysX 5 and Jolt 5 agree. The property {@code plumbline.only} picks cases by a pattern, and
 * {@code plumbline.rules} names another folder of areas.
 */
class RulesTest {
    private static final Path RULES = Path.of(System.getProperty("plumbline.rules", "src/test/resources/rules"));
    private static final Pattern ONLY = Pattern.compile(System.getProperty("plumbline.only", ""));

    @TestFactory
    List<DynamicTest> rules() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> areas = Files.list(RULES)) {
            for (Path area : areas.filter(Files::isDirectory).sorted().toList()) {
                for (Map.Entry<String, JsonNode> rule : Outcome.json(Files.readString(area.resolve("expected.json")))
                        .properties()) {
                    Path scene = area.resolve(rule.getKey() + ".scene.json");
                    tests.add(DynamicTest.dynamicTest(
                            area.getFileName() + "/" + rule.getKey(), () -> hold(scene, rule.getValue())));
                }
            }
        }
        assertThat(tests).hasSizeGreaterThan(50);
        return tests.stream()
                .filter(test -> ONLY.matcher(test.getDisplayName()).find())
                .toList();
    }

    private static void hold(Path scene, JsonNode rule) {
        List<JsonNode> ticks = Outcome.of("run", scene, "--ticks", rule.get("ticks"), "--json")
                .fine()
                .lines()
                .map(Outcome::json)
                .toList();
        for (JsonNode expected : rule.get("expect")) {
            String about = scene.getFileName() + ": " + rule.get("about").asText() + ": " + expected;
            if (expected.has("pair")) {
                holdPair(ticks, expected, about);
            } else {
                holdValue(ticks, expected, about);
            }
        }
    }

    /** All of a pair's enters and exits, each within {@code slack} ticks. */
    private static void holdPair(List<JsonNode> ticks, JsonNode expected, String about) {
        Set<JsonNode> pair = elements(expected.get("pair")).collect(Collectors.toSet());
        for (String kind : List.of("enter", "exit")) {
            JsonNode found = array(ticks.stream()
                    .flatMap(tick -> elements(tick.get("events"))
                            .filter(event -> event.get("kind").asText().equals(kind)
                                    && pair.equals(Set.of(event.get("a"), event.get("b"))))
                            .map(event -> tick.get("tick"))));
            assertThat(same(found, expected.get(kind), expected.path("slack").asDouble()))
                    .as("%s, but %s at %s", about, kind, found)
                    .isTrue();
        }
    }

    /** A value at one tick or through a range: {@code is} it, or from {@code min} to {@code max}, or {@code steady}. */
    private static void holdValue(List<JsonNode> ticks, JsonNode expected, String about) {
        JsonNode range = expected.get("tick");
        JsonNode at = expected.get("at");
        List<String> steps = at.isArray()
                ? elements(at).map(JsonNode::asText).toList()
                : List.of(at.asText().split("/"));
        DoubleSummaryStatistics seen = new DoubleSummaryStatistics();
        for (int tick = (range.isArray() ? range.get(0) : range).asInt();
                tick <= (range.isArray() ? range.get(1) : range).asInt();
                tick++) {
            JsonNode value = follow(ticks.get(tick), steps);
            if (expected.path("anyOrder").asBoolean()) {
                value = array(elements(value).sorted(Comparator.comparing(JsonNode::asText)));
            }
            double number = value.asDouble();
            boolean holds = expected.has("is")
                    ? same(value, expected.get("is"), expected.path("within").asDouble())
                    : value.isNumber()
                            && number >= expected.path("min").asDouble(number)
                            && number <= expected.path("max").asDouble(number);
            assertThat(holds)
                    .as("%s, but at tick %d it is %s", about, tick, value)
                    .isTrue();
            seen.accept(number);
        }
        if (expected.has("steady")) {
            assertThat(seen.getMax() - seen.getMin())
                    .as(about)
                    .isLessThanOrEqualTo(expected.get("steady").asDouble());
        }
    }

    /** In a path, * stands for each element of a list, and # for its length. */
    private static JsonNode follow(JsonNode node, List<String> path) {
        if (path.isEmpty()) {
            return node.isMissingNode() ? JsonNodeFactory.instance.textNode("(missing)") : node;
        }
        String step = path.get(0);
        List<String> rest = path.subList(1, path.size());
        if (!node.isArray()) {
            return follow(node.path(step), rest);
        }
        return switch (step) {
            case "#" -> IntNode.valueOf(node.size());
            case "*" -> array(elements(node).map(element -> follow(element, rest)));
            default -> follow(node.path(Integer.parseInt(step)), rest);
        };
    }

    private static boolean same(JsonNode value, JsonNode expected, double within) {
        if (expected.isArray()) {
            return value.isArray()
                    && value.size() == expected.size()
                    && IntStream.range(0, value.size()).allMatch(i -> same(value.get(i), expected.get(i), within));
        }
        return expected.isNumber()
                ? value.isNumber() && Math.abs(value.asDouble() - expected.asDouble()) <= within
                : value.equals(expected);
    }

    private static Stream<JsonNode> elements(JsonNode list) {
        return StreamSupport.stream(list.spliterator(), false);
    }

    private static ArrayNode array(Stream<JsonNode> elements) {
        return JsonNodeFactory.instance.arrayNode().addAll(elements.toList());
    }
}
