package dev.plumbline.scene.binary;

import dev.plumbline.core.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Reads what {@link BytesOut} wrote. It believes no count that the bytes left could not fill. */
public final class BytesIn {
    private final ByteBuffer bytes;

    /** Reads one value. */
    public interface Read<T> {
        T read() throws Damage;
    }

    public BytesIn(byte[] bytes) {
        this.bytes = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer need(int count) throws Damage {
        if (bytes.remaining() < count) {
            throw new Damage("its data ends within a value");
        }
        return bytes;
    }

    public long anyWhole() throws Damage {
        long value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            byte next = need(1).get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new Damage("a number has more than 64 bits");
    }

    /** A whole number from 0 up to, and not including, the limit. */
    public int below(int limit) throws Damage {
        long value = anyWhole();
        if (value < 0 || value >= limit) {
            throw new Damage(
                    "it holds " + Long.toUnsignedString(value) + " where a number below " + limit + " belongs");
        }
        return (int) value;
    }

    public int whole() throws Damage {
        return below(Integer.MAX_VALUE);
    }

    /** A count of values that follow, each of which takes at least this many bytes. */
    public int count(int bytesEach) throws Damage {
        long count = anyWhole();
        if (count < 0 || count > bytes.remaining() / bytesEach) {
            throw new Damage(
                    "it claims " + Long.toUnsignedString(count) + " values in " + bytes.remaining() + " bytes");
        }
        return (int) count;
    }

    public boolean flag() throws Damage {
        return below(2) == 1;
    }

    public long bits() throws Damage {
        return need(8).getLong();
    }

    public double number() throws Damage {
        return need(8).getDouble();
    }

    public Vec3 vector() throws Damage {
        return new Vec3(number(), number(), number());
    }

    public double[] numbers() throws Damage {
        double[] values = new double[count(8)];
        for (int i = 0; i < values.length; i++) {
            values[i] = number();
        }
        return values;
    }

    public int[] wholes() throws Damage {
        int[] values = new int[count(1)];
        for (int i = 0; i < values.length; i++) {
            values[i] = whole();
        }
        return values;
    }

    public String text() throws Damage {
        int length = count(1);
        StringBuilder text = new StringBuilder(length);
        for (int i = 0; i < length; i++) {
            text.append((char) below(1 << 16));
        }
        return text.toString();
    }

    public byte[] bytes() throws Damage {
        byte[] values = new byte[count(1)];
        bytes.get(values);
        return values;
    }

    /** The values that {@link BytesOut#changes} was given, from the same earlier ones. */
    public long[] changes(long[] earlier) throws Damage {
        long[] values = new long[below((int) Math.min(Integer.MAX_VALUE, 2L * bytes.remaining()))];
        int lengths = 0;
        for (int i = 0; i < values.length; i++) {
            lengths = i % 2 == 0 ? need(1).get() : lengths >> 4;
            values[i] = lowBytes(lengths & 15) ^ (i < earlier.length ? earlier[i] : 0);
        }
        return values;
    }

    private long lowBytes(int count) throws Damage {
        if (count > Long.BYTES) {
            throw new Damage("a number has more than 64 bits");
        }
        need(count);
        long value = 0;
        for (int i = 0; i < count; i++) {
            value |= (bytes.get() & 0xFFL) << (8 * i);
        }
        return value;
    }

    public <T> List<T> list(Read<T> element) throws Damage {
        List<T> values = new ArrayList<>();
        for (int left = count(1); left > 0; left--) {
            values.add(element.read());
        }
        return values;
    }
}
