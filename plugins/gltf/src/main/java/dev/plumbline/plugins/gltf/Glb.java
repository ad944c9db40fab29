package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.ModelFile;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The binary container: a header, a chunk of JSON, and perhaps a chunk of numbers. */
record Glb(Span json, @Nullable Span binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON = 0x4E4F534A;
    private static final int BINARY = 0x004E4942;
    private static final int HEADER = 12;
    private static final int CHUNK_HEADER = 8;

    /** The two that are read should be the first two. */
    private static final int CHUNKS_SEARCHED = 16;

    static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** By content, since people rename files. */
    static boolean isGlb(Transfer transfer) throws IOException {
        return littleEndian(Arrays.copyOf(ModelFile.head(transfer, 4), 4)).getInt() == MAGIC;
    }

    static Glb read(Transfer transfer) throws IOException {
        Span file = Span.of(transfer.file());
        ByteBuffer header = file.slice(0, Math.min(HEADER, file.length())).read();
        if (file.length() < HEADER + CHUNK_HEADER || Integer.toUnsignedLong(header.getInt(8)) > file.length()) {
            throw transfer.error(0, "the GLB file is cut short: it has fewer bytes than its header promises");
        } else if (header.getInt(4) != 2) {
            throw transfer.error(0, "it is GLB version " + header.getInt(4) + ", and only version 2 is read");
        }
        Map<Integer, Span> chunks = new HashMap<>();
        long at = HEADER;
        for (int i = 0; i < CHUNKS_SEARCHED && at + CHUNK_HEADER <= header.getInt(8); i++) {
            ByteBuffer chunk = file.slice(at, CHUNK_HEADER).read();
            long length = Integer.toUnsignedLong(chunk.getInt(0));
            if (length > file.length() - at - CHUNK_HEADER) {
                throw transfer.error(
                        0,
                        "the chunk at byte " + at + " promises " + Numbers.count(length, "byte")
                                + ", more than the file holds");
            }
            chunks.putIfAbsent(chunk.getInt(4), file.slice(at + CHUNK_HEADER, length));
            at += CHUNK_HEADER + length;
        }
        Span json = chunks.get(JSON);
        if (json == null) {
            throw transfer.error(0, "the GLB file has no JSON chunk");
        }
        return new Glb(trimmed(json), chunks.get(BINARY));
    }

    /** Some programs start with a byte-order mark, or pad with zeros and not spaces. */
    private static Span trimmed(Span json) throws IOException {
        int ends = (int) Math.min(16, json.length());
        ByteBuffer first = json.slice(0, ends).read();
        ByteBuffer last = json.slice(json.length() - ends, ends).read();
        int mark = ends >= 4 && (first.getInt() & 0xFFFFFF) == 0xBFBBEF ? 3 : 0;
        int zeros = 0;
        while (zeros < ends && last.get(ends - 1 - zeros) == 0) {
            zeros++;
        }
        return json.slice(mark, json.length() - mark - zeros);
    }

    Reader openJson() throws IOException {
        return new InputStreamReader(json.open(), StandardCharsets.UTF_8);
    }

    /** The length of the binary part must be a multiple of 4. */
    static void write(byte[] json, byte[] binary, OutputStream out) throws IOException {
        int padding = -json.length & 3;
        int length =
                HEADER + CHUNK_HEADER + json.length + padding + (binary.length == 0 ? 0 : CHUNK_HEADER + binary.length);
        write(out, MAGIC, 2, length, json.length + padding, JSON);
        out.write(json);
        out.write(" ".repeat(padding).getBytes(StandardCharsets.US_ASCII));
        if (binary.length > 0) {
            write(out, binary.length, BINARY);
            out.write(binary);
        }
    }

    private static void write(OutputStream out, int... words) throws IOException {
        byte[] bytes = new byte[4 * words.length];
        littleEndian(bytes).asIntBuffer().put(words);
        out.write(bytes);
    }
}
