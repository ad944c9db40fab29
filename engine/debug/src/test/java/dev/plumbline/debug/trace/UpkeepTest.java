package dev.plumbline.debug.trace;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpkeepTest {
    /** It has 14 bytes. */
    private static final String EMPTY = "{\"tick\": 1234}\n";

    @TempDir
    Path folder;

    /** Counts the first few of a file's lines, which are all empty. */
    private void emptyLines(String file, int lines, int bodies) throws IOException {
        Upkeep upkeep = new Upkeep();
        Path path = Files.writeString(folder.resolve("idle.pltrace"), file);
        for (int tick = 1; tick <= lines; tick++) {
            upkeep.count(14, bodies, bodies, new Faults(path, tick + 1, warning -> {}));
        }
    }

    @Test
    void anHourOfSleepingCratesOpensAndEmptyLinesOverAHugeWorldDoNot() {
        String hour = EMPTY.repeat(216_001);
        assertThatCode(() -> emptyLines(hour, 216_000, 5000)).doesNotThrowAnyException();
        // 50,000,000 / (107,000 - 14 * 500) is 500 ticks.
        assertThatThrownBy(() -> emptyLines(hour, 216_000, 107_000))
                .hasMessageContainingAll("idle.pltrace:502: ", "limit of 500 states for each byte");
    }

    @Test
    void theLineThatPassesTheLimitIsFoundLongBeforeItIsRead() {
        // 50,000,000 / (10,000 - 14 * 500) is 16,666 ticks.
        assertThatThrownBy(() -> emptyLines(EMPTY.repeat(20_000), 101, 10_000))
                .hasMessageContaining("idle.pltrace:16668: ");
    }

    @Test
    void aLineThatMayRemoveBodiesEndsTheLookAhead() {
        String file = EMPTY.repeat(9000) + "{\"tick\": 9000, \"remove\": [\"a\"]}\n" + EMPTY.repeat(20_000);
        assertThatCode(() -> emptyLines(file, 8999, 10_000)).doesNotThrowAnyException();
    }
}
