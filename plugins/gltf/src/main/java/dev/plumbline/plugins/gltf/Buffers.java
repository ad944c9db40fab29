package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.SceneException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the bytes of a document's buffers. It fetches nothing, and opens no file outside the document's folder. */
final class Buffers {
    private static final String DATA = "data:";
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|//");

    private final Json root;
    private final Path document;
    private final @Nullable Span embedded;
    private final Map<Integer, Span> known = new HashMap<>();

    Buffers(Json root, Path document, @Nullable Span embedded) {
        this.root = root;
        this.document = document;
        this.embedded = embedded;
    }

    /** The bytes of a buffer view. */
    Span view(Json view) throws SceneException {
        int index = view.get("buffer").indexIn(root.get("buffers"));
        Span buffer = known.get(index);
        if (buffer == null) {
            buffer = buffer(view.get("buffer").in(root.get("buffers")).get("uri"));
            known.put(index, buffer);
        }
        long start = view.get("byteOffset").count(0);
        int length = view.get("byteLength").count();
        if (start + length > buffer.length()) {
            throw view.error("it ends at byte " + (start + length) + ", but its buffer has "
                    + Numbers.count(buffer.length(), "byte"));
        }
        return buffer.slice(start, length);
    }

    private Span buffer(Json uri) throws SceneException {
        if (uri.exists()) {
            return uri.longText().regionMatches(true, 0, DATA, 0, DATA.length()) ? decode(uri) : file(uri);
        } else if (embedded == null) {
            throw uri.error("is missing, and the file has no binary chunk");
        }
        return embedded;
    }

    private static Span decode(Json uri) throws SceneException {
        String text = uri.longText();
        try {
            return Span.of(Base64.getDecoder()
                    .decode(unescape(text.substring(text.indexOf(',') + 1)).replaceAll("\\s", "")));
        } catch (IllegalArgumentException e) {
            throw uri.error("its data is not base64: " + e.getMessage());
        }
    }

    /** Undoes percent-encoding. Some programs leave a percent sign as it is, and a plus is no space here. */
    private static String unescape(String text) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        int length = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == '%'
                    && i + 2 < bytes.length
                    && HexFormat.isHexDigit(bytes[i + 1])
                    && HexFormat.isHexDigit(bytes[i + 2])) {
                bytes[length++] = (byte) (16 * HexFormat.fromHexDigit(bytes[++i]) + HexFormat.fromHexDigit(bytes[++i]));
            } else {
                bytes[length++] = bytes[i];
            }
        }
        return new String(bytes, 0, length, StandardCharsets.UTF_8);
    }

    private Span file(Json uri) throws SceneException {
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
                return Span.of(file);
            }
        } catch (InvalidPathException e) {
            cause = "cannot be read: " + e.getReason();
        } catch (IOException e) {
            cause = "cannot be read: " + e.getMessage();
        }
        throw uri.error("the file " + Texts.excerpt(name) + " " + cause);
    }
}
