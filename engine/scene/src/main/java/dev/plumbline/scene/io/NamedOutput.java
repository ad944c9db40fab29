package dev.plumbline.scene.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that is written in place as it goes, and whose errors give its name and the cause. */
public final class NamedOutput extends OutputStream {
    private final Path file;
    private final OutputStream out;

    public NamedOutput(Path file) throws IOException {
        this.file = file;
        try {
            FileErrors.refuseBrokenLink(file);
            out = Files.newOutputStream(file);
        } catch (IOException e) {
            throw FileErrors.unwritable(file, e);
        }
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
        try {
            out.write(bytes, from, count);
        } catch (IOException e) {
            throw FileErrors.unwritable(file, e);
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
