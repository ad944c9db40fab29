package dev.plumbline.examples.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.debug.Explanation;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Why;
import dev.plumbline.scene.Frame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Why names the wrong mask that each example game has. */
class GamesTest {

    @ParameterizedTest
    @EnumSource
    void theGoldCoinFallsThroughTheLiftByItsMask(Stage.Engine engine, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("game.pltrace");
        if (engine == Stage.Engine.MINIE) {
            MinieGame.play(file);
        } else {
            GdxGame.play(file);
        }
        try (Recording run = Recording.open(file)) {
            assertThat(run.lastTick()).isEqualTo(240);
            assertThat(Traces.warnings(run)).isEmpty();
            Frame last = run.frameAt(240);
            assertThat(last.bodies().get("gold").position().y()).isCloseTo(0.06, within(0.01));
            assertThat(last.bodies().get("silver").position().y()).isCloseTo(1.96, within(0.01));
            int crossing = IntStream.range(91, 240)
                    .filter(tick -> run.frameAt(tick)
                                    .bodies()
                                    .get("gold")
                                    .position()
                                    .y()
                            < run.frameAt(tick).bodies().get("lift").position().y())
                    .findFirst()
                    .orElseThrow();
            Explanation gold = Why.pair(run, crossing, "gold", "lift");
            assertThat(gold.reason()).as(gold.text()).isEqualTo("mask");
            assertThat(gold.text()).contains("gold", "platform");
            assertThat(gold.setting().id()).isEqualTo("gold");
            assertThat(Why.pair(run, crossing, "silver", "lift").reason()).isEqualTo("touching");
            assertThat(Why.query(run.sceneAt(240), last, "lookout", "wall").reason())
                    .isEqualTo("block");
        }
    }
}
