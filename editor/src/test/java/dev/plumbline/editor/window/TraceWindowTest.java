package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;

class TraceWindowTest extends PanelsTest {
    @Test
    void aTraceIsShownFollowedAndTakenOut() throws IOException {
        Path frozen = Path.of(
                System.getProperty("plumbline.root"), "engine/debug/src/test/resources/frozen/version-1.pltrace");
        Path file = Files.copy(frozen, folder.resolve("game.pltrace"));
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        start(false);
        fx(() -> window.documents().open(file));
        expectWords("#timeline-notice", "the cloth is left out");

        fx(() -> editor.playback().pauseAt(1));
        expectPausedAt(1);
        assertThat(ask(() -> editor.viewport().picture().get("guard"))).isNull();
        assertThat(ask(() -> editor.viewport().picture().get("hero"))).isNotNull();
        assertThat(ask(() -> window.commands()
                        .titled("Run the recording again as a scene")
                        .enabled()
                        .getAsBoolean()))
                .isFalse();
        select("hero");
        expectWords("#live-state", "ground unknown");

        // A game that was paused goes on, long after its last line.
        Files.writeString(
                file, "{\"tick\": 9, \"bodies\": {\"door\": {\"position\": [-4, 3, 0]}}}\n", StandardOpenOption.APPEND);
        eventually(() -> assertThat(editor.playback().lastTick().getValue()).isEqualTo(9));
        click("#to-end");
        expectPausedAt(9);
        menu("Debug", "Take this tick out as a scene");
        eventually(() -> assertThat(stage.getTitle()).startsWith("* game-9"));
        expectAt("door", -4, 3, 0);
    }
}
