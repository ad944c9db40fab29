package dev.plumbline.scene;

import dev.plumbline.core.Vec3;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Where some of a scene's items came from, so that they can be imported again. Loading a scene never opens the file.
 *
 * @param file its path with forward slashes, from the scene's folder unless it is absolute
 * @param format the name of the importer
 */
public record ImportedFile(String file, String format, Map<String, String> options, List<Part> parts) {
    public ImportedFile {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
        parts = List.copyOf(parts);
    }

    /**
     * One item as the file last gave it. The pose tells a move in the file from a move in the scene.
     *
     * @param name its id as the importer gave it
     * @param id its id in the scene, or empty once the user has deleted it
     */
    public record Part(String name, String id, Vec3 position, Rotation rotation) {}

    public ImportedFile withFile(String file) {
        return new ImportedFile(file, format, options, parts);
    }

    /** A copy that notes these items as deleted, so that importing again neither restores them nor takes their ids. */
    public ImportedFile without(Set<String> ids) {
        List<Part> marked = parts.stream()
                .map(part -> ids.contains(part.id) ? new Part(part.name, "", part.position, part.rotation) : part)
                .toList();
        return new ImportedFile(file, format, options, marked);
    }

    /** A copy that follows an item to its new id. */
    public ImportedFile withRenamed(String from, String to) {
        List<Part> renamed = parts.stream()
                .map(part -> part.id.equals(from) ? new Part(part.name, to, part.position, part.rotation) : part)
                .toList();
        return new ImportedFile(file, format, options, renamed);
    }
}
