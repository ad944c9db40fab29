package dev.plumbline.scene;

import dev.plumbline.core.Phase;
import java.util.Map;

/**
 * What a recorded step cost on the machine that ran it. The counts are those of {@link dev.plumbline.core.TickProfile}.
 *
 * @param nanos the time on the clock of each phase, in nanoseconds
 */
public record Timings(Map<Phase, Long> nanos, int awakeBodies, int pairs, int contacts) {
    public Timings {
        nanos = Map.copyOf(nanos);
    }
}
