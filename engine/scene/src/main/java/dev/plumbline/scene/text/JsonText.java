package dev.plumbline.scene.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** JSON values as one line of text, in the style of a saved scene. */
public final class JsonText {
    public static final int MAX_DEPTH = 64;
    public static final String TOO_DEEP = "the JSON is nested deeper than the depth limit of 64";
    public static final StreamReadConstraints CONSTRAINTS =
            StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build();

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(CONSTRAINTS)
            .build();

    private JsonText() {}

    /** Takes one JSON value. Anything else is an IllegalArgumentException that gives the cause. */
    public static String normalize(String json) {
        return parsing(json, parser -> {
            if (parser.nextToken() == null) {
                throw new IllegalArgumentException("there is no JSON value");
            }
            String text = copy(parser);
            if (parser.nextToken() != null) {
                throw new IllegalArgumentException("there is more text after the JSON value");
            }
            return text;
        });
    }

    private interface Reading<T> {
        T from(JsonParser parser) throws IOException;
    }

    private static <T> T parsing(String json, Reading<T> reading) {
        try (JsonParser parser = FACTORY.createParser(json)) {
            return reading.from(parser);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(SyntaxErrors.cause(e), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The value that starts at the parser's current token. */
    public static String copy(JsonParser parser) throws IOException {
        StringWriter text = new StringWriter();
        JsonOut.write(text, json -> json.copy(parser));
        return text.toString();
    }

    /** The values of a valid object by key, or of a list by index, each as JSON. The map is new, and in order. */
    public static Map<String, String> members(String json) {
        return parsing(json, parser -> {
            Map<String, String> members = new LinkedHashMap<>();
            boolean keyed = parser.nextToken() == JsonToken.START_OBJECT;
            while (!parser.nextToken().isStructEnd()) {
                String key = keyed ? parser.currentName() : String.valueOf(members.size());
                if (keyed) {
                    parser.nextToken();
                }
                members.put(key, copy(parser));
            }
            return members;
        });
    }

    /** The text of a valid JSON string. */
    public static String unquote(String json) {
        return parsing(json, JsonParser::nextTextValue);
    }

    /** Every text in a JSON value, keys included. */
    public static List<String> texts(String json) {
        return parsing(json, parser -> {
            List<String> texts = new ArrayList<>();
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.VALUE_STRING || token == JsonToken.FIELD_NAME) {
                    texts.add(parser.getText());
                }
            }
            return texts;
        });
    }

    /** How deeply the lists and objects of a valid value are nested. */
    public static int depth(String json) {
        return parsing(json, parser -> {
            int deepest = 0;
            while (parser.nextToken() != null) {
                deepest = Math.max(deepest, parser.getParsingContext().getNestingDepth());
            }
            return deepest;
        });
    }

    /** The text as a JSON string. */
    public static String quote(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                return JsonOut.text(json -> json.value(text));
            }
        }
        // A recorder quotes thousands of plain ids in a tick, and a generator costs several times as much.
        return '"' + text + '"';
    }

    /** The shortest text that reads back as the same bits. Unlike Double.toString, it is the same on every JDK. */
    public static String number(double value) {
        if (Math.abs(value) < 1e15 && Double.compare((double) (long) value, value) == 0) {
            return Long.toString((long) value);
        }
        String text = NumberOutput.toString(value, true);
        if (text.indexOf('E') < 0) {
            return text;
        }
        boolean plain = Math.abs(value) >= 1e-6 && Math.abs(value) < 1e15;
        return plain
                ? new BigDecimal(text).stripTrailingZeros().toPlainString()
                : text.replace(".0E", "E").replace('E', 'e');
    }

    public static String numbers(double... values) {
        return JsonOut.text(json -> json.numbers(values));
    }
}
