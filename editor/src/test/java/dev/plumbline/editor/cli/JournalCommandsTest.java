package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Snapshot;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.debug.Recorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalCommandsTest {
    @TempDir
    Path folder;

    /** A game whose ticks count from 1000. It guesses three ticks wrongly as the recording begins. */
    static Path record(Path file, int from, int until, int desync) throws IOException {
        World world = new World();
        world.journal().setTick(1000);
        BodyId ball = world.add(BodyDef.of(Shape.sphere(1)).name("ball").type(BodyType.DYNAMIC));
        while (world.tick() < from) {
            world.step();
        }
        Recorder recorder = Recorder.start(world, file);
        Snapshot saved = world.snapshot();
        world.applyImpulse(ball, new Vec3(900, 0, 0));
        for (int guess = 0; guess < 3; guess++) {
            world.step();
        }
        world.restore(saved);
        while (world.tick() < until) {
            if (world.tick() + 1 == desync) {
                world.applyImpulse(ball, new Vec3(0, 0, 1));
            }
            world.step();
            world.journal().value("hp", Double.NaN);
            world.journal().note("two\nlines", 1, 2, 3);
            world.journal().line("", 0, 0, 0, 1, 1, 1, 0);
            world.journal().sphere("reach", 0, 0, 0, 2, 0xff);
        }
        recorder.close();
        return file;
    }

    @Test
    void runPrintsTheJournalAndTheGamesTicks() throws IOException {
        Path file = record(folder.resolve("a.plrec"), 0, 1, -1);
        assertThat(Outcome.of("run", file, "--ticks", 4, "--json")
                        .fine()
                        .lines()
                        .toList())
                .satisfies(lines -> assertThat(lines.get(3))
                        .contains("\"gameTick\": 1003, \"discarded\": true")
                        .doesNotContain("values"))
                .last()
                .asString()
                .contains(
                        "\"gameTick\": 1001, \"discarded\": false",
                        "\"values\": {\"hp\": \"NaN\"}",
                        "\"notes\": [{\"text\": \"two\\nlines\", \"position\": [1, 2, 3], \"bookmark\": false}]",
                        "\"color\": \"#0000ff\", \"type\": \"shape\", \"shape\": {\"type\": \"sphere\", \"radius\": 2}");
        assertThat(Outcome.of("run", file, "--ticks", 4).fine())
                .contains("the game's tick 1003, discarded", "value hp: NaN", "note at [1, 2, 3]: two lines");
        assertThat(Outcome.of("profile", file, "--ticks", 4, "--recorded", "--json")
                        .fine())
                .contains("\"ticks\": 4,", "\"awakeBodies\": 1,")
                .containsPattern("\"stepMs\": [0-9.]*[1-9]")
                .doesNotContain("queryNs", "actions");
        assertThat(Outcome.of("profile", file, "--ticks", 1, "--recorded").fine())
                .contains("1 tick, as recorded");
    }

    @Test
    void aCutSceneLinesUpWithItsGameWhateverThatCountsFrom() throws IOException {
        Path scene = folder.resolve("cut.scene.json");
        Path game = record(folder.resolve("a.plrec"), 0, 20, -1);
        Outcome.of("cut", game, "--tick", 0, "-o", scene).fine();
        assertThat(Outcome.of("diff", game, scene).fine()).contains("No difference in ticks 1000 to 1020");
        assertThat(Outcome.of("diff", scene, record(folder.resolve("b.plrec"), 0, 20, 12))
                        .out())
                .contains("At tick 1012, ball", "tick 12 of " + scene, "tick 15 of");
    }

    @Test
    void aQueryThatWasNotAskedSaysSo() throws IOException {
        Path scene = Files.writeString(folder.resolve("eye.scene.json"), """
                {"format": "plumbline-scene", "version": 1, "bodies": [{"id": "head", "shape": {"type": "sphere", "radius": 1}}],
                 "queries": [{"id": "eye", "type": "ray", "attach": "head", "origin": [0, 0, 0], "direction": [1, 0, 0], "distance": 9}],
                 "actions": [{"tick": 1, "do": "remove", "body": "head"}]}""");
        assertThat(Outcome.of("run", scene, "--ticks", 1, "--json").fine().lines())
                .extracting(line -> line.contains("\"asked\": false"))
                .containsExactly(false, true);
    }

    @Test
    void diffCountsInTheGamesTicks() throws IOException {
        Path a = record(folder.resolve("a.plrec"), 0, 20, -1);
        Path b = record(folder.resolve("b.plrec"), 5, 20, -1);
        assertThat(Outcome.of("diff", a, b).fine()).contains("No difference in ticks 1005 to 1020", "6 versions");
        Path desynced = record(folder.resolve("c.plrec"), 7, 20, 12);
        assertThat(Outcome.of("diff", a, desynced, "--ticks", 1011).fine()).contains("1007 to 1011");
        assertThat(Outcome.of("diff", a, desynced, "--json").out())
                .contains("\"tick\": 1012, \"id\": \"ball\", \"field\": \"position\"", "tick 15 of");
        assertThat(Outcome.of("diff", a, record(folder.resolve("d.plrec"), 0, 19, -1), "--json")
                        .out())
                .contains("\"tick\": 1020", "\"field\": \"end\"");
    }
}
