package dev.plumbline.scene.kit;

import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.text.ModelFormats;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Finds the models in a folder and in the folders under it. */
public final class KitFolder {
    private static final int MOST_MODELS = 10_000;
    private static final int MOST_FILES = 200_000;

    private KitFolder() {}

    /**
     * The models by name, in order. A name is the path from the folder, without the extension. Hidden files and folders, and
     * links to folders, are passed over.
     *
     * @param passedOver is told of each model that is left out for another of its name
     */
    public static SortedMap<String, Path> models(Path folder, Consumer<Loss> passedOver) throws IOException {
        List<Path> files = files(folder);
        files.sort(Comparator.comparingInt(KitFolder::rank).thenComparing(Path::toString));
        SortedMap<String, Path> models = new TreeMap<>();
        for (Path file : files) {
            String path = FilePaths.spelled(
                    FilePaths.of(file), folder.toAbsolutePath().normalize());
            String name = path.substring(0, path.lastIndexOf('.'));
            Path first = models.putIfAbsent(name, file);
            if (first != null) {
                passedOver.accept(new Loss(
                        Loss.Kind.LOST, name, path + " is left out, since " + first.getFileName() + " has its name"));
            }
        }
        if (models.size() > MOST_MODELS) {
            throw new SceneException(folder.toString(), 0, "it holds more models than the limit of 10,000");
        }
        return models;
    }

    private static int rank(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return ModelFormats.EXTENSIONS.indexOf(name.substring(name.lastIndexOf('.') + 1));
    }

    private static List<Path> files(Path folder) throws IOException {
        List<Path> models = new ArrayList<>();
        Deque<Path> folders = new ArrayDeque<>(List.of(folder));
        int seen = 0;
        while (!folders.isEmpty()) {
            Path next = folders.remove();
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(
                    next, entry -> !String.valueOf(entry.getFileName()).startsWith("."))) {
                for (Path entry : entries) {
                    if (++seen > MOST_FILES) {
                        throw new SceneException(folder.toString(), 0, "it holds more files than the limit of 200,000");
                    } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                        folders.add(entry);
                    } else if (rank(entry) >= 0 && Files.isRegularFile(entry)) {
                        models.add(entry);
                    }
                }
            } catch (IOException e) {
                throw FileErrors.unreadable(next, e);
            }
        }
        return models;
    }
}
