package dev.plumbline.scene.field;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.scene.action.ActionKind;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Writes the parts of the published schema that the tables describe. The rest of that file is written by hand. */
class SchemaFromTablesTest {
    private static final Path FILE = Path.of(System.getProperty("plumbline.root"), "docs/scene.schema.json");
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int WIDTH = 160;

    @Test
    void theSchemaSaysWhatTheTablesDo() throws IOException {
        JsonNode schema = JSON.readTree(FILE.toFile());
        for (ItemKind<?> kind : ItemKind.ALL) {
            JsonNode items = schema.at("/properties/" + kind.key() + "/items");
            describe(items.has("$ref") ? schema.at(items.get("$ref").asText().substring(1)) : items, kind.table());
        }
        ((ObjectNode) schema.at("/properties/instances/items/properties"))
                .putObject("overrides")
                .put(
                        "description",
                        "By a part's id in the prefab, the keys that replace the part's. Null takes a key away.")
                .put("type", "object")
                .putObject("additionalProperties")
                .put("type", "object");
        describe(schema.at("/properties/settings"), SceneFields.SETTINGS);
        describe(schema.at("/properties/streaming"), SceneFields.STREAMING);
        describe(schema.at("/properties/accepted/items"), SceneFields.ACCEPTED);
        actions((ObjectNode) schema.at("/$defs/action"));
        String text = print(schema, "", 0) + "\n";
        if (Boolean.getBoolean("plumbline.schema")) {
            Files.writeString(FILE, text);
        }

        assertThat(Files.readAllLines(FILE))
                .as("docs/scene.schema.json; run this test with -Dplumbline.schema=true to bring it up to date")
                .isEqualTo(text.lines().toList());
    }

    /** Lists every key once, so that editors complete them, and then which of them go with each word. */
    private static void actions(ObjectNode action) throws IOException {
        ObjectNode properties = ((ObjectNode) action.get("properties")).retain("tick", "until", "atLoad", "do", "body");
        ArrayNode words = ((ObjectNode) properties.get("do")).putArray("enum");
        ArrayNode rules = action.putArray("allOf");
        Map<String, ArrayNode> alternatives = new HashMap<>();
        for (ActionKind<?> kind : ActionKinds.ALL) {
            ObjectNode described = JSON.createObjectNode();
            describe(described, kind.table());
            described
                    .get("properties")
                    .properties()
                    .forEach(key -> properties.putIfAbsent(key.getKey(), key.getValue()));
            ObjectNode keys = alternatives
                    .computeIfAbsent(kind.word(), word -> {
                        words.add(word);
                        ObjectNode rule = rules.addObject();
                        ObjectNode when = rule.putObject("if");
                        when.putObject("properties").putObject("do").put("const", word);
                        when.putArray("required").add("do");
                        return rule.putObject("then").putArray("anyOf");
                    })
                    .addObject();
            String target = kind.target().key();
            if (described.has("required")) {
                keys.set("required", described.get("required"));
            }
            if (kind.hasTarget()) {
                keys.putObject("properties")
                        .putObject(target)
                        .set("type", described.at("/properties/" + target + "/type"));
            }
            kind.table()
                    .keys()
                    .forEach(keys.putObject("propertyNames")
                            .putArray("enum")
                            .add("tick")
                            .add("until")
                            .add("atLoad")
                            .add("do")::add);
        }
        shareWithJoint(properties, "motor");
        shareWithJoint(properties, "spring");
        ((ObjectNode) properties.get("query")).retain("description").put("$ref", "#/properties/queries/items");
    }

    /** What an action gives a joint is described once, with the joint. */
    private static void shareWithJoint(ObjectNode properties, String key) {
        ((ObjectNode) properties.get(key).get("anyOf").get(0))
                .put("$ref", "#/properties/joints/items/properties/" + key);
    }

