package dev.plumbline.editor.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.debug.Timeline;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.scene.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CursorTest {
    private static final long MILLI = 1_000_000;

    private final Timeline run = new Timeline(HeadlessTest.yard());
    private final List<DebugState.Stop> stops = new ArrayList<>();
    private final Cursor cursor = new Cursor(stops::add);

    private void play(double speed, boolean backwards, DebugState.Range loop, String... breakpoints) {
        List<Condition> conditions =
                Stream.of(breakpoints).map(Condition::parse).toList();
        cursor.setClock(new Clock(true, speed, backwards, loop, conditions), 0);
    }

    private List<Integer> ticks(int most) {
        List<Integer> played = new ArrayList<>();
        while (played.size() < most && cursor.clock().playing()) {
            cursor.advance(run, true, () -> run.frameAt(run.lastTick() + 1));
            played.add(cursor.tick());
        }
        return played;
    }

    @Test
    void ticksComeDueAtTheSpeedAndALongDelayIsNotMadeUp() {
        assertThat(cursor.nanosUntilDue(0)).isEqualTo(Long.MAX_VALUE);
        play(2, false, null);
        assertThat(cursor.takeDueTicks(0, 50)).isEqualTo(1);
        assertThat(cursor.nanosUntilDue(4 * MILLI)).isEqualTo(6 * MILLI);
        assertThat(cursor.takeDueTicks(35 * MILLI, 50)).isEqualTo(3);
        assertThat(cursor.nanosUntilDue(35 * MILLI)).isEqualTo(5 * MILLI);
        assertThat(cursor.takeDueTicks(60_000 * MILLI, 50)).isEqualTo(11);
    }

    @Test
    void aLoopWrapsBothWays() {
        play(1, false, new DebugState.Range(1, 3));
        assertThat(ticks(5)).containsExactly(1, 2, 3, 1, 2);
        play(1, true, new DebugState.Range(1, 3));
        assertThat(ticks(4)).containsExactly(1, 3, 2, 1);
        assertThat(stops).isEmpty();
    }

    @Test
    void aLoopWithOnlyOneEndDoesNotHoldPlaybackStill() {
        play(1, false, new DebugState.Range(0, 0));
        assertThat(ticks(3)).containsExactly(1, 2, 3);
    }

    @Test
    void aBreakpointStopsAtTheSameTickBothWaysAndTheStartStopsPlayingBackwards() {
        play(1, false, null, "tick >= 3");
        assertThat(ticks(9)).containsExactly(1, 2, 3);
        play(1, false, null, "tick >= 3");
        assertThat(ticks(2)).containsExactly(4, 5);
        play(1, true, null, "tick >= 3");
        assertThat(ticks(9)).containsExactly(4, 3);
        play(1, true, null, "tick >= 3");
        assertThat(ticks(9)).containsExactly(2, 1, 0, 0);
        assertThat(stops).map(stop -> stop == null ? -1 : stop.tick()).containsExactly(3, 3, -1);
    }
}
