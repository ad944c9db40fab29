package dev.plumbline.debug.trace;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.scene.SceneException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class UpkeepTest {
    private static void emptyLines(int lines, int bodies) throws SceneException {
        Upkeep upkeep = new Upkeep();
        Path file = Path.of("idle.pltrace");
        for (int tick = 1; tick <= lines; tick++) {
            upkeep.count(14, bodies, new Faults(file, tick + 1, warning -> {}));
        }
    }

    @Test
    void anHourOfSleepingCratesOpensAndEmptyLinesOverAHugeWorldDoNot() {
        assertThatCode(() -> emptyLines(216_000, 5000)).doesNotThrowAnyException();
        // 50,000,000 / (107,000 - 14 * 500) is 500 ticks.
        assertThatThrownBy(() -> emptyLines(216_000, 107_000))
                .hasMessageContainingAll("idle.pltrace:502: ", "limit of 500 states for each byte");
    }
}
