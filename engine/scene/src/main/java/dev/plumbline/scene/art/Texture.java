package dev.plumbline.scene.art;

import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** A picture, as the bytes of its file. Equal bytes are one object, since a kit's models mostly share their pictures. */
public final class Texture {
    static final int MAX_BYTES = 64 << 20;

    private static final Map<Texture, WeakReference<Texture>> HELD = new WeakHashMap<>();

    private final byte[] bytes;
    private final int hash;
    private final Format format;

    /** The kinds of picture that are read. */
    public enum Format {
        PNG("png", "image/png"),
        JPEG("jpg", "image/jpeg"),
        WEBP("webp", "image/webp");

        public final String extension;
        public final String mediaType;

        Format(String extension, String mediaType) {
            this.extension = extension;
            this.mediaType = mediaType;
        }
    }

    private Texture(byte[] bytes, Format format) {
        this.bytes = bytes;
        this.hash = Arrays.hashCode(bytes);
        this.format = format;
    }

    /** Takes over the bytes. Null unless they start as one of the formats does: no other decoder may ever see them. */
    public static @Nullable Texture of(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(12, bytes.length), StandardCharsets.ISO_8859_1);
        if (head.startsWith("\u0089PNG")) {
            return shared(new Texture(bytes, Format.PNG));
        } else if (head.startsWith("\u00FF\u00D8\u00FF")) {
            return shared(new Texture(bytes, Format.JPEG));
        }
        return head.startsWith("RIFF") && head.startsWith("WEBP", 8) ? shared(new Texture(bytes, Format.WEBP)) : null;
    }

    private static synchronized Texture shared(Texture fresh) {
        WeakReference<Texture> entry = HELD.get(fresh);
        Texture held = entry == null ? null : entry.get();
        if (held != null) {
            return held;
        }
        HELD.put(fresh, new WeakReference<>(fresh));
        return fresh;
    }

    /** The file's bytes, which the caller must not change. */
    public byte[] bytes() {
        return bytes;
    }

    public Format format() {
        return format;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Texture that && hash == that.hash && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
