package dev.plumbline.benchmarks;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;

/** The models that colliders are fitted to, by name. */
final class FitModels {
    private FitModels() {}

    /** Each is turned at random. */
    static Map<String, ShapeDef.Mesh> generated(Random random) {
        Map<String, ShapeDef.Mesh> models = new LinkedHashMap<>();
        models.put(
                "room",
                mesh(List.of(
                        box(8, 0.2, 8, 0, -0.1, 0),
                        box(8, 3, 0.2, 0, 1.5, -3.9),
                        box(0.2, 3, 7.6, -3.9, 1.5, 0),
                        box(0.2, 3, 7.6, 3.9, 1.5, 0),
                        box(3.55, 3, 0.2, -2.225, 1.5, 3.9),
                        box(3.55, 3, 0.2, 2.225, 1.5, 3.9),
                        box(0.9, 0.9, 0.2, 0, 2.55, 3.9))));
        List<Leaf> table = new ArrayList<>(List.of(box(1.6, 0.06, 0.9, 0, 0.75, 0)));
        List<Leaf> stairs = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            table.add(new Leaf(
                    new ShapeDef.Cylinder(0.04, 0.75),
                    Pose.at(new Vec3(i % 2 * 1.4 - 0.7, 0.375, i < 2 ? 0.35 : -0.35))));
        }
        for (int i = 0; i < 12; i++) {
            Leaf step = box(1.2, 0.2, 0.5, 0.7, 0.2 * i, 0);
            stairs.add(new Leaf(step.shape(), new Pose(Vec3.ZERO, Quat.aboutAxis(Vec3.Y, 20 * i)).times(step.pose())));
        }
        stairs.add(new Leaf(new ShapeDef.Cylinder(0.2, 3), Pose.at(new Vec3(0, 1.4, 0))));
        models.put("table", mesh(table));
        models.put("spiral stairs", mesh(stairs));
        models.put("ring", patch(32, 12, (u, v) -> spun(new Vec3(1, 0, 0).plus(arc(0.3, -360 * v)), u)));
        models.put("open bowl", patch(24, 8, (u, v) -> spun(arc(1, -90 * v), u)));
        models.put("rock", patch(48, 24, (u, v) -> {
            Vec3 out = spun(arc(1, 90 - 180 * v), u);
            return out.times(
                    1 + 0.2 * Math.sin(4 * out.x() + 1) * Math.sin(3 * out.y()) + 0.15 * Math.sin(5 * out.z()));
        }));
        models.put("hills", patch(30, 30, (u, v) -> new Vec3(10 * v, 0.6 * Math.sin(6 * u) * Math.cos(5 * v), 10 * u)));
        models.replaceAll((name, mesh) -> mesh(List.of(new Leaf(
                mesh,
                new Pose(
                        Vec3.ZERO,
                        Quat.fromAngles(random.nextDouble(360), random.nextDouble(360), random.nextDouble(360)))))));
        return models;
    }

    /** Each different mesh of a file that Plumbline imports. */
    static Map<String, ShapeDef.Mesh> read(Path file) throws IOException {
        Scene scene = Formats.importFile(file, null, Map.of()).scene();
        Map<String, ShapeDef.Mesh> models = new LinkedHashMap<>();
        for (Body body : scene.bodies()) {
            Leaves leaves = Leaves.local(scene, body);
            if (leaves.hasMesh() && !models.containsValue(mesh(leaves))) {
                models.put(body.id(), mesh(leaves));
            }
        }
        return models;
    }

    private static Leaf box(double width, double height, double depth, double x, double y, double z) {
        return new Leaf(new ShapeDef.Box(width, height, depth), Pose.at(new Vec3(x, y, z)));
    }

    private static Vec3 arc(double radius, double degrees) {
        return Quat.aboutAxis(Vec3.Z, degrees).rotate(new Vec3(radius, 0, 0));
    }

    private static Vec3 spun(Vec3 point, double turns) {
        return Quat.aboutAxis(Vec3.Y, 360 * turns).rotate(point);
    }

    private static ShapeDef.Mesh mesh(List<Leaf> leaves) {
        return Meshes.joined(leaves.stream()
                .map(leaf -> new ShapeDef.Mesh(
                        Vec3.flatten(leaf.vertices(Tessellator.FINE)),
                        Tessellator.FINE.mesh(leaf.shape()).triangles()))
                .toList());
    }

    /** A surface of two numbers from 0 to 1. */
    private static ShapeDef.Mesh patch(int columns, int rows, BiFunction<Double, Double, Vec3> at) {
        List<Vec3> corners = new ArrayList<>();
        for (int cell = 0; cell < columns * rows; cell++) {
            int column = cell / rows;
            for (int corner : new int[] {0, 1, 3, 0, 3, 2}) {
                double u = (column + (corner >> 1)) / (double) columns;
                corners.add(Rounding.tidy(at.apply(u, (cell % rows + corner % 2) / (double) rows)));
            }
        }
        return Meshes.welded(Vec3.flatten(corners));
    }
}
