package dev.plumbline.inspectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.action.ActionWords;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TimelineTest extends PanelTest {
    /** With 64 pixels for names and 14 at the end, the first 600 ticks are two pixels each. */
    private static final int WIDTH = 64 + 1200 + 14;

    private static final int RULER = 8;
    private static final int ACTIONS = 27;
    private static final int EVENTS = 42;

    @BeforeEach
    void openTimeline() {
        open(Panels.TIMELINE::create, Bench.yard(), WIDTH, 110);
    }

    private Point2D at(int tick, int y) {
        return ask(() -> panel.lookup("#scrubber").localToScreen(64 + 2 * tick, y));
    }

    @Test
    void scrubsBothWaysAndPauses() {
        click("#play");
        eventually(() -> assertThat(bench.playing().get()).isTrue());
        drag(at(120, RULER));
        eventually(() -> assertThat(bench.tick()).isEqualTo(120));
        dropTo(at(90, RULER));
        eventually(() -> assertThat(texts("#tick .text-field")).containsExactly("90"));
        find("#run-length", "of 120 · 1.50 s");
        assertThat(bench.playing().get()).isFalse();
        push(KeyCode.LEFT).push(KeyCode.SHIFT, KeyCode.LEFT);
        eventually(() -> assertThat(bench.tick()).isEqualTo(79));
    }

    @Test
    void theTransportStepsTypesAndSetsTheSpeed() {
        enter("#tick .text-field", "2*20");
        click("#step-back");
        eventually(() -> assertThat(bench.tick()).isEqualTo(39));
        click("#to-start");
        click("#step-on");
        eventually(() -> assertThat(bench.tick()).isEqualTo(1));
        click("#to-end");
        pick("#speed", "1/4×");
        eventually(() -> assertThat(List.of(bench.tick(), bench.speed().get())).isEqualTo(List.of(40, 0.25)));
    }

    @Test
    void marksAreDrawnNamedAndGoneTo() {
        fx(() -> {
            bench.seek(30);
            bench.marks.set(List.of(
                    new TimelineMark(100, TimelineMark.Kind.EVENT, "enter zone, crate-1"),
                    new TimelineMark(150, TimelineMark.Kind.HIT, "shot meets hero"),
                    new TimelineMark(170, TimelineMark.Kind.WARNING, "careful"),
                    new TimelineMark(400, TimelineMark.Kind.LOAD, "load cellar")));
            bench.liveInput.set(List.of(Action.at(20, new Action.Jump("hero", null))));
        });
        eventually(
                () -> assertThat(pixel(panel.lookup("#scrubber"), 264, EVENTS)).isEqualTo(Palette.SENSOR));
        clickOn(at(101, EVENTS));
        find("#timeline-hint", "Tick 100: enter zone, crate-1");
        push(KeyCode.PAGE_DOWN);
        eventually(() -> assertThat(bench.tick()).isEqualTo(150));
        assertReadable("timeline");
        click("#keep-input");
        eventually(() -> assertThat(texts("#actions")).containsExactly("4 actions…"));
    }

    @Test
    void zoomingKeepsTheCursorsTickInPlace() {
        clickOn(at(300, RULER));
        type(KeyCode.EQUALS, 4);
        clickOn(at(400, RULER));
        eventually(() -> assertThat(bench.tick()).isEqualTo(300 + (int) Math.round(100 / Math.pow(1.3, 4))));
    }

    @ParameterizedTest
    @EnumSource(names = {"DELETE", "BACK_SPACE"})
    void anActionIsDraggedAndStretchedAsOneStepEach(KeyCode delete) {
        drag(at(220, ACTIONS)).dropTo(at(250, ACTIONS));
        eventually(() -> assertThat(bench.scene().actions().get(1).tick()).isEqualTo(230));
        drag(at(290, ACTIONS)).dropTo(at(310, ACTIONS));
        eventually(() -> assertThat(bench.scene().actions().get(1))
                .extracting(Action::tick, Action::until)
                .containsExactly(230, 310));
        assertThat(bench.steps).hasSize(2);
        push(delete);
        eventually(() ->
                assertThat(bench.scene().actions()).extracting(Action::tick).containsExactly(60, 400));
    }

    @Test
    void aClickedActionOpensItsFields() {
        clickOn(at(60, ACTIONS));
        enter("#field-velocity .axis-z .text-field", "-2");
        eventually(() -> assertThat(bench.scene().actions().get(0).effect())
                .isEqualTo(new Action.Walk("hero", new Vec3(3, 0, -2))));
        enter("#field-tick .text-field", "0");
        find("#field-tick .problem", "Tick must be at least 1");
        assertReadable("actions");
    }

    @Test
    void aSetActionTakesAnyKeyOfABody() {
        fx(() -> bench.selection().set(Selection.of("wall")));
        click("#actions");
        click("#add-action");
        click(".menu-item .label", "Set body");
        click("#field-set-friction .check-box");
        eventually(() -> assertThat(bench.scene().actions())
                .extracting(action -> ActionWords.figures(action.effect()))
                .contains("set velocity 0.00, 0.00, 0.00 m/s friction 0.6"));
        assertReadable("set");
    }

    @Test
    void addsAnActionForTheSelectionAtTheCursor() {
        fx(() -> {
            bench.seek(33);
            bench.selection().set(Selection.of("wall"));
        });
        click("#actions");
        click("#add-action");
        click(".menu-item .label", "Remove");
        eventually(
                () -> assertThat(bench.scene().actions()).last().isEqualTo(Action.at(33, new Action.Remove("wall"))));
        click("#field-target .picker");
        click(".list-cell:filled", "pane");
        eventually(() -> assertThat(texts("#action-list .row")).startsWith("33 remove pane", "60 walk hero"));
    }

    @Test
    void theRarerKindsOfActionHaveFormsToo() {
        click("#actions");
        for (List<String> kind : List.of(
                List.of("Matrix", "#field-response"),
                List.of("Settings", "#field-gravity"),
                List.of("Ask", "#field-distance"))) {
            click("#add-action");
            click(".menu-item .label", kind.get(0));
            eventually(() -> assertThat(texts("#action-editor " + kind.get(1) + " .field-label"))
                    .isNotEmpty());
        }
        assertThat(bench.scene().actions()).last().extracting(Action::effect).isInstanceOf(Action.Ask.class);
    }
}
