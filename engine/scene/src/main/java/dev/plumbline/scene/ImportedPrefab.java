package dev.plumbline.scene;

import java.util.List;

/**
 * A prefab that was taken from another file, so that it can be brought up to date.
 *
 * @param name its name in that file
 * @param nameInScene empty once the user has deleted it
 * @param parts its items as the file last gave them, with their ids and poses within the prefab
 */
public record ImportedPrefab(String name, String nameInScene, List<ImportedFile.Part> parts) {
    public ImportedPrefab {
        parts = List.copyOf(parts);
    }
}
