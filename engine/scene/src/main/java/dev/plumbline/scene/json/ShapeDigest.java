package dev.plumbline.scene.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.text.JsonOut;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * The first 64 bits of the SHA-256 of a shape's saved text, without its spaces and line breaks. Scenes store these, so
 * the method must not change.
 */
public final class ShapeDigest {
    private ShapeDigest() {}

    public static String of(ShapeDef shape) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            OutputStream bytes = new OutputStream() {
                @Override
                public void write(int b) {
                    if (b > ' ') {
                        digest.update((byte) b);
                    }
                }
            };
            try (Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8))) {
                JsonOut.write(out, json -> ShapeJson.write(shape, json));
            }
            return HexFormat.of().formatHex(digest.digest(), 0, 8);
        } catch (IOException | NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256, and nothing is written", e);
        }
    }
}
