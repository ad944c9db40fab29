package dev.plumbline.scene.binary;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32C;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * Bytes with checksums. The head is four 32-bit numbers: the stored length, the length once inflated, the CRC-32C of
 * the stored bytes, and the CRC-32C of those three. With the last, a damaged length is not taken for a file that was cut
 * short. If the two lengths are the same the block is plain, and otherwise it is raw Deflate data.
 */
public final class Block {
    private static final int HEAD = 16;
    private static final int MAX_BYTES = 512 << 20;

    /** A small file must not claim much memory. Bytes that compress better than this are padded. */
    private static final int MAX_RATIO = 100;

    private final byte[] stored;
    private final int length;

    private Block(byte[] stored, int length) {
        this.stored = stored;
        this.length = length;
    }

    /** The whole block for some bytes, compressed if that makes it smaller. */
    public static byte[] of(byte[] content) throws IOException {
        requireLength(content.length);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(new byte[HEAD]);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        try {
            deflater.setInput(content);
            deflater.finish();
            for (byte[] part = new byte[1 << 14]; !deflater.finished(); ) {
                out.write(part, 0, deflater.deflate(part));
            }
        } finally {
            deflater.end();
        }
        int stored = Math.max(out.size() - HEAD, content.length / MAX_RATIO + 1);
        byte[] block = Arrays.copyOf(out.toByteArray(), HEAD + Math.min(stored, content.length));
        if (stored >= content.length) {
            System.arraycopy(content, 0, block, HEAD, content.length);
        }
        putHead(block, block.length - HEAD, content.length, checksum(block, HEAD, block.length - HEAD));
        return block;
    }

    /** Writes a plain block, which costs little more than copying its bytes. */
    public static void writePlain(BytesOut content, OutputStream out) throws IOException {
        requireLength(content.size);
        byte[] head = new byte[HEAD];
        putHead(head, content.size, content.size, checksum(content.bytes, 0, content.size));
        out.write(head);
        out.write(content.bytes, 0, content.size);
    }

    private static void requireLength(int length) throws IOException {
        if (length > MAX_BYTES) {
            throw new IOException("a part of it would be over the limit of 512 MB");
        }
    }

    private static void putHead(byte[] to, int stored, int length, int checksum) {
        ByteBuffer head = ByteBuffer.wrap(to).order(ByteOrder.LITTLE_ENDIAN);
        head.putInt(stored).putInt(length).putInt(checksum).putInt(checksum(to, 0, HEAD - 4));
    }

    /** The content of the next block. */
    public static byte[] read(InputStream in) throws IOException {
        return load(in).content();
    }

    /**
     * Reads one block, and not a byte more, without inflating it.
     *
     * @throws EOFException if the stream ends before the block does
     * @throws Damage if the block is not as it was written
     */
    public static Block load(InputStream in) throws IOException {
        return load(in, Integer.MAX_VALUE);
    }

    /** The same where blocks are small. A larger one is {@link Damage}, and is not read. */
    public static Block load(InputStream in, int maxBytes) throws IOException {
        byte[] headBytes = exactly(in, HEAD);
        ByteBuffer head = ByteBuffer.wrap(headBytes).order(ByteOrder.LITTLE_ENDIAN);
        int storedLength = head.getInt(0);
        int length = head.getInt(4);
        if (head.getInt(12) != checksum(headBytes, 0, HEAD - 4)) {
            throw new Damage("its checksum is wrong");
        } else if (storedLength < 0
                || length < 0
                || length > MAX_BYTES
                || storedLength > MAX_BYTES + (MAX_BYTES >> 6)) {
            throw new Damage("it claims to be over the limit of 512 MB");
        } else if (Math.max(length, storedLength) > maxBytes) {
            throw new Damage("it claims to be over the limit of " + maxBytes + " bytes");
        } else if (length > (long) storedLength * MAX_RATIO) {
            throw new Damage("it claims to swell to more than the limit of " + MAX_RATIO + " times its size");
        }
        byte[] stored = exactly(in, storedLength);
        if (head.getInt(8) != checksum(stored, 0, storedLength)) {
            throw new Damage("its checksum is wrong");
        }
        return new Block(stored, length);
    }

    /** Takes memory only as the bytes arrive. */
    private static byte[] exactly(InputStream in, int count) throws IOException {
        byte[] bytes = in.readNBytes(count);
        if (bytes.length < count) {
            throw new EOFException("the file is cut short");
        }
        return bytes;
    }

    /** Writes it as it was read. */
    public void writeTo(OutputStream out) throws IOException {
        byte[] head = new byte[HEAD];
        putHead(head, stored.length, length, checksum(stored, 0, stored.length));
        out.write(head);
        out.write(stored);
    }

    public boolean isPlain() {
        return stored.length == length;
    }

    public byte[] content() throws Damage {
        return isPlain() ? stored : inflate();
    }

    private byte[] inflate() throws Damage {
        Inflater inflater = new Inflater(true);
        try {
            inflater.setInput(stored);
            byte[] content = new byte[length];
            if (inflater.inflate(content) < length || inflater.inflate(new byte[1]) > 0 || !inflater.finished()) {
                throw new Damage("it does not inflate to the " + length + " bytes that it claims");
            }
            return content;
        } catch (DataFormatException e) {
            throw new Damage("it does not inflate: " + e.getMessage());
        } finally {
            inflater.end();
        }
    }

    private static int checksum(byte[] bytes, int from, int count) {
        CRC32C sum = new CRC32C();
        sum.update(bytes, from, count);
        return (int) sum.getValue();
    }
}
