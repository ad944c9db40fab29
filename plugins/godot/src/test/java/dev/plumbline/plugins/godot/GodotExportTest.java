package dev.plumbline.plugins.godot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Quat;
import dev.plumbline.scene.Body;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
        assertThat(section("parent=\"hero\""))
                .contains("transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.9, 0)");
        assertThat(losses)
                .extracting(Loss::id)
                .contains("art", "rope", "hinge", "shot", "late", "cellar", "hero", "lift");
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
