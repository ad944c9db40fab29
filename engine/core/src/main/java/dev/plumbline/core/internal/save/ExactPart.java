package dev.plumbline.core.internal.save;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.state.Column;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.Longs;
import dev.plumbline.core.internal.state.Refs;
import dev.plumbline.core.internal.state.State;
import dev.plumbline.core.internal.state.Table;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Every column of the state as it lies in memory, with the contacts and forces from which the solver starts. An object in
 * a column is written as its place among those that the description builds.
 */
final class ExactPart {
    /** Most values are zero, so a mask before each run of so many says which of them follow. */
    private static final int RUN = 48;

    private static final int NOTHING = 0;
    private static final int TEXT = 1;
    /** The handle of a removed body, which an event still names. */
    private static final int REMOVED_BODY = 2;

    private static final int FIRST_OBJECT = 3;

    private ExactPart() {}

    static ByteBuffer write(State state, IdentityHashMap<Object, Integer> places, Handles handles) {
        ByteSink out = new ByteSink();
        out.int64(engine(state));
        for (Table table : state.tables()) {
            out.whole(table.size());
            out.whole(table.firstFree());
            for (Column column : table.columns()) {
                if (column instanceof Refs<?> refs) {
                    writeObjects(out, refs, table.size(), places, handles);
                } else {
                    writeNumbers(out, column, table.size() * column.stride);
                }
            }
        }
        return out.view();
    }

    /** Whether this engine wrote it. */
    static boolean isOurs(ByteBuffer bytes, State state) {
        return bytes.remaining() >= Long.BYTES && new ByteSource(bytes).int64() == engine(state);
    }

    /** Overwrites the state, which is unusable if this throws. */
    static void read(ByteBuffer bytes, State state, List<Object> objects, Handles handles) {
        ByteSource in = new ByteSource(bytes);
        in.int64();
        for (Table table : state.tables()) {
            int size = in.index(Integer.MAX_VALUE);
            long width =
                    table.columns().stream().mapToLong(column -> column.stride).sum();
            // Each run of values takes a byte at the least.
            if (size * width > (long) RUN * in.remaining()) {
                throw in.refusal("a table is larger than its bytes");
            }
            table.reset(size, Math.toIntExact(in.whole()));
            for (Column column : table.columns()) {
                if (column instanceof Refs<?> refs) {
                    readObjects(in, refs, size, objects, handles);
                } else {
                    readNumbers(in, column, Math.multiplyExact(size, column.stride));
                }
            }
        }
        in.end();
    }

    private static long engine(State state) {
        long hash = Revision.GOLDEN.chars().asLongStream().reduce(0, Hashing::mix);
        for (Table table : state.tables()) {
            hash = Hashing.mix(hash, table.columns().size());
            for (Column column : table.columns()) {
                int kind = column instanceof Ints ? 0 : column instanceof Longs ? 1 : column instanceof Doubles ? 2 : 3;
                hash = Hashing.mix(hash, 4L * column.stride + kind);
            }
        }
        return hash;
    }

    private static void writeNumbers(ByteSink out, Column column, int length) {
        for (int start = 0; start < length; start += RUN) {
            int count = Math.min(RUN, length - start);
            long mask = 0;
            for (int i = 0; i < count; i++) {
                mask |= (bits(column, start + i) == 0 ? 0L : 1L) << i;
            }
            out.whole(mask);
            for (; mask != 0; mask &= mask - 1) {
                long bits = bits(column, start + Long.numberOfTrailingZeros(mask));
                if (column instanceof Doubles) {
                    out.int64(bits);
                } else {
                    out.whole(bits);
                }
            }
        }
    }

    private static long bits(Column column, int at) {
        if (column instanceof Doubles doubles) {
            return Double.doubleToLongBits(doubles.values[at]);
        }
        return column instanceof Ints ints ? ints.values[at] : ((Longs) column).values[at];
    }

    private static void readNumbers(ByteSource in, Column column, int length) {
        long mask = 0;
        for (int at = 0; at < length; at++, mask >>>= 1) {
            mask = at % RUN == 0 ? in.whole() : mask;
            boolean given = (mask & 1) != 0;
            if (column instanceof Doubles doubles) {
                doubles.values[at] = given ? Double.longBitsToDouble(in.int64()) : 0;
                if (Double.isNaN(doubles.values[at])) {
                    throw in.refusal("a value is not a number");
                }
            } else if (column instanceof Ints ints) {
                ints.values[at] = given ? Math.toIntExact(in.whole()) : 0;
            } else {
                ((Longs) column).values[at] = given ? in.whole() : 0;
            }
        }
    }

    private static void writeObjects(
            ByteSink out, Refs<?> column, int rows, IdentityHashMap<Object, Integer> places, Handles handles) {
        for (int row = 0; row < rows; row++) {
            Object value = column.isOfGame() ? null : column.find(row);
            Integer place = places.get(value);
            if (value == null) {
                out.whole(NOTHING);
            } else if (place != null) {
                out.whole(FIRST_OBJECT + place);
            } else if (value instanceof String text) {
                out.whole(TEXT);
                out.text(text);
            } else if (value instanceof BodyId body) {
                out.whole(REMOVED_BODY);
                out.whole(body.index());
                out.whole(handles.of(body).serial());
                out.whole(handles.of(body).stamp());
                out.text(body.name());
            } else {
                throw new IllegalStateException("the description does not build " + value.getClass());
            }
        }
    }

    private static void readObjects(ByteSource in, Refs<?> column, int rows, List<Object> objects, Handles handles) {
        for (int row = 0; row < rows; row++) {
            int code = in.index(column.isOfGame() ? 1 : FIRST_OBJECT + objects.size());
            column.setUnchecked(
                    row,
                    switch (code) {
                        case NOTHING -> null;
                        case TEXT -> in.text();
                        case REMOVED_BODY ->
                            handles.body(new Handles.Parts(in.index(Limits.ITEMS), in.whole(), in.whole(), in.text()));
                        default -> objects.get(code - FIRST_OBJECT);
                    });
        }
    }
}
