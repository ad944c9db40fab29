package dev.plumbline.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferencesTest {
    @Test
    void readsTheFirstReleasesFileAndIgnoresValuesThatMakeNoSense(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("editor.properties"), """
                version=1
                theme.light=true
                side.width=420.0
                window.width=NaN
                window.height=tall
                recent.0=/levels/b.scene.json
                recent.1=/levels/a.scene.json
                """);
        Preferences preferences = new Preferences(folder);
        assertThat(preferences
                        .remember("theme.light", new SimpleBooleanProperty())
                        .get())
                .isTrue();
        assertThat(preferences.number("side.width", 350, 40, 700)).isEqualTo(420);
        assertThat(preferences.number("side.width", 350, 40, 400)).isEqualTo(350);
        assertThat(preferences.number("window.width", 1440, 640, 1e4)).isEqualTo(1440);
        assertThat(preferences.number("window.height", 900, 400, 1e4)).isEqualTo(900);
        preferences.noteRecent(Path.of("/levels/a.scene.json"));
        assertThat(new Preferences(folder).recentFiles())
                .containsExactly(Path.of("/levels/a.scene.json"), Path.of("/levels/b.scene.json"));
    }

    @Test
    void aFileEditedByHandMayHaveAByteOrderMarkOrBeUtf16(@TempDir Path home) throws IOException {
        for (String charset : new String[] {"UTF-8", "UTF-16LE"}) {
            Files.write(home.resolve("editor.properties"), "\uFEFFwindow.width = 900\r\n".getBytes(charset));

            assertThat(new Preferences(home).number("window.width", 1, 0, 1000)).isEqualTo(900);
        }
    }
}
