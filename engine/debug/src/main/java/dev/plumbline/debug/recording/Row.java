package dev.plumbline.debug.recording;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.binary.BytesIn;
import dev.plumbline.scene.binary.Damage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One part of a tick, such as a body or an event, as texts and 64-bit values. Ticks are stored as the differences
 * between their rows, which needs no knowledge of what the rows mean.
 */
final class Row {
    final String[] texts;
    /** The first is its kind. */
    final long[] values;

    Row(String[] texts, long[] values) {
        this.texts = texts;
        this.values = values;
    }

    /** Collects a row's parts. */
    static final class Out {
        private final List<String> texts = new ArrayList<>(3);
        private long[] values = new long[20];
        private int count;

        Out(Enum<?> kind) {
            choice(kind);
        }

        Out whole(long value) {
            if (count == values.length) {
                values = Arrays.copyOf(values, 2 * count);
            }
            values[count++] = value;
            return this;
        }

        Out flag(boolean value) {
            return whole(value ? 1 : 0);
        }

        @SuppressWarnings("EnumOrdinal") // A test on a frozen recording holds the order of the values.
        Out choice(Enum<?> value) {
            return whole(value.ordinal());
        }

        Out number(double value) {
            return whole(Double.doubleToRawLongBits(value));
        }

        Out vector(Vec3 v) {
            return number(v.x()).number(v.y()).number(v.z());
        }

        Out quat(Quat q) {
            return number(q.x()).number(q.y()).number(q.z()).number(q.w());
        }

        Out text(String value) {
            texts.add(value);
            return this;
        }

        <T> Out optional(@Nullable T value, Consumer<T> write) {
            flag(value != null);
            if (value != null) {
                write.accept(value);
            }
            return this;
        }

        <T> Out list(List<T> elements, Consumer<T> write) {
            whole(elements.size());
            elements.forEach(write);
            return this;
        }

        Out names(@Nullable List<String> names) {
            return optional(names, all -> list(all, this::text));
        }

        Row row() {
            return new Row(texts.toArray(String[]::new), Arrays.copyOf(values, count));
        }
    }

    /** Reads a row's parts in the order that they were collected. */
    static final class In {
        private final Row row;
        private int texts;
        private int values;

        In(Row row) {
            this.row = row;
        }

        long whole() throws Damage {
            if (values == row.values.length) {
                throw new Damage("a row lacks a value");
            }
            return row.values[values++];
        }

        int below(int limit) throws Damage {
            long value = whole();
            if (value < 0 || value >= limit) {
                throw new Damage("a row holds " + value + " where a number below " + limit + " belongs");
            }
            return (int) value;
        }

        boolean flag() throws Damage {
            return below(2) == 1;
        }

        <T> T among(List<T> all) throws Damage {
            return all.get(below(all.size()));
        }

        <T> T choice(T[] all) throws Damage {
            return all[below(all.length)];
        }

        double number() throws Damage {
            return Double.longBitsToDouble(whole());
        }

        Vec3 vector() throws Damage {
            Vec3 v = new Vec3(number(), number(), number());
            if (!v.isFinite()) {
                throw new Damage("a row holds " + v + " where a finite vector belongs");
            }
            return v;
        }

        Quat quat() throws Damage {
            Quat q = new Quat(number(), number(), number(), number());
            if (!(Math.abs(q.times(q.inverse()).w() - 1) < 0.01)) {
                throw new Damage("a row holds " + q + " where a rotation belongs");
            }
            return q;
        }

        String text() throws Damage {
            if (texts == row.texts.length) {
                throw new Damage("a row lacks a text");
            }
            return row.texts[texts++];
        }

        <T> @Nullable T optional(BytesIn.Read<T> read) throws Damage {
            return flag() ? read.read() : null;
        }

        <T> List<T> list(BytesIn.Read<T> read) throws Damage {
            List<T> elements = new ArrayList<>();
            for (int left = below(row.values.length + row.texts.length); left > 0; left--) {
                elements.add(read.read());
            }
            return Collections.unmodifiableList(elements);
        }

        @Nullable
        List<String> names() throws Damage {
            return optional(() -> list(this::text));
        }
    }
}
