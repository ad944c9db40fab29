package dev.plumbline.scene.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Writes a file so that it is at all times either the old one or the whole new one. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Writes the bytes of a file. It leaves the stream open. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** The exception's message names the file and the cause. */
    public static void write(Path file, Content content) throws IOException {
        write(file, content, Long.MAX_VALUE);
    }

    /** The same, but keeps the old file if the new one is larger than this. */
    public static void write(Path file, Content content, long maxBytes) throws IOException {
        try (FileBatch batch = new FileBatch()) {
            batch.add(file, content, maxBytes);
            batch.commit();
        }
    }
}
