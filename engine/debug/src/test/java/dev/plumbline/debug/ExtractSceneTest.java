package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.behaviour.Behaviours;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A tick that is taken out as a scene carries the run's state, or lists what it cannot. */
class ExtractSceneTest {
    private static final String BOX = "'shape': {'type': 'box', 'size': [1, 1, 1]}";
    private static final String FLOOR =
            "{'id': 'floor', 'position': [0, -0.5, 0], 'shape': {'type': 'box', 'size': [40, 1, 40]}}";

    @ParameterizedTest
    @ValueSource(strings = {"mover", "rigid", "axis"})
    void aCharacterKeepsItsTurnLayerAndMask(String type, @TempDir Path folder) throws IOException {
        Timeline run = new Timeline(Scenes.of("'layers': ['ghost'], 'bodies': [" + FLOOR + """
                ], 'characters': [{'id': 'hero', 'type': '%s'}], 'actions': [
                  {'tick': 2, 'do': 'move', 'body': 'hero', 'rotation': [0, 90, 0]},
                  {'tick': 3, 'do': 'set', 'body': 'hero', 'layer': 'ghost', 'mask': ['default']}]""".formatted(type)));
        Recording.write(run, 5, 12, folder.resolve("a.plrec"));
        try (Recording recording = Recording.open(folder.resolve("a.plrec"))) {
            for (Run each : List.of(run, recording)) {
                Scene cut = each.extractScene(10);
                Frame.CharacterState hero =
                        new Timeline(cut).frameAt(1).characters().get("hero");
                assertThat(hero.rotation().rotate(Vec3.X).distanceTo(new Vec3(0, 0, -1)))
                        .isLessThan(1e-9);
                assertThat(cut.characters().require("hero").layer()).isEqualTo("ghost");
                assertThat(cut.characters().require("hero").mask()).containsExactly("default");
            }
        }
    }

    @Test
    void aConveyorKeepsTheSpeedThatItWasGivenAndAFrozenBodyIsNoConveyor() {
        Scene cut = new Timeline(Scenes.of("""
                'bodies': [{'id': 'belt', 'type': 'kinematic', BOX},
                           {'id': 'shot', 'type': 'dynamic', 'position': [9, 9, 9], 'velocity': [5, 0, 0], BOX}],
                'actions': [{'tick': 2, 'do': 'set', 'body': 'belt', 'velocity': [2, 0, 0]},
                            {'tick': 2, 'do': 'set', 'body': 'shot', 'type': 'kinematic'}]""".replace("BOX", BOX))).extractScene(5);
        assertThat(cut.bodies().require("belt").velocity()).isEqualTo(new Vec3(2, 0, 0));
        assertThat(cut.bodies().require("shot").velocity()).isEqualTo(Vec3.ZERO);
    }

    @Test
    void aBodyInAnUnloadedGroupComesBackWhereItLeft() {
        Timeline run = new Timeline(Scenes.of("""
                'groups': [{'id': 'room'}],
                'bodies': [{'id': 'crate', 'type': 'dynamic', 'group': 'room', 'position': [0, 9, 0], BOX}],
                'actions': [{'tick': 30, 'do': 'unload', 'group': 'room'}, {'tick': 50, 'do': 'load', 'group': 'room'}]""".replace("BOX", BOX)));
        Vec3 again = new Timeline(run.extractScene(40))
                .frameAt(20)
                .bodies()
                .get("crate")
                .position();
        assertThat(again.distanceTo(run.frameAt(60).bodies().get("crate").position()))
                .isLessThan(1e-9);
    }

    @Test
    void aMoveInTheTickOfAnUnloadIsKeptAndAnImpulseIsListed() {
        Timeline run = new Timeline(Scenes.of("""
                'settings': {'gravity': [0, 0, 0]}, 'groups': [{'id': 'room'}],
                'bodies': [{'id': 'wall', 'group': 'room', BOX},
                           {'id': 'lift', 'type': 'kinematic', 'group': 'room', 'position': [0, 0, 9], BOX},
                           {'id': 'crate', 'type': 'dynamic', 'group': 'room', 'position': [0, 9, 0], BOX}],
                'actions': [{'tick': 3, 'do': 'move', 'body': 'wall', 'position': [5, 0, 0], 'teleport': true},
                            {'tick': 2, 'until': 3, 'do': 'move', 'body': 'lift', 'by': [0, 1, 0]},
                            {'tick': 3, 'do': 'impulse', 'body': 'crate', 'impulse': [1, 0, 0]},
                            {'tick': 3, 'do': 'unload', 'group': 'room'},
                            {'tick': 3, 'until': 4, 'do': 'move', 'body': 'wall', 'by': [0, 7, 0]},
                            {'tick': 9, 'do': 'load', 'group': 'room'}]""".replace("BOX", BOX)));
        for (int tick : new int[] {3, 6}) {
            List<String> omissions = new ArrayList<>();
            Scene cut = run.extractScene(tick, omissions::add);
            for (String id : List.of("wall", "lift")) {
                assertThat(cut.bodies().require(id).position())
                        .isEqualTo(run.frameAt(12).bodies().get(id).position());
            }
            assertThat(omissions).anyMatch(text -> text.endsWith("tick of an unload: crate."));
        }
    }

