package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.art.ModelFolder;
import dev.plumbline.scene.format.Transfer;
import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the bytes of a document's buffers. */
final class Buffers {
    private static final String DATA = "data:";

    private final JsonValue root;
    private final ModelFolder folder;
    private final @Nullable ByteBuffer binaryChunk;
    private final Map<Integer, Buffer> opened = new HashMap<>();

    /** A buffer's length in bytes, and a way to read a range of it. */
    private record Buffer(long length, Source source) {
        static Buffer of(ByteBuffer bytes) {
            return new Buffer(
                    bytes.limit(),
                    (start, length) -> bytes.slice((int) start, length).order(ByteOrder.LITTLE_ENDIAN));
        }
    }

    private interface Source {
        ByteBuffer read(long start, int length) throws IOException;
    }

    Buffers(JsonValue root, ModelFolder folder, @Nullable ByteBuffer binaryChunk) {
        this.root = root;
        this.folder = folder;
        this.binaryChunk = binaryChunk;
    }

    /** Reads a range that lies within a buffer view. The rest of the buffer, which is often textures, stays on disk. */
    ByteBuffer read(JsonValue view, int offset, int length) throws SceneException {
        JsonValue reference = view.get("buffer");
        Buffer buffer = opened.get(reference.count());
        if (buffer == null) {
            buffer = open(reference.in(root.get("buffers")).get("uri"));
            opened.put(reference.count(), buffer);
        }
        long start = view.get("byteOffset").count(0);
        long end = start + view.get("byteLength").count();
        if (end > buffer.length) {
            throw view.error(
                    "it ends at byte " + end + ", but its buffer has " + Transfer.count(buffer.length, "byte"));
        }
        try {
            return buffer.source.read(start + offset, length);
        } catch (IOException e) {
            throw view.error("its buffer cannot be read: " + e.getMessage());
        }
    }

    /** All the bytes of a buffer view. */
    byte[] bytes(JsonValue view) throws SceneException {
        ByteBuffer held = read(view, 0, view.get("byteLength").count());
        byte[] bytes = new byte[held.remaining()];
        held.get(bytes);
        return bytes;
    }

    /** Adds a buffer to the document, and returns a view of the whole of it. */
    ObjectNode add(byte[] bytes) throws SceneException {
        ArrayNode list = (ArrayNode) root.get("buffers").node;
        opened.put(list.size(), Buffer.of(ByteBuffer.wrap(bytes)));
        list.addObject();
        return DocumentWriter.object()
                .put("buffer", list.size() - 1)
                .put("byteOffset", 0)
                .put("byteLength", bytes.length);
    }

    /** Copies a range of a file. Mapping it would lock the file on Windows, where the artist must export it again. */
    static ByteBuffer read(Path file, long start, int length) throws IOException {
        byte[] bytes = new byte[length];
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            in.seek(start);
            in.readFully(bytes);
        } catch (EOFException e) {
            throw new IOException("the file changed while it was being read", e);
        }
        return Glb.littleEndian(bytes);
    }

    private Buffer open(JsonValue uri) throws SceneException {
        if (uri.exists()) {
            return isData(uri) ? Buffer.of(ByteBuffer.wrap(decode(uri))) : file(uri);
        } else if (binaryChunk == null) {
            throw uri.error("is missing, and the file has no binary chunk");
        }
        return Buffer.of(binaryChunk);
    }

    static boolean isData(JsonValue uri) throws SceneException {
        return uri.text().regionMatches(true, 0, DATA, 0, DATA.length());
    }

    /** The bytes of a data URI. */
    static byte[] decode(JsonValue uri) throws SceneException {
        String text = uri.text();
        try {
            String base64 = unescape(text.substring(text.indexOf(',') + 1)).replaceAll("\\s", "");
            return Base64.getDecoder().decode(base64);
        } catch (IllegalArgumentException e) {
            throw uri.error("its data is not base64: " + e.getMessage());
        }
    }

    /** Undoes percent-encoding. Unlike {@code URI}, it takes the spaces and lone percent signs that programs leave in. */
    private static String unescape(String text) {
        return text.indexOf('%') < 0
                ? text
                : URLDecoder.decode(
                        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    /** The name of the file that a URI stands for. */
    static String fileName(JsonValue uri) throws SceneException {
        return unescape(uri.text()).replace('\\', '/');
    }

    private Buffer file(JsonValue uri) throws SceneException {
        String subject = "the file " + Texts.excerpt(fileName(uri)) + " ";
        try {
            Path file = folder.file(fileName(uri));
            return new Buffer(Files.size(file), (start, length) -> read(file, start, length));
        } catch (ModelFolder.Refused e) {
            throw uri.error(subject + e.getMessage());
        } catch (IOException e) {
            throw uri.error(subject + "cannot be read: " + e.getMessage());
        }
    }
}
