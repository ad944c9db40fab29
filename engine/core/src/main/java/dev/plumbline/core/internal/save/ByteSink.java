package dev.plumbline.core.internal.save;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Bytes that are being written, lowest first. */
final class ByteSink {
    private ByteBuffer buffer = ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);

    int size() {
        return buffer.position();
    }

    void int32(int value) {
        room(Integer.BYTES).putInt(value);
    }

    void setInt32(int at, int value) {
        buffer.putInt(at, value);
    }

    void int64(long value) {
        room(Long.BYTES).putLong(value);
    }

    /** Seven bits to a byte, with the sign in the lowest bit, so that small numbers of either sign are short. */
    void whole(long value) {
        long rest = (value << 1) ^ (value >> 63);
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            room(1).put((byte) (rest | 0x80));
        }
        room(1).put((byte) rest);
    }

    /** UTF-8 would lose half of a surrogate pair that stands alone, and a name is part of a handle. */
    void text(String text) {
        whole(text.length());
        for (int i = 0; i < text.length(); i++) {
            whole(text.charAt(i));
        }
    }

    void bytes(ByteBuffer bytes) {
        room(bytes.remaining()).put(bytes);
    }

    /** All that has been written, without a copy. */
    ByteBuffer view() {
        return ByteBuffer.wrap(buffer.array(), 0, size());
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            long needed = (long) size() + bytes;
            if (needed > Limits.BYTES) {
                throw new IllegalArgumentException("it takes more than the limit of 1 GiB");
            }
            buffer = ByteBuffer.allocate((int) Math.min(Limits.BYTES, 2 * needed))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(buffer.flip());
        }
        return buffer;
    }
}
