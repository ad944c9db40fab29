package dev.plumbline.plugins.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Hits;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Query;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Tessellator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GltfExportTest {
    @TempDir
    Path folder;

    private JsonNode root;
    private List<Loss> losses;

    private static Scene everything() throws IOException {
        Path project = Path.of(System.getProperty("plumbline.root"));
        return SceneFiles.read(project.resolve("engine/scene/src/test/resources/frozen/version-1.scene.json"))
                .scene();
    }

    private Path export(Scene scene, String format) throws IOException {
        Path file = folder.resolve("out.gltf");
        losses = Formats.exportFile(scene, file, format, Map.of());
        root = new ObjectMapper().readTree(file.toFile());
        return file;
    }

    private JsonNode node(String name) {
        return root.get("nodes")
                .valueStream()
                .filter(node -> node.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private JsonNode khr(String name) {
        return node(name).at("/extensions/KHR_physics_rigid_bodies");
    }

    private String listed(String list, JsonNode index) {
        return root.findValue(list).get(index.asInt()).toString().replace('"', '\'');
    }

    private Scene throughGlb(Scene scene) throws IOException {
        Formats.exportFile(scene, folder.resolve("OUT.GLB"), null, Map.of());
        assertThat(Files.readAllBytes(folder.resolve("OUT.GLB"))).startsWith('g', 'l', 'T', 'F');
        return Formats.importFile(folder.resolve("OUT.GLB"), null, Map.of()).scene();
    }

    @Test
    void khronosFieldsHoldTheScenesNumbers() throws IOException {
        export(everything(), null);
        assertThat(root.has("extensionsRequired")).isFalse();
        assertThat(listed("shapes", khr("door").at("/collider/geometry/shape")))
                .isEqualTo("{'type':'capsule','capsule':{'height':1.5,'radiusBottom':0.25,'radiusTop':0.25}}");
        assertThat(khr("door").get("motion")).hasToString("{\"mass\":12.0,\"inertiaDiagonal\":[0.0,0.0,0.0]}");
        assertThat(khr("=1+1").at("/motion/mass").asDouble()).isCloseTo(300 * (1 + 0.036 * Math.PI), within(1e-6));
        // In the node's frame, the velocity along X is the first row of the rotation.
        assertThat(khr("=1+1").at("/motion/linearVelocity/0").asDouble()).isCloseTo(0.843493, within(1e-6));
        assertThat(node("pane").get("rotation")).hasToString("[0.0,0.6,0.0,0.8]");
        assertThat(listed("collisionFilters", khr("pane").at("/collider/collisionFilter")))
                .isEqualTo("{'collisionSystems':['glass'],'notCollideWithSystems':['glass','bullet']}");
        assertThat(khr("zone").has("trigger")).isTrue();
        assertThat(listed("physicsJoints", khr("hinge").at("/joint/joint")))
                .startsWith(
                        "{'limits':[{'linearAxes':[0,1,2],'min':0.0,'max':0.0},{'angularAxes':[1,2],'min':0.0,'max':0.0},"
                                + "{'angularAxes':[0],'min':-0.174532925199,'max':1.570796326795}]");
        assertThat(root.at("/accessors/"
                        + root.at("/meshes/" + node("pane").get("mesh") + "/primitives/0/attributes/POSITION")
                        + "/max"))
                .hasToString("[0.5,0.25,1.0]");
        assertThat(losses).extracting(Loss::id).contains("art", "=1+1", "lift", "shot", "hero", "late", "cellar");
    }

    @Test
    void omiFieldsAreThoseOfGodot() throws IOException {
        export(everything(), "omi");
        assertThat(node("pane").at("/extensions/OMI_physics_body/motion/type").asText())
                .isEqualTo("static");
        JsonNode collider =
                root.at("/nodes/" + node("door").at("/children/0") + "/extensions/OMI_physics_body/collider");
        assertThat(listed("shapes", collider.get("shape")))
                .isEqualTo("{'type':'capsule','capsule':{'height':2.0,'radius':0.25}}");
        assertThat(losses).contains(new Loss(Loss.Kind.LOST, "hinge", "the joint"));
    }

    @Test
    void aRoundTripKeepsWhatTheTableSays() throws IOException {
        Scene scene = everything()
                .with(ColliderGroup.of("empty"))
                .with(Marker.of("a/\"门\"\n😀").withProperties(FreeJson.parse("{\"plumbline\": 1}")));
        Scene back = throughGlb(scene);
        assertThat(back.name()).isEqualTo(scene.name());
        assertThat(back.groups())
                .containsExactlyInAnyOrder(
                        scene.groups().require("east"), scene.groups().require("cellar"), ColliderGroup.of("empty"));
        for (String id : List.of("ground", "zone")) {
            assertThat(back.find(id)).isEqualTo(scene.find(id));
        }
        assertThat(back.markers())
                .contains(scene.markers().get(1))
                .extracting(Marker::id)
                .contains("spawn")
                .hasSize(2);
        assertThat(back.characters())
                .isEqualTo(scene.characters()
                        .map(each -> each.withRotation(
                                Rounding.denoise(each.rotation().quat()))));
        assertThat(back.streaming()).isNotNull().isEqualTo(scene.streaming());
        Body thrown = back.bodies().require("=1+1");
        assertThat(thrown.properties()).isEqualTo(scene.find("=1+1").properties());
        assertThat(thrown.velocity().distanceTo(Vec3.X)).isLessThan(1e-9);
        assertThat(List.of(thrown.friction(), thrown.restitution(), thrown.gravityScale()))
                .containsExactly(0.1, 0.5, 0.5);
        assertThat(back.bodies().require("door").lockRotation()).isTrue();
        assertThat(back.bodies().require("pane").mask()).containsExactly("default");
        assertThat(back.bodies().require("fan").spin()).isEqualTo(new Vec3(0, 0.7, 0));
        assertThat(back.bodies().require("fan").path()).isNull();
        assertThat(back.find("hinge")).isEqualTo(scene.find("hinge"));
        assertThat(back.joints().require("rope").limits()).isEqualTo(new Joint.Limits(0, 5));
        assertThat(back.joints().require("rope").anchorB().distanceTo(new Vec3(2, 1, 0)))
                .isLessThan(1e-9);
    }

    @Test
    void everyKindOfPathAndJointComesBack() throws IOException {
        Body lift = Body.of("lift", new ShapeDef.Sphere(1)).withType(BodyType.KINEMATIC);
        MotionPath keys = MotionPath.of(List.of(
                new MotionPath.Key(0, Vec3.ZERO, null),
                new MotionPath.Key(0.7, new Vec3(0.1, 2, 0), null),
                new MotionPath.Key(3, Vec3.Z, null)));
        for (MotionPath.Mode mode : MotionPath.Mode.values()) {
            for (MotionPath.Ease ease : MotionPath.Ease.values()) {
                Body moving = lift.withPath(keys.withMode(mode).withEase(ease));
                assertThat(throughGlb(Scene.empty().with(moving)).bodies()).containsExactly(moving);
            }
        }
        Scene pair = Scene.empty()
                .with(lift)
                .with(Body.of("bob", new ShapeDef.Sphere(1))
                        .withType(BodyType.DYNAMIC)
                        .withPosition(Vec3.X));
        Joint base = Joint.of("j", JointType.FIXED, "bob").withB("lift").withAnchor(new Vec3(1, 2, 3));
        for (Joint joint : List.of(
                base,
                base.withType(JointType.BALL)
                        .withAxis(Vec3.Z)
                        .withLimits(new Joint.Limits(0, 30))
                        .withSpring(new Joint.Spring(2, 0.25)),
                base.withType(JointType.HINGE).withAxis(new Vec3(0, -1, 0)),
                base.withType(JointType.SLIDER)
                        .withLimits(new Joint.Limits(-1, 2))
                        .withMotor(new Joint.Motor(-3, 40)))) {
            assertThat(throughGlb(pair.with(joint)).joints()).containsExactly(joint);
        }
    }

    private static List<ShapeDef> shapes() {
        List<ShapeDef> shapes = new ArrayList<>(List.of(
                new ShapeDef.Box(1, 2, 3),
                new ShapeDef.Sphere(1),
                new ShapeDef.Capsule(0.5, 3),
                new ShapeDef.Capsule(1, 2),
                new ShapeDef.Cylinder(1, 0.5),
                new ShapeDef.Hull(new Random(1).doubles(60, -1, 1).toArray()),
                Tessellator.FINE.cone(1, 0, 2)));
        shapes.add(new ShapeDef.Compound(shapes.stream()
                .map(shape ->
                        new ShapeDef.Child(shape, new Vec3(shapes.indexOf(shape), 0, 0), Rotation.ofAngles(20, 30, 40)))
                .toList()));
        return shapes;
    }

    @ParameterizedTest
    @ValueSource(strings = {"gltf", "omi"})
    void standardFieldsAloneGiveTheSameHits(String format) throws IOException {
        Random random = new Random(3);
        Supplier<Vec3> point = () -> Vec3.at(random.doubles(3, -8, 8).toArray(), 0);
        Scene scene = Scene.empty().with(ColliderGroup.of("wing"));
        for (int i = 0; i < 48; i++) {
            scene = scene.with(Body.of("b" + i, shapes().get(i % 8))
                    .withPosition(point.get())
                    .withRotation(Rotation.ofAngles(point.get().times(20)))
                    .withType(i % 8 < 6 ? BodyType.values()[i % 3] : BodyType.values()[i / 8 % 2])
                    .withSensor(i % 5 == 0)
                    .withGroup(i % 3 == 0 ? "wing" : null));
        }
        Path file = export(scene, format);
        root.get("nodes").forEach(node -> ((ObjectNode) node).remove("extras"));
        Files.writeString(file, root.toString());
        Formats.Imported back = Formats.importFile(file, null, Map.of());
        assertThat(back.losses()).isEmpty();
        Rays before = new Rays(scene);
        Rays after = new Rays(back.scene());
        int blocked = 0;
        for (int i = 0; i < 1000; i++) {

            Vec3 from = point.get().normalized().times(25);
            Query ray = Query.ray().from(from).along(point.get().minus(from), 60);
            Map.Entry<String, Double> expected = before.cast(ray);
            assertThat(after.cast(ray).getKey()).isEqualTo(expected.getKey());
            assertThat(after.cast(ray).getValue()).isCloseTo(expected.getValue(), within(1e-4));
            blocked += expected.getKey().isEmpty() ? 0 : 1;
        }
        assertThat(blocked).isGreaterThan(300);
    }

    private static final class Rays {
        final BodySet bodies = new BodySet();
        final Map<BodyId, String> ids = new HashMap<>();

        Rays(Scene scene) {
            for (Body body : scene.bodies()) {
                BodyDef def = BodyDef.of(Shapes.build(scene, body.shape()))
                        .position(body.position())
                        .rotation(body.rotation().quat());
                ids.put(bodies.add(def), body.id() + body.type() + body.sensor() + body.group());
            }
        }

        Map.Entry<String, Double> cast(Query ray) {
            Hits hits = new Hits();
            bodies.query(ray, hits);
            return hits.isBlocked()
                    ? Map.entry(ids.get(hits.block().body()), hits.block().distance())
                    : Map.entry("", 0.0);
        }
    }
}
