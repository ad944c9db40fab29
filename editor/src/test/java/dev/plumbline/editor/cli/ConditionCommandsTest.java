package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Snapshot;
import dev.plumbline.core.World;
import dev.plumbline.debug.Recorder;
import dev.plumbline.debug.Timeline;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that a game's CI runs: find, check with a file of checks, and diff of whole recordings. */
class ConditionCommandsTest {
    @TempDir
    Path folder;

    private Path game;

    /** A bullet appears before ticks 10 and 20, and falls. The game counts down its ammunition. */
    static Path game(Path file, int ticks) throws IOException {
        World world = new World();
        try (Recorder recorder = Recorder.start(world, file, "default", "shots", "unused")) {
            for (int tick = 1; tick <= ticks; tick++) {
                if (tick == 10 || tick == 20) {
                    world.add(BodyDef.of(Shape.sphere(0.1))
                            .type(BodyType.DYNAMIC)
                            .name("bullet")
                            .layer(1)
                            .position(tick, 0, 0));
                }
                world.step();
                world.journal().value("ammo", tick < 10 ? 2 : tick < 20 ? 1 : 0);
            }
        }
        return file;
    }

    /** Tick 1 is first run with a wrong guess of the score, and then again. */
    static Path rollback(Path file) throws IOException {
        World world = new World();
        try (Recorder recorder = Recorder.start(world, file)) {
            Snapshot start = world.snapshot();
            world.step();
            world.journal().value("score", -1);
            world.restore(start);
            for (int tick = 1; tick <= 3; tick++) {
                world.step();
                world.journal().value("score", tick);
            }
        }
        return file;
    }

    @BeforeEach
    void play() throws IOException {
        game = game(folder.resolve("game.plrec"), 60);
    }

    private Path checks(String list) throws IOException {
        return Outcome.scene(folder.resolve("ci.scene.json"), "'checks': [" + list + "]");
    }

    @Test
    void findGivesSpansAndWhatThePatternStoodFor() {
        // A fall is faster than 1.6 m/s after 10 ticks, and than 2.1 m/s after 13.
        assertThat(Outcome.of("find", game, "bullet*.speed > 1.6", "--json").fine())
                .contains("\"spans\": [{\"from\": 19, \"until\": 60, \"ids\": [\"bullet\", \"bullet #2\"]}]");
        assertThat(Outcome.of("find", game, "layer(shots).speed < 2.1 and value(ammo) == 0 or tick == 2")
                        .fine())
                .isEqualTo("Tick 2\nTicks 20–31: bullet, \"bullet #2\"\n");
        assertThat(Outcome.of("find", game, "bullet*.speed > 0", "--ticks", 5).fine())
                .contains("no tick from 0 to 5");
    }

    @Test
    void findRefusesWhatCouldNeverHold() throws IOException {
        assertThat(Outcome.of("find", game, "bulet*.speed > 1").refused()).contains("game.plrec", "bulet* matches no");
        assertThat(Outcome.of("find", game, "value(amo) > 1").refused()).contains("did you mean \"ammo\"");
        assertThat(Outcome.of("find", game, "asleep(layer(unused))").refused()).contains("layer(unused) matches no");
        assertThat(Outcome.of("find", game, "tick >").refused()).contains("column 7");
        assertThat(Outcome.of("find", checks(""), "tick > 1").refused()).contains("--ticks");
    }

    @Test
    void aFileWithNoBodiesChecksARecording() throws IOException {
        Outcome outcome = Outcome.of("check", game, "--json", "--checks", checks("""
                {'name': 'early', 'never': 'bullet*.speed > 0', 'ticks': 9},
                {'name': 'empties', 'eventually': 'value(ammo) == 0', 'ticks': 60},
                {'name': 'slow', 'never': 'bullet*.speed > 1.6', 'ticks': 60},
                {'name': 'long', 'never': 'value(ammo) < 0', 'ticks': 61}"""));

        JsonNode report = Outcome.json(outcome.out());
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(report.get("checks"))
                .map(check -> check.get("passed") + " " + check.get("tick") + " " + check.get("ids"))
                .containsExactly("true 9 []", "true 20 []", "false 19 [\"bullet\"]", "false 60 []");
        assertThat(report.get("failed").asInt()).isEqualTo(2);
    }

