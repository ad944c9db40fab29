package dev.plumbline.inspectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Deletion;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RunPanelsTest extends PanelTest {
    /** The yard without its character, who stands in the way of nothing here. */
    private static Scene yard() {
        return Deletion.of(Bench.yard(), List.of("hero")).scene();
    }

    @Test
    void aQueryListsItsTouchThenItsBlockAndFollowsTheMatrix() {
        open(Panels.QUERIES::create, yard(), SIDE_WIDTH, SIDE_HEIGHT);
        eventually(() -> assertThat(texts("#hits .row")).containsExactly("touch pane 1.95 m", "block wall 5.50 m"));
        find("#query-filter", "Layer bullet · meets all layers · ignores door · sensors: ignore");
        click("#hits .row", "block");
        find("#hit-figures", "Point 5.50, 1.00, 0.50 m Normal -1.00, 0.00, 0.00 Distance 5.5000 m Fraction 0.2750");
        assertThat(bench.view().highlight().get().ids()).containsExactly("wall");
        assertReadable("queries");

        fx(() -> bench.selection().set(Selection.of("pane")));
        eventually(() -> assertThat(bench.view().highlight().get().label()).isEqualTo("touch pane"));
        fx(() -> bench.edit("Block", bench.scene().withMatrix(FilterMatrix.ALL_BLOCK)));
        eventually(() -> assertThat(texts("#hits .row")).containsExactly("block pane 1.95 m"));

        fx(() -> Panels.focus(panel));
        push(KeyCode.DOWN);
        eventually(() -> assertThat(texts("#hits .row")).containsExactly("touch wall"));
        assertThat(bench.selected()).containsExactly("blast");
        assertThat(bench.view().highlight().get()).isEqualTo(Highlight.NONE);
    }

    @Test
    void theLogShowsTheTicksEventsAndWhatIsInASensor() {
        Scene yard = yard();
        open(Panels.EVENTS::create, yard.withActions(List.of(Action.at(70, new Action.Remove("crate-1")))), 920, 140);
        // It falls the half metre to the sensor in 0.32 s.
        fx(() -> bench.seek(20));
        click("#events-stay");
        eventually(() -> assertThat(texts("#event-list .row")).containsExactly("enter zone – crate-1 sensor"));
        find("#sensor-list .row", "zone 1 inside: crate-1");
        click("#events-stay");
        click("#event-list .row", "stay floor – crate-2 contact 163.");
        eventually(() -> assertThat(bench.view().highlight().get().points()).hasSize(4));
        assertReadable("events");

        fx(() -> bench.seek(70));
        enter("#event-search", "removed");
        eventually(() -> assertThat(texts("#event-list .row"))
                .containsExactly("exit floor – crate-1 contact removed", "exit zone – crate-1 sensor removed"));
        assertThat(ask(() -> all("#sensor-list"))).isEmpty();
        fx(() -> bench.marks.set(List.of(
                new TimelineMark(20, TimelineMark.Kind.EVENT, ""), new TimelineMark(30, TimelineMark.Kind.HIT, ""))));
        click("#earlier-event");
        eventually(() -> assertThat(bench.tick()).isEqualTo(20));
    }

    @Test
    void aSensorStillListsWhatHasFallenAsleepInIt() {
        open(Panels.EVENTS::create, yard(), 920, 140);
        fx(() -> bench.seek(150));
        assertThat(bench.frame.get().bodies().get("crate-1").asleep()).isTrue();
        find("#sensor-list .row", "zone 1 inside: crate-1");
    }
}
