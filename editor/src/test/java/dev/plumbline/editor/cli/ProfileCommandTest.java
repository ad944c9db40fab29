package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileCommandTest {
    private Path scene;

    @BeforeEach
    void writeScene(@TempDir Path folder) throws IOException {
        scene = Outcome.scene(folder.resolve("drop.scene.json"), """
                'layers': ['default', 'glass'],
                'bodies': [
                  {'id': 'floor', 'shape': {'type': 'box', 'size': [9, 1, 9]}, 'position': [0, -0.5, 0]},
                  {'id': 'pane', 'shape': {'type': 'box', 'size': [1, 0.1, 1]}, 'position': [3, 1, 0], 'layer': 'glass'},
                  {'id': 'ball', 'shape': {'type': 'sphere', 'radius': 0.5}, 'position': [0, 1, 0], 'type': 'dynamic'}],
                'queries': [
                  {'id': 'down', 'type': 'ray', 'origin': [3, 5, 0], 'direction': [0, -1, 0], 'distance': 9, 'touch': ['glass']},
                  {'id': 'up', 'type': 'ray', 'origin': [3, 5, 0], 'direction': [0, 1, 0], 'distance': 9},
                  {'id': 'foot', 'type': 'ray', 'attach': 'ball', 'origin': [0, 0, 0], 'direction': [0, -1, 0], 'distance': 0.6},
                  {'id': 'all', 'type': 'overlap', 'origin': [0, 0, 0], 'shape': {'type': 'sphere', 'radius': 9}}]""");
    }

    @Test
    void itCountsBlockedCastsAndOverlappedBodiesAtTheLastTick() {
        assertThat(Outcome.of("profile", scene, "--ticks", 30, "--threads", 2, "--json")
                        .fine())
                .containsPattern("\"hits\": ?5,")
                .containsPattern("\"bytesPerTick\": ?0,")
                .containsPattern("\"stepMs\": ?[0-9.]*[1-9]")
                .containsPattern("\"queryNs\": ?[1-9]")
                .contains("\"narrowPhase\"", "\"solver\"");
    }

    @Test
    void itWritesForPeople() {
        assertThat(Outcome.of("profile", scene, "--ticks", 1).fine())
                .contains("on 1 thread\n", "narrow phase", "4 a tick, with 4 hits");
    }

    @Test
    void threadsChangeNothingThatRunPrints() {
        assertThat(Outcome.of("run", scene, "--ticks", 40, "--json", "--threads", 3)
                        .fine())
                .isEqualTo(Outcome.of("run", scene, "--ticks", 40, "--json").fine());
    }

    @Test
    void itRefusesCountsOutOfRange() {
        assertThat(Outcome.of("profile", scene, "--ticks", 0).refused()).contains("--ticks", "from 1");
        assertThat(Outcome.of("run", scene, "--ticks", 1, "--threads", 0).refused())
                .contains("--threads", "from 1 to 256");
    }
}
