package dev.plumbline.plugins.gltf;

import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.v2.RawBinaryGltfDataReaderV2;
import dev.plumbline.plugins.support.ModelFile;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The binary container of glTF: a header, a chunk of JSON, and perhaps a chunk of binary data. */
record Glb(String json, @Nullable ByteBuffer binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON = 0x4E4F534A;
    private static final int BINARY = 0x004E4942;
    private static final int HEADER = 12;
    private static final int CHUNK_HEADER = 8;

    static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Decides by the file's content, since people rename files. */
    static boolean isGlb(Transfer transfer) throws IOException {
        return littleEndian(Arrays.copyOf(ModelFile.head(transfer, 4), 4)).getInt() == MAGIC;
    }

    static Glb read(Transfer transfer) throws IOException {
        return read(Buffers.read(transfer.file(), 0, (int) Files.size(transfer.file())), transfer);
    }

    static Glb read(ByteBuffer file, Transfer transfer) throws IOException {
        if (file.limit() < HEADER + CHUNK_HEADER || Integer.toUnsignedLong(file.getInt(8)) > file.limit()) {
            throw transfer.error(0, "the GLB file is cut short: it has fewer bytes than its header promises");
        } else if (file.getInt(4) != 2) {
            throw transfer.error(0, "it is GLB version " + file.getInt(4) + ", and only version 2 is read");
        } else if (file.getInt(HEADER) == 0 || file.getInt(HEADER + 4) != JSON) {
            throw transfer.error(0, "the GLB file does not begin with a JSON chunk");
        }
        // JglTF loops for ever on a negative length, and refuses the unknown chunks that readers must skip.
        int end = endOfChunk(file, HEADER, transfer);
        if (end + CHUNK_HEADER <= file.getInt(8) && file.getInt(end + 4) == BINARY) {
            end = endOfChunk(file, end, transfer);
        }
        RawGltfData chunks = RawBinaryGltfDataReaderV2.readBinaryGltf(
                file.putInt(8, end).slice(0, end).order(file.order()));
        // Some programs start with a byte-order mark, or pad with zeros and not spaces.
        String json = StandardCharsets.UTF_8.decode(chunks.getJsonData()).toString();
        return new Glb(json.replaceFirst("^\uFEFF", "").trim(), chunks.getBinaryData());
    }

    private static int endOfChunk(ByteBuffer file, int start, Transfer transfer) throws IOException {
        long length = Integer.toUnsignedLong(file.getInt(start));
        if (length > file.limit() - start - CHUNK_HEADER) {
            throw transfer.error(
                    0,
                    "the chunk at byte " + start + " promises " + Transfer.count(length, "byte")
                            + ", more than the file holds");
        }
        return start + CHUNK_HEADER + (int) length;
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
