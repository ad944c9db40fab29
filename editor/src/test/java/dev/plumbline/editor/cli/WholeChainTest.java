package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.system.NativeLibraryLoader;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Timeline;
import dev.plumbline.editor.exchange.BoxModel;
import dev.plumbline.plugins.minie.MinieLevel;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes a prefab with art and a motor, on terrain and in a streamed group, through every handover. */
class WholeChainTest {
    /** A bowl, so that the hero cannot leave. Its floor rises by 0.1 m a metre along X. */
    private static final String HEIGHTS = IntStream.rangeClosed(0, 6)
            .mapToObj(z -> IntStream.rangeClosed(0, 12)
                    .mapToObj(x -> z % 6 == 0 || x % 12 == 0 ? 9 : x / 5.0)
                    .toList()
                    .toString())
            .collect(Collectors.joining(", "));

    private static final String LEVEL = """
            'prefabs': {'stile': {
              'bodies': [
                {'id': 'post', 'shape': {'type': 'box', 'size': [0.4, 1, 0.4]}, 'position': [0, 0.5, 0]},
                {'id': 'post-art', 'shape': {'type': 'box', 'size': [0.4, 1, 0.4]}, 'parent': 'post', 'position': [0, -0.5, 0],
                 'reference': true, 'art': {'model': 'post.obj'}},
                {'id': 'arm', 'shape': {'type': 'box', 'size': [2, 0.2, 0.2]}, 'position': [0, 1.1, 0], 'type': 'dynamic'},
                {'id': 'arm-art', 'shape': {'type': 'box', 'size': [2, 0.2, 0.2]}, 'parent': 'arm', 'position': [0, -0.1, 0],
                 'reference': true, 'art': {'model': 'arm.obj'}}],
              'joints': [{'id': 'axle', 'type': 'hinge', 'a': 'arm', 'b': 'post', 'motor': {'speed': 60, 'maxForce': 5000}}]}},
            'groups': [{'id': 'east', 'streamed': true}],
            'streaming': {'follow': 'hero', 'radius': 8},
            'bodies': [{'id': 'ground', 'shape': {'type': 'heightfield', 'size': [24, 12], 'heights': [HEIGHTS]}}],
            'characters': [{'id': 'hero', 'position': [-8, 0.45, 2]}],
            'instances': [
              {'id': 'near', 'prefab': 'stile', 'position': [-6, 0.6, -1]},
              {'id': 'far', 'prefab': 'stile', 'position': [6, 1.8, -1], 'rotation': [0, 30, 0], 'scale': 1.5, 'group': 'east',
               'overrides': {'axle': {'motor': {'speed': -90, 'maxForce': 5000}}}}],
            'actions': [{'tick': 1, 'do': 'walk', 'character': 'hero', 'velocity': [4, 0, 0]},
                        {'tick': 150, 'do': 'walk', 'character': 'hero', 'velocity': [0, 0, 0]}]
            """.replace("HEIGHTS", HEIGHTS);

    private static final List<String> ARMS = List.of("near/arm", "far/arm");

    /** Minie logs each body that it makes. The field keeps the logger, and so its level, from being collected. */
    private static final Logger MINIE_LOG = Logger.getLogger("com.jme3");

    @TempDir
    Path folder;

    private Path level;
    private Path recording;
    private Timeline original;

    @BeforeEach
    void recordTheLevel() throws IOException {
        BoxModel.write(folder.resolve("post.obj"), 0.4, 1, 0.4);
        BoxModel.write(folder.resolve("arm.obj"), 2, 0.2, 0.2);
        level = Outcome.scene(folder.resolve("level.scene.json"), LEVEL);
        recording = Files.createDirectory(folder.resolve("bugs")).resolve("walk.plrec");
        Outcome.of("run", level, "--ticks", 240, "--record", recording).fine();
        original = new Timeline(SceneFiles.read(level).scene());
    }

    /** Runs a command that writes a file, and may list losses. */
    private Path written(String name, Object... command) {
        Path file = folder.resolve(name);
        Object[] args = Stream.concat(Stream.of(command), Stream.of("-o", file)).toArray();
        Outcome outcome = Outcome.of(args);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return file;
    }

    private static Pose pose(Frame frame, String id) {
        Frame.BodyState state = frame.bodies().get(id);
        return new Pose(state.position(), state.rotation());
    }

