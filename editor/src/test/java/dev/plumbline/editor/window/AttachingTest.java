package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.debug.Recording;
import dev.plumbline.editor.run.FallingGame;
import org.junit.jupiter.api.Test;

class AttachingTest extends PanelsTest {

    @Test
    void aGameIsChosenStoppedAtABreakpointSteppedAndSavedOnceItIsGone() throws Exception {
        Process game = FallingGame.start(games);
        try {
            start(false);
            click("#attach");
            choose("falling (process " + game.pid() + ")");
            expectWords("#attach", "falling: paused");
            click("#step-on");
            expectPausedAt(1);

            tab("Breakpoints");
            fill("#condition", "blocked(beam, ball)");
            click("#add-breakpoint");
            click("#play");
            expectWords("#timeline-notice", "Stopped by blocked(beam, ball)");
            // The ball's underside falls the 2 m to the beam in 0.639 s.
            expectPausedAt(39);
            expectWords("#attach", "falling: paused");
            expectSelected("beam", "ball");
        } finally {
            game.destroyForcibly().waitFor();
        }
        expectWords("#attach", "falling: gone");
        expectWords("#timeline-notice", "Stopped by", "falling is gone");
        chosen = folder.resolve("kept.plrec");
        menu("Debug", "Save as a recording… (ticks 0–39)");
        expectWords("#status-message", "Saved");
        try (Recording kept = Recording.open(chosen)) {
            assertThat(kept.frameAt(39).queries().get("beam").block().body()).isEqualTo("ball");
            assertThat(kept.frameAt(38).queries().get("beam").block()).isNull();
        }
    }
}
