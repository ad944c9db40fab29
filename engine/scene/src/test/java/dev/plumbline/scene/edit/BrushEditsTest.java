package dev.plumbline.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.brush.Arcs;
import dev.plumbline.scene.brush.Polyhedron;
import dev.plumbline.scene.brush.Stairs;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.surface.Plane;
import dev.plumbline.scene.surface.Polygon;
import java.util.List;
import org.junit.jupiter.api.Test;

class BrushEditsTest {
    private static final Body WALL = Body.of("wall", new ShapeDef.Box(6, 3, 1));
    private static final Body DOOR = Body.of("door", new ShapeDef.Box(1, 2, 4)).withPosition(new Vec3(0, -0.5, 0));
    private static final List<Vec3> ELL = List.of(
            new Vec3(0, 0, 0),
            new Vec3(8, 0, 0),
            new Vec3(8, 0, 4),
            new Vec3(4, 0, 4),
            new Vec3(4, 0, 8),
            new Vec3(0, 0, 8));

    private static Scene of(Item... items) {
        return SceneItems.withAll(Scene.empty(), List.of(items));
    }

    private static Scene saved(Scene scene) throws SceneException {
        return SceneFiles.parse(SceneFiles.toJson(scene), "saved");
    }

    private static double volume(Scene scene) {
        return scene.bodies().stream()
                .mapToDouble(body -> Shapes.build(scene, body.shape()).volume())
                .sum();
    }

    private static List<ShapeDef> leaves(Scene scene) {
        return scene.bodies().stream()
                .flatMap(body -> Leaves.local(scene, body).stream())
                .map(Leaf::shape)
                .toList();
    }

    private static Scene carved(Scene scene, String cutter) {
        return EditGate.check(
                scene,
                Carving.carved(scene, List.of(scene.bodies().require(cutter)), scene.bodies())
                        .rest()
                        .scene());
    }

    @Test
    void aDoorwayInAWallAtAnyAngleLeavesTwoBoxesAndALintel() {
        for (double degrees : new double[] {0, 30, 45, 107.3}) {
            Rotation turn = Rotation.ofAngles(0, degrees, 0);
            Scene scene = carved(of(WALL.withRotation(turn), DOOR.withRotation(turn)), "door");
            assertThat(scene.bodies()).extracting(Body::id).containsExactly("wall");
            assertThat(leaves(scene))
                    .containsExactly(
                            new ShapeDef.Box(2.5, 3, 1), new ShapeDef.Box(2.5, 3, 1), new ShapeDef.Box(1, 1, 1));
        }
    }

    @Test
    void aCarvedPartKeepsItsFieldsItsJointAndItsPrefab() throws SceneException {
        Scene scene = SceneFiles.parse("""
                {"format": "plumbline-scene", "version": 1, "prefabs": {"gate": {
                   "bodies": [{"id": "leaf", "type": "dynamic", "friction": 0.1, "shape": {"type": "box", "size": [6, 3, 1]}}],
                   "joints": [{"id": "hinge", "type": "hinge", "a": "leaf"}]}},
                 "instances": [{"id": "a", "prefab": "gate"}, {"id": "b", "prefab": "gate", "position": [20, 0, 0]}]}""", "gates").with(DOOR);
        Scene cut = saved(carved(scene, "door"));
        assertThat(cut.instances()).hasSize(2);
        assertThat(cut.instances().require("a").overrides().get("leaf").keys()).containsExactly("shape");
        assertThat(cut.joints()).isEqualTo(scene.joints());
        assertThat(cut.bodies().require("a/leaf").friction()).isEqualTo(0.1);
        assertThat(volume(cut)).isCloseTo(18 + 16, within(1e-9));

        Scene mirrored = saved(Mirroring.mirrored(cut, List.of("b"), 0, Vec3.ZERO));
        assertThat(mirrored.instances().require("b").position()).isEqualTo(new Vec3(-20, 0, 0));
        assertThat(mirrored.bodies().require("b/leaf").position()).isEqualTo(new Vec3(-20, 0, 0));
    }

    @Test
    void aRoundCutterLeavesAHoleOfSixteenSides() {
        Body drill = Body.of("drill", new ShapeDef.Cylinder(1, 4)).withRotation(Rotation.ofAngles(90, 0, 0));
        assertThat(volume(carved(of(WALL, drill), "drill"))).isCloseTo(18 - 8 * Math.sin(Math.PI / 8), within(1e-3));
    }

    @Test
    void carvingSaysWhatItCannotCut() {
        Body mesh = Block.MESH.body(Scene.empty(), Pose.IDENTITY, new Vec3(2, 1, 2));
        assertThatThrownBy(() -> carved(of(mesh, DOOR), "door")).hasMessageContaining("cannot be carved: mesh");
        assertThatThrownBy(() -> carved(of(WALL, DOOR.withPosition(new Vec3(0, 0, 2.4995))), "door"))
                .hasMessageContaining("Nothing is cut by door");
    }

