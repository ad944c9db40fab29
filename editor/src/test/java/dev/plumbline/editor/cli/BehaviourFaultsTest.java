package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.debug.CheckResult;
import dev.plumbline.debug.Timeline;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.plugin.Plugins;
import dev.plumbline.scene.work.HangLimit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BehaviourFaultsTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void install() throws IOException {
        System.setProperty(HangLimit.PROPERTY, "1");
        script("Thrower", "if (tick.number() == 5) throw new IllegalStateException(\"boom\");");
        // It ignores interrupts, as an endless loop does, and ends with these tests.
        script(
                "Spinner",
                "while (tick.number() == 5 && System.getProperty(\"" + HangLimit.PROPERTY + "\") != null) {"
                        + " try { Thread.sleep(20); } catch (InterruptedException e) {} }");
        script("Talker", "tick.warn(\"the behaviour pilot was stopped: or so it says\");");
        Plugins.loadFolder(folder);
    }

    @AfterAll
    static void uninstall() {
        System.clearProperty(HangLimit.PROPERTY);
        Plugins.loadFolder(folder.resolve("none"));
    }

    private static void script(String name, String body) throws IOException {
        Files.writeString(
                folder.resolve(name + ".java"),
                "import dev.plumbline.scene.behaviour.*;\npublic class " + name
                        + " implements Behaviour { public void tick(Tick tick) {\n" + body + "}}");
    }

    private static Path scene(String use) throws IOException {
        return Outcome.scene(folder.resolve("with-" + use.hashCode() + ".scene.json"), """
                'bodies': [{'id': 'ball', 'type': 'dynamic', 'shape': {'type': 'sphere', 'radius': 0.5}},
                           {'id': 'post', 'shape': {'type': 'sphere', 'radius': 0.5}, 'position': [9, 0, 0]}],
                'behaviours': [{'id': 'pilot', 'use': '%s'}],
                'checks': [{'name': 'stays', 'never': 'ball.position.x > 1', 'ticks': 20}]""".formatted(use));
    }

    private static void assertFails(Path file, String use, String cause) throws IOException {
        Path report = folder.resolve("report.xml");
        Outcome outcome = Outcome.of("check", file, "--junit", report);
        assertThat(outcome.status()).as(outcome.err()).isEqualTo(1);
        assertThat(outcome.out()).contains("FAIL  stays", "pilot", use, cause, "0 passed, 1 failed");
        assertThat(Files.readString(report)).contains("failures=\"1\"", "pilot", use, cause);
    }

    @ParameterizedTest
    @CsvSource({"Absent, no installed plugin", "Thrower, Thrower.java:3", "Spinner, hung"})
    void aCheckFailsOnTheSceneAndOnItsRecording(String use, String cause) throws IOException {
        assertFails(scene(use), use, cause);

        Path recording = folder.resolve(use + ".plrec");
        Outcome recorded = Outcome.of("run", scene(use), "--ticks", 30, "--every", 30, "--record", recording);
        assertThat(recorded.err()).contains("pilot", cause);
        assertThat(recorded.status()).isEqualTo(use.equals("Spinner") ? 2 : 0);
        assertFails(recording, use, cause);
        assertThat(Outcome.of("run", recording, "--ticks", 30, "--every", 30).err())
                .contains("pilot", cause);
    }

    @ParameterizedTest
    @CsvSource({"Absent, no installed plugin", "Thrower, boom"})
    void aRangeThatBeginsAfterTheFaultStillHasIt(String use, String cause) throws IOException {
        Path range = folder.resolve(use + "-range.plrec");
        Outcome.of("cut", scene(use), "--tick", 10, "--until", 30, "-o", range);
        assertFails(range, use, cause);
    }

    @ParameterizedTest
    @CsvSource({"Absent, 0", "Thrower, 0", "Spinner, 2"})
    void everyOtherCommandNamesItToo(String use, int status) throws IOException {
        Path scene = scene(use);
        for (Outcome outcome : List.of(
                Outcome.of("run", scene, "--ticks", 9, "--every", 9, "--json"),
                Outcome.of("why", scene, "--tick", 9, "--pair", "ball", "post"),
                Outcome.of("diff", scene, scene, "--ticks", 9),
                Outcome.of("cut", scene, "--tick", 9, "-o", folder.resolve(use + "-cut.scene.json")))) {
            assertThat(outcome.status()).isEqualTo(status);
            assertThat(outcome.err()).contains(scene + ": the behaviour pilot", use);
        }
    }

    @Test
    void aCommandThatHasNothingToRunStillNamesWhatIsMissing() throws IOException {
        Path bare =
                Outcome.scene(folder.resolve("bare.scene.json"), "'behaviours': [{'id': 'pilot', 'use': 'Absent'}]");
        assertThat(Outcome.of("check", bare).err()).contains("pilot does not run");
        assertThat(Outcome.of("audit", bare).err()).contains("pilot does not run");
    }

    @Test
    void aBehavioursOwnWarningIsNoFault() throws IOException {
        assertThat(Outcome.of("check", scene("Talker")).fine()).contains("1 passed");
    }

    @Test
    void fromJavaAHangFailsWhatIsUndecidedAndLeavesTheTimelineUsable() throws IOException {
        Timeline run = new Timeline(SceneFiles.read(scene("Spinner")).scene());
        List<CheckResult> results = CheckResult.of(run, List.of(never("tick > 9", 4), never("tick > 9", 5)));
        assertThat(results).extracting(CheckResult::passed).containsExactly(true, false);
        assertThat(results.get(1).text()).contains("pilot", "Spinner.java:3", "tick 5");
        assertThat(run.frameAt(4).tick()).isEqualTo(4);
    }

    @Test
    void whatHeldEarlyStillFailsWhenABehaviourThrowsWithinItsTicks() throws IOException {
        Timeline run = new Timeline(SceneFiles.read(scene("Thrower")).scene());
        List<CheckResult> results = CheckResult.of(
                run,
                List.of(
                        new Check("short", Check.Kind.EVENTUALLY, "tick > 1", 4, List.of()),
                        new Check("long", Check.Kind.EVENTUALLY, "tick > 1", 20, List.of())));
        assertThat(results).extracting(CheckResult::passed).containsExactly(true, false);
        assertThat(results.get(0).tick()).isEqualTo(2);
        assertThat(results.get(1).text()).contains("pilot", "boom");
    }

    private static Check never(String condition, int ticks) {
        return new Check("never", Check.Kind.NEVER, condition, ticks, List.of());
    }
}
