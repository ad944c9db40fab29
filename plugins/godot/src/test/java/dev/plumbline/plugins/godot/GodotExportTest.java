package dev.plumbline.plugins.godot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.navmesh.NavigationMesh;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GodotExportTest {
    @TempDir
    Path folder;

    private String text;
    private List<Loss> losses;

    private static Scene everything() throws IOException {
        return SceneFiles.read(Path.of(
                        System.getProperty("plumbline.root"),
                        "engine/scene/src/test/resources/frozen/version-1.scene.json"))
                .scene();
    }

    private void export(Scene scene) throws IOException {
        losses = Formats.exportFile(scene, folder.resolve("out.tscn"), null, Map.of());
        text = Files.readString(folder.resolve("out.tscn"));
    }

    /** The lines of the one section whose heading holds this. */
    private List<String> section(String heading) {
        List<String> found = Stream.of(text.split("\n\n"))
                .filter(part -> part.lines().findFirst().orElse("").contains(heading))
                .toList();
        assertThat(found).as(heading).hasSize(1);
        return found.get(0).lines().toList();
    }

    private List<String> node(String name) {
        return section("node name=\"" + name + "\"");
    }

    @Test
    void aHeightFieldIsAHeightMapWhoseDiagonalsFall() throws IOException {
        double[][] heights = {{0, 2, 4}, {6, Double.NaN, 1}};
        HeightGrid falling = HeightGrid.of(4, 2, heights, HeightGrid.Diagonal.FALLING);
        export(Scene.empty().with(Body.of("a", new ShapeDef.HeightField(falling))));
        assertThat(text)
                .contains(
                        "map_width = 3\nmap_depth = 2\nmap_data = PackedFloat32Array(0, 1, 2, 3, nan, 0.5)",
                        "Transform3D(2, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0)");
        export(Scene.empty()
                .with(Body.of("a", new ShapeDef.HeightField(falling.withDiagonal(HeightGrid.Diagonal.RISING)))));
        assertThat(text)
                .contains(
                        "map_width = 2\nmap_depth = 3\nmap_data = PackedFloat32Array(3, 0, nan, 1, 0.5, 2)",
                        "Transform3D(0, 0, 2, 0, 2, 0, -2, 0, 0, 0, 0, 0)");
        export(Scene.empty().with(Body.of("a", new ShapeDef.HeightField(falling.withSize(4, 3)))));
        assertThat(text).contains("ConcavePolygonShape3D").doesNotContain("HeightMapShape3D");
        assertThat(losses).anyMatch(loss -> loss.text().contains("square"));
    }

    private List<String> shapeOf(String path) {
        List<String> child = section("type=\"CollisionShape3D\" parent=\"" + path + "\"");
        return section("id=" + child.get(child.size() - 1).replaceAll("shape = SubResource\\((.*)\\)", "$1"));
    }

    @Test
    void bodiesCarryTheirShapesAndMotion() throws IOException {
        export(everything());
        assertThat(node("pane"))
                .contains(
                        "transform = Transform3D(0.28, 0, 0.96, 0, 1, 0, -0.96, 0, 0.28, 2, 1, 0)",
                        "collision_layer = 1",
                        "collision_mask = 2");
        assertThat(shapeOf("pane")).contains("size = Vector3(1, 0.5, 2)");
        assertThat(node("door"))
                .contains(
                        "[node name=\"door\" type=\"RigidBody3D\" parent=\".\"]",
                        "mass = 12.0",
                        "lock_rotation = true");
        assertThat(shapeOf("door")).contains("radius = 0.25", "height = 2.0");
        assertThat(node("zone").get(0)).contains("type=\"Area3D\" parent=\"cellar\"");
        assertThat(shapeOf("east/ground"))
                .contains("data = PackedVector3Array(-9, 0, -9, 9, 0, 9, -9, 0, 9, -9, 0, -9, 9, 0, -9, 9, 0, 9)");
        // 300 kg/m³ in a crate of 1 m³ and a ball of 0.3 m.
        assertThat(node("=1+1"))
                .anyMatch(line -> line.startsWith("mass = 333.9292"))
                .contains("continuous_cd = true", "gravity_scale = 0.5");
        assertThat(node("spawn"))
                .contains(
                        "[node name=\"spawn\" type=\"Marker3D\" parent=\"east\"]",
                        "metadata/properties = {\"team\": 2}");
        assertThat(node("hero")).contains("floor_max_angle = 0.785398163397", "floor_snap_length = 0.3");
        assertThat(section("type=\"CollisionShape3D\" parent=\"hero\""))
                .contains("transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.9, 0)");
        assertThat(losses).extracting(Loss::id).contains("art", "rope", "hinge", "shot", "late", "hero", "lift");
    }

    @Test
    void aCentreOfMassThatIsGivenAtTheOriginIsNotLeftToGodot() throws IOException {
        ShapeDef offset = new ShapeDef.Compound(
                List.of(new ShapeDef.Child(new ShapeDef.Box(1, 1, 1), new Vec3(0, 2, 0), Rotation.NONE)));
        export(Scene.empty()
                .with(Body.of("toy", offset).withType(BodyType.DYNAMIC).withCentreOfMass(Vec3.ZERO)));
        assertThat(node("toy")).contains("center_of_mass_mode = 1", "center_of_mass = Vector3(0, 0, 0)");
    }

    @Test
    void aHingeTurnsAboutItsOwnZ() throws IOException {
        export(everything());
        assertThat(node("hinge"))
                .contains(
                        "node_a = NodePath(\"../door\")",
                        "angular_limit/upper = 1.570796326795",
                        "angular_limit/lower = -0.174532925199",
                        "motor/max_impulse = 0.833333333333");
        String[] transform = node("hinge").get(1).split("[(,)] ?");
        assertThat(List.of(transform[3], transform[6], transform[9], transform[10]))
                .containsExactly("0", "1", "0", "-4");
    }

    @Test
    void pathsAndSpinsAreAnimations() throws IOException {
        Scene scene = everything();
        Body lift = scene.bodies().require("lift");
        export(scene.with(
                lift.withPath(lift.path().withEase(MotionPath.Ease.LINEAR).withMode(MotionPath.Mode.PINGPONG))));
        assertThat(text)
                .contains(
                        "length = 2.5\nloop_mode = 2",
                        "keys = PackedFloat32Array(0, 1, 6, 1, 0, 2.5, 1, 6, 3, 0)",
                        "keys = PackedFloat32Array(0, 1, 0, 0, 0, 1, 2.5, 1, 0, 0.707106781187, 0, 0.707106781187)",
                        "length = 8.975979010257");
        export(scene);
        // A quarter of the time is 5/32 of the way.
        assertThat(text).contains("0.625, 1, 6, 1.3125, 0");
        Matcher use = Pattern.compile("SubResource\\((\"\\w+\")\\)").matcher(text);
        while (use.find()) {
            assertThat(text.indexOf("id=" + use.group(1))).isBetween(0, use.start());
        }
    }

    @Test
    void aMaskThatOneSideRefusesIsClearedOnBoth() throws IOException {
        Body floor = Body.of("floor", new ShapeDef.Sphere(1));
        export(Scene.empty()
                .withLayers(List.of(Layer.of("ghost")))
                .with(floor)
                .with(floor.withId("boo").withLayer("ghost").withMask(List.of("ghost"))));
        assertThat(node("floor")).contains("collision_layer = 1", "collision_mask = 1");
        assertThat(node("boo")).contains("collision_layer = 2", "collision_mask = 2");
    }

    private void export(String members) throws IOException {
        export(SceneFiles.parse(
                "{\"format\": \"plumbline-scene\", \"version\": 1, "
                        + "\"shapes\": {\"cube\": {\"type\": \"box\", \"size\": [1, 1, 1]}}, " + members + "}",
                "test"));
    }

    @Test
    void aJointToTheWorldHasABodyThereAndATargetIsALimit() throws IOException {
        export("""
                "bodies": [{"id": "door", "shape": "cube", "type": "dynamic"}],
                "joints": [{"id": "j", "type": "hinge", "a": "door", "limits": [-90, 90],
                            "motor": {"speed": 180, "maxForce": 60, "target": -45}}]""");
        assertThat(node("j"))
                .contains(
                        "node_b = NodePath(\"World\")",
                        "angular_limit/lower = -0.785398163397",
                        "motor/target_velocity = -3.14159265359");
        assertThat(node("World").get(0)).contains("type=\"StaticBody3D\" parent=\"j\"");
    }

    @Test
    void aHingeSaysWhatGodotPhysicsGetsWrong() throws IOException {
        export("""
                "bodies": [{"id": "door", "shape": "cube", "type": "dynamic"},
                           {"id": "stiff", "shape": "cube", "type": "dynamic", "lockRotation": true}],
                "joints": [{"id": "j", "type": "hinge", "a": "door", "limits": [-90, 90]},
                           {"id": "k", "type": "hinge", "a": "stiff"}]""");
        assertThat(losses)
                .filteredOn(loss -> loss.text().contains("only under Jolt Physics"))
                .extracting(Loss::id)
                .containsExactly("k");
        assertThat(losses)
                .filteredOn(loss -> loss.text().contains("6 degrees"))
                .extracting(Loss::id)
                .containsExactly("j");
    }

    @Test
    void aLongSmoothPathIsWithinTwoMillimetres() throws IOException {
        export("""
                "bodies": [{"id": "tram", "shape": "cube", "type": "kinematic", "path": {"ease": "smooth",
                            "keys": [{"time": 0, "position": [0, 0, 0]}, {"time": 1, "position": [30, 0, 0]}]}}]""");
        double[] keys = Stream.of(text.replaceAll("(?s).*keys = PackedFloat32Array.|\\).*", "")
                        .split(", "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat(keys[keys.length - 3]).isEqualTo(30);
        for (int key = 5; key < keys.length; key += 5) {
            double t = (keys[key - 5] + keys[key]) / 2;
            assertThat(Math.abs((keys[key - 3] + keys[key + 2]) / 2 - 30 * t * t * (3 - 2 * t)))
                    .isLessThan(0.002);
        }
    }

    @Test
    void onlyAWholeNumberPastSixtyFourBitsIsRounded() throws IOException {
        export("""
                "markers": [{"id": "m", "properties":
                    [9223372036854775807, 9223372036854775808, "\\" $1 9223372036854775808"]}]""");
        assertThat(text.replace(" ", ""))
                .contains("[9223372036854775807,9223372036854775808.0,\"\\\"$19223372036854775808\"]");
        assertThat(losses).anyMatch(loss -> loss.text().contains("too long for Godot"));
    }

    @Test
    void aSensorDropsALayerWhoseMoversAllRefuseItButKeepsOneThatHasNone() throws IOException {
        String level = """
                "layers": ["default", "zones"], "bodies": [{"id": "floor", "shape": "cube"},
                 {"id": "zone", "shape": "cube", "sensor": true, "layer": "zones"}%s]""";
        export(level.formatted(""));
        assertThat(node("zone")).contains("collision_mask = 3", "monitorable = false");
        export(level.formatted(
                ", {\"id\": \"arm\", \"shape\": \"cube\", \"type\": \"dynamic\", \"mask\": [\"default\"]}"));
        assertThat(node("zone")).contains("collision_mask = 2");
    }

    @Test
    void killZonesStreamingAndParentsTravel() throws IOException {
        export("""
                "groups": [{"id": "far", "streamed": true, "loaded": false}, {"id": "off", "loaded": false}],
                "streaming": {"follow": "hero", "radius": 30}, "characters": [{"id": "hero", "position": [5, 0, 0]}],
                "bodies": [{"id": "lava", "shape": "cube", "sensor": true, "killZone": true, "group": "far"},
                           {"id": "reach", "shape": "cube", "sensor": true, "parent": "hero", "position": [0, 1, 0]}]""");
        assertThat(node("out")).contains("metadata/streaming_follow = \"hero\"", "metadata/streaming_radius = 30.0");
        assertThat(node("far")).contains("metadata/streamed = true").doesNotContain("process_mode = 4");
        assertThat(node("off")).contains("metadata/loaded = false", "process_mode = 4");
        assertThat(node("lava")).contains("metadata/kill_zone = true");
        assertThat(node("reach"))
                .contains(
                        "[node name=\"reach\" type=\"Area3D\" parent=\"hero\"]",
                        "transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0)");
        assertThat(losses).extracting(Loss::id).doesNotContain("lava", "reach");
    }

    private static final String STREET = """
            "prefabs": {"Lamp": {"bodies": [{"id": "pole", "shape": "cube", "position": [0, 2, 0]}]},
                        "row": {"instances": [{"id": "left", "prefab": "Lamp", "position": [3, 0, 0]}]}},
            "instances": [{"id": "a", "prefab": "row", "overrides": {"left/pole": {"position": [0, 0, 0]}}},
                          {"id": "b", "prefab": "row", "position": [7.1, 0, 0], "rotation": [10, 33, 0]},
                          {"id": "c", "prefab": "Lamp", "overrides": {"pole": {"type": "dynamic"}}},
                          {"id": "d", "prefab": "Lamp", "position": [0, 0, 9], "rotation": [0, 17, 0]}]""";

    @Test
    void anInstanceIsItsPrefabsFileAndWhatDiffersFromIt() throws IOException {
        export(STREET);
        assertThat(text.lines().filter(line -> line.startsWith("[node name=\"pole")))
                .containsExactly("[node name=\"pole\" parent=\"a/left\"]");
        assertThat(node("pole")).endsWith("transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)");
        assertThat(text).contains("[editable path=\"a\"]", "[editable path=\"a/left\"]");
        assertThat(folder.resolve("out.row.tscn")).content().contains("path=\"out.lamp.tscn\"", "1, 3, 0, 0)");
        assertThat(folder.resolve("out.lamp.tscn")).content().contains("StaticBody3D", "1, 0, 2, 0)", "BoxMesh");
        assertThat(folder.resolve("out.lamp-2.tscn")).content().contains("RigidBody3D");
        assertThat(folder.toFile().list()).hasSize(4);
        assertThat(losses).isEmpty();
    }

    @Test
    void aPrefabThatGodotHasSavedIsNotReplaced() throws IOException {
        export(STREET);
        export(STREET);
        Files.writeString(folder.resolve("out.lamp.tscn"), "[gd_scene format=3]");
        assertThatThrownBy(() -> export(STREET)).hasMessageContaining("out.lamp.tscn, which another program wrote");
        assertThat(folder.resolve("out.lamp.tscn")).hasContent("[gd_scene format=3]");
    }

    @Test
    void anExportThatFailsAtItsLastPrefabReplacesNoFile() throws IOException {
        export(STREET);
        String lamp = Files.readString(folder.resolve("out.lamp.tscn"));
        Files.delete(folder.resolve("out.lamp-2.tscn"));
        Files.createDirectory(folder.resolve("out.lamp-2.tscn"));
        assertThatThrownBy(() -> export(STREET.replace("[0, 2, 0]", "[0, 5, 0]")))
                .hasMessageContaining("out.lamp-2.tscn: cannot be written: it is a folder");
        assertThat(folder.resolve("out.lamp.tscn")).hasContent(lamp);
        assertThat(folder.resolve("out.tscn")).hasContent(text);
        assertThat(folder.toFile().list()).hasSize(4);
    }

    @Test
    void withoutPrefabsOrArtThereIsOneFileThatNamesNoOther() throws IOException {
        export(everything());
        assertThat(folder.toFile().list()).containsExactly("out.tscn");
        assertThat(text).doesNotContain("ext_resource").contains("backface_collision = true", "NavigationRegion3D");
    }

    @Test
    void manyMasksCostTheSameForEachBody() throws IOException {
        List<String> names = IntStream.range(0, 20).mapToObj(i -> "l" + i).toList();
        Random random = new Random(1);
        List<Body> bodies = IntStream.range(0, 3000)
                .mapToObj(i -> Body.of("b" + i, new ShapeDef.Sphere(0.1))
                        .withLayer(names.get(i % 20))
                        .withMask(names.stream()
                                .filter(name -> random.nextBoolean())
                                .toList()))
                .toList();
        Scene scene = Scene.empty().withLayers(names.stream().map(Layer::of).toList());
        losses = Formats.exportFile(
                scene.withBodies(Items.of(bodies)), folder.resolve("out.tscn"), null, Map.of("bake", "no"));
        assertThat(Files.size(folder.resolve("out.tscn"))).isLessThan(3000 * 500);
        assertThat(losses).hasSizeLessThan(3010);
    }

    @Test
    void aCornerOnAnotherPolygonsEdgeBecomesItsCornerToo() {
        Vec3 middle = new Vec3(0, 0.1, 1);
        List<Vec3> west = List.of(Vec3.ZERO, new Vec3(-1, 0, 1), new Vec3(0, 0, 2));
        List<Vec3> east = List.of(new Vec3(0, 0.1, 0), middle, new Vec3(1, 0, 0));
        List<Vec3> above = east.stream().map(p -> p.plus(new Vec3(0, 3, 0.5))).toList();
        List<Seams.Face> faces = Seams.closed(
                Stream.of(west, east, above)
                        .map(points -> new NavigationMesh.Polygon("", points, points))
                        .toList(),
                0.9);
        assertThat(faces.get(0).corners()).containsExactly(west.get(0), west.get(1), west.get(2), middle);
        assertThat(faces.get(1).corners()).containsExactly(Vec3.ZERO, middle, east.get(2));
        assertThat(faces.get(2).corners()).isEqualTo(above);
    }

    @Test
    void namesStayTextAndStayApart() throws IOException {
        export(Scene.empty().with(Marker.of("a/b")).with(Marker.of("a.b")).with(Marker.of("门\"]\n[node\\")));
        assertThat(node("a_b_2")).contains("metadata/id = \"a.b\"");
        assertThat(node("门_]_[node\\\\")).contains("metadata/id = \"门\\\"]\\u000a[node\\\\\"");
        assertThat(losses).hasSize(3);
    }

    @Test
    void aTurnedAxisCharactersBoxIsTurnedBackToTheAxes() throws IOException {
        export(Scene.empty()
                .with(SceneCharacter.of("hero")
                        .withType(SceneCharacter.Type.AXIS)
                        .withRotation(Rotation.of(new Quat(0, 0.6, 0, 0.8)))));
        assertThat(node("hero")).contains("transform = Transform3D(0.28, 0, 0.96, 0, 1, 0, -0.96, 0, 0.28, 0, 0, 0)");
        assertThat(section("type=\"CollisionShape3D\""))
                .contains("transform = Transform3D(0.28, 0, -0.96, 0, 1, 0, 0.96, 0, 0.28, 0, 0.9, 0)");
    }
}
