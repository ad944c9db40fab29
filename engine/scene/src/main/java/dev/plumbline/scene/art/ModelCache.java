package dev.plumbline.scene.art;

import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.io.FileStamp;
import dev.plumbline.scene.json.SceneReader;
import dev.plumbline.scene.text.ModelFormats;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The program's one copy of each model. A model is read again when one of its files changes, or memory ran short. */
final class ModelCache {
    private static final Map<String, Slot> SLOTS = new ConcurrentHashMap<>();

    private ModelCache() {}

    /** What came of reading a file: a model, or else the reason. */
    record Reading(@Nullable Model model, String failure, List<FileStamp> stamps) {
        boolean isCurrent() {
            return stamps.stream().allMatch(FileStamp::isCurrent);
        }
    }

    /** Threads that want one file wait for a single reading of it, and hold up no other file. */
    private static final class Slot {
        private SoftReference<@Nullable Reading> held = new SoftReference<>(null);

        synchronized Reading get(String file) {
            Reading reading = held.get();
            if (reading == null || !reading.isCurrent()) {
                reading = read(file);
                // A failure may come from an interrupted thread, or from memory that is free by the next try.
                held = new SoftReference<>(reading.model == null ? null : reading);
            }
            return reading;
        }
    }

    static Reading get(String file) {
        return SLOTS.computeIfAbsent(file, key -> new Slot()).get(file);
    }

    private static Reading read(String name) {
        if (FilePaths.isRemote(name)) {
            return new Reading(null, name + ": it is on another machine, and nothing is fetched", List.of());
        }
        Path file;
        try {
            file = Path.of(name);
        } catch (InvalidPathException e) {
            return new Reading(null, name + ": cannot be read: " + e.getReason(), List.of());
        }
        ModelFolder folder = new ModelFolder(file);
        String failure;
        try {
            return new Reading(read(file, folder), "", folder.stamps());
        } catch (IOException e) {
            failure = String.valueOf(FileErrors.unreadable(file, e).getMessage());
        } catch (CancellationException e) {
            throw e;
        } catch (OutOfMemoryError e) {
            failure = name + ": it " + FileErrors.needsMoreMemory();
        } catch (RuntimeException e) {
            failure = name + ": cannot be read: " + e;
        }
        return new Reading(null, failure, folder.stamps());
    }

    private static Model read(Path file, ModelFolder folder) throws IOException {
        if (Files.size(file) > SceneReader.MAX_BYTES) {
            throw new SceneException(file.toString(), 0, SceneReader.TOO_LARGE);
        }
        Importer importer = Models.importerOf(file);
        if (importer instanceof ModelReader reader) {
            return reader.readModel(Transfer.reading(file, importer), folder);
        }
        throw new SceneException(file.toString(), 0, "art must be a " + ModelFormats.FILE);
    }
}
