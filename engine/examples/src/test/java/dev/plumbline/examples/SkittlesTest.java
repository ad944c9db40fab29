package dev.plumbline.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class SkittlesTest {
    @Test
    void theGateStopsAnEarlyThrow() {
        assertThat(new Skittles().roll(0)).isEqualTo(new Skittles.Result(0, true, false));
    }

    @Test
    void theThrowDoesWhatTheBestTrialDid() {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        Skittles.Result result = new Skittles().play(new PrintStream(printed, true, UTF_8));
        int best = printed.toString(UTF_8)
                .lines()
                .filter(line -> line.startsWith("Aiming"))
                .mapToInt(line -> Integer.parseInt(line.substring(line.lastIndexOf(' ') + 1)))
                .max()
                .orElseThrow();
        assertThat(best).isGreaterThan(5);
        assertThat(result).isEqualTo(new Skittles.Result(best, false, true));
    }
}
