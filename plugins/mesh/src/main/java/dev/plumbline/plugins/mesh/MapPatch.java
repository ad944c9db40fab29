package dev.plumbline.plugins.mesh;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Meshes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Makes triangles of a Quake 3 patch. */
final class MapPatch {
    /** The pieces of each curve. A quarter of a pillar of 1 m radius is then true to 6 mm. */
    private static final int STEPS = 8;

    private MapPatch() {}

    static long mostTriangles(int rows, int columns) {
        return 2L * STEPS * STEPS * (rows / 2) * (columns / 2);
    }

    /** Its front is the side that the game draws. */
    static ShapeDef.Mesh mesh(List<List<Vec3>> rows) {
        List<List<Vec3>> grid = sampled(transposed(sampled(transposed(rows))));
        int width = grid.get(0).size();
        List<Vec3> points =
                grid.stream().flatMap(List::stream).map(Rounding::tidy).toList();
        IntStream.Builder corners = IntStream.builder();
        for (int i = 0; i + width + 1 < points.size(); i++) {
            if ((i + 1) % width != 0) {
                corners.add(i).add(i + width).add(i + 1);
                corners.add(i + 1).add(i + width).add(i + width + 1);
            }
        }
        return Meshes.welded(Vec3.flatten(points), corners.build().toArray());
    }

    private static List<List<Vec3>> transposed(List<List<Vec3>> rows) {
        return IntStream.range(0, rows.get(0).size())
                .mapToObj(k -> rows.stream().map(row -> row.get(k)).toList())
                .toList();
    }

    /** Each row's control points become points on its curves. A stretch that is straight in every row stays one piece. */
    private static List<List<Vec3>> sampled(List<List<Vec3>> rows) {
        List<List<Vec3>> sampled = new ArrayList<>();
        rows.forEach(row -> sampled.add(new ArrayList<>(List.of(row.get(0)))));
        for (int k = 0; k + 2 < rows.get(0).size(); k += 2) {
            int steps = isStraight(rows, k) ? 1 : STEPS;
            for (int i = 0; i < rows.size(); i++) {
                List<Vec3> row = rows.get(i);
                for (int step = 1; step <= steps; step++) {
                    double t = (double) step / steps;
                    sampled.get(i)
                            .add(row.get(k)
                                    .times((1 - t) * (1 - t))
                                    .plus(row.get(k + 1).times(2 * t * (1 - t)))
                                    .plus(row.get(k + 2).times(t * t)));
                }
            }
        }
        return sampled;
    }

    private static boolean isStraight(List<List<Vec3>> rows, int k) {
        return rows.stream()
                .allMatch(row -> row.get(k).plus(row.get(k + 2)).times(0.5).distanceTo(row.get(k + 1)) < 1e-4);
    }
}