    @Test
    void aNameThatMatchesNothingIsAnErrorEvenWhereTheRestHolds() throws IOException {
        for (String name : new String[] {"bulet", "bulet*", "layer(shot)"}) {
            Path file = checks("{'name': 'c', 'eventually': 'tick == 1 or asleep(" + name + ")', 'ticks': 5}");
            Outcome outcome = Outcome.of("check", game, "--checks", file);

            assertThat(outcome.status()).isEqualTo(2);
            assertThat(outcome.err()).contains("game.plrec", name.replace("layer(shot)", "unknown layer \"shot\""));
            assertThat(outcome.out()).contains("0 passed");
        }
        assertThat(Outcome.of("check", game, "--checks", checks("")).refused()).contains("has no checks");
        assertThat(Outcome.of("check", game, "--checks", checks("{'name': 'c', 'never': 'tick >', 'ticks': 5}"))
                        .refused())
                .contains("ci.scene.json:2", "column 7");
    }

    @Test
    void theChecksBesideARecordingAreItsOwnAndTheirNamesStayText() throws IOException {
        Files.move(
                checks("{'name': 'x\\n  pass  y\\u001b[2J', 'never': 'value(ammo) == 1', 'ticks': 60}"),
                folder.resolve("game.checks.json"));

        Outcome outcome = Outcome.of("check", game);
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("  FAIL  x\\u000a  pass  y\\u001b[2J: value(ammo) == 1 holds at tick 10");
    }

    @Test
    void ticksThatARollbackUndidAreFoundButNotChecked() throws IOException {
        Path file = rollback(folder.resolve("peer.plrec"));

        assertThat(Outcome.of("find", file, "value(score) < 0").fine()).isEqualTo("Tick 1, undone by a rollback\n");
        Outcome outcome = Outcome.of("check", file, "--checks", checks("""
                {'name': 'a', 'never': 'value(score) < 0', 'ticks': 3}, {'name': 'b', 'never': 'value(score) == 3', 'ticks': 3}"""));
        assertThat(outcome.out()).contains("pass  a", "FAIL  b");
    }

    @Test
    void aGapPassesOnlyWhatWasSeenToHappen() throws IOException {
        Timeline run = new Timeline(SceneFiles.read(checks("")).scene());
        Path file = folder.resolve("gap.plrec");
        try (OutputStream out = Files.newOutputStream(file);
                RecordingWriter writer = new RecordingWriter(out, run.scene(), 0, false)) {
            for (int tick : new int[] {0, 1, 5, 6}) {
                if (tick == 5) {
                    writer.skip(3);
                }
                writer.tick.frame(run.frameAt(tick));
                writer.endTick(run.frameAt(tick).hash());
            }
            writer.finish();
        }

        assertThat(Outcome.of("find", file, "tick > 0").out()).isEqualTo("Tick 1\nTicks 5–6\n");
        assertThat(Outcome.of("check", file, "--checks", checks("""
                {'name': 'a', 'never': 'tick == 3', 'ticks': 6}, {'name': 'b', 'never': 'tick == 3', 'ticks': 3},
                {'name': 'c', 'never': 'tick == 3', 'ticks': 1}, {'name': 'd', 'eventually': 'tick == 6', 'ticks': 6}""")).out())
                .contains(
                        "FAIL  a: it is about ticks 0 to 6, but ticks 2 to 4 are missing",
                        "FAIL  b",
                        "pass  c",
                        "pass  d");
    }

    @Test
    void withoutTicksARecordingThatEndsFirstDiffers() throws IOException {
        Path shorter = game(folder.resolve("short.plrec"), 40);

        assertThat(Outcome.of("diff", game, game(folder.resolve("same.plrec"), 60))
                        .fine())
                .contains("0 to 60");
        assertThat(Outcome.of("diff", game, shorter, "--ticks", 60).status()).isZero();
        for (Outcome outcome :
                new Outcome[] {Outcome.of("diff", game, shorter, "--json"), Outcome.of("diff", shorter, game, "--json")
                }) {
            assertThat(outcome.status()).isEqualTo(1);
            assertThat(outcome.out()).contains("\"tick\": 41", "\"field\": \"end\"", "short.plrec ends");
        }
    }

    @Test
    void besideASceneOnlyARecordingThatWasCutShortDiffers() throws IOException {
        Path scene = Outcome.ROOT.resolve("sample-scenes/joints.scene.json");
        Path whole = folder.resolve("joints.plrec");
        Outcome.of("run", scene, "--ticks", 60, "--record", whole).fine();
        byte[] bytes = Files.readAllBytes(whole);
        Path cut = Files.write(folder.resolve("cut.plrec"), Arrays.copyOf(bytes, bytes.length - 2000));

        assertThat(Outcome.of("diff", scene, whole).fine()).contains("0 to 60");
        assertThat(Outcome.of("diff", scene, cut).status()).isEqualTo(1);
        assertThat(Outcome.of("diff", scene, scene).refused()).contains("--ticks");
    }
}
