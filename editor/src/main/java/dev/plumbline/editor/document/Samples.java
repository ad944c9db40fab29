package dev.plumbline.editor.document;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.json.SceneReader;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.stream.Stream;

/** The sample scenes, which are packed with the editor. */
public final class Samples {
    public static final String FIRST = "laser-room";

    private static final String FOLDER = "dev/plumbline/editor/samples/";

    /** The samples' models are real files, in this folder. */
    private static final String ON_DISK = "sample-scenes";

    private Samples() {}

    /** In alphabetical order, without their extension. */
    public static List<String> names() {
        URL first = resource(FIRST);
        try {
            if (first.openConnection() instanceof JarURLConnection jar) {
                return names(jar.getJarFile().stream()
                        .map(JarEntry::getName)
                        .filter(entry -> entry.startsWith(FOLDER))
                        .map(entry -> entry.substring(FOLDER.length())));
            }
            try (Stream<Path> files = Files.list(Path.of(first.toURI()).resolveSibling("."))) {
                return names(files.map(file -> file.getFileName().toString()));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("the samples cannot be listed", e);
        }
    }

    private static List<String> names(Stream<String> files) {
        return files.filter(file -> file.endsWith(Documents.EXTENSION))
                .map(file -> file.substring(0, file.length() - Documents.EXTENSION.length()))
                .sorted()
                .toList();
    }

    public static String title(String name) {
        return Words.capital(name.replace('-', ' '));
    }

    public static Scene read(String name) throws IOException {
        try (InputStream in = resource(name).openStream()) {
            return SceneReader.parse(
                    new String(in.readAllBytes(), StandardCharsets.UTF_8),
                    name + Documents.EXTENSION,
                    Installation.find(ON_DISK));
        }
    }

    private static URL resource(String name) {
        return Objects.requireNonNull(Samples.class.getResource("/" + FOLDER + name + Documents.EXTENSION), name);
    }
}