    @Test
    void aBehaviourGoesOnDrivingItsDoor() {
        Timeline run = new Timeline(Scenes.of("""
                'bodies': [{'id': 'gate', 'type': 'kinematic', 'position': [9, 0, 0], BOX}, {'id': 'mat', 'sensor': true, BOX},
                           {'id': 'crate', 'type': 'dynamic', 'position': [0, 2, 0], BOX}],
                'behaviours': [{'id': 'opener', 'use': 'door', 'settings': {'door': 'gate', 'sensor': 'mat'}}]""".replace("BOX", BOX)));
        Timeline cut = new Timeline(run.extractScene(5));
        for (int tick = 1; tick < 60; tick++) {
            assertThat(cut.frameAt(tick).warnings()).isEmpty();
        }
        assertThat(cut.frameAt(50).bodies().get("gate").position().y()).isPositive();
    }

    @Test
    void nothingNamesABodyThatWasRemoved() {
        Scene cut = new Timeline(Scenes.of("""
                'groups': [{'id': 'far', 'streamed': true}], 'streaming': {'follow': 'gate', 'radius': 5},
                'bodies': [{'id': 'gate', 'type': 'kinematic', BOX}, {'id': 'mat', 'sensor': true, BOX},
                           {'id': 'hill', 'group': 'far', 'position': [99, 0, 0], BOX}],
                'behaviours': [{'id': 'opener', 'use': 'door', 'settings': {'door': 'gate', 'sensor': 'mat'}}],
                'actions': [{'tick': 2, 'do': 'remove', 'body': 'gate'}]""".replace("BOX", BOX))).extractScene(5);
        assertThat(Validator.check(cut)).isEmpty();
        assertThat(Behaviours.problems(cut, cut.behaviours().get(0))).isEmpty();
        assertThat(new Timeline(cut).frameAt(0).loadedGroups()).isEmpty();
    }

    @Test
    void aTeleportingPathStillKnocksNothingAway() {
        Timeline run = new Timeline(Scenes.sample("teleport-and-sweep"));
        Frame.BodyState box =
                new Timeline(run.extractScene(100)).frameAt(30).bodies().get("teleport-box-1");
        assertThat(box.position()
                        .distanceTo(
                                run.frameAt(130).bodies().get("teleport-box-1").position()))
                .isLessThan(0.05);
    }

    @Test
    void whatCannotBeCarriedIsListed() {
        List<String> omissions = new ArrayList<>();
        new Timeline(Scenes.of("'bodies': [" + FLOOR + """
                , {'id': 'crate', 'type': 'dynamic', 'position': [0, 0.5, 0], BOX},
                  {'id': 'bob', 'type': 'dynamic', 'position': [5, 5, 0], BOX},
                  {'id': 'step', 'type': 'kinematic', BOX, 'path': {'mode': 'loop',
                   'keys': [{'time': 0, 'position': [9, 9, 0]}, {'time': 1, 'position': [9, 9, 3]}]}}],
                'joints': [{'id': 'coil', 'type': 'slider', 'a': 'bob', 'axis': [0, 1, 0], 'spring': {'frequency': 1, 'damping': 0}}],
                'checks': [{'name': 'rests', 'ticks': 99, 'eventually': 'asleep(crate)'}],
                'actions': [{'tick': 5000, 'do': 'remove', 'body': 'crate'}]""".replace("BOX", BOX))).extractScene(100, omissions::add);
        assertThat(omissions)
                .containsExactly(
                        "Awake again: crate.",
                        "Springs that now rest where they are: coil.",
                        "Looping paths whose jump back is now a plain move: step.",
                        "Checks left out: rests.",
                        "Actions and paths end at tick 600, which is the run's tick 700.");
    }
}
