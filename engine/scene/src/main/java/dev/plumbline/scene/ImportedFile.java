package dev.plumbline.scene;

import dev.plumbline.core.Vec3;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where some of a scene's items came from, so that they can be imported again. Loading a scene never opens the file.
 *
 * @param file its path with forward slashes, from the scene's folder unless it is absolute
 * @param format the name of the importer
 * @param prefabs the prefabs that were taken from it
 */
public record ImportedFile(
        String file, String format, Map<String, String> options, List<Part> parts, List<ImportedPrefab> prefabs) {
    public ImportedFile {
        prefabs = List.copyOf(prefabs);
        options = Collections.unmodifiableMap(new TreeMap<>(options));
        parts = List.copyOf(parts);
    }

    /** One that gave no prefabs. */
    public ImportedFile(String file, String format, Map<String, String> options, List<Part> parts) {
        this(file, format, options, parts, List.of());
    }

    /**
     * One item as the file last gave it. The pose tells a move in the file from a move in the scene.
     *
     * @param name its id as the importer gave it
     * @param id its id in the scene, or empty once the user has deleted it
     * @param baseline the item as the file gave it, against which importing again tells the file's changes from the
     *     user's. Its id is the one that it first got in the scene, it refers to other items by their names, and its shape
     *     is a name that stands for a digest of the shape. With null, every difference may be the user's.
     */
    public record Part(
            String name,
            String id,
            Vec3 position,
            Rotation rotation,
            @Nullable Item baseline) {
        public Part(String name, String id, Vec3 position, Rotation rotation) {
            this(name, id, position, rotation, null);
        }

        public Part withId(String id) {
            return new Part(name, id, position, rotation, baseline);
        }
    }

    public ImportedFile withFile(String file) {
        return new ImportedFile(file, format, options, parts, prefabs);
    }

    public ImportedFile withParts(List<Part> parts) {
        return new ImportedFile(file, format, options, parts, prefabs);
    }

    public ImportedFile withOptions(Map<String, String> options) {
        return new ImportedFile(file, format, options, parts, prefabs);
    }

    public ImportedFile withPrefabs(List<ImportedPrefab> prefabs) {
        return new ImportedFile(file, format, options, parts, prefabs);
    }

    /** A copy that notes these items as deleted, so that importing again neither restores them nor takes their ids. */
    public ImportedFile without(Set<String> ids) {
        return withParts(parts.stream()
                .map(part -> ids.contains(part.id) ? part.withId("") : part)
                .toList());
    }

    /** A copy that follows an item to its new id. */
    public ImportedFile withRenamed(String from, String to) {
        return withParts(parts.stream()
                .map(part -> part.id.equals(from) ? part.withId(to) : part)
                .toList());
    }
}
