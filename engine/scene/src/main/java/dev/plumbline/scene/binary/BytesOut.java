package dev.plumbline.scene.binary;

import dev.plumbline.core.Vec3;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;

/** Collects values as bytes, for {@link BytesIn} to read. Numbers are little-endian. */
public final class BytesOut {
    private byte[] bytes = new byte[256];
    private int size;

    private void put(long value) {
        if (size == bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.toIntExact(size + size / 2L));
        }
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
        for (int shift = 0; shift < 64; shift += 8) {
            put(value >>> shift);
        }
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
        value.chars().forEach(this::whole);
        return this;
    }

    public BytesOut bytes(byte[] values) {
        whole(values.length);
        for (byte value : values) {
            put(value);
        }
        return this;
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
