package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Query;
import dev.plumbline.debug.live.Range;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Shapes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("try")
class FlightRecorderTest {
    @TempDir
    Path folder;

    private final Range game = new Range();

    private FlightRecorder start(double seconds) throws IOException {
        return FlightRecorder.start(game.world, seconds, folder.resolve("crash.plrec"));
    }

    @Test
    void savesTheSameLastTicksAsARecorderBesideItAtAnyMoment() throws IOException {
        List<Integer> moments = List.of(0, 5, 63, 64, 95, 96, 97, 300, 511);
        try (FlightRecorder last = start(0.5);
                Recorder whole = Recorder.start(game.world, folder.resolve("whole.plrec"))) {
            for (int moment : moments) {
                game.play(moment - (int) game.world.tick());
                last.save(folder.resolve(moment + ".plrec"));
            }
        }
        try (Recording whole = Recording.open(folder.resolve("whole.plrec"))) {
            for (int moment : moments) {
                try (Recording part = Recording.open(folder.resolve(moment + ".plrec"))) {
                    assertThat(part.isComplete()).isTrue();
                    assertThat(part.gaps()).isEmpty();
                    assertThat(part.lastTick()).isEqualTo(moment);
                    assertThat(moment - part.firstTick()).isBetween(Math.min(moment, 30), 30 + 64);
                    for (int tick = part.firstTick(); tick <= moment; tick++) {
                        Frame frame = part.frameAt(tick);
                        assertThat(frame.bodies()).isEqualTo(whole.frameAt(tick).bodies());
                        assertThat(frame.queries())
                                .isEqualTo(whole.frameAt(tick).queries());
                        assertThat(frame.values()).isEqualTo(whole.frameAt(tick).values());
                        assertThat(frame.addedBodies())
                                .isEqualTo(whole.frameAt(tick).addedBodies());
                        assertThat(part.actionsAt(tick)).isEqualTo(whole.actionsAt(tick));
                        frame.addedBodies()
                                .values()
                                .forEach(body -> assertThat(Shapes.build(part.scene(), body.shape()))
                                        .isNotNull());
                    }
                }
            }
        }
        assertThat(folder.resolve("crash.plrec")).doesNotExist();
    }

    @Test
    void whatItHoldsDoesNotGrowWithTheBulletsThatWereFired() throws IOException {
        try (FlightRecorder last = start(0.5)) {
            game.play(100);
            WeakReference<BodyId> early = new WeakReference<>(game.bullets.peek());
            int period = 3 * 32 * 5;
            game.play(period);
            last.save(folder.resolve("early.plrec"));
            game.play(5 * period);
            last.save(folder.resolve("late.plrec"));
            assertThat(Files.size(folder.resolve("late.plrec")))
                    .isLessThan(Files.size(folder.resolve("early.plrec")) * 12 / 10);
            try (Recording late = Recording.open(folder.resolve("late.plrec"))) {
                assertThat(late.scene().shapes()).hasSizeLessThan(400);
                assertThat(late.scene().actions()).hasSizeLessThan(200);
            }
            try (Recording late = Recording.open(folder.resolve("late.plrec"))) {
                Timeline cut = new Timeline(late.extractScene(late.firstTick()));
                assertThat(cut.frameAt(10).bodies().keySet())
                        .isEqualTo(late.frameAt(late.firstTick() + 10).bodies().keySet());
            }
            System.gc();
            assertThat(early.get()).isNull();
        }
    }

    @Test
    void anExceptionThatPassesThroughTryWithResourcesWritesTheCrashFile() throws Exception {
        List<Throwable> heard = new ArrayList<>();
        Thread thread = new Thread(() -> {
            try (FlightRecorder last = start(1)) {
                game.play(200);
                throw new IllegalStateException("out of ammo");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        thread.setUncaughtExceptionHandler((where, thrown) -> heard.add(thrown));
        thread.start();
        thread.join();
        assertThat(heard).singleElement().hasToString("java.lang.IllegalStateException: out of ammo");
        try (Recording crash = Recording.open(folder.resolve("crash.plrec"))) {
            assertThat(crash.lastTick()).isEqualTo(200);
            assertThat(crash.frameAt(200).queries()).containsKey("beam");
            assertThat(crash.frameAt(200).warnings())
                    .singleElement()
                    .asString()
                    .startsWith("the game threw java.lang.IllegalStateException: out of ammo at ");
        }
    }

    @Test
    void aQueryAfterASaveIsNotPassedOffAsTheNextTicks() throws IOException {
        try (FlightRecorder last = start(1)) {
            game.play(3);
            last.save(folder.resolve("a.plrec"));
            game.world.query(Query.ray().name("late").from(0, 1, 0).along(0, -1, 0, 5), new Hits());
            game.play(1);
            last.save(folder.resolve("a.plrec"));
        }
        try (Recording run = Recording.open(folder.resolve("a.plrec"))) {
            assertThat(run.frameAt(4).queries()).containsOnlyKeys("late", "beam");
            assertThat(run.frameAt(4).warnings())
                    .containsExactly("\"late\" was asked in the tick before, after that tick had been written");
        }
    }

    @Test
    void badArgumentsAndAFileThatCannotBeWrittenAreNamedAndItRecordsOn() throws IOException {
        assertThatThrownBy(() -> start(Double.NaN)).hasMessageContaining("seconds must be above 0");
        assertThatThrownBy(() -> start(1e9)).hasMessageContaining("at most 10000000 ticks");
        try (FlightRecorder last = start(1)) {
            assertThatThrownBy(() -> last.save(folder)).hasMessageContaining("it is a folder");
            game.play(2);
            last.save(folder.resolve("b.plrec"));
        }
        try (Recording run = Recording.open(folder.resolve("b.plrec"))) {
            assertThat(run.lastTick()).isEqualTo(2);
        }
    }
}
