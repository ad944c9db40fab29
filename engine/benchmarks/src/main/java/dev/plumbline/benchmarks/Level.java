package dev.plumbline.benchmarks;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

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
                .mapToObj(i -> new Vec3(vertices[3 * i], vertices[3 * i + 1], vertices[3 * i + 2]))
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
        DoubleStream.Builder vertices = DoubleStream.builder();
        IntStream.Builder triangles = IntStream.builder();
        int count = 0;
        for (Body body : scene.bodies()) {
            if (scene.resolve(body.shape()) instanceof ShapeDef.Mesh part) {
                double[] own = part.vertices();
                for (int at = 0; at < own.length; at += 3) {
                    Vec3 placed = body.rotation()
                            .quat()
                            .rotate(new Vec3(own[at], own[at + 1], own[at + 2]))
                            .plus(body.position());
                    vertices.add(placed.x()).add(placed.y()).add(placed.z());
                }
                for (int corner : part.triangles()) {
                    triangles.add(count + corner);
                }
                count += part.vertexCount();
            }
        }
        Level level = new Level(
                new ShapeDef.Mesh(vertices.build().toArray(), triangles.build().toArray()));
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
