package dev.plumbline.examples.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Why;
import dev.plumbline.plugins.bullet.BulletRecorder;
import dev.plumbline.scene.Frame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What happens to a loaded level is in its trace. */
class BulletRecorderTest {

    private static final String YARD = """
        'bodies':[{'id':'floor','shape':{'type':'box','size':[9,1,9]},'position':[0,-0.5,0]},
          {'id':'zone','shape':{'type':'box','size':[2,0.2,2]},'position':[0,1.5,0],'sensor':true},
          {'id':'crate','shape':{'type':'sphere','radius':0.25},'type':'dynamic','mass':4,'position':[0,2,0]}]
        """;

    @TempDir
    Path folder;

    private static List<String> changes(Recording run) {
        return IntStream.rangeClosed(1, run.lastTick())
                .mapToObj(run::frameAt)
                .flatMap(frame -> frame.events().stream())
                .filter(event -> event.kind() != EventKind.STAY)
                .map(event -> event.kind() + " " + event.a() + " " + event.b())
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void motionAndContactsAreTheEngines(Stage.Engine engine) throws IOException {
        Path file = folder.resolve("yard.pltrace.gz");
        try (Stage<?> stage = engine.load(YARD)) {
            try (BulletRecorder<?> recorder = stage.record(file)) {
                stage.run(20);
                recorder.trace().value("ammo", 7);
                stage.run(80);
            }
            try (Recording run = Recording.open(file)) {
                assertThat(run.lastTick()).isEqualTo(100);
                assertThat(Traces.warnings(run)).isEmpty();
                assertThat(run.frameAt(19).values()).isEmpty();
                assertThat(run.frameAt(20).values()).containsOnlyKeys("ammo");
                assertThat(run.frameAt(30).bodies().get("crate").velocity().y()).isCloseTo(-9.81 / 2, within(1e-3));
                assertThat(run.frameAt(100).bodies().get("crate").position().distanceTo(stage.position("crate")))
                        .isLessThan(2e-6);
                assertThat(changes(run)).containsExactly("ENTER zone crate", "EXIT zone crate", "ENTER floor crate");
                Frame.Event resting = run.frameAt(100).events().get(0);
                assertThat(resting.impulse()).as("its weight for one tick").isCloseTo(4 * 9.81 / 60, within(0.01));
                assertThat(resting.normal().y())
                        .as("from the floor to the crate")
                        .isCloseTo(1, within(0.01));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void withoutContactsTheTraceSaysSo(Stage.Engine engine) throws IOException {
        Path file = folder.resolve("yard.pltrace");
        try (Stage<?> stage = engine.load(YARD);
                BulletRecorder<?> recorder = stage.record(file)) {
            recorder.setContacts(false);
            stage.run(60);
            recorder.setContacts(true);
            stage.run(1);
        }
        try (Recording run = Recording.open(file)) {
            assertThat(changes(run)).containsExactly("ENTER floor crate");
            assertThat(Traces.warnings(run).toString())
                    .contains("not recorded from tick 1 on", "again from tick 61 on");
        }
    }

    @ParameterizedTest
    @EnumSource
    void groupsComeAndGoAndJointsBreak(Stage.Engine engine) throws IOException {
        Path file = folder.resolve("wing.pltrace");
        try (Stage<?> stage = engine.load("""
        'groups':[{'id':'wing','loaded':false}], 'joints':[{'id':'nail','type':'fixed','a':'sign','breakForce':1}],
        'shapes':{'wedge':{'type':'hull','points':[[0,0,0],[1,0,0],[0,1,0],[0,0,1]]}},
        'bodies':[{'id':'sign','shape':{'type':'sphere','radius':1},'type':'dynamic','position':[9,0,0]},
          {'id':'ramp','shape':'wedge','group':'wing'}, {'id':'twin','shape':'wedge','group':'wing','position':[2,0,0]}]
        """);
                BulletRecorder<?> recorder = stage.record(file)) {
            for (boolean loaded : new boolean[] {false, true, false, true}) {
                stage.level().setLoaded("wing", loaded);
                stage.run(1);
                stage.ray(new Vec3(2.25, 3, 0.25), new Vec3(2.25, -1, 0.25));
            }
            assertThat(recorder.trace().failure()).isEmpty();
        }
        try (Recording run = Recording.open(file)) {
            assertThat(run.frameAt(1).breaks()).containsExactly("nail");
            for (int tick = 1; tick <= 4; tick++) {
                Frame frame = run.frameAt(tick);
                assertThat(frame.queries()).containsOnlyKeys("ray");
                assertThat(frame.queries().get("ray").block() != null).isEqualTo(tick % 2 == 0);
            }
            assertThat(run.frameAt(4).queries().get("ray").block().distance()).isCloseTo(2.5, within(0.003));
            assertThat(Why.query(run.sceneAt(4), run.frameAt(4), "ray", "twin").reason())
                    .isEqualTo("block");
            assertThat(Traces.warnings(run)).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRecorderThatCannotStartLeavesTheGameRunning(Stage.Engine engine) throws IOException {
        try (Stage<?> stage = engine.load(YARD)) {
            assertThatThrownBy(() -> stage.record(folder.resolve("no folder/yard.pltrace")))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining("yard.pltrace");
            stage.run(60);
            assertThat(stage.position("crate").y()).isCloseTo(0.25, within(0.01));
        }
    }
}
