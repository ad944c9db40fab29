package dev.plumbline.inspectors.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.debug.Timeline;
import dev.plumbline.inspectors.Bench;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventHistoryTest {
    @Test
    void spansUnfoldToEachTicksOwnEventsAndKeepTheHardest() {
        Scene scene = Bench.yard().withActions(List.of());
        Timeline run = new Timeline(scene);
        EventHistory history = new EventHistory();
        Map<String, Double> impulses = new HashMap<>();
        List<LogEntry> early = List.of();
        for (int tick = 0; tick <= 150; tick++) {
            Frame frame = run.frameAt(tick);
            history.take(scene, frame);
            frame.events()
                    .forEach(event -> impulses.put(
                            frame.tick() + Words.of(event.kind()) + List.of(event.a(), event.b()), event.impulse()));
            early = tick == 40 ? history.result() : early;
        }
        List<String> unfolded = new ArrayList<>();
        for (LogEntry entry : history.result()) {
            List<String> keys = IntStream.rangeClosed(entry.tick(), entry.until())
                    .mapToObj(tick -> tick + entry.kind() + entry.ids())
                    .toList();
            unfolded.addAll(keys);
            assertThat(entry.impulse())
                    .isEqualTo(keys.stream().mapToDouble(impulses::get).max().orElseThrow());
        }
        assertThat(unfolded).containsExactlyInAnyOrderElementsOf(impulses.keySet());
        assertThat(history.result().size()).isLessThan(unfolded.size() / 10);
        assertThat(early).isNotEmpty().allMatch(entry -> entry.until() <= 40);
    }

    @Test
    void aCharacterIsListedUnderTheLayerThatASetGaveIt() {
        Action.Effect set = new Action.Change("hero", null, null, null, "ghost", null);
        Scene scene = Scene.empty()
                .withLayers(List.of(Layer.of("ghost")))
                .with(SceneCharacter.of("hero"))
                .withActions(List.of(Action.at(2, set)));
        Timeline run = new Timeline(scene);
        assertThat(LogEntry.of(scene, run.frameAt(1), set).layers()).containsExactly("default");
        assertThat(LogEntry.of(scene, run.frameAt(2), set).layers()).containsExactly("ghost");
    }
}