    @Test
    void theWallsOfAHollowedRoomAreNamedAfterTheCompass() {
        Body hall = Body.of("hall", new ShapeDef.Box(6, 3, 4)).withRotation(Rotation.ofAngles(0, 90, 0));
        Scene room = Carving.hollowed(of(hall), List.of(hall), 0.25).scene();
        assertThat(room.bodies())
                .extracting(Body::id)
                .containsExactlyInAnyOrder(
                        "hall-floor",
                        "hall-ceiling",
                        "hall-wall-north",
                        "hall-wall-south",
                        "hall-wall-east",
                        "hall-wall-west");
        assertThat(room.bodies().require("hall-wall-north").position().z()).isEqualTo(-2.875);
        assertThat(room.bodies().require("hall-floor").shape()).isEqualTo(new ShapeDef.Box(6, 0.25, 4));
    }

    @Test
    void aRoomWithRightAnglesIsMadeOfBoxes() {
        Scene hall = SceneItems.withAll(
                Scene.empty(), Raising.ROOM.bodies(Scene.empty(), ELL, true, 3, DrawOptions.DEFAULT.withName("hall")));
        assertThat(hall.bodies())
                .extracting(Body::id)
                .containsExactlyInAnyOrder(
                        "hall-floor",
                        "hall-wall-north",
                        "hall-wall-west",
                        "hall-wall-east",
                        "hall-wall-east-2",
                        "hall-wall-south",
                        "hall-wall-south-2");
        assertThat(leaves(hall)).hasSize(8).allMatch(ShapeDef.Box.class::isInstance);
        double inside = 7.5 * 7.5 - 16;
        assertThat(volume(hall)).isCloseTo(48 * 0.25 + (48 - inside) * 3, within(1e-9));
        assertThatThrownBy(() -> Raising.FLOOR.bodies(
                        hall, List.of(ELL.get(0), ELL.get(2), ELL.get(1), ELL.get(5)), true, 3, DrawOptions.DEFAULT))
                .hasMessageContaining("cross");
    }

    @Test
    void planesGiveASolidOnlyIfTheyCloseIt() {
        List<Plane> planes = Polyhedron.of(Bounds.ofSize(new Vec3(1, 2, 3))).planes();
        assertThat(Polyhedron.behind(planes).toShape().shape()).isEqualTo(new ShapeDef.Box(1, 2, 3));
        assertThat(Polyhedron.behind(planes.subList(0, 5))).isNull();
    }

    @Test
    void anEdgeMakesARampAndAFaceKeepsItsNeighboursPlanes() {
        Body block = Body.of("block", new ShapeDef.Box(2, 2, 2));
        Scene ramp = Reshaping.cornersMoved(
                of(block),
                List.of(block),
                List.of(new Vec3(-1, 1, -1), new Vec3(-1, 1, 1)),
                Pose.at(new Vec3(0, -2, 0)));
        assertThat(volume(ramp)).isCloseTo(4, within(1e-9));
        Scene longer = Reshaping.facesMoved(ramp, ramp.bodies(), new Plane(Vec3.X, 1), 1);
        assertThat(volume(longer)).isCloseTo(9, within(1e-6));
        assertThatThrownBy(() -> Reshaping.facesMoved(ramp, ramp.bodies(), new Plane(Vec3.X, 1), -2))
                .hasMessage("That would flatten block.");
    }

    @Test
    void aFaceIsExtrudedOutwardsAndSlicedInwards() {
        Polygon east = Reshaping.solids(of(WALL), WALL).get(0).faces().get(1);
        assertThat(Reshaping.extruded(of(WALL), WALL, east, 2).scene().bodies())
                .containsExactly(
                        WALL, Body.of("wall-east", new ShapeDef.Box(2, 3, 1)).withPosition(new Vec3(4, 0, 0)));
        assertThat(leaves(Reshaping.extruded(of(WALL), WALL, east, -2).scene()))
                .containsExactly(new ShapeDef.Box(4, 3, 1), new ShapeDef.Box(2, 3, 1));
    }

