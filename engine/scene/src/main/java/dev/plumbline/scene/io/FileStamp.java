package dev.plumbline.scene.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** Enough of a file to notice that it changed, came or went, without reading it. A missing file has no time. */
public record FileStamp(Path file, long size, @Nullable FileTime modified) {
    public static FileStamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(file, attributes.size(), attributes.lastModifiedTime());
        } catch (IOException missing) {
            return new FileStamp(file, 0, null);
        }
    }

    public boolean isCurrent() {
        return equals(of(file));
    }
}
