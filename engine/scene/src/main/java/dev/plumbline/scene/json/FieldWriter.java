package dev.plumbline.scene.json;

import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.text.JsonText;
import java.io.IOException;
import java.util.List;

/** Writes an object by its table of fields, leaving out the defaults. It takes one line, unless a shape is long. */
final class FieldWriter {
    private FieldWriter() {}

    static void item(Appendable out, Item item) throws IOException {
        object(out, ItemKind.of(item).table(), item);
    }

    static <T> void object(Appendable out, Table<T> table, Object owner) throws IOException {
        JsonOut json = new JsonOut(out);
        fields(json, table, table.type().cast(owner));
        json.end();
    }

    /** Adds the fields to an object that is open. */
    static <T> void fields(JsonOut json, Table<T> table, T owner) throws IOException {
        for (Field<T, ?> field : table.fields()) {
            if (field.isSpelledOut(owner) || (field.isUsed(owner) && field.differs(owner, table.blank()))) {
                Object value = field.get(owner);
                if (value != null) {
                    value(json.key(field.key()), field.type(), value);
                }
            }
        }
    }

    private static Appendable value(Appendable out, ValueType<?> type, Object value) throws IOException {
        return switch (type.kind()) {
            case FLAG, NUMBER, COUNT, VECTOR, DIRECTION, ROTATION, CHOICE, WORD, TEXT, NAME, NAMES, JSON ->
                out.append(JsonOut.text(value));
            case INTERVAL -> {
                Joint.Limits ends = (Joint.Limits) value;
                yield out.append(JsonText.numbers(ends.min(), ends.max()));
            }
            case SHAPE -> {
                ShapeJson.write((ShapeDef) value, out);
                yield out;
            }
            case OBJECT -> {
                object(out, type.table(), value);
                yield out;
            }
            case OBJECTS -> {
                String separator = "";
                out.append('[');
                for (Object each : (List<?>) value) {
                    object(out.append(separator), type.table(), each);
                    separator = ", ";
                }
                yield out.append(']');
            }
        };
    }
}
