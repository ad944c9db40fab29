package dev.plumbline.scene.io;

import dev.plumbline.scene.SceneException;
import java.io.BufferedOutputStream;
import java.io.Closeable;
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
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Files that belong together. Each is written to a draft, and none is replaced until all the drafts are on the disk. Every
 * exception's message names the file and the cause.
 */
public final class FileBatch implements Closeable {
    /** @param target the file itself, or the one that it links to */
    private record Replacement(Path file, Path draft, Path target) {}

    private final List<Path> drafts = new ArrayList<>();
    private final List<Replacement> ready = new ArrayList<>();

    /** Writes a file's draft. The content may add other files, which then come before this one. */
    public void add(Path file, AtomicFile.Content content) throws IOException {
        add(file, content, Long.MAX_VALUE);
    }

    void add(Path file, AtomicFile.Content content, long maxBytes) throws IOException {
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
                Path target = Files.isSymbolicLink(file) ? file.toRealPath() : file.toAbsolutePath();
                ready.add(new Replacement(file, writeDraft(target, content, maxBytes), target));
            }
        } catch (SceneException e) {
            throw e;
        } catch (IOException e) {
            throw FileErrors.unwritable(file, e);
        }
    }

    private Path writeDraft(Path target, AtomicFile.Content content, long maxBytes) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            throw new IOException("it is read-only");
        }
        // Not createTempFile, which would make a new file readable by its owner alone.
        Path draft = target.resolveSibling(
                ".plumbline-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            drafts.add(draft);
            if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            OutputStream out = new BufferedOutputStream(limited(channel, maxBytes), 1 << 16);
            content.writeTo(out);
            out.flush();
            channel.force(true);
        }
        return draft;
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

    /** Renames the drafts, in the order in which they were finished. */
    public void commit() throws IOException {
        for (Replacement each : ready) {
            try {
                Files.move(each.draft, each.target, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                throw FileErrors.unwritable(each.file, e);
            }
        }
    }

    /** Deletes the drafts that were not renamed. */
    @Override
    public void close() throws IOException {
        for (Path draft : drafts) {
            Files.deleteIfExists(draft);
        }
    }
}
