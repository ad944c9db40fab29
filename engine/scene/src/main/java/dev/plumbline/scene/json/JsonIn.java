package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.check.Place;
import dev.plumbline.scene.check.Report;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads typed values from a stream of JSON. Each method reads the value at the current token and stops on its last token. A wrong
 * value is reported and skipped, and a stand-in is returned, so that one pass finds every error.
 */
final class JsonIn {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            // Read so that they are refused with their key, and with the file's other errors.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(JsonText.CONSTRAINTS)
            .build();

    private static final int MOST_SHARED = 4096;

    /** Reads one value. */
    interface Read<T> {
        T read() throws IOException;
    }

    final JsonParser parser;
    final Report report;
    private int linesBefore;
    private final Map<Object, Object> shared = new HashMap<>();

    /** The folder that paths start from, if the text is a file's. */
    @Nullable
    Path folder;

    /** Is given each unknown key with its words, where that is no error. */
    @Nullable
    BiConsumer<String, Supplier<String>> unknownKey;

    /** Whether the text is a line of a trace, which another engine wrote. */
    boolean traced;

    JsonIn(JsonParser parser, Report report) {
        this.parser = parser;
        this.report = report;
    }

    /** Reads a copy of a value that stood on this line of the same file. */
    JsonIn later(JsonParser copy, Report problems, int line) {
        JsonIn later = new JsonIn(copy, problems);
        later.folder = folder;
        later.unknownKey = unknownKey;
        later.traced = traced;
        later.linesBefore = line - 1;
        return later;
    }

    /** The place of the current value. */
    Place place() {
        JsonStreamContext context = parser.getParsingContext();
        JsonToken token = parser.currentToken();
        return placeIn(token != null && token.isStructStart() ? context.getParent() : context);
    }

    private static Place placeIn(JsonStreamContext context) {
        if (context.inRoot()) {
            return Place.ROOT;
        }
        Place outer = placeIn(context.getParent());
        if (context.inArray()) {
            return outer.index(context.getCurrentIndex());
        }
        return context.hasCurrentName() ? outer.key(context.getCurrentName()) : outer;
    }

    int line() {
        return parser.currentTokenLocation().getLineNr() + linesBefore;
    }

    boolean at(JsonToken token) {
        return parser.currentToken() == token;
    }

    boolean atNull() {
        return at(JsonToken.VALUE_NULL);
    }

    /** Reports the current value as wrong, and skips it. */
    void refuse(String cause) throws IOException {
        refuse(cause, line());
    }

    private void refuse(String cause, int line) throws IOException {
        if (!report.isFull()) {
            report.add(place(), cause, line);
            report.markUnread(place());
        }
        parser.skipChildren();
    }

    /** Whether the current value starts with this token. If not, it is refused. */
    boolean expect(JsonToken token, String wanted) throws IOException {
        if (at(token)) {
            return true;
        }
        mismatch(wanted);
        return false;
    }

    void mismatch(String wanted) throws IOException {
        String found =
                switch (parser.currentToken()) {
                    case START_ARRAY -> "a list";
                    case START_OBJECT -> "an object";
                    case VALUE_STRING -> "the text " + Words.quote(parser.getText());
                    default -> parser.getText();
                };
        refuse("must be " + wanted + ", but is " + found);
    }

