package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckResultTest {
    private static final Scene FALL = Scenes.of("""
            'bodies': [{'id': 'ball', 'type': 'dynamic', 'shape': {'type': 'sphere', 'radius': 0.5}, 'mass': 1}],
            'checks': [
              {'name': 'a', 'always': 'ball.velocity.y > -4.9', 'ticks': 29},
              {'name': 'b', 'always': 'ball.velocity.y > -4.9', 'ticks': 30},
              {'name': 'c', 'never': 'tick == 0', 'ticks': 5},
              {'name': 'd', 'eventually': 'ball.speed > 4.9', 'ticks': 99},
              {'name': 'e', 'eventually': 'ball.position.x > 1', 'ticks': 40},
              {'name': 'f', 'eventually': 'ball.position.x > 1', 'ticks': 40,
               'actions': [{'tick': 1, 'do': 'impulse', 'body': 'ball', 'impulse': [7, 0, 0]}]}]""");

    @Test
    void decidesEachCheckAtItsTick() {
        List<CheckResult> results = CheckResult.of(new Timeline(FALL));
        assertThat(results)
                .extracting(CheckResult::passed, CheckResult::tick)
                .containsExactly(
                        tuple(true, 29),
                        tuple(false, 30),
                        tuple(false, 0),
                        tuple(true, 30),
                        tuple(false, 40),
                        tuple(true, 9));
        assertThat(results.get(1).text()).contains("does not hold at tick 30", "ball.velocity.y is -4.905");
    }

    @Test
    void aChecksOwnActionsAreSavedWithIt() throws IOException {
        assertThat(SceneFiles.parse(SceneFiles.toJson(FALL), "saved")).isEqualTo(FALL);
    }

    @Test
    void aRecordingThatEndsTooSoonProvesNothing(@TempDir Path folder) throws IOException {
        Recording.write(new Timeline(FALL), 0, 20, folder.resolve("short.plrec"));
        try (Recording recording = Recording.open(folder.resolve("short.plrec"))) {
            CheckResult result = CheckResult.of(recording).get(0);
            assertThat(result.passed()).isFalse();
            assertThat(result.text()).contains("the recording ends at tick 20");
        }
    }
}
