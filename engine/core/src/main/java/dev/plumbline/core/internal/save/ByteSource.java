package dev.plumbline.core.internal.save;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads what a {@link ByteSink} wrote. It refuses a count that the bytes left cannot hold, before any memory is taken. */
final class ByteSource {
    private final ByteBuffer buffer;

    ByteSource(ByteBuffer bytes) {
        buffer = bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    }

    int remaining() {
        return buffer.remaining();
    }

    int int32() {
        return need(Integer.BYTES).getInt();
    }

    long int64() {
        return need(Long.BYTES).getLong();
    }

    long whole() {
        long bits = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            byte next = need(1).get();
            bits |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return (bits >>> 1) ^ -(bits & 1);
            }
        }
        throw refusal("a whole number has more than 64 bits");
    }

    /** A whole number from 0 to below {@code end}. */
    int index(int end) {
        long value = whole();
        if (value < 0 || value >= end) {
            throw refusal(value + " stands where a number from 0 to " + (end - 1) + " must");
        }
        return (int) value;
    }

    /** The count of the items that follow, each of at least so many bytes. */
    int count(int bytesEach) {
        return index(remaining() / bytesEach + 1);
    }

    String text() {
        char[] units = new char[count(1)];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) index(Character.MAX_VALUE + 1);
        }
        return new String(units);
    }

    /** Steps over a length and that many bytes, and returns those. */
    ByteBuffer block() {
        int length = int32();
        ByteBuffer block = need(length).duplicate().limit(buffer.position() + length);
        buffer.position(block.limit());
        return block;
    }

    void end() {
        if (buffer.hasRemaining()) {
            throw refusal("bytes are left over");
        }
    }

    IllegalArgumentException refusal(String cause) {
        return new IllegalArgumentException("at byte " + buffer.position() + ", " + cause);
    }

    private ByteBuffer need(int bytes) {
        if (bytes < 0 || bytes > remaining()) {
            throw refusal("a value runs past the end of its part");
        }
        return buffer;
    }
}