    @Test
    void aMirrorImageHasEveryCornerMirrored() {
        for (Block block :
                List.of(Block.RAMP, Block.STAIRS, Block.SPIRAL_STAIRS, Block.CURVED_WALL, Block.MESH, Block.LIFT)) {
            Body body = block.body(
                    Scene.empty(), new Pose(new Vec3(1, 2, 3), Quat.fromAngles(10, 20, 30)), block.usualSize());
            for (int axis = 0; axis < 3; axis++) {
                Scene scene = Mirroring.mirrored(of(body), List.of(body.id()), axis, new Vec3(5, 5, 5));
                Body image = scene.bodies().get(0);
                List<Vec3> found = corners(image);
                for (Vec3 corner : corners(body)) {
                    assertThat(Reshaping.isAmong(corner.with(axis, 10 - corner.get(axis)), found))
                            .as("%s", block)
                            .isTrue();
                }
                assertThat(Stairs.of(image.shape()) == null).isEqualTo(Stairs.of(body.shape()) == null);
            }
        }
    }

    private static List<Vec3> corners(Body body) {
        return Leaves.inWorld(Scene.empty(), body).stream()
                .flatMap(leaf -> leaf.vertices(Tessellator.FINE).stream())
                .toList();
    }

    @Test
    void repeatsGoAlongALineAndRoundACircle() {
        Scene scene = of(DOOR.withPosition(new Vec3(5, 0, 0)));
        assertThat(Repeats.alongLine(scene, List.of("door"), 3, new Vec3(0, 0, 2))
                        .scene()
                        .bodies())
                .extracting(body -> body.position().z())
                .containsExactly(0.0, 2.0, 4.0);
        Body last = Repeats.aroundCircle(scene, List.of("door"), 4, Vec3.X, Vec3.Y, 90, 0.5)
                .scene()
                .bodies()
                .require("door-4");
        assertThat(last.position()).isEqualTo(new Vec3(1, 1.5, 4));
        assertThat(last.rotation().angles().y()).isEqualTo(-90);
    }

    @Test
    void anArchAndACurvedWallHaveTheVolumeOfTheirSegments() {
        double ring = 8 * Math.sin(Math.PI / 8) / 2 * (1.5 * 1.5 - 1.25 * 1.25);
        assertThat(volume(of(Block.ARCH.body(Scene.empty(), Pose.IDENTITY, new Vec3(3, 3, 0.5)))))
                .isCloseTo((ring + 2 * 0.25 * 1.5) * 0.5, within(1e-4));
        assertThat(volume(of(Block.CURVED_WALL.body(
                        Scene.empty(), Pose.IDENTITY, new Vec3(3, 2, 3), DrawOptions.DEFAULT.withDegrees(-180)))))
                .isCloseTo(ring * 2, within(1e-4));
    }

    @Test
    void savedStairsThatArePulledTallerGetMoreStepsAndCanBeClimbed() throws SceneException {
        Scene scene = saved(of(Block.STAIRS.body(Scene.empty(), Pose.at(new Vec3(0, 0.5, 0)), new Vec3(2, 1, 2))));
        scene = saved(Sizes.faceMoved(scene, scene.bodies().get(0), 1, 1, 1));
        assertThat(leaves(scene)).hasSize(8);
        Simulation run = Simulation.of(scene.with(
                        Body.of("floor", new ShapeDef.Box(20, 1, 20)).withPosition(new Vec3(0, -0.5, 0)))
                .with(SceneCharacter.of("player").withPosition(new Vec3(-2, 0, 0)))
                .withActions(List.of(new Action(0, 120, new Action.Walk("player", new Vec3(3, 0, 0))))));
        double highest = 0;
        while (run.tick() < 120) {
            run.step();
            highest = Math.max(
                    highest, run.frame().characters().get("player").position().y());
        }
        assertThat(highest).isCloseTo(2, within(0.05));
    }

    @Test
    void aSavedSpiralKeepsItsTurnAndGainsSteps() throws SceneException {
        for (double degrees : new double[] {270, -90, 1000.5}) {
            Scene scene = saved(of(Block.SPIRAL_STAIRS.body(
                    Scene.empty(), Pose.IDENTITY, new Vec3(4, 3, 4), DrawOptions.DEFAULT.withDegrees(degrees))));
            scene = saved(Sizes.faceMoved(scene, scene.bodies().get(0), 1, 1, 7));
            assertThat(Stairs.of(scene.bodies().get(0).shape())).isEqualTo(new Stairs.Spiral(2, 10, degrees, 0.25));
            assertThat(leaves(scene)).hasSize(40 + 1);
        }
    }

    @Test
    void stairsWithAStepMovedAreAPlainCompound() {
        Scene scene = of(Block.STAIRS.body(Scene.empty(), Pose.IDENTITY, new Vec3(2, 1, 2)));
        scene = CompoundParts.moved(scene, scene.bodies().get(0), 1, Pose.at(new Vec3(0, 0, 0.25)));
        assertThat(leaves(Sizes.faceMoved(scene, scene.bodies().get(0), 1, 1, 1)))
                .hasSize(4);
    }

