package dev.plumbline.scene.io;

import dev.plumbline.scene.SceneException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Words for what the file system reports. */
public final class FileErrors {
    private FileErrors() {}

    /** The cause, without the file's name, which is all that some exceptions hold. */
    public static String cause(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file";
        } else if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return reason == null ? e.getClass().getSimpleName() : reason;
    }

    public static SceneException unreadable(Path file, IOException e) {
        if (e instanceof SceneException known) {
            return known;
        }
        String cause = Files.isDirectory(file) ? "it is a folder" : cause(e);
        return new SceneException(file.toString(), 0, "cannot be read: " + cause);
    }
}