    /** The tip of an arm tells both where it is and how far it has turned. */
    private void assertTipNear(Pose actual, String id, int tick, double metres) {
        assertThat(actual.apply(Vec3.X)
                        .distanceTo(pose(original.frameAt(tick), id).apply(Vec3.X)))
                .as("%s at tick %d", id, tick)
                .isLessThan(metres);
    }

    @Test
    void theLevelPassesTheAuditAndItsMotorsRunOnceTheyAreLoaded() {
        Outcome audit = Outcome.of("audit", level);
        assertThat(audit.status()).as(audit.out()).isZero();
        assertThat(original.frameAt(30).loadedGroups()).isEmpty();
        assertThat(original.frameAt(120).loadedGroups()).containsExactly("east");
        assertThat(original.frameAt(240)
                        .bodies()
                        .get("near/arm")
                        .angularVelocity()
                        .y())
                .isCloseTo(Math.PI / 3, within(1e-3));
        assertThat(original.frameAt(240)
                        .bodies()
                        .get("far/arm")
                        .angularVelocity()
                        .y())
                .isCloseTo(-Math.PI / 2, within(1e-3));
    }

    @Test
    void theStartOfTheRecordingIsTheLevelWithItsPrefabs() throws IOException {
        assertThat(SceneFiles.read(written("again.scene.json", "cut", recording, "--tick", 0))
                        .scene())
                .isEqualTo(original.scene());
    }

    @Test
    void aCutFromAShorterRecordingKeepsArtGroupsAndHeightsAndRunsOn() throws IOException {
        Path shorter = written("shorter.plrec", "cut", recording, "--tick", 20, "--until", 240);
        for (int tick : List.of(30, 120)) {
            Scene cut = SceneFiles.read(written(tick + ".scene.json", "cut", shorter, "--tick", tick))
                    .scene();
            Scene whole = original.scene();
            assertThat(cut.bodies().require("ground")).isEqualTo(whole.bodies().require("ground"));
            assertThat(cut.bodies().require("far/arm-art").art())
                    .isEqualTo(whole.bodies().require("far/arm-art").art());
            assertThat(cut.bodies().require("far/arm").group()).isEqualTo("east");
            Frame end = new Timeline(cut).frameAt(240 - tick);
            ARMS.forEach(arm -> assertTipNear(pose(end, arm), arm, 240, 0.03));
        }
    }

    @Test
    void aPackAndAGltfFileComeBackWithTheSameMotion() throws IOException {
        for (String name : List.of("level.plpack", "level.glb")) {
            Scene back = SceneFiles.read(written(name + ".scene.json", "import", written(name, "export", level)))
                    .scene();
            Frame end = new Timeline(back.withActions(original.scene().actions())).frameAt(240);
            ARMS.forEach(arm -> assertTipNear(pose(end, arm), arm, 240, 0.03));
        }
    }

    @Test
    void godotGetsThePrefabItsOverrideTheGroupAndTheHeights() throws IOException {
        Path file = folder.resolve("level.tscn");
        assertThat(Outcome.of("export", level, "-o", file).err())
                .contains("\"far/axle\": under Godot Physics its motor's force is multiplied");
        assertThat(Files.readString(file))
                .contains(
                        "[node name=\"far\" parent=\"east\" instance=", "metadata/streamed = true", "HeightMapShape3D")
                .contains("motor/target_velocity = -1.5707");
        assertThat(Files.readString(folder.resolve("level.stile.tscn")))
                .contains(
                        "motor/target_velocity = 1.0471",
                        "[node name=\"arm-art\" type=\"MeshInstance3D\" parent=\"arm\"]");
    }

    @Test
    void minieStreamsThePackAndTurnsItsArmsAlike() throws IOException {
        MINIE_LOG.setLevel(Level.WARNING);
        NativeLibraryLoader.loadNativeLibrary("bulletjme", true);
        PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
        try (MinieLevel loaded = MinieLevel.load(written("level.plpack", "export", level), space)) {
            for (int tick = 1; tick <= 240; tick++) {
                Frame frame = original.frameAt(tick);
                space.update(1 / 60f, 0);
                loaded.follow(frame.characters().get("hero")::position);
                if (tick % 60 == 0) {
                    assertThat(loaded.isLoaded("east"))
                            .isEqualTo(frame.loadedGroups().contains("east"));
                }
            }
            ARMS.forEach(arm -> assertTipNear(loaded.pose(arm), arm, 240, 0.03));
        }
    }
}
