package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.examples.rally.RaceDay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finds the five bugs that the rally's own code can have, by the steps of the guide to them. */
class RaceDayWindowTest extends PanelsTest {
    private static final String LEVEL = System.getProperty("plumbline.root") + "/engine/examples/rally.scene.json";

    /** Only the guide's pictures need 3D, which in software would take most of the time. */
    private static final boolean SOLID = System.getProperty("plumbline.pictures") != null;

    @TempDir
    static Path recordings;

    @BeforeAll
    static void playWithEveryBug() throws Exception {

        RaceDay.main(new String[] {LEVEL, recordings.toString(), "--bugs"});
    }

    /** Opens a copy, since checks are kept beside it. */
    private void openRecording(String name) {
        start(SOLID);
        Path copy = ask(() -> Files.copy(recordings.resolve(name), folder.resolve(name)));
        fx(() -> window.documents().open(copy));
        eventually(() -> assertThat(editor.playback().bookmark(1)).contains(100));
        rest();
    }

    /** Selects a thing in the outliner, and turns the view to it. */
    private void find(String id) {
        select(id);
        fx(window.viewport().node()::requestFocus);
        push(KeyCode.F);
    }

    @Test
    void theGunStillIgnoresTheParcel() {
        openRecording("solo.plrec");
        menu("Debug", "Next bookmark");
        expectPausedAt(100);
        eventually(() -> assertThat(all("#bottom-tabs").get(0).getLayoutBounds().getHeight())
                .as("the height of the event log under the Notes track")
                .isGreaterThan(170));
        tab("Queries");
        click("#query-candidates .row", "parcel");
        expectWords("#query-answer", "gun lists parcel as ignored");
        click("#query-answer .go-to-setting");
        expectWords("#field-ignores", "parcel");
    }

    @Test
    void theMarshalsListenerRejectsHisLanding() {
        openRecording("solo.plrec");
        seek(260);
        find("marshal");
        tab("Why");
        click("#why-answer .go-to-cause", "Tick 208");
        expectPausedAt(208);
        expectWords("#why-answer", "marshal's listener rejects shelf, which it meets from above");
        seek(212);
        eventually(() -> assertThat(rows("#why-candidates")).contains("shelf listener"));
        find("marshal");
        picture("rally-landing");
    }

    @Test
    void aBreakpointStopsTheLiveGameWhereTheDoorHoldsTheGuard() throws Exception {
        start(SOLID);
        ExecutorService game = Executors.newSingleThreadExecutor();
        try {
            game.execute(RaceDayWindowTest::playLive);
            eventually(() -> assertThat(games).isNotEmptyDirectory());
            click("#attach");
            choose("rally (process " + ProcessHandle.current().pid() + ")");
            expectWords("#attach", "rally: paused");
            click("#step-on");
            expectPausedAt(1);
            tab("Breakpoints");
            fill("#condition", "touching(guard, door) and guard.speed < 0.1");
            click("#add-breakpoint");
            click("#play");
            expectWords("#timeline-notice", "Stopped by");
            expectWords("#attach", "rally: paused");
            expectSelected("guard", "door");
            tab("Why");
            expectWords("#why-answer", "holds door against guard: it is set to -120°/s", "it was set to 120°/s");
            fx(window.viewport().node()::requestFocus);
            push(KeyCode.F);
            picture("live-breakpoint");

            click("#why-answer .go-to-setting", "motor of door-hinge");
            eventually(() -> assertThat(
                            ((TextField) all("#field-speed .text-field").get(0)).getText())
                    .isEqualTo("-120"));
            select("guard", "door");
            tab("Why");
            click("#why-answer .go-to-cause", "Tick 35");
            expectPausedAt(35);
            tab("Events");
            fill("#event-search", "door-hinge");
            expectWords("#event-list", "-120");
        } finally {
            game.shutdownNow();
            assertThat(game.awaitTermination(30, TimeUnit.SECONDS)).isTrue();
        }
    }

