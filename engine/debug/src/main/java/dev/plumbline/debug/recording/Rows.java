package dev.plumbline.debug.recording;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Collects the parts of one tick, such as bodies and events, as rows of 64-bit values. Ticks are stored as the
 * differences between their rows, which needs no knowledge of what the rows mean. {@link Row} reads one back.
 */
final class Rows {
    long[] values = new long[256];
    int count;

    private final Texts texts;
    private int size;
    private int[] starts = new int[16];

    /** A hash of each row's kind and of what it is about. It only finds a like row in the tick before, and is not stored. */
    private int[] keys = new int[16];

    Rows(Texts texts) {
        this.texts = texts;
    }

    void clear() {
        count = 0;
        size = 0;
    }

    int start(int row) {
        return starts[row];
    }

    int end(int row) {
        return row + 1 == count ? size : starts[row + 1];
    }

    int key(int row) {
        return keys[row];
    }

    /** Begins the next row. */
    @SuppressWarnings("EnumOrdinal") // A test on a frozen recording holds the order of the values.
    Rows row(RowKind kind) {
        if (count == starts.length) {
            starts = Arrays.copyOf(starts, 2 * count);
            keys = Arrays.copyOf(keys, 2 * count);
        }
        starts[count] = size;
        keys[count++] = 0;
        return about(kind.ordinal());
    }

    /** A value that tells this row from the others of its kind. */
    Rows about(int value) {
        keys[count - 1] = (Integer.rotateLeft(keys[count - 1], 13) + value + 1) * 0x9E3779B1;
        return whole(value);
    }

    Rows about(String id) {
        return about(texts.number(id));
    }

    Rows about(Texts.Text id) {
        return about(texts.number(id));
    }

    private void reserve(int more) {
        if (size + more > values.length) {
            values = Arrays.copyOf(values, 2 * size + more);
        }
    }

    Rows whole(long value) {
        reserve(1);
        values[size++] = value;
        return this;
    }

    Rows flag(boolean value) {
        return whole(value ? 1 : 0);
    }

    @SuppressWarnings("EnumOrdinal") // As above.
    Rows choice(Enum<?> value) {
        return whole(value.ordinal());
    }

    Rows number(double value) {
        return whole(Double.doubleToRawLongBits(value));
    }

    /** The first few of some numbers. */
    Rows numbers(double[] numbers, int length) {
        reserve(length);
        for (int i = 0; i < length; i++) {
            values[size + i] = Double.doubleToRawLongBits(numbers[i]);
        }
        size += length;
        return this;
    }

    Rows vector(Vec3 v) {
        return number(v.x()).number(v.y()).number(v.z());
    }

    Rows quat(Quat q) {
        return number(q.x()).number(q.y()).number(q.z()).number(q.w());
    }

    Rows text(String value) {
        return whole(texts.number(value));
    }

    Rows text(Texts.Text value) {
        return whole(texts.number(value));
    }

    <T> Rows optional(@Nullable T value, Consumer<T> write) {
        flag(value != null);
        if (value != null) {
            write.accept(value);
        }
        return this;
    }

    <T> Rows list(List<T> elements, Consumer<T> write) {
        whole(elements.size());
        elements.forEach(write);
        return this;
    }

    Rows names(@Nullable List<String> names) {
        return optional(names, all -> list(all, this::text));
    }
}
