package dev.plumbline.editor.document;

import dev.plumbline.scene.art.ModelReader;
import dev.plumbline.scene.format.FileFormat;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.io.FileKind;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The kinds of file that the file dialogs offer, each as a title and its extensions. */
public final class FileFilters {
    /** A scene's name need not have ".scene" in it. */
    private static final List<String> JSON = List.of("json");

    private static final List<String> RECORDING = FileKind.RECORDING.extensions();
    private static final List<String> TRACE = FileKind.TRACE.extensions();

    public static final Map<String, List<String>> SCENES = of("Plumbline scenes", Stream.of(JSON));
    public static final Map<String, List<String>> RECORDINGS = of("Plumbline recordings", Stream.of(RECORDING));
    public static final Map<String, List<String>> RECORDINGS_AND_TRACES =
            of("Plumbline recordings and traces", Stream.of(RECORDING, TRACE));
    public static final Map<String, List<String>> RUNS =
            of("Plumbline scenes, recordings and traces", Stream.of(JSON, RECORDING, TRACE));

    private FileFilters() {}

    /** The files that can be art. */
    public static Map<String, List<String>> models() {
        return of(
                "Models",
                Formats.importers().stream()
                        .filter(ModelReader.class::isInstance)
                        .map(FileFormat::extensions));
    }

    /** All the files that can be imported, and then those of each format. */
    public static Map<String, List<String>> importable() {
        Map<String, List<String>> kinds = new LinkedHashMap<>(
                of("All that can be imported", Formats.importers().stream().map(FileFormat::extensions)));
        Formats.importers().forEach(format -> kinds.put(format.title(), format.extensions()));
        return kinds;
    }

    /** Whether a file's name ends in one of the extensions, in any letter case. */
    public static boolean hasExtension(Path file, List<String> extensions) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return extensions.stream().anyMatch(extension -> name.endsWith("." + extension));
    }

    private static Map<String, List<String>> of(String title, Stream<List<String>> extensions) {
        return Map.of(title, extensions.flatMap(List::stream).distinct().toList());
    }
}
