package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the exported API and the command line to config/api.txt, which lists all of them, and to the frozen listing of
 * each release. {@code -Dplumbline.promise=true} writes config/api.txt again, and never a frozen one.
 */
class PromisesTest {
    private static final Path LISTING = Outcome.ROOT.resolve("config/api.txt");

    /** The hash of the lines of each release's listing, so that none is edited. */
    private static final Map<String, String> RELEASED =
            Map.of("api-0.1.0.txt", "b21b7f5e", "api-0.2.0.txt", "295efcd2");

    private static final Set<String> OFFERED = new TreeSet<>();

    @BeforeAll
    static void list(@TempDir Path folder) throws IOException, ClassNotFoundException {
        OFFERED.addAll(ApiListing.lines());
        OFFERED.addAll(CommandListing.lines(folder));
        if (Boolean.getBoolean("plumbline.promise")) {
            Set<String> all = new TreeSet<>(OFFERED);
            for (Path release : releases()) {
                all.addAll(Files.readAllLines(release));
            }
            Files.writeString(LISTING, String.join("\n", all) + "\n");
        }
    }

    /** A command may come to need an option no longer. */
    private static boolean isOffered(String line) {
        return OFFERED.contains(line)
                || OFFERED.contains(line.replaceFirst("(?<=^plumbline \\w{1,20} needs) --[\\w-]+,", ""));
    }

    static List<Path> releases() throws IOException {
        try (Stream<Path> files = Files.list(LISTING.getParent())) {
            return files.filter(file -> file.getFileName().toString().startsWith("api-"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void everythingThatWasReleasedIsStillThere(Path release) throws IOException {
        assertThat(Files.readAllLines(release).stream().filter(line -> !isOffered(line)))
                .as("released, and now gone or changed: put it back")
                .isEmpty();
    }

    @Test
    void eachReleasesListingIsFrozen() throws IOException {
        Map<String, String> hashes = new TreeMap<>();
        for (Path release : releases()) {
            hashes.put(
                    release.getFileName().toString(),
                    Integer.toHexString(Files.readAllLines(release).hashCode()));
        }
        assertThat(hashes).isEqualTo(RELEASED);
    }

    @Test
    void theListingHasAllThatIsOfferedAndNoMore() throws IOException {
        Set<String> listed = new TreeSet<>(Files.readAllLines(LISTING));
        assertThat(OFFERED.stream().filter(line -> !listed.contains(line)))
                .as("public, and not in config/api.txt: hide it, or list it with -Dplumbline.promise=true")
                .isEmpty();
        assertThat(listed.stream().filter(line -> !isOffered(line)))
                .as("in config/api.txt, and gone or changed: if it was never released, use -Dplumbline.promise=true")
                .isEmpty();
    }

    @Test
    void everyFieldThatACommandCanPrintIsListedAndDescribed() throws IOException {
        Pattern put = Pattern.compile("\\.put(?:UnlessNull)?\\(\\s*\"(\\w+)\"");
        Set<String> fields = new TreeSet<>();
        try (Stream<Path> sources = Files.list(Outcome.ROOT.resolve("editor/src/main/java/dev/plumbline/editor/cli"))) {
            for (Path source : sources.toList()) {
                String code = Files.readString(source);
                if (code.contains("new JsonObject()")) {
                    put.matcher(code).results().forEach(found -> fields.add(found.group(1)));
                }
            }
        }
        String listed = String.join("\n", OFFERED);
        String manual = Files.readString(Outcome.ROOT.resolve("docs/command-line.md"));

        assertThat(fields).contains("hash", "stepMs", "reason");
        assertThat(fields.stream().filter(field -> !listed.contains("." + field + " is ")))
                .as("not listed")
                .isEmpty();
        assertThat(fields.stream().filter(field -> !manual.contains("`" + field + "`")))
                .as("not described")
                .isEmpty();
    }
}
