package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.recording.CallList;
import dev.plumbline.debug.recording.GameState;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.debug.recording.SceneRecorder;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Validator;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest {
    private static final Scene ROOM = Scenes.sample("laser-room");

    @TempDir
    Path folder;

    private Path record(Scene scene, int last) throws IOException {
        Path file = folder.resolve("run.plrec");
        Recording.write(new Timeline(scene), 0, last, file);
        return file;
    }

    @ParameterizedTest
    @ValueSource(strings = {"laser-room", "playground", "teleport-and-sweep", "gaps", "streaming"})
    void givesBackEveryFrameExactlyInAnyOrder(String sample) throws IOException {
        Scene scene = Scenes.sample(sample);
        List<Frame> frames = Scenes.frames(scene, 200);
        try (Recording recording = Recording.open(record(scene, 200))) {
            assertThat(recording.scene()).isEqualTo(scene);
            assertThat(recording.isComplete()).isTrue();
            assertThat(recording.lastTick()).isEqualTo(200);
            new Random(3)
                    .ints(80, 0, 201)
                    .forEach(tick -> assertThat(recording.frameAt(tick)).isEqualTo(frames.get(tick)));
            assertThat(Difference.between(recording, new Timeline(scene), 200)).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pile", "playground", "behaviours"})
    void aSceneRecordedStraightFromItsWorldGivesItsFrames(String sample) throws IOException {
        Scene scene = sample.equals("pile") ? Scenes.pile() : Scenes.sample(sample);
        Path file = folder.resolve("straight.plrec");
        try (SceneRecorder recorder = new SceneRecorder(scene, 1, file)) {
            for (int tick = 0; tick <= 120; tick++) {
                recorder.write();
                recorder.step();
            }
        }
        try (Recording recording = Recording.open(file)) {
            for (Frame frame : Scenes.frames(scene, 120)) {
                assertThat(recording.frameAt(frame.tick())).isEqualTo(frame);
            }
        }
    }

    @Test
    void aWriteThatFailsIsThrownAndNothingIsWrittenAfterIt() throws IOException {
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        OutputStream fullOnce = new FilterOutputStream(kept) {
            private int flushes;

            @Override
            public void flush() throws IOException {
                if (++flushes == 3) {
                    throw new IOException("the disk is full");
                }
            }
        };
        try (RecordingWriter writer = new RecordingWriter(fullOnce, ROOM, 0, false)) {
            assertThatThrownBy(() -> {
                        for (int tick = 0; tick < 6; tick++) {
                            writer.endTick(tick);
                        }
                    })
                    .hasMessage("the disk is full");
            assertThatThrownBy(writer::finish).hasMessage("the disk is full");
        }
        try (Recording recording = Recording.open(Files.write(folder.resolve("full.plrec"), kept.toByteArray()))) {
            assertThat(recording.lastTick()).isEqualTo(2);
        }
    }

    @Test
    void keepsBodiesThatComeAndGoAndLiveInput() throws IOException {
        Timeline timeline = new Timeline(Scenes.of("""
                'bodies': [{'id': 'floor', 'shape': {'type': 'box', 'size': [9, 1, 9]}}],
                'actions': [
                  {'tick': 2, 'do': 'add', 'body': {'id': '=1+1', 'type': 'dynamic', 'position': [0, 1, 0], 'mask': ['default'],
                     'shape': {'type': 'hull', 'points': [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]}}},
                  {'tick': 40, 'do': 'remove', 'body': 'floor'}]"""));
        Action.Effect kick = new Action.Impulse("=1+1", Vec3.X, null);
        timeline.addInput(5, List.of(kick));
        Path file = folder.resolve("range.plrec");
        Recording.write(timeline, 3, 50, file);
        try (Recording recording = Recording.open(file)) {
            assertThat(recording.firstTick()).isEqualTo(3);
            assertThat(recording.actionsAt(5)).containsExactly(kick);
            for (int tick = 3; tick <= 50; tick++) {
                assertThat(recording.frameAt(tick)).isEqualTo(timeline.frameAt(tick));
            }
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> recording.frameAt(2))
                    .withMessageContaining("from 3 to 50");
        }
    }

    @Test
    void aFileCutAnywhereOpensUpToItsLastWholeTickOrSaysWhyNot() throws IOException {
        List<Frame> frames = Scenes.frames(ROOM, 40);
        byte[] whole = Files.readAllBytes(record(ROOM, 40));
        Path cut = folder.resolve("cut.plrec");
        int reached = -1;
        for (int length = 0; length < whole.length; length += 1 + Math.min(length, 8 * (whole.length - length)) / 40) {
            Files.write(cut, Arrays.copyOf(whole, length));
            try (Recording recording = Recording.open(cut)) {
                assertThat(recording.lastTick()).isGreaterThanOrEqualTo(reached);
                reached = recording.lastTick();
                assertThat(recording.frameAt(reached)).isEqualTo(frames.get(reached));
                assertThat(recording.warning()).contains("cut.plrec", "cut short", "tick " + reached);
            } catch (SceneException e) {
                assertThat(reached).isEqualTo(-1);
                assertThat(e).hasMessageContaining("cut.plrec");
            }
        }
        assertThat(reached).isGreaterThan(35);
    }

    @Test
    void noDamagedByteGoesUnnoticedOrGivesAWrongFrame() throws IOException {
        List<Frame> frames = Scenes.frames(ROOM, 10);
        byte[] whole = Files.readAllBytes(record(ROOM, 10));
        Path damaged = folder.resolve("damaged.plrec");
        Random random = new Random(4);
        for (int round = 0; round < 150; round++) {
            byte[] bytes = whole.clone();
            bytes[round < 40 ? round : random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
            try (Recording recording = Recording.open(Files.write(damaged, bytes))) {
                assertThat(recording.isDamaged()).isTrue();
                assertThat(recording.frameAt(recording.lastTick())).isEqualTo(frames.get(recording.lastTick()));
            } catch (SceneException e) {
                assertThat(e).hasMessageContaining("damaged.plrec");
            }
        }
    }

    @Test
    void followsAFileThatIsStillBeingWrittenAndNoticesAnotherInItsPlace() throws IOException {
        byte[] whole = Files.readAllBytes(record(ROOM, 60));
        Path growing = Files.write(folder.resolve("growing.plrec"), Arrays.copyOf(whole, whole.length / 2));
        try (Recording recording = Recording.open(growing)) {
            assertThat(recording.lastTick()).isLessThan(60);
            assertThat(recording.refresh()).isFalse();
            Files.write(growing, Arrays.copyOfRange(whole, whole.length / 2, whole.length), StandardOpenOption.APPEND);
            assertThat(recording.refresh()).isTrue();
            assertThat(recording.warning()).isEmpty();
            assertThat(recording.frameAt(60)).isEqualTo(new Timeline(ROOM).frameAt(60));

            Files.write(growing, Arrays.copyOf(whole, 100));
            assertThatThrownBy(recording::refresh).hasMessageContaining("another recording has taken its place");
        }
    }

    @Test
    void refusesNonsenseUnderGoodChecksums() throws IOException {
        Path file = folder.resolve("odd.plrec");
        Frame.BodyState spoilt = new Frame.BodyState(
                "ball-1",
                Vec3.ZERO,
                new Quat(0, 0, 0, 0),
                Vec3.ZERO,
                Vec3.ZERO,
                false,
                BodyType.DYNAMIC,
                "default",
                null);
        for (Scene scene : List.of(ROOM.withShapes(Map.of()), ROOM)) {
            try (OutputStream out = Files.newOutputStream(file);
                    RecordingWriter writer = new RecordingWriter(out, scene, 0, false)) {
                writer.tick.frame(Frame.builder(0, 0).body(spoilt).build());
                writer.endTick(0);
                writer.finish();
            }
            assertThatThrownBy(() -> {
                        try (Recording recording = Recording.open(file)) {
                            recording.frameAt(0);
                        }
                    })
                    .hasMessageContainingAll(
                            "odd.plrec", scene.equals(ROOM) ? "where a rotation belongs" : "unknown shape");
        }
    }

    @Test
    void refusesANewerVersionByNumber() throws IOException {
        byte[] bytes = Files.readAllBytes(record(ROOM, 1));
        bytes[10] = 7;
        Path newer = Files.write(folder.resolve("newer.plrec"), bytes);
        assertThatThrownBy(() -> Recording.open(newer)).hasMessageContaining("version 7 is newer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"laser-room", "playground", "gaps", "windows"})
    void answersANewQueryAsTheWorldWould(String sample) throws IOException {
        Scene scene = Scenes.sample(sample);
        Timeline timeline = new Timeline(scene);
        Random random = new Random(5);
        int blocked = 0;
        try (Recording recording = Recording.open(record(scene, 90))) {
            for (int round = 0; round < 150; round++) {
                SceneQuery probe =
                        WhyPropertyTest.query(random, scene.layerNames(), 6).withMaxTouches(64);
                Frame.QueryResult expected = timeline.ask(90, probe);
                Frame.QueryResult result = recording.ask(90, probe);
                assertThat(result.touches().stream().map(Frame.QueryHit::body))
                        .containsExactlyElementsOf(expected.touches().stream()
                                .map(Frame.QueryHit::body)
                                .toList());
                assertThat(result.block() == null).isEqualTo(expected.block() == null);
                if (expected.block() != null) {
                    blocked++;
                    assertThat(result.block().distance())
                            .isCloseTo(expected.block().distance(), within(1e-5));
                }
            }
        }
        assertThat(blocked).isGreaterThan(15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"laser-room", "playground", "joints", "streaming"})
    void aTickTakenOutAsASceneIsValidAndRunsOnMuchAsTheOriginal(String sample) {
        Timeline original = new Timeline(Scenes.sample(sample));
        Scene extracted = original.extractScene(130);
        assertThat(Validator.check(extracted)).isEmpty();

        Frame expected = original.frameAt(145);
        Frame frame = new Timeline(extracted).frameAt(15);
        assertThat(frame.bodies().keySet()).isEqualTo(expected.bodies().keySet());
        frame.bodies()
                .forEach((id, state) -> assertThat(state.position()
                                .distanceTo(expected.bodies().get(id).position()))
                        .as(id)
                        .isLessThan(state.type() == BodyType.KINEMATIC ? 1e-5 : 0.1));
        expected.characters()
                .forEach((id, state) -> assertThat(state.position()
                                .distanceTo(frame.characters().get(id).position()))
                        .as(id)
                        .isLessThan(0.1));
    }

    @Test
    void aHingeTakenOutMidSwingKeepsItsStops() {
        Timeline original = new Timeline(Scenes.of("""
                'bodies': [{'id': 'door', 'type': 'dynamic', 'shape': {'type': 'box', 'size': [1, 2, 0.1]}, 'position': [0.5, 0, 0]}],
                'joints': [{'id': 'hinge', 'type': 'hinge', 'a': 'door', 'anchor': [0, 0, 0], 'axis': [0, 1, 0], 'limits': [0, 90],
                            'motor': {'speed': 60, 'maxForce': 5000}}]"""));
        Frame end = new Timeline(original.extractScene(30)).frameAt(120);
        assertThat(end.bodies().get("door").rotation().toAngles().y()).isCloseTo(90, within(1.0));
    }

    @Test
    void aTickWithACharacterThatItsSceneLacksIsBlamedOnTheFile() throws IOException {
        Timeline run = new Timeline(Scenes.of("'characters': [{'id': 'hero'}]"));
        Path file = folder.resolve("stranger.plrec");
        try (OutputStream out = Files.newOutputStream(file);
                RecordingWriter writer = new RecordingWriter(out, Scene.empty(), 0, false)) {
            for (int tick = 0; tick <= 1; tick++) {
                writer.tick.frame(run.frameAt(tick));
                writer.endTick(tick);
            }
            writer.finish();
        }
        try (Recording recording = Recording.open(file)) {
            assertThatThrownBy(() -> recording.extractScene(1))
                    .hasMessageContainingAll(file + ": tick 1 cannot be read: ", "hero");
        }
    }

    @Test
    void aGamesQueryThatCannotBeAskedIsBlamedOnTheFile() throws IOException {
        SceneQuery broken = SceneQuery.of("shot", SceneQuery.Type.RAY).withDirection(Vec3.ZERO);
        Path file = folder.resolve("game.plrec");
        try (OutputStream out = Files.newOutputStream(file);
                RecordingWriter writer = new RecordingWriter(out, Scene.empty().with(broken), 0, true)) {
            writer.tick.game(
                    new GameState(Vec3.ZERO, FilterMatrix.ALL_BLOCK, List.of(), CallList.NONE, null, CallList.NONE));
            writer.endTick(0);
            writer.finish();
        }
        try (Recording recording = Recording.open(file)) {
            assertThatThrownBy(() -> recording.ask(0, broken))
                    .hasMessageContaining(file + ": tick 0 cannot be read: direction");
        }
    }
}
