package dev.plumbline.scene.edit;

import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.io.FilePaths;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Changes the paths of the files that a scene names. */
public final class ModelPaths {
    private ModelPaths() {}

    /**
     * Points the scene at a file that has been found. Folders mostly move whole, so every other missing file is looked for
     * where it would be if it had moved along. It reads the disk.
     */
    public static Scene found(Scene scene, String lost, Path found) {
        Map<String, String> moves = new HashMap<>(Map.of(lost, FilePaths.of(found)));
        return changed(scene, path -> moves.computeIfAbsent(path, other -> movedAlong(other, lost, found)));
    }

    private static String movedAlong(String path, String lost, Path found) {
        try {
            if (FilePaths.isRemote(path) || FilePaths.isRemote(lost) || Files.exists(Path.of(path))) {
                return path;
            }
            String fromLost = FilePaths.spelled(path, FilePaths.folderOf(Path.of(lost)));
            String moved = FilePaths.resolved(fromLost, FilePaths.folderOf(found));
            return Files.isRegularFile(Path.of(moved)) ? moved : path;
        } catch (InvalidPathException fromAnotherSystem) {
            return path;
        }
    }

    /** The scene with every path as a file at this place spells it. */
    public static Scene spelledFor(Scene scene, Path file) {
        return changed(scene, path -> FilePaths.spelled(path, FilePaths.folderOf(file)));
    }

    private static Scene changed(Scene scene, UnaryOperator<String> change) {
        return ofImports(ofModels(scene, change), change);
    }

    /** Changes the path of every model: in the scene, its prefabs, and its record of what imports gave. */
    public static Scene ofModels(Scene scene, UnaryOperator<String> change) {
        List<ImportedFile> imports = scene.imports().stream()
                .map(source -> source.withParts(source.parts().stream()
                        .map(part -> part.baseline() instanceof Body body
                                ? new ImportedFile.Part(
                                        part.name(), part.id(), part.position(), part.rotation(), changed(body, change))
                                : part)
                        .toList()))
                .toList();
        return ItemKind.mapAll(scene, item -> item instanceof Body body ? changed(body, change) : item)
                .withImports(imports);
    }

    /** Changes only the paths of the imported files, which reading and writing a scene file leave as they are. */
    public static Scene ofImports(Scene scene, UnaryOperator<String> change) {
        return scene.imports().isEmpty()
                ? scene
                : scene.withImports(scene.imports().stream()
                        .map(source -> source.withFile(change.apply(source.file())))
                        .toList());
    }

    private static Body changed(Body body, UnaryOperator<String> change) {
        Art art = body.art();
        return art == null ? body : body.withArt(art.withModel(change.apply(art.model())));
    }
}
