package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Check;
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
    void aMistypedIdFails() {
        Action kick = Action.at(1, new Action.Impulse("bal", Vec3.X, null));
        List<Check> checks = List.of(
                new Check("condition", Check.Kind.NEVER, "bal.speed > 1", 30, List.of()),
                new Check("action", Check.Kind.NEVER, "ball.position.x > 1", 30, List.of(kick)));
        assertThat(CheckResult.of(new Timeline(FALL), checks)).allSatisfy(result -> {
            assertThat(result.passed()).isFalse();
            assertThat(result.text()).contains("\"bal\"");
        });
    }

    @Test
    void aBehavioursOwnQueryMayBeNamed() {
        Timeline run = new Timeline(Scenes.of("""
                'bodies': [{'id': 'post', 'shape': {'type': 'sphere', 'radius': 0.5}}],
                'behaviours': [{'id': 'eye', 'use': 'laser', 'settings': {'body': 'post'}}]"""));
        List<Check> checks = List.of(
                new Check("right", Check.Kind.NEVER, "blocked(\"eye/beam\", post)", 9, List.of()),
                new Check("wrong", Check.Kind.NEVER, "blocked(\"eye/bean\", post)", 9, List.of()));
        assertThat(CheckResult.of(run, checks)).extracting(CheckResult::passed).containsExactly(true, false);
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
