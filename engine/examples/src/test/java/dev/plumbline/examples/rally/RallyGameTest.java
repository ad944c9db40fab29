package dev.plumbline.examples.rally;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.World;
import dev.plumbline.debug.Difference;
import dev.plumbline.debug.Recorder;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Timeline;
import dev.plumbline.scene.SceneFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RallyGameTest {
    private static final Path LEVEL = Path.of(System.getProperty("plumbline.root"), "engine/examples/rally.scene.json");

    @Test
    void theCarBurstsTheGateRunsDownTheDummyAndStopsAtTheFinish(@TempDir Path folder) throws Exception {
        List<String> log = new ArrayList<>();
        World world = RallyGame.play(LEVEL, folder.resolve("game.save"), log::add).world;

        assertThat(log).containsExactly("bolt broke", "saved and loaded", "the dummy is down", "finished");
        assertThat(world.gap(world.find("car"), world.find("finish")).distance())
                .isNotPositive();
        // Each spring bears a quarter of 1200 kg at 25 kN/m.
        assertThat(world.position(world.find("car")).y()).isCloseTo(0.7 - 300 * 9.81 / 25_000, within(0.01));
        assertThat(world.position(world.find("head")).y()).isLessThan(0.4);
        assertThat(world.position(world.find("head")).distanceTo(world.position(world.find("trunk"))))
                .isLessThan(0.6);
    }

    @Test
    void aLoadedGameEndsAsOneThatWasNeverSaved(@TempDir Path folder) throws Exception {
        Path saved = folder.resolve("game.save");
        RallyGame straight = RallyGame.start(LEVEL, line -> {});
        RallyGame reloaded = RallyGame.start(LEVEL, line -> {});
        for (int tick = 1; tick <= 600; tick++) {
            straight.tick();
            reloaded.tick();
            assertThat(straight.world.warnings()).isEmpty();
            if (tick % 70 == 0) {
                Files.write(saved, reloaded.world.save());
                reloaded = RallyGame.load(saved, line -> {});
            }
        }
        assertThat(reloaded.world.hash()).isEqualTo(straight.world.hash());
    }

    @Test
    void itsRecordingTakenOutAsASceneRepeatsItToTheEnd(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("rally.plrec");
        List<String> log = new ArrayList<>();
        RallyGame game = RallyGame.start(LEVEL, log::add);
        try (Recorder recorder = Recorder.start(game.world, file)) {
            while (!game.isOver()) {
                game.tick();
            }
        }
        assertThat(log).containsExactly("bolt broke", "the dummy is down");
        try (Recording recording = Recording.open(file)) {
            Path cut = folder.resolve("rally.scene.json");
            SceneFiles.write(recording.extractScene(0), cut);
            Timeline again = new Timeline(SceneFiles.read(cut).scene());

            assertThat(Difference.between(recording, again, recording.lastTick()))
                    .isEmpty();
            assertThat(again.frameAt(recording.lastTick()).bodies().get("head").position())
                    .isEqualTo(game.world.position(game.world.find("head")));
        }
    }
}
