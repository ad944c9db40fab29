package dev.plumbline.plugins.support;

import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;

/** Checks that a path is a real model file, before its format is read. */
public final class ModelFile {
    private static final String LFS_POINTER = "version https://git-lfs";

    private ModelFile() {}

    /** The first bytes of the file, which must be one that can be read more than once. */
    public static byte[] head(Transfer transfer, int length) throws IOException {
        if (Files.readAttributes(transfer.file(), BasicFileAttributes.class).isOther()) {
            throw transfer.error(0, "it is a pipe or a device; save the model to a file, and import that");
        }
        try (InputStream in = Files.newInputStream(transfer.file())) {
            byte[] head = in.readNBytes(Math.max(length, LFS_POINTER.length()));
            if (new String(head, StandardCharsets.ISO_8859_1).startsWith(LFS_POINTER)) {
                throw transfer.error(0, "it is a Git LFS pointer and not the model, which 'git lfs pull' fetches");
            }
            return Arrays.copyOf(head, Math.min(length, head.length));
        }
    }

    /** All of a text file. */
    public static String text(Transfer transfer) throws IOException {
        StringWriter whole = new StringWriter();
        try (Reader in = transfer.openText()) {
            in.transferTo(whole);
        }
        return whole.toString();
    }
}
