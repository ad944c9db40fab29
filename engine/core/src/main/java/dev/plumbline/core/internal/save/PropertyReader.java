package dev.plumbline.core.internal.save;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One record of named properties. Each can be taken once, and one that is absent has its default. A property that nobody
 * takes is an error, so that nothing is dropped.
 */
final class PropertyReader {
    /** A run can carry a position or a velocity past what a call may set. */
    static final double LARGEST_REACHED = 1e18;

    private static final double LARGEST_PRODUCT = 1e100;

    private final String[] names;
    private final Map<String, Object> values = new LinkedHashMap<>();

    /** Records that are read one at a time, so that a long list takes no memory. */
    private record Records(int count, ByteBuffer bytes) {}

    private PropertyReader(String[] names, ByteSource in) {
        this.names = names;
        int end = PropertyWriter.KINDS * (names.length + 1);
        for (int head = in.index(end); head != 0; head = in.index(end)) {
            if (head < PropertyWriter.KINDS) {
                throw in.refusal("a property has no name");
            }
            String name = names[head / PropertyWriter.KINDS - 1];
            if (values.put(name, value(in, head % PropertyWriter.KINDS)) != null) {
                throw in.refusal(name + " is given twice");
            }
        }
    }

    /** The outermost record of what a {@link PropertyWriter} finished. */
    static PropertyReader of(ByteBuffer bytes) {
        ByteSource in = new ByteSource(bytes);
        String[] names = new String[Limits.require("names of properties", in.count(1), Limits.NAMES)];
        Arrays.setAll(names, i -> in.text());
        PropertyReader reader = new PropertyReader(names, in);
        in.end();
        return reader;
    }

    private static Object value(ByteSource in, int kind) {
        return switch (kind) {
            case PropertyWriter.WHOLE -> Long.valueOf(in.whole());
            case PropertyWriter.NUMBER -> Double.valueOf(Double.longBitsToDouble(in.int64()));
            case PropertyWriter.WHOLES -> {
                int[] wholes = new int[in.count(1)];
                Arrays.setAll(wholes, i -> in.index(Integer.MAX_VALUE));
                yield wholes;
            }
            case PropertyWriter.NUMBERS -> {
                double[] numbers = new double[in.count(Double.BYTES)];
                Arrays.setAll(numbers, i -> Double.longBitsToDouble(in.int64()));
                yield numbers;
            }
            case PropertyWriter.TEXT -> in.text();
            case PropertyWriter.RECORDS -> new Records(in.count(1), in.block());
            default -> throw in.refusal("a property is of an unknown kind");
        };
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    boolean flag(String name) {
        return whole(name, 0, 0, 1) == 1;
    }

    long whole(String name, long fallback) {
        Long value = take(name, Long.class, "a whole number");
        return value == null ? fallback : value;
    }

    long whole(String name, long fallback, long min, long max) {
        long value = whole(name, fallback);
        if (value < min || value > max) {
            throw Require.refusal(name, "from " + min + " to " + max, value);
        }
        return value;
    }

    /** A place in a list of this length. It must be given. */
    int index(String name, int length) {
        return (int) whole(need(name), 0, 0, length - 1L);
    }

    double number(String name, double fallback, double min, double max) {
        Number value = take(name, Number.class, "a number");
        return value == null ? fallback : Require.between(name, value.doubleValue(), min, max);
    }

    double number(String name, double fallback) {
        return number(name, fallback, -LARGEST_REACHED, LARGEST_REACHED);
    }

    double notNegative(String name, double fallback) {
        return number(name, fallback, 0, Double.MAX_VALUE);
    }

    /** A length or a mass. It must be given. */
    double positive(String name) {
        return Require.positive(name, number(need(name), 0));
    }

    /** Whole numbers from 0 to below {@code end}. */
    int[] indices(String name, int end) {
        int[] wholes = take(name, int[].class, "a list of whole numbers");
        if (wholes == null) {
            return new int[0];
        }
        for (int value : wholes) {
            if (value >= end) {
                throw Require.refusal("each of " + name, "below " + end, value);
            }
        }
        return wholes;
    }

    /** Numbers that the caller checks. They must be given. */
    double[] unchecked(String name) {
        return Require.given(name, take(need(name), double[].class, "a list of numbers"));
    }

    double[] numbers(String name, int count) {
        return numbers(name, count, LARGEST_REACHED);
    }

    private double[] numbers(String name, int count, double largest) {
        double[] numbers = unchecked(name);
        for (double value : numbers) {
            Require.between(name, value, -largest, largest);
        }
        if (numbers.length != count) {
            throw Require.refusal("the length of " + name, Integer.toString(count), numbers.length);
        }
        return numbers;
    }

    V3 vector(String name, V3 out) {
        return has(name) ? out.load(numbers(name, 3), 0) : out.zero();
    }

    /** A vector that is a product of others, as a force is, and so may be larger than they. */
    V3 product(String name, V3 out) {
        return has(name) ? out.load(numbers(name, 3, LARGEST_PRODUCT), 0) : out.zero();
    }

    /** A vector of unit length, with its bits as they were written. */
    V3 direction(String name, V3 out) {
        requireUnit(name, vector(name, out).length());
        return out;
    }

    /** A quaternion of unit length, with its bits as they were written. */
    Q4 rotation(String name, Q4 out) {
        return unit(name, out.load(numbers(name, 4), 0));
    }

    /** Stores a position and then a quaternion. */
    void pose(String position, String rotation, double[] to, int at) {
        vector(position, new V3()).store(to, at);
        rotation(rotation, new Q4()).store(to, at + 3);
    }

    static Q4 unit(String name, Q4 q) {
        requireUnit(name, Math.sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w));
        return q;
    }