    @Test
    void aMoverWalksUpASpiral() {
        Scene scene = of(
                Block.SPIRAL_STAIRS.body(Scene.empty(), Pose.at(new Vec3(0, 1.5, 0)), new Vec3(4, 3, 4)),
                Body.of("floor", new ShapeDef.Box(20, 1, 20)).withPosition(new Vec3(0, -0.5, 0)),
                SceneCharacter.of("player").withPosition(new Vec3(1.2, 0, 0.8)));
        Simulation run = Simulation.of(scene);
        Vec3 at = Vec3.ZERO;
        while (run.tick() < 300 && at.y() < 2.99) {
            at = run.frame().characters().get("player").position();
            Vec3 ahead = Arcs.onCircle(1.3, Arcs.degreesOf(at) + 20, at.y())
                    .minus(at)
                    .normalized()
                    .times(3);
            run.replaceActions(List.of(new Action(run.tick() + 1, run.tick() + 1, new Action.Walk("player", ahead))));
            run.step();
        }
        assertThat(at.y()).isCloseTo(3, within(0.02));
    }

    @Test
    void stretchingARoomShearsItsTurnedWalls() {
        Rotation turn = Rotation.ofAngles(0, 30, 0);
        Scene scene = carved(of(WALL.withRotation(turn), DOOR.withRotation(turn)), "door");
        Vec3 factors = new Vec3(2, 1, 1);
        List<Vec3> found = corners(Sizes.scaled(scene, List.of("wall"), Pose.IDENTITY, factors)
                .bodies()
                .get(0));
        assertThat(corners(scene.bodies().get(0))).allMatch(corner -> Reshaping.isAmong(corner.scaled(factors), found));
    }

    @Test
    void aMirroredMachineRunsAsItsMirrorImage() throws SceneException {
        Scene scene = SceneFiles.parse("""
                {"format": "plumbline-scene", "version": 1, "bodies": [
                  {"id": "arm", "type": "dynamic", "shape": {"type": "box", "size": [2, 0.2, 0.2]}, "position": [3, 3, 1], "rotation": [0, 20, 0]},
                  {"id": "fan", "type": "kinematic", "shape": {"type": "box", "size": [2, 0.2, 0.2]}, "position": [3, 6, 2], "spin": [1, 2, 3]},
                  {"id": "tip", "type": "kinematic", "parent": "fan", "shape": {"type": "sphere", "radius": 0.1}, "position": [1, 0.5, 0.3]},
                  {"id": "hill", "position": [2, 0, 1], "shape": {"type": "heightfield", "size": [8, 8], "heights": [[0, 1, 0], [2, 0, 0.5], [0, 0, 1]]}}],
                 "joints": [{"id": "hinge", "type": "hinge", "a": "arm", "anchor": [2, 3, 1], "axis": [0.2, 1, 0.1], "motor": {"speed": 90, "maxForce": 10000}}],
                 "queries": [{"id": "feeler", "type": "ray", "attach": "arm", "origin": [0.5, -0.5, 0.1], "direction": [0.2, -1, 0.3], "distance": 9}]}""", "machine");
        for (int axis : new int[] {0, 2}) {
            Simulation run = Simulation.of(scene);
            Simulation image = Simulation.of(EditGate.apply(
                    scene, before -> Mirroring.mirrored(before, List.of("arm", "fan", "hill"), axis, Vec3.ZERO)));
            while (run.tick() < 30) {
                run.step();
                image.step();
            }
            for (String id : List.of("arm", "tip")) {
                Vec3 at = run.frame().bodies().get(id).position();
                assertThat(image.frame().bodies().get(id).position().distanceTo(at.with(axis, -at.get(axis))))
                        .as(id)
                        .isLessThan(1e-3);
            }
            assertThat(image.frame().queries().get("feeler").block().distance())
                    .isCloseTo(run.frame().queries().get("feeler").block().distance(), within(1e-3));
        }
    }

    @Test
    void aDrawnBoxIsNamedForWhatItIs() {
        DrawOptions hall = DrawOptions.DEFAULT.withName("hall");
        Scene scene = of(Block.BOX.body(Scene.empty(), Pose.IDENTITY, new Vec3(12, 0.5, 8), hall));
        Body wall = Block.BOX.body(scene, Pose.at(new Vec3(0, 1.75, -3.75)), new Vec3(12, 3, 0.5));
        assertThat(BrushNames.onFloor(scene, wall, "hall-floor").id()).isEqualTo("hall-wall-north");
        assertThat(Block.BOX
                        .body(scene, Pose.IDENTITY, new Vec3(0.5, 3, 0.5), hall)
                        .id())
                .isEqualTo("hall-pillar");
    }
}