    private static <T> void describe(JsonNode node, Table<T> table) throws IOException {
        ObjectNode object = ((ObjectNode) node).put("type", "object");
        ObjectNode properties = object.putObject("properties");
        for (Field<T, ?> field : table.fields()) {
            ObjectNode entry = properties.putObject(field.key());
            Object usual = field.isRequired() ? null : field.get(table.blank());
            String unit = field.type().unit().symbol();
            entry.put(
                    "description",
                    field.help()
                            + (unit.isEmpty() ? "" : " Unit: " + unit + ".")
                            + (field.absence().equals("none") ? "" : " By default, " + field.absence() + "."));
            describe(entry, field.type());
            if (field.clearing() != null) {
                ObjectNode value = entry.deepCopy().without("description");
                if (field.type().kind() == ValueType.Kind.OBJECT) {
                    value.removeAll().put("$ref", "#/$defs/body/properties/" + field.key());
                }
                entry.retain("description")
                        .putArray("anyOf")
                        .add(value)
                        .addObject()
                        .put("type", "null");
            }
            if (usual != null) {
                entry.set("default", JSON.readTree(JsonObject.text(usual)));
            }
        }
        if (!table.required().isEmpty()) {
            object.set(
                    "required",
                    JSON.valueToTree(table.required().stream().map(Field::key).toList()));
        }
        object.put("additionalProperties", false);
    }

    private static ObjectNode describe(ObjectNode entry, ValueType<?> type) throws IOException {
        return switch (type.kind()) {
            case FLAG -> entry.put("type", "boolean");
            case NUMBER -> range(entry.put("type", "number"), type.range());
            case COUNT -> range(entry.put("type", "integer"), type.range());
            case VECTOR, DIRECTION -> entry.put("$ref", "#/$defs/vector");
            case ROTATION -> entry.put("$ref", "#/$defs/rotation");
            case SHAPE -> entry.put("$ref", "#/$defs/shape");
            case INTERVAL ->
                range(items(entry.put("minItems", 2).put("maxItems", 2)).put("type", "number"), type.range());
            case CHOICE ->
                entry.set(
                        "enum",
                        JSON.valueToTree(type.choices().stream().map(Words::of).toList()));
            case WORD -> entry.put("type", "string").put("minLength", 1);
            case TEXT, NAME -> entry.put("type", "string");
            case NAMES -> items(entry).put("type", "string");
            case JSON -> entry;
            case OBJECT, OBJECTS -> {
                describe(type.kind() == ValueType.Kind.OBJECT ? entry : items(entry.put("minItems", 1)), type.table());
                yield entry;
            }
        };
    }

    private static ObjectNode items(ObjectNode entry) {
        return entry.put("type", "array").putObject("items");
    }

    private static ObjectNode range(ObjectNode entry, Range range) {
        if (Double.isFinite(range.min())) {
            entry.put(range.excludesMin() ? "exclusiveMinimum" : "minimum", range.min());
        }
        return Double.isFinite(range.max()) ? entry.put("maximum", range.max()) : entry;
    }

    /** On one line if that fits after what {@code used} columns hold, and else with a line for each member. */
    private static String print(JsonNode node, String indent, int used) {
        if (!node.isContainerNode()) {
            return node.isNumber() ? JsonText.number(node.asDouble()) : node.toString();
        }
        List<String> members = new ArrayList<>();
        for (Map.Entry<String, JsonNode> member : node.properties()) {
            String key = JsonText.quote(member.getKey()) + ": ";
            members.add(key + print(member.getValue(), indent + "  ", key.length()));
        }
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            members.add(print(node.get(i), indent + "  ", 0));
        }
        String open = node.isArray() ? "[" : "{";
        String close = node.isArray() ? "]" : "}";
        String line = open + String.join(", ", members) + close;
        return indent.length() + used + line.length() <= WIDTH && !line.contains("\n")
                ? line
                : members.stream()
                        .map(member -> indent + "  " + member)
                        .collect(Collectors.joining(",\n", open + "\n", "\n" + indent + close));
    }
}
