package dev.plumbline.scene.json;

import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.text.JsonLayout;
import dev.plumbline.scene.text.JsonOut;
import java.util.List;

/** Writes an object by its table of fields, leaving out the defaults. It takes one line, unless a shape is long. */
final class FieldWriter {
    private static final FreeJson NULL = FreeJson.parse("null");

    private FieldWriter() {}

    static void item(JsonOut json, Item item) {
        fields(json.beginObject(), ItemKind.of(item).table(), item);
        if (item instanceof Instance instance && !instance.overrides().isEmpty()) {
            json.key("overrides").beginObject();
            instance.overrides()
                    .forEach((part, override) -> override(
                            json.key(part), ItemKind.of(override.values()).table(), override));
            json.end();
        }
        json.end();
    }

    /** An override spells out defaults too, and null where it takes a value away. */
    private static <T extends Item> void override(JsonOut json, Table<T> table, PartOverride override) {
        json.beginObject();
        for (String key : override.keys()) {
            Field<T, ?> field = table.field(key);
            Object value = field.get(table.type().cast(override.values()));
            if (value == null) {
                json.key(key).value(NULL);
            } else {
                value(json.key(key), field.type(), value);
            }
        }
        json.end();
    }

    static <T> JsonOut object(JsonOut json, Table<T> table, Object owner) {
        fields(json.beginObject(), table, owner);
        return json.end();
    }

    /** Adds the fields to an object that is open. */
    static <T> void fields(JsonOut json, Table<T> table, Object object) {
        T owner = table.type().cast(object);
        for (Field<T, ?> field : table.fields()) {
            if (field.isCleared(owner)) {
                json.key(field.key()).nothing();
            } else if (field.isSpelledOut(owner) || (field.isUsed(owner) && field.differs(owner, table.blank()))) {
                Object value = field.get(owner);
                if (value != null) {
                    value(json.key(field.key()), field.type(), value);
                }
            }
        }
    }

    static JsonOut value(JsonOut json, ValueType<?> type, Object value) {
        return switch (type.kind()) {
            case FLAG, NUMBER, COUNT, VECTOR, DIRECTION, ROTATION, CHOICE, WORD, TEXT, NAME, NAMES, JSON ->
                json.value(type.isFile() ? FilePaths.spelled((String) value, json.folder()) : value);
            case INTERVAL -> {
                Joint.Limits ends = (Joint.Limits) value;
                yield json.numbers(ends.min(), ends.max());
            }
            case SHAPE -> ShapeJson.write((ShapeDef) value, json);
            case OBJECT -> object(json, type.table(), value);
            case OBJECTS -> {
                json.beginList(JsonLayout.INLINE);
                ((List<?>) value).forEach(each -> object(json, type.table(), each));
                yield json.end();
            }
        };
    }
}
