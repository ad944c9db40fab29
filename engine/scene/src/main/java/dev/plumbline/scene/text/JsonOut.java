package dev.plumbline.scene.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes JSON in the style of a saved scene, with Jackson's generator. */
public final class JsonOut {
    /** Compounds have a limit of their own, and a scene that passes it must still be written to be shown. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .build();

    private final JsonGenerator generator;
    private final JsonEscapes escapes = new JsonEscapes();

    private @Nullable Path folder;

    /** Writes one value. */
    public interface Content {
        void write(JsonOut json) throws IOException;
    }

    private JsonOut(Writer out) throws IOException {
        generator =
                FACTORY.createGenerator(out).setCharacterEscapes(escapes).setPrettyPrinter(new JsonLayout.Printer());
        generator.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
    }

    public static void write(Writer out, Content content) throws IOException {
        JsonOut json = new JsonOut(out);
        try {
            content.write(json);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        json.generator.close();
    }

    /** The folder that paths are to start from, if the text is for a file. */
    public @Nullable Path folder() {
        return folder;
    }

    public JsonOut inFolder(Path folder) {
        this.folder = folder;
        return this;
    }

    public static String text(Content content) {
        StringWriter text = new StringWriter();
        try {
            write(text, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Begins an object on one line. */
    public JsonOut beginObject() {
        return beginObject(JsonLayout.INLINE);
    }

    public JsonOut beginObject(JsonLayout layout) {
        return emit(() -> generator.writeStartObject(layout));
    }

    public JsonOut beginList(JsonLayout layout) {
        return emit(() -> generator.writeStartArray(layout));
    }

    /** Ends the innermost object or list. */
    public JsonOut end() {
        return emit(generator.getOutputContext().inArray() ? generator::writeEndArray : generator::writeEndObject);
    }

    /** Writes a key, whose value must follow. */
    public JsonOut key(String key) {
        return emit(() -> generator.writeFieldName(escapes.start(key)));
    }

    /** Writes a key and its value, unless the value is null. */
    public JsonOut put(String key, @Nullable Object value) {
        return value == null ? this : key(key).value(value);
    }

    /** Writes a key and its value, unless the value is null or the default. */
    public JsonOut put(String key, @Nullable Object value, Object byDefault) {
        return byDefault.equals(value) ? this : put(key, value);
    }

    /** Takes text, a number, a flag, an enumerated value, a vector, a rotation, free JSON, or a list of them. */
    public JsonOut value(Object value) {
        if (value instanceof String string) {
            emit(() -> generator.writeString(escapes.start(string)));
        } else if (value instanceof Double number) {
            emit(() -> generator.writeNumber(JsonText.number(number)));
        } else if (value instanceof Vec3 v) {
            numbers(v.x(), v.y(), v.z());
        } else if (value instanceof Rotation rotation) {
            numbers(rotation.numbers());
        } else if (value instanceof Enum<?> choice) {
            value(Words.of(choice));
        } else if (value instanceof List<?> list) {
            beginList(JsonLayout.INLINE);
            for (Object item : list) {
                value(item);
            }
            end();
        } else {
            emit(() -> generator.writeRawValue(value.toString()));
        }
        return this;
    }

    public JsonOut numbers(double... values) {
        beginList(JsonLayout.INLINE);
        for (double value : values) {
            emit(() -> generator.writeNumber(JsonText.number(value)));
        }
        return end();
    }

    /** Writes null for each NaN. */
    public JsonOut numbersOrNulls(double[] values) {
        beginList(JsonLayout.INLINE);
        for (double value : values) {
            emit(() -> generator.writeNumber(Double.isNaN(value) ? "null" : JsonText.number(value)));
        }
        return end();
    }

    /** Visitors and lambdas cannot throw an IOException, so it is unchecked until it reaches {@link #write}. */
    private JsonOut emit(Token token) {
        try {
            token.write();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private interface Token {
        void write() throws IOException;
    }

    /** Copies the value that starts at the parser's current token. Unlike Jackson's copy, numbers keep their spelling. */
    void copy(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        switch (token) {
            case START_OBJECT -> beginObject();
            case START_ARRAY -> beginList(JsonLayout.INLINE);
            case FIELD_NAME -> key(parser.currentName());
            case VALUE_STRING -> value(parser.getText());
            default -> generator.writeRawValue(parser.getText());
        }
        if (token.isStructStart()) {
            while (!parser.nextToken().isStructEnd()) {
                copy(parser);
            }
            end();
        }
    }

    /** JSON's null. */
    public JsonOut nothing() {
        emit(generator::writeNull);
        return this;
    }
}
