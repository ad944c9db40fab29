package dev.plumbline.core.internal.save;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.CRC32C;

/** The two parts of a saved world, between its header and its checksum. */
record Envelope(ByteBuffer description, ByteBuffer exact) {
    private static final int VERSION = 1;
    /** The line ends show a copy that was made as text. */
    private static final byte[] MAGIC = "PLWORLD\r\n\032\n\0".getBytes(StandardCharsets.US_ASCII);
    /** The magic, the version and the length of the whole. */
    private static final int HEADER = MAGIC.length + 2 * Integer.BYTES;

    byte[] seal() {
        ByteSink out = new ByteSink();
        out.bytes(ByteBuffer.wrap(MAGIC));
        out.int32(VERSION);
        out.int32(HEADER + description.remaining() + exact.remaining() + 3 * Integer.BYTES);
        for (ByteBuffer part : new ByteBuffer[] {description, exact}) {
            out.int32(part.remaining());
            out.bytes(part.duplicate());
        }
        out.int32(checksum(out.view()));
        return Arrays.copyOf(out.view().array(), out.size());
    }

    static Envelope open(byte[] bytes) {
        Limits.require("bytes", bytes.length, Limits.BYTES);
        int known = Math.min(bytes.length, MAGIC.length);
        if (!Arrays.equals(bytes, 0, known, MAGIC, 0, known)) {
            throw new IllegalArgumentException("the bytes do not start as those of a saved world do");
        }
        if (bytes.length < HEADER + Integer.BYTES) {
            throw new IllegalArgumentException("it is cut short, at " + bytes.length + " bytes");
        }
        ByteBuffer all = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int length = all.getInt(HEADER - Integer.BYTES);
        if (length != bytes.length) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "it is %s: it has %,d bytes, and its header says %,d",
                    length > bytes.length ? "cut short" : "damaged",
                    bytes.length,
                    length));
        }
        int end = length - Integer.BYTES;
        if (all.getInt(end) != checksum(ByteBuffer.wrap(bytes, 0, end))) {
            throw new IllegalArgumentException("it is damaged: its checksum does not match");
        }
        int version = all.getInt(MAGIC.length);
        if (version != VERSION) {
            throw new IllegalArgumentException(
                    "it has format version " + version + ", and this release reads up to version " + VERSION);
        }
        ByteSource in = new ByteSource(all.position(HEADER).limit(end));
        Envelope envelope = new Envelope(in.block(), in.block());
        in.end();
        return envelope;
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return (int) crc.getValue();
    }
}
