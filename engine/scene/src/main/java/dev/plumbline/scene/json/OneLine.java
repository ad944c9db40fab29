package dev.plumbline.scene.json;

import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.text.JsonOut;
import java.util.regex.Pattern;

/** A scene and its parts as a file spells them, each on one line however long it is. */
public final class OneLine {
    /** Texts have their line breaks escaped, so every one that is left is layout. */
    private static final Pattern BREAK = Pattern.compile("\n *");

    private OneLine() {}

    public static String of(Scene scene) {
        return joined(SceneWriter.toJson(scene));
    }

    public static String of(ShapeDef shape) {
        return joined(SceneWriter.toJson(shape));
    }

    public static String of(Item item) {
        return joined(JsonOut.text(json -> FieldWriter.item(json, item)));
    }

    /** The value of one field, which is {@code null} if the owner has none. */
    public static <T> String of(Field<T, ?> field, T owner) {
        Object value = field.get(owner);
        return value == null ? "null" : joined(JsonOut.text(json -> FieldWriter.value(json, field.type(), value)));
    }

    private static String joined(String json) {
        return BREAK.matcher(json).replaceAll("");
    }
}
