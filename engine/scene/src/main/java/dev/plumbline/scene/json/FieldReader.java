package dev.plumbline.scene.json;

import dev.plumbline.scene.Joint;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.io.FilePaths;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a JSON object by its table of fields. */
final class FieldReader {
    private FieldReader() {}

    /** A whole object: a key that is left out has its default, or is reported if it is required. */
    static <T> T read(JsonIn in, Table<T> table) throws IOException {
        return read(in, new Keys(in, table.keys()), table);
    }

    /** The same, for a caller that will ask {@code keys} which were given. */
    static <T> T read(JsonIn in, Keys keys, Table<T> table) throws IOException {
        T read = onto(in, keys, table, table.blank());
        for (Field<T, ?> field : table.required()) {
            keys.require(field.key());
        }
        return read;
    }

    /** Sets the keys that are given on {@code start}, and leaves its other fields. {@code keys} knows the table's. */
    static <T> T onto(JsonIn in, Keys keys, Table<T> table, T start) throws IOException {
        T owner = start;
        while (keys.next()) {
            owner = field(in, table.fields().get(keys.index()), owner);
        }
        return owner;
    }

    /** Sets one field from the current value. */
    static <T, V> T field(JsonIn in, Field<T, V> field, T owner) throws IOException {
        if (field.takesNull() && in.atNull()) {
            return field.set(owner, null);
        }
        Object value = value(in, field.type());
        return value == null ? owner : field.set(owner, field.type().cast(value));
    }

    /** Null if the value was refused and has no stand-in. */
    static @Nullable Object value(JsonIn in, ValueType<?> type) throws IOException {
        return switch (type.kind()) {
            case FLAG -> in.flag();
            case NUMBER -> in.number();
            case COUNT -> in.whole();
            case VECTOR, DIRECTION -> in.vector();
            case ROTATION -> in.rotation();
            case INTERVAL -> {
                double[] ends = in.numbers(2, 2, "a list of 2 numbers, [min, max]");
                yield new Joint.Limits(ends[0], ends[1]);
            }
            case CHOICE -> in.choice(type.choices());
            case WORD, TEXT -> type.isFile() ? FilePaths.resolved(in.text(), in.folder) : in.text();
            case NAME -> in.name();
            case NAMES -> in.names();
            case SHAPE -> ShapeJson.read(in);
            case JSON -> in.free();
            case OBJECT -> read(in, type.table());
            case OBJECTS -> in.list(() -> read(in, type.table()));
        };
    }
}
