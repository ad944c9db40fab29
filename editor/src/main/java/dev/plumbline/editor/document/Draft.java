package dev.plumbline.editor.document;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.io.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder that holds one window's unsaved work: the scene, and a note of where it came from. The window holds a lock
 * in it, which the system lets go of however the process ends, so a folder that can be locked has been abandoned.
 */
final class Draft {
    private static final String SCENE = "unsaved" + Documents.EXTENSION;
    private static final String NOTE = "origin.properties";
    private static final String LOCK = "lock";

    /** Closing any channel on a file drops the whole process's lock on it, so a held one is never opened again. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;

    private Draft(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static Draft create(Path parent) throws IOException {
        Path folder = Files.createTempDirectory(Preferences.makeFolder(parent), "draft-");
        Draft draft = take(folder);
        if (draft == null) {
            throw new IOException(folder + " cannot be locked");
        }
        return draft;
    }

    /** Takes over the latest draft that no window holds, if there is one. */
    static @Nullable Draft abandonedIn(Path parent) throws IOException {
        if (!Files.isDirectory(parent)) {
            return null;
        }
        List<Path> folders;
        try (Stream<Path> all = Files.list(parent)) {
            folders = all.filter(folder -> Files.isRegularFile(folder.resolve(SCENE)))
                    .sorted(Comparator.comparing(Draft::savedIn).reversed())
                    .toList();
        }
        for (Path folder : folders) {
            Draft draft = take(folder);
            if (draft != null) {
                return draft;
            }
        }
        return null;
    }

    private static @Nullable Draft take(Path folder) throws IOException {
        if (!HELD.add(folder)) {
            return null;
        }
        FileChannel channel = null;
        boolean locked = false;
        try {
            channel = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locked = channel.tryLock() != null;
            return locked ? new Draft(folder, channel) : null;
        } finally {
            if (!locked) {
                HELD.remove(folder);
                if (channel != null) {
                    channel.close();
                }
            }
        }
    }

    private static Instant savedIn(Path folder) {
        return Instant.ofEpochMilli(folder.resolve(SCENE).toFile().lastModified());
    }

    Instant saved() {
        return savedIn(folder);
    }

    boolean hasVanished() {
        return !Files.isDirectory(folder);
    }

    Path scene() {
        return folder.resolve(SCENE);
    }

    /** However it is cut off, the scene is never left with another document's note: saving it would replace that file. */
    void write(Scene scene, Documents.Origin origin) throws IOException {
        if (Files.exists(scene()) && !origin().equals(origin)) {
            Files.deleteIfExists(folder.resolve(NOTE));
            SceneFiles.write(scene, scene());
            writeNote(origin);
        } else {
            writeNote(origin);
            SceneFiles.write(scene, scene());
        }
    }

    private void writeNote(Documents.Origin origin) throws IOException {
        Properties note = new Properties();
        note.setProperty("version", "1");
        note.setProperty("name", origin.name());
        Documents.Stored stored = origin.stored();
        if (stored != null) {
            note.setProperty("file", stored.file().toString());
            note.setProperty("sha256", stored.print().hash());
            note.setProperty("comments", Boolean.toString(stored.hasComments()));
        }
        AtomicFile.write(folder.resolve(NOTE), out -> note.store(out, "Where the unsaved scene came from"));
    }

    /** A note that is missing or damaged only loses the file's name. */
    Documents.Origin origin() {
        Properties note = new Properties();
        try (InputStream in = Files.newInputStream(folder.resolve(NOTE))) {
            note.load(in);
            String file = note.getProperty("file");
            return new Documents.Origin(
                    note.getProperty("name", Documents.UNTITLED),
                    file == null
                            ? null
                            : new Documents.Stored(
                                    Path.of(file),
                                    new Fingerprint(note.getProperty("sha256", "")),
                                    Boolean.parseBoolean(note.getProperty("comments"))));
        } catch (IOException | IllegalArgumentException damaged) {
            return new Documents.Origin(Documents.UNTITLED, null);
        }
    }

    /** Leaves it for a later start to find. */
    void release() throws IOException {
        lock.close();
        HELD.remove(folder);
    }

    void delete() throws IOException {
        Files.deleteIfExists(scene());
        release();
        if (hasVanished()) {
            return;
        }
        try (Stream<Path> rest = Files.list(folder)) {
            for (Path file : rest.toList()) {
                Files.deleteIfExists(file);
            }
        }
        Files.deleteIfExists(folder);
    }
}
