package dev.plumbline.scene.json;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.text.JsonOut;
import dev.plumbline.scene.text.JsonText;
import java.util.Collection;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One JSON object of a report, on one line, in the style of a saved scene. Its text is {@link #toString}. */
public final class JsonObject {
    private final StringJoiner members = new StringJoiner(", ", "{", "}");

    /** Takes null, text, a number, a flag, an enumerated value, a vector, a quaternion, a shape, an object, or a list of them. */
    public JsonObject put(String key, @Nullable Object value) {
        members.add(JsonText.quote(key) + ": " + text(value));
        return this;
    }

    public JsonObject putUnlessNull(String key, @Nullable Object value) {
        return value == null ? this : put(key, value);
    }

    /** One value as JSON. */
    public static String text(@Nullable Object value) {
        if (value == null
                || (value instanceof Double number && !Double.isFinite(number))
                || (value instanceof Vec3 v && !v.isFinite())) {
            return "null";
        } else if (value instanceof String text) {
            return JsonText.quote(text);
        } else if (value instanceof Double number) {
            return JsonText.number(number);
        } else if (value instanceof Vec3 v) {
            return "[" + JsonText.number(v.x()) + ", " + JsonText.number(v.y()) + ", " + JsonText.number(v.z()) + "]";
        } else if (value instanceof Quat q) {
            return JsonText.numbers(q.x(), q.y(), q.z(), q.w());
        } else if (value instanceof ShapeDef shape) {
            return OneLine.of(shape);
        } else if (value instanceof Collection<?> values) {
            return values.stream().map(JsonObject::text).collect(Collectors.joining(", ", "[", "]"));
        }
        return JsonOut.text(json -> json.value(value));
    }

    @Override
    public String toString() {
        return members.toString();
    }
}
