package dev.plumbline.editor.document;

import dev.plumbline.scene.io.FileErrors;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** What a file held when it was read or written. Times and sizes can stay the same through a change, so it is a hash. */
record Fingerprint(String hash) {
    static final Fingerprint MISSING = new Fingerprint("");

    static Fingerprint of(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return MISSING;
        }
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return new Fingerprint(
                    HexFormat.of().formatHex(in.getMessageDigest().digest()));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        } catch (IOException e) {
            throw FileErrors.unreadable(file, e);
        }
    }
}
