package dev.plumbline.plugins.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.SurfaceKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjExportTest {
    @TempDir
    Path folder;

    private static double volume(ShapeDef shape) {
        ShapeDef.Mesh mesh = (ShapeDef.Mesh) shape;
        double[] xyz = mesh.vertices();
        int[] corners = mesh.triangles();
        return IntStream.range(0, mesh.triangleCount())
                .mapToDouble(t -> Meshes.normal(xyz, corners, 3 * t).dot(Vec3.at(xyz, corners[3 * t])) / 6)
                .sum();
    }

    @Test
    void verticesAreInTheWorldAndInTheFilesUnits() throws IOException {
        Body wall = Body.of("wall\nv 9 9 9\\", new ShapeDef.Box(4, 2, 1))
                .withPosition(new Vec3(10, 1, 0))
                .withRotation(Rotation.ofAngles(0, 90, 0));
        Scene scene = Scene.empty()
                .with(wall)
                .with(wall.withId("zone").withSensor(true))
                .with(Marker.of("spawn"));
        Path file = folder.resolve("out.obj");
        List<Loss> losses = Formats.exportFile(scene, file, null, Map.of("scale", "0.01", "up", "z"));
        List<String> lines = Files.readAllLines(file);
        assertThat(lines).filteredOn(line -> line.startsWith("o ")).containsExactly("o wall_v 9 9 9_");
        assertThat(lines)
                .filteredOn(line -> line.startsWith("v "))
                .hasSize(8)
                .contains("v 950 -200 0", "v 1050 200 200");
        assertThat(lines).filteredOn(line -> line.startsWith("f ")).hasSize(12);
        assertThat(losses).extracting(Loss::id).contains("spawn", "zone", wall.id());
    }

    @Test
    void everyShapeIsClosedAndFacesOut() throws IOException {
        Map<ShapeDef, Double> volumes = Map.of(
                new ShapeDef.Box(1, 2, 3),
                6.0,
                new ShapeDef.Sphere(2),
                32 * Math.PI / 3,
                new ShapeDef.Capsule(1, 5),
                13 * Math.PI / 3,
                new ShapeDef.Cylinder(1, 5),
                5 * Math.PI,
                new ShapeDef.Hull(new double[] {0, 0, 0, 3, 0, 0, 0, 2, 0, 0, 0, 1, .1, .1, .1}),
                1.0);
        Path file = folder.resolve("out.obj");
        for (Map.Entry<ShapeDef, Double> entry : volumes.entrySet()) {
            Formats.exportFile(
                    Scene.empty().with(Body.of("a", entry.getKey()).withPosition(new Vec3(5, 6, 7))),
                    file,
                    null,
                    Map.of());
            double volume = volume(Formats.importFile(file, null, Map.of())
                    .scene()
                    .bodies()
                    .get(0)
                    .shape());
            assertThat(volume / entry.getValue())
                    .isBetween(
                            new Leaf(entry.getKey(), Pose.IDENTITY).surface() == SurfaceKind.ROUND ? 0.98 : 1 - 1e-9,
                            1 + 1e-9);
        }
    }
}
