package dev.plumbline.debug.recording;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file as a stream that can seek. Unlike a channel, it stays open when a thread that reads it is interrupted. */
public final class Source extends InputStream {
    private final RandomAccessFile file;

    public Source(Path path) throws IOException {
        // This one's exceptions tell the causes apart.
        Files.newInputStream(path).close();
        file = new RandomAccessFile(path.toFile(), "r");
    }

    public Source at(long offset) throws IOException {
        file.seek(offset);
        return this;
    }

    public long offset() throws IOException {
        return file.getFilePointer();
    }

    @Override
    public int read() throws IOException {
        return file.read();
    }

    @Override
    public int read(byte[] bytes, int from, int count) throws IOException {
        return file.read(bytes, from, count);
    }

    @Override
    public int available() throws IOException {
        return (int) Math.max(0, Math.min(Integer.MAX_VALUE, file.length() - offset()));
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
