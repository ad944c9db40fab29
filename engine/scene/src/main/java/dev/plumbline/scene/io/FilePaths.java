package dev.plumbline.scene.io;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The paths of the files that a scene names. In memory they are absolute, so that they stay true through undo, Save as and
 * the clipboard. In a file they start from its folder, so that a project can be moved. Nothing here looks at the disk.
 */
public final class FilePaths {
    /** A URL, or a Windows share. One letter before a colon is a drive. */
    private static final Pattern REMOTE = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:/|\\\\\\\\");

    private static final Pattern TWO_SLASHES = Pattern.compile("^[/\\\\]{2}");

    private FilePaths() {}

    /** The absolute path, with forward slashes. */
    public static String of(Path file) {
        return file.toAbsolutePath().normalize().toString().replace(File.separatorChar, '/');
    }

    /** The absolute folder that a file is in. */
    public static Path folderOf(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }

    /** The last name of a path. */
    public static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Whether a scene file spelled it as being on another machine. Such a path is never opened. */
    public static boolean isRemote(String path) {
        return REMOTE.matcher(path).lookingAt();
    }

    /** A path that a file in the folder spells, as it is held in memory. With no folder, it is as spelled. */
    public static String resolved(String spelled, @Nullable Path folder) {
        if (folder == null || spelled.isEmpty()) {
            return spelled;
        }
        // Backslashes tell a share that the file names from one that the scene's own folder is on.
        String marked = TWO_SLASHES.matcher(spelled).replaceFirst("\\\\\\\\");
        try {
            return isRemote(marked) ? marked : of(folder.resolve(spelled.replace('\\', '/')));
        } catch (InvalidPathException fromAnotherSystem) {
            return spelled;
        }
    }

    /** A path as a file in the folder spells it. It stays as it is with no folder, or if it is on another drive. */
    public static String spelled(String path, @Nullable Path folder) {
        try {
            if (folder == null
                    || isRemote(path)
                    || !folder.getRoot().equals(Path.of(path).getRoot())) {
                return path;
            }
            String relative = folder.relativize(Path.of(path).normalize()).toString();
            return relative.isEmpty() ? "." : relative.replace(File.separatorChar, '/');
        } catch (InvalidPathException fromAnotherSystem) {
            return path;
        }
    }
}
