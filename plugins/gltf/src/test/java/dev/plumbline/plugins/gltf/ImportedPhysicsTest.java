package dev.plumbline.plugins.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Imports small files with physics, runs them, and compares with answers that are worked out from the format's rules. */
class ImportedPhysicsTest {
    private static final String CUBE = "'collider': {'geometry': {'shape': 0}}";
    private static final String FLOOR =
            node("floor", "'translation': [0, -0.5, 0],", "'collider': {'geometry': {'shape': 1}}");
    private static final String NO_TURN = "{'angularAxes': [0, 1, 2], 'min': 0, 'max': 0}";
    private static final String VERTICAL = "{'linearAxes': [0, 2], 'min': 0, 'max': 0}, " + NO_TURN;
    private static final String HINGE =
            "{'linearAxes': [0, 1, 2], 'min': 0, 'max': 0}, {'angularAxes': [0, 2], 'min': 0, 'max': 0}";

    private GltfText file;

    @BeforeEach
    void start(@TempDir Path folder) {
        file = new GltfText(folder);
    }

    private static String node(String name, String fields, String physics) {
        return "{'name': '%s', %s 'extensions': {'KHR_physics_rigid_bodies': {%s}}}".formatted(name, fields, physics);
    }

    private static String collider(int shape, int filter) {
        return "'collider': {'geometry': {'shape': %d}, 'collisionFilter': %d}".formatted(shape, filter);
    }

    private Scene read(String lists, String... nodes) throws IOException {
        return file.read("""
                'extensions': {'KHR_physics_rigid_bodies': {%s}, 'KHR_implicit_shapes': {'shapes': [{'type': 'box'},
                {'type': 'box', 'box': {'size': [40, 1, 40]}}]}}, 'nodes': %s""".formatted(lists, List.of(nodes)));
    }

    /** A cube of 2 kg at the origin, on a joint from the world. */
    private Scene jointed(String motion, String limits, String drives) throws IOException {
        return read(
                "'physicsJoints': [{'limits': [" + limits + "], 'drives': [" + drives + "]}]",
                node("arm", "", CUBE + ", 'motion': {'mass': 2, " + motion + "}"),
                node("j", "", "'joint': {'joint': 0, 'connectedNode': 0}"));
    }

    private static Pose after(Scene scene, int ticks, String id) {
        return GltfText.pose(GltfText.after(scene, ticks), id);
    }

    private static void assertNear(Vec3 found, double x, double y, double z) {
        assertThat(found.distanceTo(new Vec3(x, y, z))).as("%s", found).isLessThan(0.02);
    }

    @Test
    void aPairCollidesIfEachFilterAllowsAnySystemOfTheOther() throws IOException {
        Scene scene = read(
                """
                'collisionFilters': [{'collisionSystems': ['a', 'b']}, {'collisionSystems': ['a']}, {'collisionSystems': ['c'], 'collideWithSystems': ['b']},
                {'collisionSystems': ['default'], 'notCollideWithSystems': ['a']}]""",
                node("both", "", collider(0, 0)),
                node("one", "", collider(0, 1)),
                node("wants-b", "", collider(0, 2)),
                node("shuns-a", "", collider(0, 3)),
                node("plain", "", CUBE));

        assertThat(scene.bodies()).extracting(Body::layer).containsExactly("a+b", "a", "c", "default", "unfiltered");
        assertThat(scene.bodies().require("wants-b").mask()).containsExactlyInAnyOrder("a+b", "b", "unfiltered");
        assertThat(scene.bodies().require("shuns-a").mask())
                .containsExactlyInAnyOrder("a+b", "b", "c", "default", "unfiltered");
        assertThat(file.losses).isEmpty();
    }

    @Test
    void overlappingCollidersWithTheirOwnFiltersMoveAsOneBody() throws IOException {
        Scene scene = read(
                "'collisionFilters': [{'collisionSystems': ['a']}, {'collisionSystems': ['b']}, {'collisionSystems': ['c']}]",
                node(
                        "arm",
                        "'children': [1, 2, 3],",
                        "'motion': {'mass': 6, 'gravityFactor': 0, 'angularVelocity': [0, 1, 0], 'centerOfMass': [0, 0, 0]}"),
                node("", "", collider(0, 0)),
                node("", "'translation': [0.5, 0, 0],", collider(0, 1)),
                node("", "'translation': [1, 0, 0],", collider(0, 2)));

        assertThat(scene.bodies()).extracting(Body::mass).containsExactly(2.0, 2.0, 2.0);
        Simulation run = GltfText.after(scene, 60);
        for (Body part : scene.bodies()) {
            assertNear(GltfText.pose(run, part.id()).position(), 0, 0, 0);
            assertThat(GltfText.pose(run, part.id()).axis(0).degreesTo(Vec3.X)).isCloseTo(56, within(2.0));
        }
        assertThat(scene.bodies().get(0).id()).isEqualTo("arm");
    }

