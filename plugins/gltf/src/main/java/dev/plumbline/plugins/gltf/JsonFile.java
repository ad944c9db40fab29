package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.plugins.support.Budget;
import dev.plumbline.plugins.support.Limit;
import dev.plumbline.plugins.support.Place;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.Reader;

/** Parses a document's JSON. A first pass only counts, so that too much is refused before it is held. */
final class JsonFile {
    /** The list that is passed over. It may hold whole pictures as text. */
    private static final String IMAGES = "images";

    /** Bytes for each character of the longest text: the parser's buffer and copies of it, and what it decodes to. */
    private static final int BYTES_TO_PARSE_A_CHARACTER = 4;

    /** What an object takes beyond any other value. */
    private static final int BYTES_OF_AN_OBJECT = 110;

    /** The first pass holds no text. But the parser holds a number whole before it measures it, up to this length. */
    private static final JsonFactory COUNTING = Json.MAPPER
            .getFactory()
            .rebuild()
            .streamReadConstraints(Json.MAPPER
                    .getFactory()
                    .streamReadConstraints()
                    .rebuild()
                    .maxStringLength(100_000)
                    .build())
            .build();

    /** Opens the JSON from its start. */
    interface Text {
        Reader open() throws IOException;
    }

    private JsonFile() {}

    static JsonNode parse(Text text, Transfer transfer, Budget budget) throws IOException {
        try {
            try (JsonParser parser = COUNTING.createParser(text.open())) {
                try {
                    count(parser, transfer, budget);
                } catch (StreamConstraintsException e) {
                    throw transfer.error(
                            parser.currentLocation().getLineNr(),
                            "a number is longer than the limit of 1,000 digits, or a key than that of 50,000 characters");
                }
            }
            try (JsonParser parser = Json.MAPPER.createParser(text.open())) {
                return tree(parser);
            }
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            String cause = e.getOriginalMessage()
                    .replaceAll("(?s)( \\((start marker|for |bound as|of type)|: enable `|\\n).*", "");
            throw transfer.error(Math.max(0, line), "it is not valid JSON: " + cause);
        } catch (NumberFormatException e) {
            throw transfer.error(0, "the JSON holds a number that is out of range");
        }
    }

    private static void count(JsonParser parser, Transfer transfer, Budget budget) throws IOException {
        Place line = cause -> transfer.error(parser.currentLocation().getLineNr(), cause);
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            throw transfer.error(0, "it is not glTF, which is a JSON object or a GLB container");
        }
        String section = "";
        long characters = 0;
        long longest = 0;
        long objects = 0;
        for (JsonToken token = parser.nextToken(); !parser.getParsingContext().inRoot(); ) {
            int depth = parser.getParsingContext().getNestingDepth() - (token.isStructStart() ? 1 : 0);
            if (depth >= Json.MAX_DEPTH && token.isStructStart()) {
                throw line.error("the JSON is nested deeper than the limit of " + Json.MAX_DEPTH);
            } else if (token == JsonToken.FIELD_NAME) {
                section = depth == 1 ? parser.currentName() : section;
            } else if (!token.isStructEnd()) {
                objects += token == JsonToken.START_OBJECT ? 1 : 0;
                budget.count(Limit.JSON_VALUES, 1, line);
                budget.count(Limit.NODES, depth == 2 && section.equals("nodes") ? 1 : 0, line);
            }
            // The parser passes over a text that is not asked for, so its length is how far that takes it.
            boolean kept = token == JsonToken.VALUE_STRING && !section.equals(IMAGES);
            long start = kept ? parser.currentLocation().getCharOffset() : 0;
            characters += token.isNumeric() || token == JsonToken.FIELD_NAME ? parser.getTextLength() : 0;
            token = parser.nextToken();
            long length = kept ? parser.currentLocation().getCharOffset() - start : 0;
            characters += length;
            longest = Math.max(longest, length);
        }
        if (parser.nextToken() != null) {
            throw line.error("it is not valid JSON: there is more after its end");
        }
        Place file = cause -> transfer.error(0, cause);
        budget.reserve(Character.BYTES * characters + BYTES_OF_AN_OBJECT * objects, file);
        budget.requireRoom(BYTES_TO_PARSE_A_CHARACTER * longest, file);
    }

    private static JsonNode tree(JsonParser parser) throws IOException {
        ObjectReader values = Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
        ObjectNode root = Json.MAPPER.createObjectNode();
        parser.nextToken();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            if (key.equals(IMAGES)) {
                parser.skipChildren();
            } else {
                root.set(key, values.readTree(parser));
            }
        }
        return root;
    }
}
