package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The binary container: a header, a chunk of JSON, and perhaps a chunk of numbers. */
record Glb(ByteBuffer json, @Nullable ByteBuffer binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON = 0x4E4F534A;
    private static final int BINARY = 0x004E4942;
    private static final int HEADER = 12;
    private static final int CHUNK_HEADER = 8;

    static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** By content, since people rename files. */
    static boolean isGlb(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return littleEndian(Arrays.copyOf(in.readNBytes(4), 4)).getInt() == MAGIC;
        }
    }

    static Glb read(Transfer transfer) throws IOException {
        ByteBuffer file = littleEndian(Files.readAllBytes(transfer.file()));
        if (file.limit() < HEADER + CHUNK_HEADER || Integer.toUnsignedLong(file.getInt(8)) > file.limit()) {
            throw transfer.error(0, "the GLB file is cut short: it has fewer bytes than its header promises");
        } else if (file.getInt(4) != 2) {
            throw transfer.error(0, "it is GLB version " + file.getInt(4) + ", and only version 2 is read");
        }
        Map<Integer, ByteBuffer> chunks = new HashMap<>();
        for (int at = HEADER; at + CHUNK_HEADER <= file.getInt(8); at += CHUNK_HEADER + file.getInt(at)) {
            long length = Integer.toUnsignedLong(file.getInt(at));
            if (length > file.limit() - at - CHUNK_HEADER) {
                throw transfer.error(
                        0,
                        "the chunk at byte " + at + " promises " + Numbers.count(length, "byte")
                                + ", more than the file holds");
            }
            int type = file.getInt(at + 4);
            if (type == JSON || type == BINARY) {
                chunks.putIfAbsent(type, file.slice(at + CHUNK_HEADER, (int) length));
            }
        }
        ByteBuffer json = chunks.get(JSON);
        if (json == null) {
            throw transfer.error(0, "the GLB file has no JSON chunk");
        }
        return new Glb(json, chunks.get(BINARY));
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
