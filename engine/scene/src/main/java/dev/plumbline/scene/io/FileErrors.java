package dev.plumbline.scene.io;

import dev.plumbline.scene.SceneException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Words for what the file system reports. */
public final class FileErrors {
    private FileErrors() {}

    public static SceneException tooLargeForMemory(Path file) {
        return new SceneException(file.toString(), 0, "it " + needsMoreMemory());
    }

    /** What is said of a file, after its name, when the heap has run out. */
    public static String needsMoreMemory() {
        return "needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                + " MB of memory that Java was given; give it more, as in JAVA_OPTS=-Xmx8g";
    }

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

    /** Takes over an open file. */
    public interface Opener<T> {
        T open(FileChannel file) throws IOException;
    }

    /** Opens a file for a reader that keeps it, and closes it again if the reader refuses it. */
    public static <T> T opened(Path path, Opener<T> reader) throws SceneException {
        try {
            FileChannel file = FileChannel.open(path);
            try {
                return reader.open(file);
            } catch (IOException | RuntimeException e) {
                file.close();
                throw e;
            }
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    /** Writing through a link to nothing would make a file in a place that the user did not name. */
    public static void refuseBrokenLink(Path file) throws IOException {
        if (Files.isSymbolicLink(file) && !Files.exists(file)) {
            throw new IOException("it is a link to " + Files.readSymbolicLink(file)
                    + ", which does not exist; name another file, or delete the link first");
        }
    }

    public static IOException unwritable(Path file, IOException e) {
        return new IOException(
                file + ": cannot be written: "
                        + (e instanceof NoSuchFileException ? "its folder does not exist" : cause(e)),
                e);
    }

    public static SceneException unreadable(Path file, IOException e) {
        if (e instanceof SceneException known) {
            return known;
        }
        String cause = Files.isDirectory(file) ? "it is a folder" : cause(e);
        return new SceneException(file.toString(), 0, "cannot be read: " + cause);
    }
}
