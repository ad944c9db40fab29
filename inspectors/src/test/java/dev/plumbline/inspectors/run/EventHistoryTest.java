package dev.plumbline.inspectors.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Timeline;
import dev.plumbline.inspectors.Bench;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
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

    private static List<String> lines(List<LogEntry> entries) {
        return entries.stream()
                .map(entry -> Words.ticks(entry.tick(), entry.until()) + " " + entry.pair() + " " + entry.detail())
                .toList();
    }

    @Test
    void aWindOnManyThingsIsOneLineAndHidesNoKick() {
        EventHistory history = new EventHistory();
        for (int tick = 1; tick <= 100; tick++) {
            List<Action.Effect> actions = new ArrayList<>();
            for (int crate = 0; crate < 50 && tick % 3 > 0; crate++) {
                actions.add(new Action.Impulse("c" + crate, new Vec3(crate == 7 && tick == 61 ? 90 : 2, 0, 0), null));
            }
            history.takeActions(actions);
            history.take(Scene.empty(), Frame.builder(tick, 0).build());
        }
        ActionFolds folds = new ActionFolds();
        List<LogEntry> folded = folds.fold(history.result());
        assertThat(lines(folded))
                .containsExactly(
                        "1–100 c0, c1 and 48 more 50 × impulse, the strongest 2 N·s on c0",
                        "61 c7 impulse of 90.00, 0.00, 0.00 N·s");
        folds.unfold(folded.get(0));
        assertThat(folds.fold(history.result())).hasSize(51);
    }

    @Test
    void valuesAreListedAsTheyChangeAndARollbackComparesWithWhereItWentBackTo() {
        int[] gameTicks = {0, 1, 2, 3, 4, 5, 5, 6};
        Object[] values = {9, 8, 7, 7, Double.NaN, "none", "none", null};
        EventHistory history = new EventHistory();
        for (int tick = 0; tick < values.length; tick++) {
            Frame.Builder frame = Frame.builder(tick, 0).gameTick(gameTicks[tick]);
            history.take(
                    Scene.empty(),
                    (values[tick] == null ? frame : frame.value("hp", GameValue.of(values[tick]))).build());
        }
        assertThat(lines(history.result()))
                .containsExactly(
                        "0  hp: 9",
                        "1–2  hp: 9 → 7",
                        "4  hp: 7 → NaN",
                        "5  hp: NaN → \"none\"",
                        "6  hp: NaN → \"none\"",
                        "7  hp: \"none\" → forgotten");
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