    static void requireUnit(String name, double length) {
        if (!(Math.abs(length - 1) < 1e-6)) {
            throw Require.refusal("the length of " + name, "1", length);
        }
    }

    String text(String name) {
        String text = take(name, String.class, "text");
        return text == null ? "" : text;
    }

    <E extends Enum<E>> E choice(String name, E fallback) {
        if (!has(name)) {
            return fallback;
        }
        String text = text(name);
        E[] all = fallback.getDeclaringClass().getEnumConstants();
        return Arrays.stream(all)
                .filter(value -> value.name().equals(text))
                .findFirst()
                .orElseThrow(() -> Require.refusal(name, "one of " + Arrays.toString(all), text));
    }

    /** How many records a list has that is yet to be taken. */
    int count(String name) {
        return values.get(name) instanceof Records records ? records.count : 0;
    }

    /** Hands each record of a list to a reader. An error then names the record. */
    void records(String name, Consumer<PropertyReader> reader) {
        Records records = take(name, Records.class, "a list of records");
        if (records == null) {
            return;
        }
        ByteSource in = new ByteSource(records.bytes);
        for (int i = 0; i < Limits.require(name, records.count, Limits.RECORDS); i++) {
            try {
                PropertyReader item = new PropertyReader(names, in);
                reader.accept(item);
                item.end();
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("in " + name + "[" + i + "], " + e.getMessage(), e);
            }
        }
        in.end();
    }

    /** The same for a record that is there once or not at all. */
    void record(String name, Consumer<PropertyReader> reader) {
        Limits.require("records as its " + name, count(name), 1);
        records(name, reader);
    }

    void end() {
        if (!values.isEmpty()) {
            throw new IllegalArgumentException("the property "
                    + values.keySet().iterator().next() + " is unknown here. A later release may have saved it");
        }
    }

    private String need(String name) {
        if (!has(name)) {
            throw new IllegalArgumentException(name + " is missing");
        }
        return name;
    }

    private <T> @Nullable T take(String name, Class<T> type, String wanted) {
        Object value = values.remove(name);
        if (value != null && !type.isInstance(value)) {
            throw new IllegalArgumentException(name + " must be " + wanted);
        }
        return type.cast(value);
    }
}
