package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the exported API and the command line to config/api.txt: nothing listed there may go or change. {@code
 * -Dplumbline.promise=true} adds what is new, or writes the file if there is none.
 */
class PromisesTest {
    private static final Path LISTING = Outcome.ROOT.resolve("config/api.txt");
    private static final Set<String> OFFERED = new TreeSet<>();

    @BeforeAll
    static void list(@TempDir Path folder) throws IOException, ClassNotFoundException {
        OFFERED.addAll(ApiListing.lines());
        OFFERED.addAll(CommandListing.lines(folder));
    }

    @Test
    void everythingThatWasPromisedIsStillThere() throws IOException {
        if (Boolean.getBoolean("plumbline.promise")) {
            Set<String> all = new TreeSet<>(OFFERED);
            all.addAll(Files.exists(LISTING) ? Files.readAllLines(LISTING) : List.of());
            Files.writeString(LISTING, String.join("\n", all) + "\n");
        }
        List<String> promised = Files.readAllLines(LISTING);
        assertThat(promised.stream().filter(line -> !OFFERED.contains(line)))
                .as("promised in config/api.txt, and gone or changed")
                .isEmpty();
        assertThat(promised)
                .contains(
                        "core.World: void step()",
                        "plumbline run --ticks VALUE",
                        "plumbline run --json: .bodies.ID.asleep is boolean");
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
