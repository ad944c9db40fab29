package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.SourceLocation;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value of a glTF document, which may be missing. A value of the wrong type is an error that gives its place. So is
 * {@code null}, which glTF never allows, and which is how JavaScript writes a number that is not finite.
 */
final class JsonValue implements SourceLocation {
    static final int MAX_DEPTH = 128;

    /** Decimals keep their digits, for the sake of the properties in extras. */
    static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                    .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    final JsonNode node;
    private final @Nullable JsonValue parent;
    private final Object step;
    private final Transfer transfer;

    JsonValue(JsonNode root, Transfer transfer) {
        this(root, null, "", transfer);
    }

    private JsonValue(JsonNode node, @Nullable JsonValue parent, Object step, Transfer transfer) {
        this.node = node;
        this.parent = parent;
        this.step = step;
        this.transfer = transfer;
    }

    boolean exists() {
        return !node.isMissingNode();
    }

    /** This value, or an error if it is missing. */
    JsonValue required() throws SceneException {
        if (!exists()) {
            throw error("is missing");
        }
        return this;
    }

    JsonValue get(String key) throws SceneException {
        require(node.isObject(), "an object");

        return new JsonValue(node.path(key), this, key, transfer);
    }

    JsonValue missing() {
        return new JsonValue(MissingNode.getInstance(), parent, step, transfer);
    }

    boolean has(String key) throws SceneException {
        return get(key).exists();
    }

    JsonValue extension(String name) throws SceneException {
        return get("extensions").get(name);
    }

    List<JsonValue> items() throws SceneException {
        require(node.isArray(), "a list");

        return new AbstractList<>() {
            @Override
            public JsonValue get(int index) {
                return item(Objects.checkIndex(index, size()));
            }

            @Override
            public int size() {
                return node.size();
            }
        };
    }

    private JsonValue item(int index) {
        return new JsonValue(node.path(index), this, index, transfer);
    }

    /** The list's item whose index is this value. */
    JsonValue in(JsonValue list) throws SceneException {
        return list.item(indexIn(list));
    }

    int indexIn(JsonValue list) throws SceneException {
        int index = count();
        if (index >= list.node.size() || !list.node.isArray()) {
            throw error("there is no " + list.place() + "[" + index + "]");
        }
        return index;
    }

    int count() throws SceneException {
        return required().count(0);
    }

    /** An index, or -1 for none. OMI's extensions write that as -1, and the others leave it out. */
    int optionalIndex() throws SceneException {
        return number(-1) == -1 ? -1 : count();
    }

    int count(int otherwise) throws SceneException {
        double value = number(otherwise);
        require(value >= 0 && value == (int) value, "a whole number from 0 to " + Integer.MAX_VALUE);
        return (int) value;
    }

    double number(double otherwise) throws SceneException {
        require(node.isNumber() && Double.isFinite(node.doubleValue()), "a finite number");
        return exists() ? node.doubleValue() : otherwise;
    }

    double notNegative(double otherwise) throws SceneException {
        require(number(0) >= 0, "0 or more");
        return number(otherwise);
    }

    boolean flag() throws SceneException {
        require(node.isBoolean(), "true or false");
        return node.booleanValue();
    }

    /** Empty if it is missing. */
    String text() throws SceneException {
        require(node.isTextual(), "text");
        return exists() ? node.textValue() : "";
    }

    /** An enumerated value, in lower case. */
    String word() throws SceneException {
        return text().toLowerCase(Locale.ROOT);
    }

    /** One of the words, which are in lower case, or empty if it is missing. */
    String oneOf(String... words) throws SceneException {
        require(List.of(words).contains(word()), "one of " + String.join(", ", words));
        return word();
    }

    List<String> texts() throws SceneException {
        List<String> texts = new ArrayList<>();
        for (JsonValue item : items()) {
            texts.add(item.text());
        }
        return texts;
    }

    /** As many numbers as the default has. */
    double[] numbers(double... otherwise) throws SceneException {
        require(node.isArray() && node.size() == otherwise.length, "a list of " + otherwise.length + " numbers");
        double[] numbers = new double[otherwise.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = item(i).number(otherwise[i]);
        }
        return numbers;
    }

    Vec3 vector(double otherwise) throws SceneException {
        return Vec3.at(numbers(otherwise, otherwise, otherwise), 0);
    }

    private void require(boolean holds, String wanted) throws SceneException {
        if (exists() && !holds) {
            throw error("must be " + wanted);
        }
    }

    String place() {
        String before = parent == null ? "" : parent.place();
        return step instanceof Integer ? before + "[" + step + "]" : before + (before.isEmpty() ? "" : ".") + step;
    }

    /** Lists something of the file as lost. */
    void lost(String text) {
        transfer.lost(null, text);
    }

    @Override
    public SceneException error(String cause) {
        return transfer.error(0, parent == null ? cause : place() + ": " + cause);
    }
}
