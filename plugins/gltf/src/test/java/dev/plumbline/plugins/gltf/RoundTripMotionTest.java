package dev.plumbline.plugins.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Combine;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.format.Formats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An export that is imported again moves as the scene does without what the format has no place for. */
class RoundTripMotionTest {
    private static final Path ROOT = Path.of(System.getProperty("plumbline.root"));
    private static final Path MOTION = ROOT.resolve("plugins/gltf/src/test/resources/motion.scene.json");

    @TempDir
    Path folder;

    static List<Path> scenes() throws IOException {
        try (Stream<Path> samples = Files.list(ROOT.resolve("sample-scenes"))) {
            return Stream.concat(
                            Stream.of(MOTION),
                            samples.filter(file -> file.toString().endsWith(".scene.json"))
                                    .sorted())
                    .toList();
        }
    }

    private Scene through(Scene scene, String format) throws IOException {
        Formats.exportFile(scene, folder.resolve("out.glb"), format, Map.of("art", "no"));
        return Formats.importFile(folder.resolve("out.glb"), null, Map.of()).scene();
    }

    /** Takes away what an export lists as lost. */
    private static Scene held(Scene scene, boolean omi) {
        Body plain = Body.of("plain", new ShapeDef.Sphere(1));
        Items<Body> bodies = Items.of(scene.bodies().stream()
                        .filter(body -> !body.reference())
                        .toList())
                .map(body -> body.type() == BodyType.DYNAMIC
                        ? body
                        : body.withVelocity(Vec3.ZERO).withAngularVelocity(Vec3.ZERO))
                .map(body -> body.withCcd(false)
                        .withParent(null)
                        .withRollingResistance(0)
                        .withLinearDamping(0)
                        .withAngularDamping(plain.angularDamping())
                        .withLockRotation(body.lockRotation() && !omi)
                        .withPath(
                                body.path() == null
                                        ? null
                                        : body.path().withSweep(false).withTeleport(false)));
        Items<Joint> joints = scene.joints()
                .map(joint -> joint.withBreakForce(null).withBreakTorque(null))
                .map(joint -> joint.type() == JointType.DISTANCE || joint.type() == JointType.FIXED
                        ? joint.withSpring(null).withMotor(null)
                        : joint);
        return Scene.empty()
                .withLayers(scene.layers())
                .withMatrix(scene.matrix())
                .withShapes(scene.shapes())
                .withGroups(scene.groups())
                .withStreaming(scene.streaming())
                .withCharacters(scene.characters())
                .withBodies(bodies)
                .withJoints(omi ? Items.empty() : joints);
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void everyBodyMovesTheSame(Path file) throws IOException {
        Scene scene = SceneFiles.read(file).scene().flattened();
        for (String format : List.of("gltf", "omi")) {
            Scene held = held(scene, format.equals("omi"));
            Simulation expected = Simulation.of(held);
            Simulation found = Simulation.of(through(scene, format));
            while (expected.tick() < 90) {
                expected.step();
                found.step();
            }
            assertThat(found.frame().bodies().keySet())
                    .containsExactlyInAnyOrderElementsOf(
                            expected.frame().bodies().keySet());
            Set<String> compared = new HashSet<>(expected.frame().bodies().keySet());
            // Without their joints, bodies fall in a heap, where rounding decides how they land.
            scene.joints().stream()
                    .filter(joint -> !held.joints().has(joint.id()))
                    .map(Joint::a)
                    .forEach(compared::remove);
            for (String id : compared) {
                Pose want = GltfText.pose(expected, id);
                Pose got = GltfText.pose(found, id);
                for (Vec3 point : List.of(Vec3.ZERO, Vec3.X, Vec3.Y)) {
                    assertThat(got.apply(point).distanceTo(want.apply(point)))
                            .as("%s through %s", id, format)
                            .isLessThan(0.01);
                }
            }
        }
    }

    @Test
    void jointsKillZonesAndRulesComeBackAsTheyWere() throws IOException {
        Scene scene = SceneFiles.read(MOTION).scene();
        scene = scene.withBodies(scene.bodies().map(body -> body.withFrictionCombine(Combine.AVERAGE)))
                .with(Body.of("pit", new ShapeDef.Sphere(1)).withSensor(true).withKillZone(true))
                .with(Body.of(
                                "toy",
                                new ShapeDef.Compound(
                                        List.of(new ShapeDef.Child(new ShapeDef.Sphere(1), Vec3.Y, Rotation.NONE))))
                        .withType(BodyType.DYNAMIC)
                        .withCentreOfMass(Vec3.ZERO));
        Scene back = through(scene, "gltf");

        assertThat(back.joints()).containsExactlyInAnyOrderElementsOf(scene.joints());
        assertThat(back.find("pit")).isEqualTo(scene.find("pit"));
        assertThat(back.bodies().require("toy").centreOfMass()).isEqualTo(Vec3.ZERO);
        assertThat(back.bodies().require("shelf").frictionCombine()).isEqualTo(Combine.AVERAGE);
    }

    @Test
    void omiVelocitiesAreInTheWorldsFrameExceptInOurFirstVersion() throws IOException {
        Path file = folder.resolve("out.gltf");
        Body thrown = SceneFiles.read(MOTION).scene().bodies().require("thrown").withShape(new ShapeDef.Sphere(1));
        Formats.exportFile(Scene.empty().with(thrown), file, "omi", Map.of());
        JsonNode root = JsonValue.MAPPER.readTree(file.toFile());
        assertThat(root.findValue("linearVelocity")).hasToString("[1.0,0.0,0.0]");

        ((ObjectNode) root.get("asset")).put("generator", "Plumbline");
        Scene old = Formats.importFile(Files.writeString(file, root.toString()), null, Map.of())
                .scene();
        assertThat(old.bodies().get(0).velocity().distanceTo(new Vec3(0, 0, -1)))
                .isLessThan(1e-9);
    }
}
