package dev.plumbline.editor.document;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.plumbline.inspectors.DebugState;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PreferencesTest {
    private static final Path A = Path.of("/levels/Höhle a.scene.json");
    private static final Path B = Path.of("/levels/b.scene.json");

    @TempDir
    Path folder;

    private final List<String> problems = new ArrayList<>();

    private static String frozen() throws IOException {
        try (InputStream in = PreferencesTest.class.getResourceAsStream("/frozen/version-1.editor.properties")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private Path file() {
        return folder.resolve("editor.properties");
    }

    private Preferences open() {
        Preferences preferences = new Preferences(folder);
        preferences.onProblem(problems::add);
        return preferences;
    }

    private static boolean isLight(Preferences preferences) {
        return preferences.remember("theme.light", new SimpleBooleanProperty()).get();
    }

    static Stream<Named<byte[]>> spellings() throws IOException {
        String text = frozen();
        List<String> reversed = new ArrayList<>(text.lines().toList());
        Collections.reverse(reversed);
        return Stream.of(
                Named.of("as written", text.getBytes(UTF_8)),
                Named.of("byte-order mark", ("\uFEFF" + text).getBytes(UTF_8)),
                Named.of("UTF-16 and CRLF", ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_16LE)),
                Named.of("reversed", String.join("\n", reversed).getBytes(UTF_8)),
                Named.of(
                        "spaces",
                        text.replace("=", " = ").replace("\n", " \t\n  ").getBytes(UTF_8)),
                Named.of(
                        "case",
                        text.replace("theme.light=true", "Theme.LIGHT=True").getBytes(UTF_8)),
                Named.of("UTF-16 without a mark", text.getBytes(StandardCharsets.UTF_16BE)),
                Named.of("Windows-1252", text.getBytes(StandardCharsets.ISO_8859_1)),
                Named.of("comments", ("# C:\\users\n! b\n" + text + "# the end").getBytes(UTF_8)));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void theFirstReleasesFileReadsTheSameHoweverItIsSaved(byte[] bytes) throws IOException {
        Files.write(file(), bytes);
        Preferences preferences = open();

        assertThat(isLight(preferences)).isTrue();
        assertThat(preferences.number("side.width", 350, 40, 700)).isEqualTo(420);
        assertThat(preferences.number("side.width", 350, 40, 400)).isEqualTo(350);
        assertThat(preferences.recentFiles()).containsExactly(B, A);
        assertThat(problems).isEmpty();
    }

    /** Each was written by its release, with every setting that it had. */
    @ParameterizedTest
    @CsvSource({"0.1, hero.speed > 3, outliner.width, ''", "0.2, value(ammo) > 3, outliner.height, buried duplicate"})
    void eachReleasesMarksAndSettingsComeBack(String release, String condition, String size, String muted)
            throws IOException {
        Files.copy(Path.of("src/test/resources/frozen/release-" + release + ".editor.properties"), file());
        Preferences preferences = open();
        DebugState debug = new DebugState();
        SimpleObjectProperty<Path> opened = new SimpleObjectProperty<>();
        SimpleObjectProperty<Set<String>> kinds = new SimpleObjectProperty<>();
        KeptMarks.follow(opened, debug, preferences);
        preferences.rememberWords("problems.muted", kinds);
        // Marks are kept by the path's spelling, which is another on Windows.
        try (FileSystem unix = Jimfs.newFileSystem(Configuration.unix())) {
            opened.set(unix.getPath("/levels/Höhle a.scene.json"));
        }

        assertThat(debug.bookmarks().getValue()).containsExactly(7, 40);
        assertThat(debug.breakpoints().get())
                .extracting(each -> each.enabled() + " " + each.condition())
                .containsExactly("true enter(\"Tür #1\", *)", "false " + condition);
        assertThat(String.join(" ", new TreeSet<>(kinds.get()))).isEqualTo(muted);
        assertThat(preferences.number(size, 0, 40, 700)).isEqualTo(230);
        assertThat(preferences.recentFiles()).containsExactly(A);
        assertThat(isLight(preferences)).isTrue();
        assertThat(problems).isEmpty();
    }

    @Test
    void aBadLineIsNamedAndCostsOnlyItself() throws IOException {
        Files.writeString(
                file(),
                "recent.0=C:\\users\nwindow.width=1,440\ntheme.light=maybe\nrecent.1=/Höhle\nside.width=300\n",
                StandardCharsets.ISO_8859_1);
        Preferences preferences = open();

        assertThat(preferences.number("window.width", 900, 1, 1e4)).isEqualTo(900);
        assertThat(isLight(preferences)).isFalse();
        assertThat(preferences.number("side.width", 350, 40, 700)).isEqualTo(300);
        assertThat(String.join("\n", problems).lines())
                .containsExactly(
                        file() + ":1: a backslash must be written twice",
                        file() + ":2: window.width must be a number such as 900, but is \"1,440\"",
                        file() + ":3: theme.light must be true or false, but is \"maybe\"");
    }

    @Test
    void twoWindowsKeepEachOthersSettingsAndTheUsersComments() throws IOException {
        Files.writeString(file(), "# Mine\nSide.Width = 300\nof.a.later.release=1\n");
        Preferences one = open();
        Preferences other = open();
        one.put("side.width", 410);
        one.noteRecent(A);
        other.noteRecent(B);

        assertThat(open().recentFiles()).containsExactly(B, A);
        assertThat(Files.readAllLines(file())).startsWith("# Mine", "side.width=410", "of.a.later.release=1");
    }

    @Test
    void commentsOutliveTheirKeys() throws IOException {
        Files.writeString(file(), "# Top\n\n# Of five\nrecent.5=/gone\n! Last\n");
        Preferences preferences = open();
        preferences.noteRecent(A);

        assertThat(Files.readAllLines(file())).contains("# Top", "# Of five", "! Last");
        assertThat(problems).isEmpty();
    }

    @Test
    void anyValueReadsAsJavaWroteItAndIsWrittenAsJavaReadsIt() throws IOException {
        String value = " C:\\a b\\users, #1 = ${env:HOME}!\n\t\"é😀\" \\";
        Preferences preferences = open();
        preferences.putAbout(A, "marks", value);
        preferences.store();
        Properties java = new Properties();
        java.load(new StringReader(Files.readString(file())));
        assertThat(java.values()).contains(value);

        try (Writer out = Files.newBufferedWriter(file())) {
            java.store(out, null);
        }
        open().store();
        assertThat(open().about(A, "marks")).isEqualTo(value);
    }

    @Test
    void aFileThatCannotBeReadIsReportedOnceAndLeftAlone() throws IOException {
        Files.write(file(), new byte[2 << 20]);
        open().noteRecent(A);

        assertThat(problems).containsExactly(file() + ": cannot be read: it is over the limit of 1 MB");
        assertThat(file()).hasSize(2 << 20);
    }
}
