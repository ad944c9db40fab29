package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Turkish has another lower case of I, German a decimal comma, and Arabic its own digits. */
class LocaleTest {
    private static final Path EVERY_KEY = Path.of(
            System.getProperty("plumbline.root"), "engine/scene/src/test/resources/frozen/version-1.scene.json");

    @TempDir
    Path folder;

    private final List<String> seen = new ArrayList<>();

    private void run(Object... arguments) {
        Outcome outcome = Outcome.of(arguments);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        seen.add(outcome.out() + outcome.err());
    }

    private List<String> everythingIn(Locale locale) throws IOException {
        Locale usual = Locale.getDefault();
        Locale.setDefault(locale);
        seen.clear();
        try {
            Path back = folder.resolve("read back.scene.json");
            for (String format : List.of("GLTF", "OMI", "OBJ", "PLPACK", "GODOT", "USD")) {
                Path file = folder.resolve("LEVEL I." + format);
                run("export", EVERY_KEY, "-o", file, "--format", format);
                seen.add(Files.readString(file, StandardCharsets.ISO_8859_1));
                if (!List.of("GODOT", "USD").contains(format)) {
                    run("import", file, "-o", back, "--format", format);
                    seen.add(Files.readString(back));
                }
            }
            Path stl = Files.writeString(
                    folder.resolve("I.STL"),
                    "SOLID I\nFACET\nOUTER LOOP\nVERTEX 0 0 0\nVERTEX 1.5 0 0\nVERTEX 0 1E0 0\nENDLOOP\nENDSOLID");
            run("import", stl, "-o", back, "--scale", "0.5", "--winding", "FLIP");
            seen.add(Files.readString(back));
            Path recording = folder.resolve("I.PLREC");
            run("run", EVERY_KEY, "--ticks", 3, "--record", recording);
            run("run", recording, "--ticks", 3, "--json");
            return List.copyOf(seen);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void everyFormatIsReadAndWrittenAlikeInEveryLocale() throws IOException {
        // Commands say when they replace a file, so the files are there before the first pass that counts.
        everythingIn(Locale.ROOT);
        List<String> expected = everythingIn(Locale.ROOT);

        for (String tag : List.of("tr-TR", "de-DE", "ar-EG")) {
            assertThat(everythingIn(Locale.forLanguageTag(tag))).as(tag).isEqualTo(expected);
        }
    }
}
