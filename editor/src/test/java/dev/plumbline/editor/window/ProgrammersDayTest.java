package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.examples.DepotGame;
import dev.plumbline.inspectors.Highlight;
import java.io.IOException;
import java.nio.file.Path;
import javafx.css.PseudoClass;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finds the five bugs of the example game in its recording, by the steps of the debugging guide. */
class ProgrammersDayTest extends PanelsTest {
    private static final int TICKS = Integer.getInteger("plumbline.ticks", 1440);

    @TempDir
    static Path recordings;

    @BeforeAll
    static void playTheGameTwice() throws IOException {
        DepotGame.record(recordings.resolve("depot.plrec"), TICKS, 1);
        DepotGame.record(recordings.resolve("again.plrec"), TICKS, 4096);
    }

    @BeforeEach
    void openTheRecording() {
        start(true);
        fx(() -> window.documents().open(recordings.resolve("depot.plrec")));
        eventually(() -> assertThat(editor.playback().lastTick().getValue()).isEqualTo(TICKS));
        // The recording unfolds the timeline, which moves the panel under it.
        rest();
    }

    /** The number of the parcel or the crate that comes so many sixths of the way through. */
    private static int number(int sixths) {
        return TICKS / 240 * sixths / 6 + 1;
    }

    private void goToTheOnlyMatchOf(String condition) {
        tab("Breakpoints");
        fill("#condition", condition);
        push(KeyCode.ENTER);
        expectWords("#search-status", "1 match");
        click("#matches .row");
    }

    @Test
    void aParcelIsNotScannedBecauseOfAMask() {
        goToTheOnlyMatchOf("touching(gate, *) and not blocked(scan, *)");
        tab("Queries");
        click("#query-candidates .row", "parcel-" + number(1));
        expectWords("#query-answer", "scan's mask lacks the layer fragile");
        click("#query-list .row");
        push(KeyCode.ENTER);
        picture("debug-mask");
    }

    @Test
    void aCrateFallsThroughTheLiftBecauseOfTheMatrix() {
        click("#events-whole-run");
        fill("#event-search", "enter shaft");
        expectWords("#events-status", "1 row");
        click("#event-list .row", "crate-" + number(2));
        tab("Why");
        click("#why-candidates .row", "lift");
        expectWords("#why-answer", "The matrix says ignore for the layers frozen and lift");
        picture("debug-lift");
        click("#why-answer .go-to-setting");
        expectWords("#matrix-caption", "frozen", "lift", "ignore");
        push(KeyCode.B);
        expectWords("#status-message", "A recording cannot be changed");
        expectSteps();

        fx(() -> assertThat(editor.view().highlight().get().ids()).contains("lift"));
        seek(0);
        fx(() -> {
            assertThat(editor.view().highlight().get()).isEqualTo(Highlight.NONE);
            assertThat(window.commands().titled("Drive a character").enabled().getAsBoolean())
                    .isFalse();
        });
    }

    @Test
    void thePorterStopsAtAKerbTwoCentimetresTooHigh() {
        goToTheOnlyMatchOf("porter.speed < 0.1 and tick > 1");
        tab("Character");
        expectWords("#character-answer", "kerb is 0.37 m high, and stepHeight is 0.35 m");
        click("#character .bar .tool");
        click("#steps .row", "step up");
        picture("debug-step");
        click("#character-answer .go-to-setting");
        eventually(() -> assertThat(all("#field-step-height"))
                .singleElement()
                .matches(field -> field.getPseudoClassStates().contains(PseudoClass.getPseudoClass("sought"))));
    }

    @Test
    void theStockIsScatteredByARespawnWithoutTeleport() {
        click("#events-whole-run");
        click("#events-hardest");
        fill("#event-search", "forklift");
        rest();
        click("#event-list .row", "stock");
        tab("Why");
        expectWords("#why-answer", "forklift was moved 6.1 m without teleport");
        picture("debug-respawn");
    }

    @Test
    void twoRunsDriftApartAtAnImpulse() {
        chosen = recordings.resolve("again.plrec");
        menu("Debug", "Compare with…");
        int gust = (number(5) - 1) * 240 + 61;
        click("#comparison", "Differs at " + gust);
        expectPausedAt(gust);
        expectSelected("barrel");
        // The wind is 30 N·s, and 20 times the first double of java.util.Random with the two seeds.
        expectWords("#timeline-notice", "barrel’s impulse of 44.62, 0.00, 0.00 N·s, against barrel’s impulse of 31.96");
        tab("Plots");
        picture("debug-drift");
    }
}
