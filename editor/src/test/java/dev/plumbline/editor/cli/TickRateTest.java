package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A tick rate that is too low for the gravity is a warning, from a run and from {@code validate}. */
class TickRateTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "1, 9.81, dynamic, 8",
        "8, 9.81, dynamic, 0",
        "20, 200, dynamic, 32",
        "1, 0, dynamic, 0",
        "1, 9.81, kinematic, 0"
    })
    void bothNameTheRateThatWouldDo(int rate, String gravity, String type, int needed) throws IOException {
        Path scene = Files.writeString(folder.resolve("slow.scene.json"), """
                {"format": "plumbline-scene", "version": 1, "settings": {"tickRate": %s, "gravity": [0, -%s, 0]},
                 "bodies": [{"id": "box", "type": "%s", "shape": {"type": "box", "size": [1, 1, 1]}}]}""".formatted(rate, gravity, type));
        String run = Outcome.of("run", scene, "--ticks", 5, "--json").fine();
        Outcome checked = Outcome.of("validate", scene);

        assertThat(checked.status()).isZero();
        if (needed == 0) {
            assertThat(run + checked.err()).doesNotContain("tick rate");
        } else {
            assertThat(run).containsOnlyOnce("Use at least " + needed + " ticks a second");
            assertThat(checked.err()).contains("slow.scene.json: settings.tickRate", "at least " + needed + " ticks");
        }
    }
}
