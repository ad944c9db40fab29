package dev.plumbline.scene.binary;

import dev.plumbline.core.Vec3;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;

/** Collects values as bytes, for {@link BytesIn} to read. Numbers are little-endian. */
public final class BytesOut {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    byte[] bytes = new byte[256];
    int size;

    /** Empties it, and keeps its memory. */
    public BytesOut clear() {
        size = 0;
        return this;
    }

    private void reserve(long count) {
        if (size + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.toIntExact(size + size / 2L + count));
        }
    }

    private void put(long value) {
        reserve(1);
        bytes[size++] = (byte) value;
    }

    /** Seven bits a byte, lowest first, with the top bit set on all but the last. */
    public BytesOut whole(long value) {
        long left = value;
        for (; (left & ~0x7FL) != 0; left >>>= 7) {
            put(left | 0x80);
        }
        put(left);
        return this;
    }

    public BytesOut flag(boolean value) {
        return whole(value ? 1 : 0);
    }

    public BytesOut bits(long value) {
        reserve(Long.BYTES);
        LONGS.set(bytes, size, value);
        size += Long.BYTES;
        return this;
    }

    public BytesOut number(double value) {
        return bits(Double.doubleToRawLongBits(value));
    }

    public BytesOut vector(Vec3 value) {
        return number(value.x()).number(value.y()).number(value.z());
    }

    public BytesOut numbers(double[] values) {
        whole(values.length);
        Arrays.stream(values).forEach(this::number);
        return this;
    }

    public BytesOut wholes(int[] values) {
        whole(values.length);
        Arrays.stream(values).forEach(this::whole);
        return this;
    }

    /** As UTF-16 units, since an id may hold half a surrogate pair, which UTF-8 cannot. */
    public BytesOut text(String value) {
        whole(value.length());
        for (int i = 0; i < value.length(); i++) {
            whole(value.charAt(i));
        }
        return this;
    }

    public BytesOut bytes(byte[] values) {
        whole(values.length);
        reserve(values.length);
        System.arraycopy(values, 0, bytes, size, values.length);
        size += values.length;
        return this;
    }

    /**
     * A count, and then each value as its exclusive or with its match among earlier ones, or with 0 past their end.
     * Those go in twos: a byte with the length of each in four bits, and then both without their leading zero bytes.
     */
    public BytesOut changes(long[] values, int from, int count, long[] earlier, int earlierFrom, int earlierCount) {
        whole(count);
        reserve(9L * count + 2 * Long.BYTES);
        byte[] to = bytes;
        int at = size;
        int matched = Math.min(count, earlierCount);
        for (int i = 0; i < count; i += 2) {
            long first = values[from + i] ^ (i < matched ? earlier[earlierFrom + i] : 0);
            long second =
                    i + 1 == count ? 0 : values[from + i + 1] ^ (i + 1 < matched ? earlier[earlierFrom + i + 1] : 0);
            int firstLength = lengthOf(first);
            int secondLength = lengthOf(second);
            to[at] = (byte) (firstLength | (secondLength << 4));
            // All eight bytes are written, which takes no branch, and what comes next covers the spare ones.
            LONGS.set(to, at + 1, first);
            LONGS.set(to, at + 1 + firstLength, second);
            at += 1 + firstLength + secondLength;
        }
        size = at;
        return this;
    }

    private static int lengthOf(long value) {
        return Long.BYTES - (Long.numberOfLeadingZeros(value) >> 3);
    }

    public <T> BytesOut list(Collection<T> values, Consumer<T> element) {
        whole(values.size());
        values.forEach(element);
        return this;
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }
}
