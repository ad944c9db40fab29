package dev.plumbline.core;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32C;

/** Changes a saved world by the layout in its manual, without the engine's own reader. */
final class SavedBytes {
    static final int VERSION = 12;
    static final int DESCRIPTION = 24;

    private SavedBytes() {}

    static ByteBuffer view(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Where the exact part starts. */
    static int exact(byte[] bytes) {
        return DESCRIPTION + view(bytes).getInt(DESCRIPTION - 4) + 4;
    }

    /** Mends the length and the checksum in place. */
    static byte[] seal(byte[] bytes) {
        view(bytes).putInt(VERSION + 4, bytes.length);
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, bytes.length - 4);
        view(bytes).putInt(bytes.length - 4, (int) crc.getValue());
        return bytes;
    }

    /** As another release would see it. */
    static byte[] ofOtherEngine(byte[] bytes) {
        byte[] other = bytes.clone();
        other[exact(bytes)] ^= 1;
        return seal(other);
    }

    static byte[] description(byte[] bytes) {
        return Arrays.copyOfRange(bytes, DESCRIPTION, exact(bytes) - 4);
    }

    /** A saved world of this description and no exact part. */
    static byte[] around(byte[] description) {
        byte[] bytes = Arrays.copyOf(new World().save(), DESCRIPTION + description.length + 8);
        view(bytes)
                .position(DESCRIPTION - 4)
                .putInt(description.length)
                .put(description)
                .putInt(0);
        return seal(bytes);
    }
}