    /** Moves to the next element of a list, and tells whether there is one. */
    boolean nextElement() throws IOException {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    String text() throws IOException {
        return expect(JsonToken.VALUE_STRING, "text in quotes") ? parser.getText() : "";
    }

    /** Text that many things repeat, such as a layer. */
    String name() throws IOException {
        return share(text());
    }

    List<String> names() throws IOException {
        return list(this::name);
    }

    boolean flag() throws IOException {
        if (parser.currentToken().isBoolean()) {
            return parser.getBooleanValue();
        }
        mismatch("true or false");
        return false;
    }

    double number() throws IOException {
        if (parser.currentToken().isNumeric()) {
            return parser.getDoubleValue();
        }
        mismatch("a number");
        return Double.NaN;
    }

    int whole() throws IOException {
        double value = parser.currentToken().isNumeric() ? parser.getDoubleValue() : Double.NaN;
        if (value == (int) value) {
            return (int) value;
        }
        mismatch(Math.abs(value) > Integer.MAX_VALUE ? "a whole number up to 2,147,483,647" : "a whole number");
        return 0;
    }

    /** A list of from {@code least} to {@code most} numbers. The stand-in is {@code least} NaNs. */
    double[] numbers(int least, int most, String wanted) throws IOException {
        double[] values = new double[most];
        int count = 0;
        if (expect(JsonToken.START_ARRAY, wanted)) {
            int line = line();
            boolean numeric = true;
            for (; nextElement(); count++) {
                numeric &= parser.currentToken().isNumeric();
                values[Math.min(count, most - 1)] = number();
            }
            if (!numeric) {
                report.markUnread(place());
            } else if (count >= least && count <= most) {
                return count == most ? values : Arrays.copyOf(values, count);
            } else {
                refuse("must be " + wanted + ", but has " + count, line);
            }
        }
        Arrays.fill(values, Double.NaN);
        return Arrays.copyOf(values, least);
    }

    Vec3 vector() throws IOException {
        double[] v = numbers(3, 3, "a list of 3 numbers");
        return new Vec3(v[0], v[1], v[2]);
    }

    Rotation rotation() throws IOException {
        double[] v = numbers(3, 4, "a list of 3 angles or the 4 numbers of a quaternion");
        return share(
                v.length == 3 ? Rotation.ofAngles(v[0], v[1], v[2]) : Rotation.of(new Quat(v[0], v[1], v[2], v[3])));
    }

    /** An enumerated value in any letter case, or null if it is none of them. */
    @Nullable
    String word(List<String> words) throws IOException {
        if (!at(JsonToken.VALUE_STRING)) {
            mismatch("one of " + String.join(", ", words));
            return null;
        }
        String text = parser.getText();
        for (String word : words) {
            if (word.equalsIgnoreCase(text)) {
                return word;
            }
        }
        refuse("unknown value " + Words.quote(text) + ", not one of " + String.join(", ", words)
                + report.suggest(text, words));
        return null;
    }

    /** One of the values of the stand-in's enum. */
    <E extends Enum<E>> E choice(E standIn) throws IOException {
        E value = choice(List.of(standIn.getDeclaringClass().getEnumConstants()));
        return value == null ? standIn : value;
    }

    /** One of the values, or null if it is none of them. */
    <E extends Enum<?>> @Nullable E choice(List<E> values) throws IOException {
        String text = at(JsonToken.VALUE_STRING) ? parser.getText() : "";
        for (E value : values) {
            if (value.name().equalsIgnoreCase(text)) {
                return value;
            }
        }
        word(values.stream().map(Words::of).toList());
        return null;
    }

    <T> List<T> list(Read<T> element) throws IOException {
        List<T> values = new ArrayList<>();
        if (expect(JsonToken.START_ARRAY, "a list")) {
            while (nextElement()) {
                if (report.isFull()) {
                    parser.skipChildren();
                } else {
                    values.add(element.read());
                }
            }
        }
        return values;
    }

    /** An object whose keys are the user's own names. */
    <T> Map<String, T> map(Read<T> value) throws IOException {
        Map<String, T> map = new LinkedHashMap<>();
        if (expect(JsonToken.START_OBJECT, "an object in { }")) {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                parser.nextToken();
                if (map.containsKey(name)) {
                    refuse("duplicate name " + Words.quote(name));
                } else {
                    map.put(name, value.read());
                }
            }
        }
        return map;
    }

    /** Null for JSON's null, which stands for a key that is left out. */
    <T> @Nullable T optional(Read<T> value) throws IOException {
        return atNull() ? null : value.read();
    }

    @Nullable
    FreeJson free() throws IOException {
        int line = line();
        String text = JsonText.copy(parser);
        try {
            return share(FreeJson.parse(text));
        } catch (IllegalArgumentException e) {
            refuse(String.valueOf(e.getMessage()), line);
            return null;
        }
    }

    /** An equal value that was read lately, or else this one. Large scenes repeat most of theirs. */
    @SuppressWarnings("unchecked") // Equal values have one type.
    <T> T share(T value) {
        if (shared.size() >= MOST_SHARED) {
            shared.clear();
        }
        return (T) shared.computeIfAbsent(value, same -> same);
    }
}
