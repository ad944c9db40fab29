package dev.plumbline.scene.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.scene.Checkpoint;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Note;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BehaviourJournalTest extends PluginFolder {
    @Test
    void aBehavioursEntriesAreInItsTicksFrameAndComeBackWithACheckpoint() {
        script("Teller", "", """
                if (tick.number() % 2 == 1) tick.journal().value("odd", tick.number());
                if (tick.number() == 2) tick.journal().bookmark("two");
                if (tick.number() == 3) tick.journal().value("late", true);
                tick.journal().sphere("reach", 0, 0, 0, tick.number(), 0xff0000);""");
        Simulation simulation = Simulation.of(Scene.empty().with(SceneBehaviour.of("it", "Teller")));
        List<Frame> frames = new ArrayList<>();
        List<Checkpoint> checkpoints = new ArrayList<>();
        for (int tick = 0; tick <= 4; tick++) {
            frames.add(simulation.frame());
            checkpoints.add(simulation.checkpoint());
            simulation.step();
        }
        assertThat(frames.get(0).values()).isEmpty();
        assertThat(frames.get(2).values()).isEqualTo(Map.of("odd", GameValue.of(1)));
        assertThat(frames.get(2).notes()).containsExactly(new Note("two", null, true));
        assertThat(frames.get(3).notes()).isEmpty();
        assertThat(frames.get(4).drawings()).hasSize(1);
        for (int tick = 3; tick >= 0; tick--) {
            simulation.restore(checkpoints.get(tick));
            assertThat(simulation.frame()).isEqualTo(frames.get(tick));
            simulation.step();
            assertThat(simulation.frame()).isEqualTo(frames.get(tick + 1));
        }
        assertThat(simulation.world().journal().isRecording()).isFalse();
    }
}
