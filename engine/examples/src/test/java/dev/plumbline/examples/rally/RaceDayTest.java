package dev.plumbline.examples.rally;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.debug.Difference;
import dev.plumbline.debug.Recording;
import dev.plumbline.scene.Frame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each switch breaks one thing and no other. The window's tests find them. */
class RaceDayTest {
    private static final Path LEVEL = Path.of(System.getProperty("plumbline.root"), "engine/examples/rally.scene.json");

    @TempDir
    Path folder;

    private Recording play(RaceDay.Seat seat, Set<Bug> bugs) throws IOException {
        return Recording.open(new RaceDay(LEVEL, seat, bugs, line -> {}).record(folder.resolve(seat + ".plrec")));
    }

    private Set<Bug> symptoms(Set<Bug> bugs) throws IOException {
        try (Recording driver = play(RaceDay.Seat.DRIVER, bugs);
                Recording coDriver = play(RaceDay.Seat.CO_DRIVER, bugs)) {
            List<String> notes = new ArrayList<>();
            for (int tick = 0; tick <= driver.lastTick(); tick++) {
                driver.frameAt(tick).notes().forEach(note -> notes.add(note.text()));
            }
            Frame end = driver.frameAt(driver.lastTick());
            Set<Bug> seen = EnumSet.allOf(Bug.class);
            seen.removeIf(bug -> switch (bug) {
                case SHOT -> notes.contains("the parcel is hit");
                case BULLET -> notes.contains("bull's-eye");
                case DOOR -> end.characters().get("guard").position().z() > 4;
                case LANDING -> "shelf".equals(end.characters().get("marshal").groundBody());
                case DESYNC ->
                    Difference.between(driver, coDriver, RaceDay.TICKS).isEmpty();
            });
            assertThat(driver.gameTicks().discarded()).isPositive();
            assertThat(coDriver.gameTicks().discarded()).isPositive();
            return seen;
        }
    }

    @Test
    void withNoSwitchAllWorks() throws IOException {
        assertThat(symptoms(Set.of())).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Bug.class)
    void aSwitchHasItsOwnSymptom(Bug bug) throws IOException {
        assertThat(symptoms(Set.of(bug))).containsExactly(bug);
    }
}