    @Test
    void aKinematicBodyKeepsItsVelocityAndTakesItsPartsAndTriggersAlong() throws IOException {
        Scene scene = read(
                "'collisionFilters': [{'collisionSystems': ['a']}]",
                node(
                        "train",
                        "'children': [1], 'rotation': [0, 1, 0, 0],",
                        CUBE
                                + ", 'trigger': {'geometry': {'shape': 0}}, 'motion': {'isKinematic': true, 'linearVelocity': [2, 0, 0]}"),
                node("", "", collider(0, 0)),
                node(
                        "crate",
                        "'children': [3], 'translation': [0, 0, 9],",
                        CUBE + ", 'motion': {'gravityFactor': 0, 'linearVelocity': [0, 1, 0]}"),
                node("aura", "'translation': [1, 0, 0],", "'trigger': {'geometry': {'shape': 0}}"));

        for (String id : List.of("train", "train-part", "train-trigger")) {
            assertNear(after(scene, 90, id).position(), -3, 0, 0);
        }
        assertNear(after(scene, 90, "aura").position(), 1, 1.5, 9);
        assertThat(file.losses).isEmpty();
    }

    @Test
    void aCentreOfMassAndASpinFollowTheNodesScaleAndMirror() throws IOException {
        Body body = read(
                        "",
                        node(
                                "top",
                                "'scale': [2, 2, -2],",
                                CUBE + ", 'motion': {'centerOfMass': [0.1, 0.2, 0.3], 'angularVelocity': [1, 0, 1]}"))
                .bodies()
                .get(0);

        assertNear(body.startPose().apply(body.centreOfMass()), 0.2, 0.4, -0.6);
        assertNear(body.angularVelocity(), -1, 0, 1);
    }

    @Test
    void anInfiniteMassTurnsWithItsOwnInertia() throws IOException {
        Scene scene = read("", node("wheel", "", CUBE + ", 'motion': {'mass': 0, 'inertiaDiagonal': [0, 4, 0]}"));
        Simulation run = Simulation.of(scene);
        run.world().applyImpulse(run.body("wheel"), new Vec3(0, 0, -2), new Vec3(1, 1, 0));
        run.step();

        assertNear(run.world().angularVelocity(run.body("wheel")), 0, 0.5, 0);
        assertNear(after(scene, 60, "wheel").position(), 0, 0, 0);
        assertThat(file.losses).isEmpty();
    }

    @Test
    void anInfiniteInertiaAboutTwoAxesKeepsAFallingBodyUpright() throws IOException {
        Scene scene = read(
                "",
                node(
                        "pawn",
                        "'translation': [20.2, 1, 0],",
                        CUBE + ", 'motion': {'mass': 6, 'inertiaDiagonal': [0, 1, 0]}"),
                FLOOR,
                node(
                        "top",
                        "'translation': [50, 0, 0],",
                        CUBE + ", 'motion': {'mass': 6, 'inertiaDiagonal': [0, 1, 0], 'angularVelocity': [0, 1, 0]}"));

        // Its centre is past the floor's edge, where a free body would tip.
        assertNear(after(scene, 120, "pawn").position(), 20.2, 0.5, 0);
        assertThat(after(scene, 60, "top").axis(0).degreesTo(Vec3.X)).isCloseTo(56, within(2.0));
    }

    @Test
    void aHingeThatIsLockedAtAnOffsetTurnsAboutTheConnectedFrame() throws IOException {
        Scene scene = read(
                "'physicsJoints': [{'limits': [{'linearAxes': [0], 'min': -2, 'max': -2}, {'linearAxes': [1, 2], 'min': 0, 'max': 0},"
                        + "{'angularAxes': [0, 1], 'min': 0, 'max': 0}, {'angularAxes': [2], 'min': 0, 'max': 0.5236}]}]",
                node(
                        "arm",
                        "'translation': [2, 0, 0],",
                        CUBE + ", 'motion': {}, 'joint': {'joint': 0, 'connectedNode': 1}"),
                "{}");

        assertNear(after(scene, 120, "arm").position(), Math.sqrt(3), -1, 0);
        assertThat(file.losses).isEmpty();
    }

