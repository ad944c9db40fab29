package dev.plumbline.scene.json;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes one JSON object on one line, leaving out each value that is null or equal to its default. */
final class JsonOut {
    private final Appendable out;
    private boolean empty = true;

    JsonOut(Appendable out) throws IOException {
        this.out = out.append('{');
    }

    /** Writes a key, whose value must follow. */
    Appendable key(String key) throws IOException {
        out.append(empty ? "" : ", ");
        empty = false;
        return out.append(JsonText.quote(key)).append(": ");
    }

    JsonOut put(String key, @Nullable Object value) throws IOException {
        if (value != null) {
            key(key).append(text(value));
        }
        return this;
    }

    JsonOut put(String key, @Nullable Object value, Object byDefault) throws IOException {
        return byDefault.equals(value) ? this : put(key, value);
    }

    void end() throws IOException {
        out.append('}');
    }

    static String text(Object value) {
        if (value instanceof String string) {
            return JsonText.quote(string);
        } else if (value instanceof Double number) {
            return JsonText.number(number);
        } else if (value instanceof Vec3 v) {
            return JsonText.numbers(v.x(), v.y(), v.z());
        } else if (value instanceof Rotation rotation) {
            return JsonText.numbers(rotation.numbers());
        } else if (value instanceof Enum<?> choice) {
            return JsonText.quote(Words.of(choice));
        } else if (value instanceof List<?> list) {
            return list.stream().map(JsonOut::text).collect(Collectors.joining(", ", "[", "]"));
        }
        // A whole number, a flag, or free JSON.
        return value.toString();
    }
}
