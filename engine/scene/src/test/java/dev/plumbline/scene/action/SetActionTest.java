package dev.plumbline.scene.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Checkpoint;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.edit.NamedShapes;
import dev.plumbline.scene.field.BodyFields;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The set action with the keys of a body's table. */
class SetActionTest {
    private static final String PATH =
            "{'keys': [{'time': 0, 'position': [0, 3, 0]}, {'time': 1, 'position': [2, 3, 0]}]}";
    private static final String MESH =
            "{'type': 'mesh', 'vertices': [[0, 0, 0], [1, 0, 0], [0, 0, 1]], 'triangles': [[0, 2, 1]]}";

    private static Scene scene(String keys, String... actions) throws SceneException {
        String text = """
                {'format': 'plumbline-scene', 'version': 1, 'groups': [{'id': 'room'}],
                 'shapes': {'ball': {'type': 'sphere', 'radius': 0.25}, 'cube': {'type': 'box', 'size': [1, 1, 1]}},
                 'bodies': [{'id': 'lift', 'shape': 'cube', 'type': 'kinematic', 'position': [9, 0, 0], 'spin': [0, 1, 0]},
                            {'id': 'it', 'position': [0, 3, 0], %s}],
                 'characters': [{'id': 'hero', 'position': [30, 0, 0]}], 'actions': [%s]}""";
        return SceneFiles.parse(text.formatted(keys, String.join(", ", actions)).replace('\'', '"'), "test");
    }

    private static String set(int tick, String keys) {
        return "{'tick': " + tick + ", 'do': 'set', 'body': 'it', " + keys + "}";
    }

    private static Simulation run(Scene scene, int ticks) {
        Simulation simulation = Simulation.of(scene);
        IntStream.range(0, ticks).forEach(tick -> simulation.step());
        return simulation;
    }

    private static List<?> settings(Simulation simulation) {
        World world = simulation.world();
        BodyId it = simulation.body("it");
        return Arrays.asList(
                world.shape(it).volume(),
                String.valueOf(world.parent(it)),
                world.isSensor(it),
                world.groupOf(it),
                world.mass(it),
                world.centreOfMass(it),
                world.friction(it),
                world.restitution(it),
                world.frictionCombine(it),
                world.restitutionCombine(it),
                world.rollingResistance(it),
                world.linearDamping(it),
                world.angularDamping(it),
                world.gravityScale(it),
                world.isRotationLocked(it),
                world.hasCcd(it),
                world.spin(it),
                world.path(it) == null ? null : world.path(it).keys());
    }

    @Test
    void eachKeyThatIsSetMakesTheBodyThatTheFileWouldHave() throws SceneException {
        Map<String, String> values = Map.ofEntries(
                Map.entry("shape", "'ball'"),
                Map.entry("parent", "'lift'"),
                Map.entry("sensor", "true"),
                Map.entry("killZone", "false"),
                Map.entry("group", "'room'"),
                Map.entry("density", "5"),
                Map.entry("mass", "7"),
                Map.entry("centreOfMass", "[0, 1, 0]"),
                Map.entry("friction", "0"),
                Map.entry("restitution", "0.5"),
                Map.entry("frictionCombine", "'min'"),
                Map.entry("restitutionCombine", "'max'"),
                Map.entry("rollingResistance", "0.1"),
                Map.entry("linearDamping", "2"),
                Map.entry("angularDamping", "3"),
                Map.entry("gravityScale", "-1"),
                Map.entry("lockRotation", "true"),
                Map.entry("ccd", "true"),
                Map.entry("spin", "[1, 0, 0]"),
                Map.entry("path", PATH),
                Map.entry("properties", "{'loot': 3}"));
        assertThat(values.keySet()).containsExactlyInAnyOrderElementsOf(BodyFields.SET_BY_OVERRIDE);
        String plain = "'type': 'kinematic', 'shape': 'cube'";
        for (String key : BodyFields.SET_BY_OVERRIDE) {
            String pair = "'" + key + "': " + values.get(key);
            Scene written = scene(key.equals("shape") ? "'type': 'kinematic', " + pair : plain + ", " + pair);
            Scene set = scene(plain, set(1, pair));
            Simulation running = run(set, 1);
            assertThat(running.frame().warnings()).as(key).isEmpty();
            assertThat(settings(running)).as(key).isEqualTo(settings(run(written, 1)));
            assertThat(BodyFields.BODY
                            .field(key)
                            .differs(
                                    running.frame().definition(set, "it"),
                                    written.bodies().require("it")))
                    .as(key)
                    .isFalse();
            assertThat(SceneFiles.parse(SceneFiles.toJson(set), "saved"))
                    .as(key)
                    .isEqualTo(set);
        }
    }

