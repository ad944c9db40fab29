package dev.plumbline.plugins.gltf;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bytes that are read only when they are needed, since most of a model's bytes are often its textures. */
record Span(Source source, long start, long length) {
    /** Opens a file, or bytes in memory. */
    interface Source {
        InputStream open() throws IOException;
    }

    static Span of(Path file) throws IOException {
        return new Span(() -> Files.newInputStream(file), 0, Files.size(file));
    }

    static Span of(byte[] bytes) {
        return new Span(() -> new ByteArrayInputStream(bytes), 0, bytes.length);
    }

    /** A part that lies within this. */
    Span slice(long from, long count) {
        return new Span(source, start + from, count);
    }

    /** All of it, little-endian. */
    ByteBuffer read() throws IOException {
        byte[] bytes = new byte[Math.toIntExact(length)];
        try (InputStream in = open()) {
            if (in.readNBytes(bytes, 0, bytes.length) < length) {
                throw new EOFException("the file changed while it was being read");
            }
        }
        return Glb.littleEndian(bytes);
    }

    InputStream open() throws IOException {
        InputStream in = source.open();
        try {
            in.skipNBytes(start);
        } catch (IOException e) {
            in.close();
            throw e;
        }
        return new InputStream() {
            private long left = length;

            @Override
            public int read() throws IOException {
                return left-- > 0 ? in.read() : -1;
            }

            @Override
            public int read(byte[] into, int at, int most) throws IOException {
                // Asking a file for much at once takes as much memory again outside the heap.
                int count = left > 0 ? in.read(into, at, (int) Math.min(Math.min(most, 1 << 16), left)) : -1;
                left -= Math.max(0, count);
                return count;
            }

            @Override
            public void close() throws IOException {
                in.close();
            }
        };
    }
}
