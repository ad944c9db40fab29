package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.SourceLocation;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.Reader;

/** Parses a document's JSON. A first pass finds bad syntax and counts the nodes, so that too many are refused unread. */
final class JsonFile {
    /** Opens the JSON from its start. */
    interface Text {
        Reader open() throws IOException;
    }

    private JsonFile() {}

    static JsonValue parse(Text text, Transfer transfer, LimitCounter limits) throws IOException {
        try (JsonParser first = JsonValue.MAPPER.createParser(text.open())) {
            SourceLocation line =
                    cause -> transfer.error(first.currentLocation().getLineNr(), cause);
            try {
                if (first.nextToken() != JsonToken.START_OBJECT) {
                    throw transfer.error(0, "it is not glTF, which is a JSON object or a GLB container");
                }
                countNodes(first, limits, line);
            } catch (JsonProcessingException e) {
                throw line.error(cause(e, first));
            }
        }
        try (Reader second = text.open()) {
            return new JsonValue(JsonValue.MAPPER.readTree(second), transfer);
        } catch (JsonProcessingException | NumberFormatException e) {
            throw transfer.error(0, "the JSON holds a number that is out of range");
        }
    }

    private static void countNodes(JsonParser parser, LimitCounter limits, SourceLocation line) throws IOException {
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            if (parser.nextToken() == JsonToken.START_ARRAY && key.equals("nodes")) {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    limits.count(ImportLimit.OBJECTS, 1, line);
                    parser.skipChildren();
                }
            }
            parser.skipChildren();
        }
        if (parser.nextToken() != null) {
            throw line.error("it is not valid JSON: there is more after its end");
        }
    }

    private static String cause(JsonProcessingException e, JsonParser parser) {
        if (e instanceof StreamConstraintsException) {
            return parser.getParsingContext().getNestingDepth() > JsonValue.MAX_DEPTH
                    ? "the JSON is nested deeper than the limit of " + JsonValue.MAX_DEPTH
                    : "a number is longer than the limit of 1,000 digits, or a key than that of 50,000 characters";
        }
        // The rest of Jackson's message is advice for programmers.
        return "it is not valid JSON: "
                + e.getOriginalMessage()
                        .replaceAll("(?s)( \\((start marker|for |bound as|of type)|: enable `|\\n).*", "");
    }
}
