package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyType;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A recording that began before the first step, taken out as a scene, saved and run, repeats the game bit for bit. */
class ReplayTest {
    private static final int TICKS = 60;

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(Integer.getInteger("plumbline.firstSeed", 0), Integer.getInteger("plumbline.seeds", 18));
    }

    /** By its seed, the recorder starts on an empty world, on a level, or after any calls at all. */
    private Recording record(int seed) throws IOException {
        RandomGame game = new RandomGame(seed);
        if (seed % 2 == 1) {
            game.withCallbacks();
        }
        if (seed % 3 > 0) {
            game.populate();
        }
        if (seed % 3 > 1) {
            game.play(80);
        }
        Path file = folder.resolve("game.plrec");
        try (Recorder recorder = Recorder.start(game.world, file, "world", "crate")) {
            if (seed % 3 == 0) {
                game.populate();
            }
            for (int tick = 0; tick < TICKS; tick++) {
                game.play(5);
                game.world.step();
            }
            game.play(10);
        }
        return Recording.open(file);
    }

    private Scene savedAndOpened(Scene scene) throws IOException {
        Path file = folder.resolve("cut.scene.json");
        SceneFiles.write(scene, file);
        return SceneFiles.read(file).scene();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRandomGameIsRepeated(int seed) throws IOException {
        try (Recording recording = record(seed)) {
            List<String> omissions = new ArrayList<>();
            Timeline again = new Timeline(savedAndOpened(recording.extractScene(0, omissions::add)));

            assertThat(Difference.between(recording, again, TICKS)).isEmpty();
            assertThat(omissions)
                    .allMatch(omission ->
                            omission.contains("contact filters and listeners") || omission.contains("nearest value"));
            for (int tick = 0; tick <= TICKS; tick++) {
                Frame game = recording.frameAt(tick);
                Frame scene = again.frameAt(tick);
                assertThat(scene.events()).as("events of tick %d", tick).isEqualTo(game.events());
                assertThat(scene.queries()).as("queries of tick %d", tick).isEqualTo(game.queries());
                assertThat(scene.joints()).as("joints of tick %d", tick).isEqualTo(game.joints());
                // The first tick also reports the moves that came before the recorder.
                if (tick > 1) {
                    assertThat(scene.moves())
                            .as("blocked moves of tick %d", tick)
                            .isEqualTo(game.moves());
                }
                assertThat(scene.warnings())
                        .as("warnings of tick %d", tick)
                        .noneMatch(text -> text.contains("skipped"));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLaterTickCarriesEveryCall(int seed) throws IOException {
        try (Recording recording = record(seed)) {
            int start = TICKS / 2;
            List<String> omissions = new ArrayList<>();
            Timeline again = new Timeline(savedAndOpened(recording.extractScene(start, omissions::add)));

            Frame first = recording.frameAt(start);
            for (int tick = 1; tick <= TICKS - start; tick++) {
                // A broken joint is left out, and listed. A path from poses has the jumps of its clock.
                List<String> made = recording.actionsAt(start + tick).stream()
                        .filter(call -> !(call instanceof Action.Seek)
                                && !(first.joints().containsKey(call.target())
                                        && first.joints().get(call.target()).broken()))
                        .map(ReplayTest::gist)
                        .toList();
                assertThat(again.actionsAt(tick).stream().map(ReplayTest::gist))
                        .as("tick %d, with %s", tick, omissions)
                        .containsAll(made);
                assertThat(again.frameAt(tick).queries().keySet())
                        .containsAll(recording.frameAt(start + tick).queries().keySet());
            }
            assertThat(again.frameAt(0).bodies().keySet())
                    .containsAll(first.bodies().values().stream()
                            .filter(body -> body.type() != BodyType.STATIC)
                            .map(Frame.BodyState::id)
                            .toList());
        }
    }

    private static String gist(Action.Effect call) {
        return call.getClass().getSimpleName() + " " + call.target();
    }
}
