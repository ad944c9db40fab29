package dev.plumbline.scene.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Checkpoint;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.plugin.PluginFolder;
import dev.plumbline.scene.plugin.Plugins;
import dev.plumbline.scene.reference.References;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BehaviourTest extends PluginFolder {
    private static final String WALL =
            "{'id': 'wall', 'shape': {'type': 'box', 'size': [2, 2, 40]}, 'position': [6, 0, 0]}";
    private static final String DOORWAY = """
            'settings': {'gravity': [0, 0, 0]},
            'bodies': [
              {'id': 'gate', 'type': 'kinematic', 'shape': {'type': 'box', 'size': [0.2, 2, 2]}},
              {'id': 'mat', 'sensor': true, 'shape': {'type': 'box', 'size': [5, 2, 2]}},
              {'id': 'ball', 'type': 'dynamic', 'shape': {'type': 'sphere', 'radius': 0.5},
               'position': [-5.01, 0, 0], 'velocity': [2, 0, 0]}],
            'behaviours': [
              {'id': 'opener', 'use': 'door', 'settings': {'door': 'gate', 'sensor': 'mat'}},
              {'id': 'eye', 'use': 'laser', 'settings': {'body': 'ball', 'angle': 20}}]""";

    private static Scene scene(String keys) throws SceneException {
        return SceneFiles.parse(
                ("{'format': 'plumbline-scene', 'version': 1, " + keys + "}").replace('\'', '"'), "test");
    }

    private static List<Frame> run(Simulation simulation, int ticks) {
        List<Frame> frames = new ArrayList<>(List.of(simulation.frame()));
        for (int i = 0; i < ticks; i++) {
            simulation.step();
            frames.add(simulation.frame());
        }
        return frames;
    }

    private static List<Frame> run(String keys, int ticks) throws SceneException {
        return run(Simulation.of(scene(keys)), ticks);
    }

    @Test
    void theLaserScansToAndFro() throws SceneException {
        List<Frame> frames = run(
                "'bodies': [" + WALL + "], 'behaviours': [{'id': 'eye', 'use': 'laser', 'settings': {'speed': 60}}]",
                140);

        // A degree a tick, from the middle at tick 1, and turning back at 45 degrees.
        int[][] degreesAtTick = {{1, 0}, {31, 30}, {46, 45}, {61, 30}, {121, -30}, {137, -44}};
        for (int[] expected : degreesAtTick) {
            Vec3 point =
                    frames.get(expected[0]).queries().get("eye/beam").block().point();
            assertThat(point.z()).isCloseTo(-5 * Math.tan(Math.toRadians(expected[1])), within(1e-4));
        }
    }

    @Test
    void theLaserWaitsOnItsTarget() throws SceneException {
        List<Frame> frames = run("""
                'bodies': [{'id': 'thief', 'shape': {'type': 'sphere', 'radius': 0.5}, 'position': [5, 0, -3]}],
                'behaviours': [{'id': 'eye', 'use': 'laser', 'settings': {'target': 'thief'}}]""", 200);

        assertThat(frames.get(10).queries().get("eye/beam").block()).isNull();
        assertThat(frames.subList(60, 200))
                .allMatch(frame -> frame.queries().get("eye/beam").block() != null);
    }

    @Test
    void theDoorOpensWhileTheSensorIsOccupiedAndThenShuts() throws SceneException {
        List<Frame> frames = run(DOORWAY, 330);
        List<Double> heights = frames.stream()
                .map(frame -> frame.bodies().get("gate").position().y())
                .toList();

        // The ball is in the sensor from tick 61 to tick 240. The door goes 5 cm a tick, and waits 30 ticks.
        assertThat(heights.get(61)).isZero();
        assertThat(heights.get(81)).isCloseTo(1, within(1e-9));
        assertThat(heights.subList(102, 270)).containsOnly(2.0);
        assertThat(heights.get(315)).isZero();
        assertThat(frames.get(330).bodies().get("ball").velocity().x()).isEqualTo(2);
    }

    @Test
    void thePatrolVisitsItsMarkersInOrderAndPauses() throws SceneException {
        List<Frame> frames = run("""
                'bodies': [{'id': 'floor', 'shape': {'type': 'box', 'size': [20, 1, 20]}, 'position': [0, -0.5, 0]}],
                'characters': [{'id': 'guard'}],
                'markers': [{'id': 'a', 'position': [4, 3, 0]}, {'id': 'b', 'position': [4, 0, 2]}],
                'behaviours': [{'id': 'p', 'use': 'patrol',
                                'settings': {'character': 'guard', 'markers': ['a', 'b'], 'pause': 1}}]""", 400);

        // Two metres a second: at a after 2 s, at b after 4 s, and at a again after 6 s.
        double[][] expected = {{60, 2, 0}, {125, 4, 0}, {170, 4, 0}, {245, 4, 2}, {285, 4, 2}, {365, 4, 0}};
        for (double[] at : expected) {
            Vec3 guard = frames.get((int) at[0]).characters().get("guard").position();
            assertThat(guard.distanceTo(new Vec3(at[1], 0, at[2]))).isLessThan(0.11);
        }
    }

    @Test
    void aScriptSeesWhatACharacterStandsOn() throws SceneException {
        script("Hopper", "", """
                if (tick.ground("frog") == Ground.WALKABLE) {
                    tick.warn("hop " + tick.apply(new Action.Jump("frog", null)));
                }""");
        List<Frame> frames = run("""
                'bodies': [{'id': 'floor', 'shape': {'type': 'box', 'size': [20, 1, 20]}, 'position': [0, -0.5, 0]}],
                'characters': [{'id': 'frog'}], 'behaviours': [{'id': 'h', 'use': 'Hopper'}]""", 150);

        // A jump at 5 m/s lasts 61 ticks.
        assertThat(frames.stream().flatMap(frame -> frame.warnings().stream()))
                .hasSize(3)
                .containsOnly("the behaviour h: hop true");
    }

    @Test
    void aRestoredRunGivesTheSameFramesInAFreshSimulation() throws SceneException {
        Simulation first = Simulation.of(scene(DOORWAY));
        run(first, 250);
        Checkpoint midway = first.checkpoint();
        List<Frame> expected = run(first, 80);
        Simulation second = Simulation.of(scene(DOORWAY));

        for (Simulation simulation : List.of(first, second, second)) {
            simulation.restore(midway);
            assertThat(run(simulation, 80)).isEqualTo(expected);
        }
    }

    @Test
    void aFrameHoldsTheWorldThatEachQuerySaw() throws SceneException {
        List<Frame> frames = run(DOORWAY, 5);

        assertThat(frames.get(5).codeQueries().get("eye/beam").changed())
                .containsExactly(frames.get(4).bodies().get("ball"));
        assertThat(frames.get(5).codeQueries().get("eye/beam").query().origin())
                .isEqualTo(frames.get(4).bodies().get("ball").position());
    }

    @Test
    void theColliderSetFollowsGroupsMovesAndRestores() throws SceneException {
        script("Builder", "", """
                Body post = Body.of("post", new ShapeDef.Sphere(1)).withPosition(new Vec3(0, 3, 0));
                switch (tick.number()) {
                    case 2 -> tick.addGroup("fence", java.util.List.of(post));
                    case 3 -> tick.removeGroup("fence");
                    case 4 -> tick.apply(new Action.Load("annex"));
                    case 5 -> tick.apply(Action.Move.by("pillar", new Vec3(0, 0, 9)));
                    case 6 -> tick.apply(new Action.Remove("wall"));
                    default -> {}
                }
                Tick.Nearest near = tick.nearest(Vec3.ZERO, 8);
                SceneQuery probe = SceneQuery.of("probe", SceneQuery.Type.OVERLAP).withShape(new ShapeDef.Sphere(4));
                tick.warn((near == null ? "none" : near.body() + " " + Math.round(near.distance()))
                        + " " + tick.ask(probe).touches().size());""");
        Simulation simulation = Simulation.of(scene("""
                'groups': [{'id': 'annex', 'loaded': false}], 'behaviours': [{'id': 'b', 'use': 'Builder'}],
                'bodies': [%s, {'id': 'pillar', 'shape': {'type': 'sphere', 'radius': 1}, 'position': [0, 0, 4],
                                'group': 'annex'}]""".formatted(WALL)));
        Checkpoint start = simulation.checkpoint();

        for (int round = 0; round < 2; round++) {
            assertThat(run(simulation, 6).stream().flatMap(frame -> frame.warnings().stream()))
                    .map(text -> text.replace("the behaviour b: ", ""))
                    .containsExactly("wall 5 0", "post 2 1", "wall 5 0", "pillar 3 1", "wall 5 0", "none 0");
            simulation.restore(start);
        }
    }

    @Test
    void theScriptInTheManualKicks() throws IOException {
        String page = Files.readString(Path.of(System.getProperty("plumbline.root"), "docs/plugins.md"));
        save("Kicker.java", page.split("```java\\R", -1)[1].split("```", -1)[0]);
        List<Frame> frames = run("""
                'settings': {'gravity': [0, 0, 0]},
                'bodies': [{'id': 'pad', 'sensor': true, 'shape': {'type': 'sphere', 'radius': 2}},
                  {'id': 'ball', 'type': 'dynamic', 'mass': 10, 'shape': {'type': 'sphere', 'radius': 1}}],
                'behaviours': [{'id': 'k', 'use': 'Kicker', 'settings': {'pad': 'pad'}}]""", 3);

        assertThat(frames.get(3).bodies().get("ball").velocity().y()).isCloseTo(5, within(1e-6));
    }

    @Test
    void oneThatThrowsIsStoppedAndTheOthersGoOn() throws SceneException {
        script("Faulty", "", "tick.remember(\"n\", 1 / (3 - tick.number()));");
        List<Frame> frames = run("'behaviours': [{'id': 'bad', 'use': 'Faulty'}, {'id': 'eye', 'use': 'laser'}]", 5);

        assertThat(frames.get(3).warnings())
                .containsExactly(
                        "the behaviour bad was stopped at Faulty.java:3: java.lang.ArithmeticException: / by zero");
        assertThat(frames.get(5).warnings()).isEmpty();
        assertThat(frames.get(5).queries()).containsKey("eye/beam");
    }

    @Test
    void whatItRemembersIsPartOfTheHash() throws SceneException {
        String laser = "'behaviours': [{'id': 'eye', 'use': 'laser', 'settings': {'speed': %d}}]";

        assertThat(run(laser.formatted(1), 1).get(1).hash())
                .isEqualTo(run(laser.formatted(1), 1).get(1).hash())
                .isNotEqualTo(run(laser.formatted(2), 1).get(1).hash());
    }

    @Test
    void oneThatCannotRunSaysWhyAtTickZero() throws SceneException {
        assertThat(run("""
                        'behaviours': [{'id': 'a', 'use': 'lazer'},
                          {'id': 'b', 'use': 'laser', 'settings': {'sped': 1, 'axis': 2, 'target': 'nobody'}}]""", 0).get(0).warnings())
                .containsExactly(
                        "the behaviour a does not run: no installed plugin provides \"lazer\"; did you mean \"laser\"?",
                        "the behaviour b does not run: it has no setting \"sped\"; did you mean \"speed\"?",
                        "the behaviour b does not run: the setting axis must be three numbers, but is 2",
                        "the behaviour b does not run: the setting target names \"nobody\", which is no body of the scene");
    }

    @Test
    void codeBesideASceneIsNeverLoaded() throws IOException {
        script("Beside", "", "tick.warn(\"ran\");");
        Plugins.loadFolder(folder.resolve("elsewhere"));
        Path file = Files.writeString(
                folder.resolve("a.scene.json"),
                SceneFiles.toJson(scene("'behaviours': [{'id': 'a', 'use': 'Beside'}]")));

        List<Frame> frames = run(Simulation.of(SceneFiles.read(file).scene()), 1);

        assertThat(frames.get(0).warnings().toString()).contains("no installed plugin");
        assertThat(frames.get(1).warnings()).isEmpty();
    }

    @Test
    void settingsFollowARenameAndKeepWhatIsNotAnId() throws SceneException {
        Scene scene = scene("""
                'behaviours': [{'id': 'p', 'use': 'patrol', 'settings': {'markers': ['a', 'b', 'c'], 'speed': 1.50}}]""");

        Scene changed =
                References.renamed(References.without(scene, List.of("b")).rest(), References.replacing("a", "\"é\""));

        assertThat(changed.behaviours().get(0).settings().text())
                .isEqualTo("{\"markers\": [\"\\\"é\\\"\", \"c\"], \"speed\": 1.50}");
    }
}
