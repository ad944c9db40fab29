package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.UncheckedIOException;

/** JSON values as one line of text, in the style of a saved scene. */
public final class JsonText {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private JsonText() {}

    /** Takes one JSON value. Anything else is an IllegalArgumentException that gives the cause. */
    public static String normalize(String json) {
        try (JsonParser parser = FACTORY.createParser(json)) {
            if (parser.nextToken() == null) {
                throw new IllegalArgumentException("there is no JSON value");
            }
            StringBuilder text = new StringBuilder();
            copy(parser, text);
            if (parser.nextToken() != null) {
                throw new IllegalArgumentException("there is more text after the JSON value");
            }
            return text.toString();
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e.getOriginalMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Appends the value that starts at the parser's current token. */
    static void copy(JsonParser parser, StringBuilder text) throws IOException {
        JsonToken token = parser.currentToken();
        if (token.isStructStart()) {
            text.append(token.asString());
            for (String separator = ""; !parser.nextToken().isStructEnd(); separator = ", ") {
                text.append(separator);
                if (token == JsonToken.START_OBJECT) {
                    text.append(quote(parser.currentName())).append(": ");
                    parser.nextToken();
                }
                copy(parser, text);
            }
            text.append(parser.currentToken().asString());
        } else {
            text.append(token == JsonToken.VALUE_STRING ? quote(parser.getText()) : parser.getText());
        }
    }

    public static String quote(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
