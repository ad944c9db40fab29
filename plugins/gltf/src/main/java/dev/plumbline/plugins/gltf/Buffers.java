package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.SceneException;
import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the bytes of a document's buffers. It fetches nothing, and opens no file outside the document's folder. */
final class Buffers {
    private static final String DATA = "data:";
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|//");

    private final JsonValue root;
    private final Path document;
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

    Buffers(JsonValue root, Path document, @Nullable ByteBuffer binaryChunk) {
        this.root = root;
        this.document = document;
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
            throw view.error("it ends at byte " + end + ", but its buffer has " + Numbers.count(buffer.length, "byte"));
        }
        try {
            return buffer.source.read(start + offset, length);
        } catch (IOException e) {
            throw view.error("its buffer cannot be read: " + e.getMessage());
        }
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
            return uri.text().regionMatches(true, 0, DATA, 0, DATA.length()) ? decode(uri) : file(uri);
        } else if (binaryChunk == null) {
            throw uri.error("is missing, and the file has no binary chunk");
        }
        return Buffer.of(binaryChunk);
    }

    private static Buffer decode(JsonValue uri) throws SceneException {
        String text = uri.text();
        try {
            String base64 = unescape(text.substring(text.indexOf(',') + 1)).replaceAll("\\s", "");
            return Buffer.of(ByteBuffer.wrap(Base64.getDecoder().decode(base64)));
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

    private Buffer file(JsonValue uri) throws SceneException {
        String name = unescape(uri.text()).replace('\\', '/');
        if (SCHEME.matcher(name).lookingAt()) {
            throw uri.error(Texts.excerpt(name)
                    + " is a URL or lies outside the model's folder, and nothing is fetched from there");
        }
        String cause;
        try {
            Path folder = Objects.requireNonNull(document.toAbsolutePath().getParent())
                    .toRealPath();
            Path named = folder.resolve(name).normalize();
            // A name that leaves the folder is refused without a look at the disk. Any other may still be a link.
            Path file = named.startsWith(folder) && Files.exists(named) ? named.toRealPath() : named;
            if (!file.startsWith(folder)) {
                cause = "lies outside the model's folder, and is not read";
            } else if (!Files.exists(file)) {
                cause = "is missing: it must be in the model's folder";
            } else if (!Files.isRegularFile(file)) {
                cause = "is a folder, a pipe or a device";
            } else if (!Files.isReadable(file)) {
                cause = "cannot be read: permission denied";
            } else {
                return new Buffer(Files.size(file), (start, length) -> read(file, start, length));
            }
        } catch (InvalidPathException e) {
            cause = "cannot be read: " + e.getReason();
        } catch (IOException e) {
            cause = "cannot be read: " + e.getMessage();
        }
        throw uri.error("the file " + Texts.excerpt(name) + " " + cause);
    }
}
