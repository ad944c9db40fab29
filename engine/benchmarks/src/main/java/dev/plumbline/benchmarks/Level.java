package dev.plumbline.benchmarks;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The triangles in which the level's queries are asked. */
final class Level {
    /** Metres. A triangle that rises by more is no floor. */
    private static final double LEVEL_RISE = 0.1;

    private final ShapeDef.Mesh mesh;
    private final List<Vec3> centres = new ArrayList<>();

    /** The area of the floors up to and including each. */
    private final List<Double> areas = new ArrayList<>();

    private Level(ShapeDef.Mesh mesh) {
        this.mesh = mesh;
        double[] vertices = mesh.vertices();
        List<Vec3> corners = Arrays.stream(mesh.triangles())
                .mapToObj(i -> Vec3.at(vertices, i))
                .toList();
        double sum = 0;
        for (int at = 0; at < corners.size(); at += 3) {
            Vec3 a = corners.get(at);
            Vec3 b = corners.get(at + 1);
            Vec3 c = corners.get(at + 2);
            double area = b.minus(a).cross(c.minus(a)).y();
            double rise = Math.max(a.y(), Math.max(b.y(), c.y())) - Math.min(a.y(), Math.min(b.y(), c.y()));
            if (area > 0 && rise < LEVEL_RISE) {
                sum += area;
                areas.add(sum);
                centres.add(a.plus(b).plus(c).times(1.0 / 3));
            }
        }
    }

    /** Any file that Plumbline imports, as one mesh. */
    static Level read(Path file) throws IOException {
        Scene scene = Formats.importFile(file, null, Map.of()).scene();
        Level level = new Level(Meshes.joined(scene.bodies().stream()
                .flatMap(body -> Leaves.inWorld(scene, body).stream())
                .filter(leaf -> !leaf.isConvex())
                .map(leaf -> new ShapeDef.Mesh(
                        Vec3.flatten(leaf.vertices(Tessellator.FINE)),
                        Tessellator.FINE.mesh(leaf.shape()).triangles()))
                .toList()));
        if (level.centres.isEmpty()) {
            throw new IOException(file + ": it has no level triangles that face up, above which queries could start");
        }
        return level;
    }

    /** Terraces of 9,800 triangles, for a run that is given no level. */
    static Level terraces() {
        return new Level(Scenes.terrain(
                70, 1.5, (i, j) -> 3 * Math.rint(2 * StrictMath.sin(i / 5) * StrictMath.cos(j / 7))));
    }

    ShapeDef.Mesh mesh() {
        return mesh;
    }

    /** The middle of a floor triangle, chosen by area. */
    Vec3 floorPoint(Random random) {
        int found = Collections.binarySearch(areas, random.nextDouble() * areas.get(areas.size() - 1));
        return centres.get(found < 0 ? ~found : found);
    }
}
