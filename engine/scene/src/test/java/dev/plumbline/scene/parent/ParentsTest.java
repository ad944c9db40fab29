package dev.plumbline.scene.parent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Snapshot;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.edit.Copies;
import dev.plumbline.scene.edit.Deletion;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.GroupEdits;
import dev.plumbline.scene.edit.Moves;
import dev.plumbline.scene.edit.OverrideEdits;
import dev.plumbline.scene.edit.Settling;
import dev.plumbline.scene.format.Formats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParentsTest {
    private static final String CUBE = "\"shape\": {\"type\": \"box\", \"size\": [1, 1, 1]}";

    private static Scene scene(String text) throws SceneException {
        return SceneFiles.parse(
                "{\"format\": \"plumbline-scene\", \"version\": 1, "
                        + text.replace('\'', '"').replace("CUBE", CUBE) + "}",
                "test");
    }

    private static Scene cart() throws SceneException {
        return scene("""
                'groups': [{'id': 'yard'}], 'bodies': [
                 {'id': 'lamp', CUBE, 'parent': 'aura', 'position': [0, 0, 1], 'reference': true},
                 {'id': 'aura', CUBE, 'parent': 'cart', 'position': [2, 0.1, 0], 'rotation': [0, 30, 0], 'sensor': true},
                 {'id': 'cart', CUBE, 'type': 'dynamic', 'position': [5, 9, 0], 'rotation': [0, 90, 0], 'group': 'yard',
                  'angularVelocity': [1, 2, 3]}]""");
    }

    private static Simulation after(Scene scene, int ticks) {
        Simulation run = Simulation.of(scene);
        while (run.tick() < ticks) {
            run.step();
        }
        return run;
    }

    @Test
    void aChildIsInTheWorldInMemoryAndOnItsParentInTheFile() throws SceneException {
        Body aura = cart().bodies().require("aura");
        assertThat(aura.position()).isEqualTo(new Vec3(5, 9.1, -2));
        assertThat(aura.rotation()).isEqualTo(Rotation.ofAngles(0, 120, 0));
        assertThat(aura.group()).isEqualTo("yard");
        assertThat(SceneFiles.toJson(cart())).contains("[2, 0.1, 0]", "[0, 30, 0]");
    }

    @Test
    void movingAParentAnyWayChangesOneLine() throws SceneException {
        Random random = new Random(3);
        Scene scene = cart();
        for (int i = 0; i < 200; i++) {
            Pose motion = new Pose(
                    new Vec3(random.nextGaussian() * 100, random.nextGaussian(), random.nextGaussian()),
                    Quat.fromAngles(random.nextInt(8) * 45, random.nextDouble() * 360, random.nextInt(24) * 15));
            Scene moved = Moves.moved(scene, i % 2 == 0 ? List.of("cart") : List.of("aura", "cart"), motion);
            List<String> lines =
                    new ArrayList<>(SceneFiles.toJson(moved).lines().toList());
            lines.removeAll(SceneFiles.toJson(scene).lines().toList());
            assertThat(lines).singleElement().asString().contains("dynamic");
            assertThat(SceneFiles.parse(SceneFiles.toJson(moved), "saved")).isEqualTo(moved);
            scene = moved;
        }
    }

    @Test
    void aSensorAndArtEndEachTickOnTheirTumblingParent() throws SceneException {
        Scene scene = cart();
        Frame frame = after(scene, 40).frame();
        Pose cart = Parents.poseAt(scene, frame, scene.bodies().require("cart"));
        Pose aura = cart.times(new Pose(new Vec3(2, 0.1, 0), Quat.fromAngles(0, 30, 0)));
        assertThat(cart.position().y()).isLessThan(7);
        assertThat(frame.bodies().get("aura").position().distanceTo(aura.position()))
                .isLessThan(1e-8);
        assertThat(Parents.poseAt(scene, frame, scene.bodies().require("lamp"))
                        .position()
                        .distanceTo(aura.apply(Vec3.Z)))
                .isLessThan(1e-8);
    }

    @Test
    void aSensorOnACharacterSeesWhatItWalksInto() throws SceneException {
        Scene scene = scene("""
                'bodies': [{'id': 'floor', 'shape': {'type': 'box', 'size': [40, 1, 40]}, 'position': [0, -0.5, 0]},
                 {'id': 'reach', CUBE, 'parent': 'hero', 'position': [0, 1, 1], 'sensor': true},
                 {'id': 'post', CUBE, 'type': 'kinematic', 'position': [2.02, 1, 1.2]}],
                'characters': [{'id': 'hero'}],
                'actions': [{'tick': 1, 'do': 'walk', 'character': 'hero', 'velocity': [3, 0, 0]}]""");
        for (int tick : List.of(20, 21)) {
            assertThat(after(scene, tick).frame().events().stream()
                            .filter(event -> event.a().equals("reach"))
                            .map(event -> event.kind() + " " + event.b()))
                    .containsExactlyElementsOf(tick == 21 ? List.of("ENTER post") : List.of());
        }
    }

    @Test
    void childrenLeaveWithTheirParentAndComeBackWithASnapshot() throws SceneException {
        Scene scene = cart().withActions(List.of(
                Action.at(2, new Action.Unload("yard")),
                Action.at(3, new Action.Load("yard")),
                Action.at(5, new Action.Remove("cart"))));
        assertThat(after(scene, 2).frame().bodies()).isEmpty();
        Simulation run = after(scene, 4);
        assertThat(run.frame().bodies()).containsOnlyKeys("cart", "aura");
        Snapshot saved = run.world().snapshot();
        run.step();
        assertThat(run.frame().removedBodies()).containsOnly("cart", "aura");
        assertThat(Parents.poseAt(scene, run.frame(), scene.bodies().require("lamp")))
                .isNull();
        run.world().restore(saved);
        assertThat(run.world().descendants(run.world().bodies().get(1)))
                .extracting(BodyId::name)
                .containsExactly("aura");
    }

    @Test
    void aTeleportTakesChildrenAlongWithNoVelocityAndAnAddedChildStartsOnItsParent() throws SceneException {
        Frame frame = after(scene("""
                'bodies': [{'id': 'lift', CUBE, 'type': 'kinematic'},
                 {'id': 'shelf', CUBE, 'type': 'kinematic', 'parent': 'lift', 'position': [2, 0, 0]}],
                'actions': [{'tick': 1, 'do': 'move', 'body': 'lift', 'position': [0, 9, 0], 'rotation': [0, 0, 90], 'teleport': true},
                 {'tick': 1, 'do': 'add', 'body': {'id': 'tag', CUBE, 'sensor': true, 'parent': 'shelf', 'position': [1, 0, 0]}}]"""), 1).frame();
        assertThat(frame.bodies().get("shelf").position().distanceTo(new Vec3(0, 11, 0)))
                .isLessThan(1e-9);
        assertThat(frame.bodies().get("shelf").velocity()).isEqualTo(Vec3.ZERO);
        assertThat(frame.bodies().get("tag").position().distanceTo(new Vec3(0, 12, 0)))
                .isLessThan(1e-9);
    }

    @Test
    void editsOfAParentReachItsChildren() throws SceneException {
        assertThat(Deletion.of(cart(), List.of("cart")).scene().bodies()).isEmpty();
        Scene copied = Copies.duplicated(cart(), List.of("cart")).scene();
        assertThat(copied.bodies()).hasSize(6);
        assertThat(new Family(copied).descendants(List.of("cart"))).hasSize(2);
        assertThat(Validator.check(Copies.extracted(cart(), List.of("aura")))).isEmpty();
        Scene ungrouped = EditGate.apply(cart(), scene -> GroupEdits.move(scene, List.of("cart"), null));
        assertThat(ungrouped.bodies()).extracting(Body::group).containsOnlyNulls();
    }

    @Test
    void aPackHoldsAChildWhoseParentIsInAnotherRegionOrIsACharacter(@TempDir Path folder) throws IOException {
        Scene scene = scene("""
                'groups': [{'id': 'yard'}], 'characters': [{'id': 'hero', 'position': [4, 0, 0]}], 'bodies': [
                 {'id': 'cart', CUBE, 'type': 'dynamic', 'position': [5, 9, 0]},
                 {'id': 'aura', CUBE, 'parent': 'cart', 'position': [2, 0, 0], 'sensor': true, 'group': 'yard'},
                 {'id': 'reach', CUBE, 'parent': 'hero', 'position': [0, 1, 0], 'sensor': true},
                 {'id': 'lamp', CUBE, 'parent': 'cart', 'reference': true},
                 {'id': 'glow', CUBE, 'parent': 'lamp', 'position': [0, 1, 0], 'sensor': true}]""");
        Path pack = folder.resolve("level.plpack");
        Formats.exportFile(scene, pack, null, Map.of());
        assertThat(Formats.importFile(pack, null, Map.of()).scene().bodies())
                .contains(
                        scene.bodies().require("aura"),
                        scene.bodies().require("reach"),
                        scene.bodies().require("glow").withParent("cart"));
    }

    @Test
    void reshapingAPartLeavesWhatRidesOnItAndMovingItDoesNot() throws SceneException {
        Scene scene = scene("""
                'prefabs': {'crate': {'bodies': [{'id': 'solid', CUBE}, {'id': 'art', CUBE, 'parent': 'solid', 'reference': true}]}},
                'instances': [{'id': 'a', 'prefab': 'crate'}]""");
        Body raised = scene.bodies().require("a/solid").withPosition(Vec3.Y);
        assertThat(Parents.follow(scene, scene.with(raised))
                        .bodies()
                        .require("a/art")
                        .position())
                .isEqualTo(Vec3.Y);
        Scene reshaped = Parents.follow(scene, scene.with(raised.withShape(new ShapeDef.Box(1, 3, 1))));
        assertThat(reshaped.bodies().require("a/art").position()).isEqualTo(Vec3.ZERO);
        assertThat(Parents.follow(reshaped, OverrideEdits.revert(reshaped, "a/solid")))
                .isEqualTo(scene);
    }

    @Test
    void aPropSettlesAmongChildren() throws SceneException {
        Scene scene = scene("""
                'bodies': [{'id': 'lift', CUBE, 'type': 'kinematic'},
                 {'id': 'shelf', CUBE, 'type': 'kinematic', 'parent': 'lift', 'position': [2, 0, 0]},
                 {'id': 'crate', CUBE, 'position': [2, 2, 0]},
                 {'id': 'aura', CUBE, 'sensor': true, 'parent': 'crate', 'position': [0, 1, 0]}]""");
        Scene settled = Settling.of(scene, List.of("crate"), share -> {}).scene();
        assertThat(settled.bodies().require("aura").position().distanceTo(new Vec3(2, 2, 0)))
                .isLessThan(0.02);
    }

    @Test
    void whatCannotRideIsRefusedWithItsCause() {
        Map.of(
                        "{'id': 'a', CUBE, 'sensor': true, 'parent': 'a'}", "its own parent",
                        "{'id': 'a', CUBE, 'sensor': true, 'parent': 'b'}, {'id': 'b', CUBE, 'sensor': true, 'parent': 'a'}",
                                "cycle",
                        "{'id': 'a', CUBE, 'parent': 'b'}, {'id': 'b', CUBE, 'type': 'dynamic'}", "both be kinematic",
                        "{'id': 'a', CUBE, 'sensor': true, 'type': 'dynamic', 'parent': 'b'}, {'id': 'b', CUBE}",
                                "cannot be dynamic",
                        "{'id': 'a', CUBE, 'sensor': true, 'parent': 'cort'}, {'id': 'cart', CUBE}", "\"cart\"",
                        "{'id': 'a', CUBE, 'sensor': true, 'parent': 'b'}, {'id': 'b', CUBE, 'rotation': [0, 0, 0, 0]}",
                                "rotation")
                .forEach((bodies, cause) -> assertThatThrownBy(() -> scene("'bodies': [" + bodies + "]"))
                        .isInstanceOf(SceneException.class)
                        .hasMessageContaining(cause));
    }
}