    @Test
    void slidingAndTurningAtOnceIsAChain() throws IOException {
        Scene screw = jointed(
                "'angularVelocity': [0, 1, 0]",
                "{'linearAxes': [0, 2], 'min': 0, 'max': 0}, {'linearAxes': [1], 'min': -1, 'max': 0}, {'angularAxes': [0, 2], 'min': 0, 'max': 0}",
                "");
        assertNear(after(screw, 60, "arm").position(), 0, -1, 0);
        assertThat(after(screw, 60, "arm").axis(0).degreesTo(Vec3.X)).isCloseTo(56, within(2.0));

        Scene puck = jointed("'linearVelocity': [1, 0, 2]", "{'linearAxes': [1], 'min': 0, 'max': 0}, " + NO_TURN, "");
        assertNear(after(puck, 60, "arm").position(), 1, 0, 2);
        assertThat(file.losses).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                // A soft drive rests where it bears the weight: 2 × 9.81 ÷ 40 and 9.81 ÷ 40 below its target.
                "'mode': 'force', 'stiffness': 40, 'damping': 15|0.5095",
                "'mode': 'acceleration', 'stiffness': 40, 'damping': 12|0.7548",
                "'mode': 'acceleration', 'stiffness': 1e5, 'damping': 1e4|1",
                "'mode': 'force', 'stiffness': 1e5, 'damping': 1e4, 'maxForce': 10|-2"
            })
    void aDriveGoesToItsTargetAsFarAsItsForceAllows(String drive, double rest) throws IOException {
        Scene scene = jointed(
                "",
                VERTICAL + ", {'linearAxes': [1], 'min': -2}",
                "{'type': 'linear', 'axis': 1, 'positionTarget': 1, " + drive + "}");
        assertNear(after(scene, 240, "arm").position(), 0, rest, 0);
    }

    @Test
    void angularDrivesSeekAndDamp() throws IOException {
        String drive = "{'type': 'angular', 'axis': 1, 'mode': 'acceleration', %s}";
        Scene door = jointed("", HINGE, drive.formatted("'positionTarget': 1, 'stiffness': 50, 'damping': 14"));
        assertNear(after(door, 180, "arm").axis(0), Math.cos(1), 0, -Math.sin(1));

        // It coasts through speed ÷ damping, a little less for the body's own damping.
        Scene brake =
                jointed("'angularVelocity': [0, 4, 0]", HINGE, drive.formatted("'velocityTarget': 0, 'damping': 4"));
        assertThat(Math.toRadians(after(brake, 180, "arm").axis(0).degreesTo(Vec3.X)))
                .isCloseTo(1, within(0.03));
    }

    @Test
    void aConcaveDynamicMeshKeepsItsHollow() throws IOException {
        List<ShapeDef.Mesh> walls = Stream.of(new Vec3(-1, 0, 0), new Vec3(1, 0, 0), new Vec3(0, -1, 0))
                .map(at -> Affine.of(Pose.at(at))
                        .apply(Tessellator.FINE.mesh(
                                new ShapeDef.Box(at.y() < 0 ? new Vec3(2.2, 0.2, 2) : new Vec3(0.2, 2, 2)))))
                .toList();
        String nodes =
                ", 'extensions': {'KHR_implicit_shapes': {'shapes': [{'type': 'box'}, {'type': 'box', 'box': {'size': [9, 1, 9]}}]}}, 'nodes': "
                        + List.of(
                                FLOOR,
                                node(
                                        "tray",
                                        "'translation': [0, 1.1, 0],",
                                        "'motion': {}, 'collider': {'geometry': {'mesh': 0}}"),
                                node("cube", "'translation': [0, 3, 0],", CUBE + ", 'motion': {}"));

        assertThat(after(file.read(file.mesh(Meshes.joined(walls)) + nodes), 120, "cube")
                        .position()
                        .y())
                .isCloseTo(0.7, within(0.05));
        assertThat(file.losses).singleElement().asString().contains("3 convex parts");
    }

    @Test
    void omiTriggersWithNoShapeAreListedUnlessTheyHoldOthers() throws IOException {
        String omi = "{'name': '%s', 'children': [%s], 'extensions': {'OMI_physics_body': {'trigger': {%s}}}}";
        Scene scene = file.read("'extensions': {'OMI_physics_shape': {'shapes': [{'type': 'box'}]}}, 'nodes': "
                + List.of(
                        omi.formatted("area", 1, ""),
                        omi.formatted("shape", "", "'shape': 0"),
                        omi.formatted("hollow", 3, "'nodes': [3]"),
                        "{}",
                        omi.formatted("none", "", "'shape': -1")));

        assertThat(scene.bodies()).extracting(Body::id).containsExactly("area");
        assertThat(file.losses).extracting(Loss::id).containsExactly("hollow", "none");
    }
}
