package dev.plumbline.scene.io;

import dev.plumbline.scene.SceneException;
import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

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
        try {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            }
            FileErrors.refuseBrokenLink(file);
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device must not be replaced by a file.
                try (OutputStream out = Files.newOutputStream(file)) {
                    content.writeTo(out);
                }
            } else {
                replace(Files.isSymbolicLink(file) ? file.toRealPath() : file.toAbsolutePath(), content, maxBytes);
            }
        } catch (SceneException e) {
            throw e;
        } catch (IOException e) {
            throw FileErrors.unwritable(file, e);
        }
    }

    /** It stops at the limit, since a small import can come to more than a disk holds. */
    private static OutputStream limited(FileChannel channel, long maxBytes) {
        return new FilterOutputStream(Channels.newOutputStream(channel)) {
            @Override
            public void write(byte[] bytes, int from, int count) throws IOException {
                if (channel.position() + count > maxBytes) {
                    throw new IOException("it would be over the limit of " + (maxBytes >> 20) + " MB");
                }
                out.write(bytes, from, count);
            }
        };
    }

    private static void replace(Path target, Content content, long maxBytes) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            throw new IOException("it is read-only");
        }
        // Not createTempFile, which would make a new file readable by its owner alone.
        Path draft = target.resolveSibling(
                ".plumbline-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                OutputStream out = new BufferedOutputStream(limited(channel, maxBytes), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
