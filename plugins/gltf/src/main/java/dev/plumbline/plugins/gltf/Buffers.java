package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.SceneException;
import java.io.IOException;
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
    private static final long MAX_BYTES = 512L << 20;
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|//");

    private final Json root;
    private final Path document;
    private final @Nullable ByteBuffer embedded;
    private final Map<String, ByteBuffer> byUri = new HashMap<>();
    private long bytesRead;

    Buffers(Json root, Path document, @Nullable ByteBuffer embedded) {
        this.root = root;
        this.document = document;
        this.embedded = embedded;
    }

    /** The bytes of a buffer view. */
    ByteBuffer view(Json view) throws SceneException {
        ByteBuffer buffer = buffer(view.get("buffer").in(root.get("buffers")));
        int start = view.get("byteOffset").count(0);
        int length = view.get("byteLength").count();
        if ((long) start + length > buffer.limit()) {
            throw view.error("it ends at byte " + ((long) start + length) + ", but its buffer has "
                    + Numbers.count(buffer.limit(), "byte"));
        }
        return buffer.slice(start, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer buffer(Json buffer) throws SceneException {
        Json uri = buffer.get("uri");
        if (!uri.exists()) {
            if (embedded == null) {
                throw uri.error("is missing, and the file has no binary chunk");
            }
            return embedded;
        }
        ByteBuffer bytes = byUri.get(uri.text());
        if (bytes == null) {
            bytes = ByteBuffer.wrap(uri.text().regionMatches(true, 0, "data:", 0, 5) ? decode(uri) : read(uri));
            byUri.put(uri.text(), bytes);
        }
        return bytes;
    }

    private static byte[] decode(Json uri) throws SceneException {
        String text = uri.text();
        try {
            return Base64.getDecoder()
                    .decode(unescape(text.substring(text.indexOf(',') + 1)).replaceAll("\\s", ""));
        } catch (IllegalArgumentException e) {
            throw uri.error("its data is not base64: " + e.getMessage());
        }
    }

    private static String unescape(String text) {
        // A plus is no space here, and some programs leave a percent sign as it is.
        return text.indexOf('%') < 0
                ? text
                : URLDecoder.decode(
                        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    private byte[] read(Json uri) throws SceneException {
        String name = unescape(uri.text()).replace('\\', '/');
        if (SCHEME.matcher(name).lookingAt()) {
            throw uri.error(name + " is a URL or lies outside the model's folder, and nothing is fetched from there");
        }
        String cause;
        try {
            Path folder = Objects.requireNonNull(document.toAbsolutePath().getParent())
                    .toRealPath();
            Path file = folder.resolve(name).normalize();
            // The first test comes before any look at the disk, and the last one follows links.
            if (!file.startsWith(folder)
                    || (Files.exists(file) && !file.toRealPath().startsWith(folder))) {
                cause = "lies outside the model's folder, and is not read";
            } else if (!Files.isRegularFile(file)) {
                cause = "is missing: it must be in the model's folder";
            } else if (bytesRead + Files.size(file) > MAX_BYTES) {
                cause = "takes the buffers over the limit of 512 MB";
            } else {
                bytesRead += Files.size(file);
                return Files.readAllBytes(file);
            }
        } catch (IOException | InvalidPathException e) {
            cause = "cannot be read: " + e.getMessage();
        }
        throw uri.error("the file " + name + " " + cause);
    }
}
