package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A scene's joints in frames, recordings, differences and cuts. */
class JointRunTest {
    private static final String YARD = """
            'shapes': {'cube': {'type': 'box', 'size': [1, 1, 1]}},
            'bodies': [{'id': 'wheel', 'type': 'dynamic', 'shape': 'cube', 'mass': 6},
              {'id': 'post', 'shape': 'cube', 'position': [5, 0, 0]},
              {'id': 'sign', 'type': 'dynamic', 'shape': 'cube', 'mass': 10, 'position': [5, 1.2, 0]},
              {'id': 'lamp', 'type': 'dynamic', 'shape': 'cube', 'mass': 1, 'position': [9, 0, 0]}],
            'joints': [{'id': 'axle', 'type': 'hinge', 'a': 'wheel', 'motor': {'speed': 0, 'maxForce': 1}},
              {'id': 'weld', 'type': 'fixed', 'a': 'sign', 'b': 'post', 'breakForce': 200},
              {'id': 'cord', 'type': 'ball', 'a': 'lamp'}],
            'actions': [{'tick': 2, 'do': 'set', 'joint': 'axle', 'motor': {'speed': 900, 'maxForce': 5000, 'target': 500}},
              {'tick': 10, 'do': 'impulse', 'body': 'sign', 'impulse': [0, -5, 0]},
              {'tick': 20, 'do': 'remove', 'joint': 'cord'},
              {'tick': 60, 'do': 'set', 'joint': 'axle', 'limits': [0, 410]}]""";

    private final Timeline run = new Timeline(Scenes.of(YARD));

    @TempDir
    Path folder;

    @Test
    void framesShowPositionsLoadsBreaksAndRemovals() {
        assertThat(run.frameAt(9).joints().get("weld").force()).isCloseTo(98.1, within(0.1));
        assertThat(run.frameAt(9).joints().get("weld").position()).isNull();
        assertThat(run.frameAt(10).breaks()).containsExactly("weld");
        assertThat(run.frameAt(10).joints().get("weld").force()).isGreaterThan(200);
        assertThat(run.frameAt(11).breaks()).isEmpty();
        assertThat(run.frameAt(11).joints().get("weld")).isEqualTo(new Frame.JointState("weld", null, 0, 0, true));
        assertThat(run.frameAt(20).joints()).containsOnlyKeys("axle", "weld");
        assertThat(run.frameAt(59).joints().get("axle").position()).isCloseTo(500, within(0.1));
        assertThat(run.frameAt(90).joints().get("axle").position()).isCloseTo(410, within(0.1));
        assertThat(run.frameAt(90).bodies().get("sign").position().y()).isCloseTo(1, within(0.01));
        assertThat(run.frameAt(19).joints()).containsKey("cord");
    }

    @Test
    void aRecordingOfTheSceneOrOfItsWorldHasTheSameJoints() throws IOException {
        Recording.write(run, 0, 25, folder.resolve("scene.plrec"));
        Simulation game = Simulation.of(run.scene());
        try (Recorder recorder = Recorder.start(game.world(), folder.resolve("game.plrec"))) {
            while (game.tick() < 25) {
                game.step();
            }
            assertThat(recorder.failure()).isEmpty();
        }
        for (String file : List.of("scene.plrec", "game.plrec")) {
            try (Recording recording = Recording.open(folder.resolve(file))) {
                for (int tick = 0; tick <= 25; tick++) {
                    assertThat(recording.frameAt(tick).joints())
                            .isEqualTo(run.frameAt(tick).joints());
                    assertThat(recording.frameAt(tick).breaks())
                            .isEqualTo(run.frameAt(tick).breaks());
                }
                Scene cut = recording.extractScene(22);
                assertThat(cut.joints()).map(Item::id).containsExactly("axle");
                assertThat(cut.joints().require("axle").motor().target())
                        .isCloseTo(500 - run.frameAt(22).joints().get("axle").position(), within(1e-6));
            }
        }
    }

    @Test
    void aCutGoesOnFromWhereItsJointsStand() {
        double turned = run.frameAt(30).joints().get("axle").position();
        run.frameAt(90);
        List<String> omissions = new ArrayList<>();
        Timeline cut = new Timeline(run.extractScene(30, omissions::add));

        assertThat(turned).isGreaterThan(360);
        assertThat(omissions).contains("Broken joints left out: weld.");
        assertThat(turned + cut.frameAt(29).joints().get("axle").position()).isCloseTo(500, within(0.1));
        assertThat(turned + cut.frameAt(60).joints().get("axle").position()).isCloseTo(410, within(0.1));
    }

    @Test
    void aCutSaysWhichConesItHasMoved() {
        List<String> omissions = new ArrayList<>();
        new Timeline(Scenes.of(YARD.replace("'a': 'lamp'", "'a': 'lamp', 'anchor': [8, 0, 0], 'limits': [0, 40]")))
                .extractScene(15, omissions::add);
        assertThat(omissions).contains("Cones that are now centred on where their joints have swung: cord.");
    }

    @Test
    void aLoadThatMovesNothingIsADifference() {
        String hung =
                "'bodies': [{'id': 'lamp', 'type': 'dynamic', 'shape': {'type': 'sphere', 'radius': 1}, 'mass': %d}],"
                        + "'joints': [{'id': 'cord', 'type': 'ball', 'a': 'lamp'}]";
        assertThat(Difference.between(
                        new Timeline(Scenes.of(hung.formatted(1))), new Timeline(Scenes.of(hung.formatted(4))), 5))
                .hasValueSatisfying(found -> assertThat(List.of(found.tick(), found.id(), found.field()))
                        .containsExactly(1, "cord", "force"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'joint': 'weld', 'limits': [0, 1]  | fixed joint, which cannot have limits
            'joint': 'cord', 'limits': [-5, 5] | the cone's half angle
            'joint': 'axle', 'twist': [-5, 5]  | is not a ball joint
            'joint': 'axle'                    | needs one of
            'joint': 'axel', 'limits': [0, 1]  | did you mean "axle"
            'joint': 'lamp', 'limits': [0, 1]  | is a body, not a joint
            """)
    void aWrongSetIsRefused(String keys, String cause) {
        assertThatThrownBy(() -> Scenes.of(YARD.replace("'joint': 'axle', 'limits': [0, 410]", keys)))
                .hasMessageContaining(cause);
    }
}