    private static void playLive() {
        try {
            RaceDay.main(new String[] {LEVEL, "--live", "--bugs"});
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void theBulletTunnelsUntilTheLevelIsFixedAndTheRecordingRunAgain() {
        openRecording("solo.plrec");
        seek(135);
        find("bullet");
        tab("Why");
        expectWords("#why-answer", "bullet passed through target within one tick", "bullet has no ccd");
        eventually(() -> assertThat(rows("#why-candidates")).contains("target sensor, tunnelled"));
        click("#why-answer .go-to-cause", "Tick 125");
        expectPausedAt(125);

        menu("Debug", "Run the recording again as a scene");
        expectWords("#status-message", "listeners of: car, marshal", "only until tick 143");
        eventually(() -> assertThat(editor.playback().can(Run.Ability.EDIT)).isTrue());
        expectPausedAt(125);
        expectSelected("bullet");
        expectWords("#why-answer", "bullet has no ccd");

        // The bullet goes 1.5 m in a tick, so a target that is 2 m deep cannot miss it.
        select("target");
        tab("Properties");
        fx(() -> all("#field-size .text-field").get(2).setId("depth"));
        fill("#depth", "2");
        push(KeyCode.ENTER);
        click("#comparison", "Differs at 124");
        expectPausedAt(124);
        eventually(() -> assertThat(frame().events())
                .anyMatch(event -> event.kind() == EventKind.ENTER
                        && event.a().equals("target")
                        && event.b().equals("bullet")));
        expectWords("#timeline-notice", "target has an enter with bullet, but has none in the earlier run");
        tab("Events");
        eventually(() -> assertThat(rows("#event-list").get(1)).startsWith("enter target – bullet"));
        picture("rally-bullet");
    }

    @Test
    void aBodyThatTheGameAddedLaterIsMovedLikeAnyOther() {
        openRecording("solo.plrec");
        seek(122);
        // The ragdoll's six bones are switched off, and the bullet has been added.
        expectWords("#status-state", "16 bodies");
        tab("Breakpoints");
        fill("#condition", "touching(bullet, backstop)");
        click("#add-breakpoint");
        clickText("Make a check");
        eventually(() ->
                assertThat(editor.playback().debug().checks().all().getValue()).hasSize(1));
        menu("Debug", "Run the recording again as a scene");
        eventually(() -> assertThat(editor.playback().can(Run.Ability.EDIT)).isTrue());
        expectPausedAt(122);
        eventually(() -> {
            assertThat(editor.scene().checks()).hasSize(1);
            assertThat(all("#timeline-drawer").get(0).isDisabled()).isFalse();
        });
        find("bullet");
        select();
        rest();
        clickAt(screen(ask(() -> frame().bodies().get("bullet").position())));
        expectSelected("bullet");
        Vec3 start = ask(() -> editor.scene().addedBodies().get(0).position());
        Vec3 flown = ask(() -> frame().bodies().get("bullet").position());
        Vec3 by = new Vec3(0.25, 0, 0);
        pullHandle("move X", by);
        expectSteps("Move bullet");
        eventually(() -> {
            assertNear(editor.scene().addedBodies().get(0).position(), start.plus(by), 1e-6);
            assertNear(frame().bodies().get("bullet").position(), flown.plus(by), 1e-6);
        });
    }

    @Test
    void theCoDriverHasLostNitroToItsRollbacks() {
        openRecording("co-driver.plrec");
        chosen = recordings.resolve("driver.plrec");
        menu("Debug", "Compare with…");
        click("#comparison", "Differs at 269");
        expectSelected("car");
        fx(() -> {
            Node bar = all("#scrubber").get(0);
            Node close = all("#drop-comparison").get(0);
            assertThat(close.localToScene(close.getLayoutBounds()).getMaxX())
                    .isLessThanOrEqualTo(bar.localToScene(bar.getLayoutBounds()).getMaxX());
        });
        expectWords("#timeline-notice", "The values differ: nitro is 0 against 3");
        tab("Plots");
        click("#plot-values");
        clickText("nitro");
        push(KeyCode.ESCAPE);
        picture("rally-desync");
    }
}