    @Test
    void nullTakesAValueAwayAndAMoveMayThenFollow() throws SceneException {
        Scene scene = scene(
                "'type': 'kinematic', 'shape': 'cube', 'group': 'room', 'path': " + PATH,
                set(31, "'path': null, 'group': null"),
                "{'tick': 32, 'do': 'unload', 'group': 'room'}",
                "{'tick': 33, 'do': 'move', 'body': 'it', 'by': [0, 1, 0]}");
        assertThat(SceneFiles.parse(SceneFiles.toJson(scene), "saved")).isEqualTo(scene);
        assertThat(ActionWords.figures(scene.actions().get(0).effect())).isEqualTo("set group none path none");
        assertThat(run(scene, 60).frame().bodies().get("it").position()).isEqualTo(new Vec3(1, 4, 0));
    }

    @Test
    void aMeshBecomesADynamicBallInOneActionAndBack() throws SceneException {
        Scene scene = scene(
                "'shape': " + MESH,
                set(1, "'type': 'dynamic', 'shape': 'ball'"),
                set(2, "'type': 'static', 'shape': " + MESH));
        Simulation simulation = run(scene, 1);
        Checkpoint ball = simulation.checkpoint();
        simulation.step();
        assertThat(simulation.frame().warnings()).isEmpty();
        assertThat(simulation.frame().definition(scene, "it").shape()).isInstanceOf(ShapeDef.Mesh.class);
        simulation.restore(ball);
        assertThat(simulation.frame().definition(scene, "it").shape()).isEqualTo(new ShapeDef.Named("ball"));
        assertThat(Validator.check(NamedShapes.rename(scene, "ball", "orb"))).isEmpty();
    }

    @Test
    void aSetThatTheRunRefusesChangesNothing() throws SceneException {
        String dynamic = set(1, "'type': 'dynamic'");
        Simulation refused = run(scene("'shape': 'cube'", dynamic, set(2, "'friction': 0, 'shape': " + MESH)), 2);
        assertThat(refused.frame().warnings()).singleElement().asString().contains("skipped", "mesh");
        assertThat(refused.world().type(refused.body("it"))).isEqualTo(BodyType.DYNAMIC);
        assertThat(refused.world().hash())
                .isEqualTo(run(scene("'shape': 'cube'", dynamic), 2).world().hash());
    }

    @Test
    void whatIsSwitchedOffOrRemovedIsOutOfTheFrames() throws SceneException {
        Scene scene = scene(
                "'shape': 'cube'",
                set(1, "'enabled': false, 'friction': 1"),
                set(1, "'enabled': false").replace("'it'", "'hero'"),
                set(2, "'enabled': true"),
                "{'tick': 3, 'do': 'remove', 'body': 'it'}");
        Frame off = run(scene, 1).frame();
        assertThat(off.stateOf(scene.bodies().require("it"))).isNull();
        assertThat(off.characters()).isEmpty();
        assertThat(run(scene, 2).frame().definition(scene, "it").friction()).isEqualTo(1);
        assertThat(run(scene, 2).frame().bodies()).containsKey("it");
        assertThat(run(scene, 3).frame().stateOf(scene.bodies().require("it"))).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'set', 'body': 'it', 'friction': -1 | actions[0].friction
            'set', 'body': 'it', 'fricton': 1 | "friction"
            'set', 'body': 'it', 'mass': 1, 'density': 1 | not both
            'set', 'body': 'it', 'mass': null | actions[0].mass
            'set', 'body': 'it', 'position': [0, 0, 0] | actions[0].position
            'set', 'body': 'it', 'shape': 'bal' | actions[0].shape
            'set', 'body': 'it', 'parent': 'it' | its own parent
            'set', 'body': 'it', 'path': {'keys': [{'time': 1, 'position': [0, 0, 0]}]} | must be 0
            'set', 'body': 'hero', 'friction': 1 | is a character
            'load', 'group': null | actions[0].group
            'force', 'body': 'it' | needs "force" or "torque"
            'force', 'body': 'it', 'torque': [0, 1, 0], 'point': [0, 0, 0] | a torque has no point""")
    void aWrongActionIsNamed(String action, String message) {
        assertThatThrownBy(() -> scene("'shape': 'cube'", "{'tick': 1, 'do': " + action + "}"))
                .hasMessageContaining(message);
    }
}
