package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Timeline;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DebuggerTest extends PanelsTest {
    /** These look at the panels, and 3D in software would take most of their time. */
    @Override
    void start(boolean solid) {
        super.start(false);
    }

    /** With no gravity, a puck goes along X at 0.1 m a tick: into a gate at tick 18, and onto a wall at tick 55. */
    private void openRink() {
        open("""
                {"id": "gate", "shape": {"type": "box", "size": [0.5, 2, 2]}, "position": [2.5, 0, 0], "sensor": true},
                {"id": "wall", "shape": {"type": "box", "size": [1, 2, 4]}, "position": [6.45, 0, 0], "layer": "stone"},
                {"id": "=1+1", "shape": {"type": "sphere", "radius": 0.5}, "type": "dynamic", "velocity": [6, 0, 0], "mass": 2}""", """
                , "settings": {"gravity": [0, 0, 0]}, "layers": ["stone", "sight"], "matrix": [["sight", "stone", "ignore"]],
                "queries": [{"id": "eye", "type": "ray", "origin": [4, 0, 5], "direction": [0, 0, -1], "distance": 10},
                            {"id": "look", "type": "ray", "origin": [6.5, 0, 5], "direction": [0, 0, -1], "distance": 10, "layer": "sight"}]""");
    }

    @Test
    void noWordsAreOfferedAfterAnEnterThatFollowsTheLastKeyAtOnce() {
        openRink();
        tab("Breakpoints");
        fill("#condition", "touching(ga");
        expectRows("#completions", "gate");
        fx(() -> {
            TextField field = (TextField) all("#condition").get(0);
            field.appendText("te, *)");
            field.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
        });
        rest();
        fx(() -> assertThat(all("#completions")).isEmpty());
    }

    @Test
    void aBreakpointStopsPlaybackBothWaysAndBecomesACheck() {
        openRink();
        tab("Breakpoints");
        fill("#condition", "touching(gaet, *)");
        push(KeyCode.ENTER);
        expectWords("#breakpoints .problem", "At column 10", "gate");
        eventually(() -> assertThat(((TextField) all("#condition").get(0)).getSelectedText())
                .isEqualTo("gaet"));
        fill("#condition", "touching(ga");
        expectRows("#completions", "gate");
        push(KeyCode.TAB);
        eventually(() ->
                assertThat(((TextField) all("#condition").get(0)).getText()).isEqualTo("touching(gate"));
        fill("#condition", "touching(gate, *)");
        click("#add-breakpoint");

        click("#play");
        expectPausedAt(18);
        expectWords("#timeline-notice", "Stopped by touching(gate, *)");
        expectSelected("=1+1", "gate");
        seek(50);
        eventually(() -> assertThat(rows("#matches")).singleElement().asString().startsWith("18–32"));
        click("#reverse");
        expectPausedAt(18);
        click("#reverse");
        expectPausedAt(0);

        click(".make-check");
        tab("Checks");
        expectRows("#check-list", "never touching(gate, *) fails at tick 18");
        click("#open-check");
        expectPausedAt(18);
        eventually(() -> assertThat(editor.playback().marks().getValue())
                .filteredOn(mark -> mark.kind() == TimelineMark.Kind.CHECK)
                .extracting(TimelineMark::tick)
                .containsExactly(18));
        fill("#check-condition", "\"=1+1\".position.x > 7");
        push(KeyCode.ENTER);
        expectWords("#checks-status", "1 passed, 0 failed");
    }

    @Test
    void aRecordingsChecksAreKeptBesideIt(@TempDir Path place) throws IOException {
        openRink();
        Path file = place.resolve("rink.plrec");
        Recording.write(new Timeline(editor.scene()), 0, 70, file);
        fx(() -> window.documents().open(file));
        eventually(() -> assertThat(editor.playback().lastTick().getValue()).isEqualTo(70));
        tab("Checks");
        click("#add-check");
        fill("#check-condition", "impulse(*, *) > 5");
        push(KeyCode.ENTER);
        expectWords("#checks-status", "0 passed, 1 failed. Kept in rink.checks.json");
        click("#open-check");
        expectSelected("wall", "=1+1");

        fx(() -> window.documents().openNew());
        tab("Checks");
        expectRows("#check-list");
        fx(() -> window.documents().open(file));
        eventually(() -> assertThat(editor.playback().lastTick().getValue()).isEqualTo(70));
        tab("Checks");
        expectRows("#check-list", "never impulse(*, *) > 5 fails at tick 56");
    }

    @Test
    void anEditRunsAgainBesideTheEarlierRunAndMarksWhereTheyPart() {
        openRink();
        seek(70);
        fx(() -> editor.edit("Move", editor.scene().with(body("wall").withPosition(new Vec3(5.95, 0, 0)))));
        eventually(() -> {
            assertThat(frame().bodies().get("=1+1").position().x()).isCloseTo(4.95, within(0.03));
            assertThat(editor.playback()
                            .ghostFrame()
                            .getValue()
                            .bodies()
                            .get("=1+1")
                            .position()
                            .x())
                    .isCloseTo(5.45, within(0.03));
        });
        click("#comparison", "Differs at 50");
        expectPausedAt(50);
        expectSelected("=1+1");
        expectWords("#timeline-notice", "=1+1’s position", "the earlier run");
        tab("Plots");
        click("#plot-x");
        seek(10);
        eventually(() -> assertThat(all("#plot").get(0).getAccessibleText())
                .isEqualTo("=1+1.position.x 1 m, =1+1.position.y 0 m, =1+1.speed 6 m/s"));
        shortcut(KeyCode.Z);
        eventually(() -> assertThat(editor.playback().ghostFrame().getValue()).isNull());
        eventually(() -> assertThat(all("#comparison")).isEmpty());
    }

    @Test
    void aLoopKeepsPlaybackInItsRangeAndBookmarksAreGoneTo() {
        openRink();
        seek(20);
        push(KeyCode.I).push(KeyCode.N);
        seek(26);
        push(KeyCode.O);
        List<Integer> played = new CopyOnWriteArrayList<>();
        fx(() -> editor.playback().frame().addListener((property, before, now) -> played.add(now.tick())));
        push(KeyCode.SPACE);
        eventually(() -> assertThat(played.stream().distinct()).hasSizeGreaterThan(2));
        push(KeyCode.SPACE);
        assertThat(played).allMatch(tick -> tick >= 20 && tick <= 26);
        seek(3);
        push(KeyCode.SHIFT, KeyCode.N);
        expectPausedAt(20);
    }

    @Test
    void theWholeRunsEventsAndQueriesAreSearchedAndExported() throws IOException {
        openRink();
        seek(80);
        click("#events-whole-run");
        fill("#event-search", "gate");
        expectRows(
                "#event-list",
                "18 enter gate – =1+1 sensor",
                "19–32 stay gate – =1+1 sensor",
                "33 exit gate – =1+1 sensor parted");
        click("#event-list .row", "exit");
        expectPausedAt(33);
        chosen = folder.resolve("events.csv");
        click("#export-events");
        clickText("As CSV…");
        eventually(() -> assertThat(chosen).exists());
        assertThat(Files.readAllLines(chosen).get(2))
                .startsWith("19,32,\"stay\",\"gate\",\"'=1+1\",\"default\",\"default\",\"sensor\",,,,");

        tab("Queries");
        click("#queries-whole-run");
        fill("#query-search", "ray =1");
        eventually(() ->
                assertThat(rows("#query-spans")).singleElement().asString().matches("3[56]–4[45] eye =1\\+1"));
        click("#query-spans .row");
        eventually(() -> assertThat(rows("#hits")).singleElement().asString().startsWith("block =1+1"));
    }

    @Test
    void whyLeadsToTheCellOfTheMatrix() {
        openRink();
        tab("Queries");
        click("#query-list .row", "look");
        click("#query-candidates .row", "wall matrix");
        click("#query-answer .go-to-setting");
        expectWords("#matrix-caption", "sight", "stone", "ignore");
        push(KeyCode.B);
        tab("Queries");
        expectRows("#hits", "block wall 3.00 m");
    }

    @Test
    void findingsFollowEditsAndAreFixedOrAccepted() {
        open(YARD.replace("[0, 0.5, 0]", "[0, 0.3, 0]"), """
                , "markers": [{"id": "goal", "position": [4.5, 1, 0]}]""");
        tab("Problems");
        expectRows("#finding-list", "buried goal is inside pillar", "overlapping crate starts 0.2 m inside floor");
        click("#finding-list .row", "overlapping");
        expectSelected("crate");
        click("#fix-finding");
        expectAt("crate", 0, 0.5, 0);
        expectRows("#finding-list", "buried goal is inside pillar");
        click("#finding-list .row");
        click("#accept-finding");
        expectWords("#problems", "0 findings", "1 accepted");
        expectSteps("Move crate out", "Accept: goal is inside pillar");
    }

    @Test
    void theProfileNamesTheCostliestThingAndGoesToItsWorstTick() {
        openRink();
        tab("Profile");
        click("#profile-chart");
        click("#start-profile");
        expectWords("#profile-status", "600 ticks");
        seek(56);
        click("#profile-counts");
        eventually(() -> assertThat(all("#profile-chart").get(0).getAccessibleText())
                .isEqualTo("awake bodies 1, pairs 1, contacts 1"));
        click("#profile-phases");
        click("#profile-costliest");
        eventually(
                () -> assertThat(rows("#costliest-overall")).hasSize(3).anyMatch(row -> row.startsWith("query eye")));
        click("#costliest-overall .row", "body =1+1");
        expectSelected("=1+1");
    }

    @Test
    void aClickNearASpikeOfTheProfileGoesToItsTick() {
        String posts = IntStream.range(0, 100)
                .mapToObj(i -> "{\"id\": \"p%d\", \"shape\": \"post\", \"position\": [%d, 0, %d]}"
                        .formatted(i, i % 10, i / 10))
                .collect(Collectors.joining(","));
        open(posts + """
                , {"id": "slab", "shape": {"type": "box", "size": [20, 1, 20]}, "position": [0, 50, 0], "type": "dynamic"}""", """
                , "settings": {"gravity": [0, 0, 0]}, "shapes": {"post": {"type": "cylinder", "radius": 0.3, "height": 1}},
                "actions": [{"tick": 411, "do": "move", "body": "slab", "position": [0, 0.99, 0]},
                            {"tick": 412, "do": "move", "body": "slab", "position": [0, 50, 0]}]""");
        tab("Profile");
        click("#start-profile");
        expectWords("#profile-status", "at tick 411");
        for (String view : List.of("#profile-phases", "#profile-counts")) {
            seek(0);
            click(view);
            clickAt(ask(() -> all("#profile-chart")
                    .get(0)
                    .localToScreen(editor.playback().debug().scale().x(411) + 2.5, 40)));
            expectPausedAt(411);
        }
    }

    private void openRoomWithNoEastWall() {
        open("""
                {"id": "floor", "shape": {"type": "box", "size": [3, 1, 3]}, "position": [0, -0.5, 0]},
                {"id": "north", "shape": {"type": "box", "size": [3, 4, 1]}, "position": [0, 2, -1.5]},
                {"id": "south", "shape": {"type": "box", "size": [3, 4, 1]}, "position": [0, 2, 1.5]},
                {"id": "west", "shape": {"type": "box", "size": [1, 4, 2]}, "position": [-1.5, 2, 0]}""", """
                , "characters": [{"id": "hero"}]""");
    }

    @Test
    void anEscapeIsPlayedAndKeptAsACheckThatFails() {
        openRoomWithNoEastWall();
        tab("Problems");
        click("#explore");
        click("#finding-list .row", "escape");
        fx(() -> editor.playback().speed().set(16));
        click("#play-witness");
        eventually(() -> {
            Vec3 hero = frame().characters().get("hero").position();
            assertThat(editor.playback().playing().get()).isFalse();
            assertThat(hero.y()).isBetween(-5.5, -5.0);
            assertThat(editor.viewport().camera().get().maySee(hero, 0)).isTrue();
        });
        Vec3 watching = ask(() -> editor.viewport().camera().get().eye());
        fx(() -> all("#finding-list").get(0).requestFocus());
        push(KeyCode.ESCAPE);
        eventually(() -> assertThat(editor.viewport().camera().get().eye()).isNotEqualTo(watching));
        click("#keep-witness");
        click("#mute-kind");
        expectRows("#finding-list");
        click("#show-muted", "1 muted");
        click("#finding-list .row", "escape");
        tab("Checks");
        expectWords("#checks-status", "0 passed, 1 failed");
        fx(() -> editor.edit(
                "Close", editor.scene().with(body("west").withId("east").withPosition(new Vec3(1.5, 2, 0)))));
        expectWords("#checks-status", "1 passed, 0 failed");
    }

    @Test
    void theExplorationFollowsEditsUntilItIsToldNotTo() {
        openRoomWithNoEastWall();
        Scene open = ask(editor::scene);
        tab("Problems");
        click("#explore");
        click("#finding-list .row", "escape");
        fx(() -> editor.edit("Close", open.with(body("west").withId("east").withPosition(new Vec3(1.5, 2, 0)))));
        expectRows("#finding-list");
        click("#follow-edits");
        fx(() -> editor.edit("Open", open));
        expectWords("#problems-status", "The level has changed since it was explored.");
        click("#follow-edits");
        click("#finding-list .row", "escape");
    }
}
