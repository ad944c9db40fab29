package dev.plumbline.editor.document;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.FileFormat;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.io.FileKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of file that a command or an export writes. This is the one place that decides whether it may be written to a
 * path: a file is replaced only by one of its own kind.
 *
 * @param title with its article, as "a scene"
 * @param extensions without the dot, and the usual one first
 * @param format the name of its format, if it has one
 */
public record Output(
        String title, List<String> extensions, @Nullable String format) {
    public static Output of(FileKind kind) {
        return new Output(kind.title(), kind.extensions(), null);
    }

    public static Output of(FileFormat format) {
        return new Output(format.title(), format.extensions(), format.name());
    }

    /**
     * Refuses, before any long work, a path that cannot or must not be written.
     *
     * @return whether writing will replace a file
     */
    public boolean approve(Path file, List<Path> inputs) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new IOException(file + ": cannot be written: it is a folder");
        } else if (!Files.isDirectory(folder)) {
            throw new IOException(file + ": cannot be written: its folder does not exist");
        }
        try {
            FileErrors.refuseBrokenLink(file);
        } catch (IOException e) {
            throw FileErrors.unwritable(file, e);
        }
        for (Path input : inputs) {
            if (Files.exists(file) && Files.exists(input) && Files.isSameFile(input, file)) {
                throw new IOException(file + ": cannot be written: it is also the input");
            }
        }
        if (!FileFilters.hasExtension(file, extensions) && FileFilters.hasExtension(file, knownExtensions())) {
            throw new IOException(file + ": the output is " + title + ", but the name is another format's; end it in ."
                    + extensions.get(0));
        }
        // A pipe, a device and the file that standard output goes to hold nothing to lose.
        boolean replaces = Files.isRegularFile(file) && !isStream(file);
        if (replaces && Files.size(file) > 0) {
            requireSameKind(file);
        }
        return replaces;
    }

    /** Whether a path names one of this process's open streams. */
    public static boolean isStream(Path file) {
        return file.toString().matches("/dev/(std(out|err)|fd/\\d+)|/proc/self/fd/\\d+");
    }

    private void requireSameKind(Path file) throws IOException {
        FileKind held;
        try {
            held = FileKind.of(file);
        } catch (IOException e) {
            throw FileErrors.unwritable(file, e);
        }
        if (!mayReplace(file, held)) {
            throw new IOException(file + ": cannot be written: it holds " + held.title() + ", and the output is "
                    + title + "; name another file, or delete this one first");
        }
    }

    private boolean mayReplace(Path file, FileKind held) {
        if (!held.extensions().isEmpty() || Arrays.stream(FileKind.values()).anyMatch(this::isKind)) {
            return isKind(held);
        }
        // Nothing tells how a plugin's files begin, so their name or the plugin's own reader must vouch for them.
        return FileFilters.hasExtension(file, extensions) || isImportable(file);
    }

    private boolean isKind(FileKind kind) {
        // A plugin's XML is no JUnit report.
        return !Collections.disjoint(extensions, kind.extensions()) && (format == null || kind != FileKind.JUNIT);
    }

    private boolean isImportable(Path file) {
        try {
            return format != null
                    && !Formats.importFile(file, format, Map.of()).scene().equals(Scene.empty());
        } catch (SceneException another) {
            return false;
        }
    }

    private static List<String> knownExtensions() {
        return Stream.concat(
                        Stream.of(FileKind.SCENE, FileKind.RECORDING, FileKind.TRACE, FileKind.PNG, FileKind.JPEG)
                                .map(FileKind::extensions),
                        Stream.<FileFormat>concat(Formats.importers().stream(), Formats.exporters().stream())
                                .map(FileFormat::extensions))
                .flatMap(List::stream)
                .toList();
    }
}
