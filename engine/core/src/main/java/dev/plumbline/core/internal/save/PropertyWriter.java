package dev.plumbline.core.internal.save;

import dev.plumbline.core.internal.math.V3;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes records of named properties. A false flag, an empty text or list and a vector of zeros are left out. A single
 * number is always written, so that a reader can tell zero from a property that this release does not have.
 */
final class PropertyWriter {
    static final int WHOLE = 0;
    static final int NUMBER = 1;
    static final int WHOLES = 2;
    static final int NUMBERS = 3;
    static final int TEXT = 4;
    static final int RECORDS = 5;
    /** A property starts with this times the place of its name, from 1, plus its kind. Zero ends a record. */
    static final int KINDS = 8;

    private final Map<String, Integer> names = new LinkedHashMap<>();
    private final ByteSink out = new ByteSink();

    void flag(String name, boolean on) {
        if (on) {
            whole(name, 1);
        }
    }

    void whole(String name, long value) {
        begin(name, WHOLE);
        out.whole(value);
    }

    void number(String name, double value) {
        if (Double.compare(value, (int) value) == 0) {
            whole(name, (int) value);
        } else {
            begin(name, NUMBER);
            out.int64(Double.doubleToLongBits(value));
        }
    }

    void wholes(String name, int[] values) {
        if (values.length > 0) {
            begin(name, WHOLES);
            out.whole(values.length);
            for (int value : values) {
                out.whole(value);
            }
        }
    }

    void wholes(String name, List<Integer> values) {
        wholes(name, values.stream().mapToInt(Integer::intValue).toArray());
    }

    void numbers(String name, double[] values) {
        numbers(name, values, 0, values.length);
    }

    void numbers(String name, double[] values, int from, int count) {
        begin(name, NUMBERS);
        out.whole(count);
        for (int i = from; i < from + count; i++) {
            out.int64(Double.doubleToLongBits(values[i]));
        }
    }

    void vector(String name, V3 v) {
        vector(name, new double[] {v.x, v.y, v.z}, 0);
    }

    void vector(String name, double[] values, int from) {
        if (values[from] != 0 || values[from + 1] != 0 || values[from + 2] != 0) {
            numbers(name, values, from, 3);
        }
    }

    /** Writes a position and the quaternion that follows it. */
    void pose(String position, String rotation, double[] values, int from) {
        vector(position, values, from);
        numbers(rotation, values, from + 3, 4);
    }

    void text(String name, String text) {
        if (!text.isEmpty()) {
            begin(name, TEXT);
            out.text(text);
        }
    }

    /** Writes a constant by its name, which the promise of the public API keeps. */
    void choice(String name, @Nullable Enum<?> value) {
        text(name, value == null ? "" : value.name());
    }

    /** Writes a record for each item. */
    <T> void records(String name, List<T> items, Consumer<T> properties) {
        if (items.isEmpty()) {
            return;
        }
        begin(name, RECORDS);
        out.whole(Limits.require(name, items.size(), Limits.RECORDS));
        out.int32(0);
        int start = out.size();
        for (T item : items) {
            properties.accept(item);
            out.whole(0);
        }
        out.setInt32(start - Integer.BYTES, out.size() - start);
    }

    void record(String name, Runnable properties) {
        records(name, List.of(properties), Runnable::run);
    }

    /** The names, and then all that has been written as one record. */
    ByteBuffer finish() {
        ByteSink all = new ByteSink();
        all.whole(names.size());
        names.keySet().forEach(all::text);
        all.bytes(out.view());
        all.whole(0);
        return all.view();
    }

    private void begin(String name, int kind) {
        out.whole((long) KINDS * names.computeIfAbsent(name, key -> names.size() + 1) + kind);
    }
}
