package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A height field is held to a mesh of the same triangles, which this test lays out for itself. */
class HeightFieldTest {
    private static final List<Shape> PROBES =
            List.of(Shape.sphere(0.4), Shape.box(0.5, 1, 3), Shape.capsule(0.3, 1.8), Shape.cylinder(0.6, 0.4));

    private static double[][] heights(Random random, int columns, int rows, double holes) {
        double[][] heights = new double[rows][columns];
        for (double[] row : heights) {
            // Whole steps give flat joins and exact ties too.
            Arrays.setAll(row, i -> random.nextDouble() < holes ? Double.NaN : random.nextInt(3) * 0.4 + i / 8);
        }
        return heights;
    }

    private static HeightGrid grid(Random random) {
        int columns = 2 + random.nextInt(70);
        int rows = 2 + random.nextInt(40);
        return HeightGrid.of(
                columns * 0.7,
                rows * 1.1,
                heights(random, columns, rows, random.nextBoolean() ? 0.05 : 0),
                HeightGrid.Diagonal.values()[random.nextInt(2)]);
    }

    private static Shape mesh(HeightGrid grid) {
        List<Vec3> corners = new ArrayList<>();
        for (int row = 0; row + 1 < grid.rows(); row++) {
            for (int column = 0; column + 1 < grid.columns(); column++) {
                Vec3 a = grid.point(column, row);
                Vec3 b = grid.point(column, row + 1);
                Vec3 c = grid.point(column + 1, row + 1);
                Vec3 d = grid.point(column + 1, row);
                (grid.diagonal() == HeightGrid.Diagonal.RISING
                                ? List.of(List.of(a, b, c), List.of(a, c, d))
                                : List.of(List.of(a, b, d), List.of(d, b, c)))
                        .stream()
                                .filter(triangle -> triangle.stream().noneMatch(point -> Double.isNaN(point.y())))
                                .forEach(corners::addAll);
            }
        }
        int[] triangles = new int[corners.size()];
        Arrays.setAll(triangles, i -> i);
        return Shape.mesh(Vec3.flatten(corners), triangles);
    }

    private static World world(Shape shape, Pose pose) {
        World world = new World();
        world.add(BodyDef.of(shape).position(pose.position()).rotation(pose.rotation()));
        return world;
    }

    private static Vec3 gaussian(Random random) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void castsAndOverlapsAgreeWithTheMesh(int seed) {
        Random random = new Random(seed);
        HeightGrid first = grid(random);
        // The edited grid shares rows with the first, and must not keep what was worked out for the old ones.
        HeightGrid grid = first.withHeights(first.columns() / 2, first.rows() / 2, new double[][] {{7}})
                .withHeights(0, 0, new double[][] {{Double.NaN}, {-3}});
        Pose pose = seed % 2 == 0
                ? Pose.IDENTITY
                : new Pose(
                        gaussian(random).times(100),
                        Quat.between(Vec3.Y, gaussian(random).normalized()));
        Shape shape = Shape.heightField(grid);
        World field = world(
                seed % 3 == 0 ? Shape.compound(List.of(new Shape.Child(shape, Vec3.ZERO, Quat.IDENTITY))) : shape,
                pose);
        World mesh = world(mesh(grid), pose);
        Hits got = new Hits();
        Hits wanted = new Hits();
        int hits = 0;
        for (int i = 0; i < 1500; i++) {
            Vec3 point = grid.point(random.nextInt(grid.columns()), random.nextInt(grid.rows()));
            boolean onLines = i % 5 == 0;
            Vec3 along = onLines ? Vec3.unit(random.nextInt(3)).times(random.nextBoolean() ? 1 : -1) : gaussian(random);
            Vec3 from = point.with(1, Double.isNaN(point.y()) ? 1 : point.y())
                    .plus(onLines ? along.times(-3) : gaussian(random).times(2));
            Shape probe = PROBES.get(random.nextInt(PROBES.size()));
            Query query = i % 3 == 0 ? Query.ray() : i % 3 == 1 ? Query.sweep(probe) : Query.overlap(probe);
            query.from(pose.apply(from));
            if (i % 3 == 2) {
                assertThat(field.any(query, got)).as("overlap %d", i).isEqualTo(mesh.any(query, wanted));
                continue;
            }
            query.along(pose.rotation().rotate(along), random.nextBoolean() ? 4 : 1000);
            assertThat(field.nearest(query, got)).as("cast %d", i).isEqualTo(mesh.nearest(query, wanted));
            if (wanted.isBlocked()) {
                hits++;
                assertThat(got.block().distance())
                        .as("cast %d", i)
                        .isCloseTo(wanted.block().distance(), within(1e-4));
                if (i % 3 == 0) {
                    assertThat(got.block().triangle())
                            .as("ray %d", i)
                            .isEqualTo(wanted.block().triangle());
                    assertThat(got.block().normal().distanceTo(wanted.block().normal()))
                            .isLessThan(1e-9);
                }
            }
        }
        assertThat(hits).isGreaterThan(100);
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 12, 13, 14})
    void theSameEdgesCanBeRunInto(int seed) {
        HeightGrid grid = grid(new Random(seed));
        assertThat(activeEdges(Shape.heightField(grid)))
                .hasSize(grid.triangleCount())
                .isEqualTo(activeEdges(mesh(grid)));
    }

    private static Map<Integer, Integer> activeEdges(Shape shape) {
        Map<Integer, Integer> edges = new TreeMap<>();
        Parts parts = new Parts();
        parts.begin(shape.geometry, new Transform(), Shape.sphere(500).geometry, new Transform(), 0);
        while (parts.next(0)) {
            edges.put(parts.triangleIndex(), parts.activeEdges());
        }
        return edges;
    }

    @Test
    void aFastBodyStopsOnItAndOneOverAHoleFalls() {
        double[][] heights = new double[9][9];
        heights[4][4] = Double.NaN;
        World world = world(Shape.heightField(HeightGrid.of(8, 8, heights, HeightGrid.Diagonal.RISING)), Pose.IDENTITY);
        BodyDef ball = BodyDef.of(Shape.sphere(0.1)).type(BodyType.DYNAMIC).velocity(new Vec3(0, -300, 0));
        BodyId caught = world.add(ball.position(new Vec3(2.3, 3, 2)));
        BodyId lost = world.add(ball.position(new Vec3(0, 3, 0)));
        for (int tick = 0; tick < 60; tick++) {
            world.step();
        }
        assertThat(world.position(caught).y()).isCloseTo(0.1, within(0.005));
        assertThat(world.position(lost).y()).isLessThan(-50);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void patchesAcrossTilesGiveTheGridThatIsMadeAfresh(int seed) {
        Random random = new Random(seed);
        int columns = seed == 1 ? 65 : 2 + random.nextInt(140);
        int rows = seed == 1 ? 33 : 2 + random.nextInt(140);
        double[][] heights = heights(random, columns, rows, 0);
        HeightGrid grid = HeightGrid.of(columns - 1, rows - 1, heights, HeightGrid.Diagonal.values()[seed % 2]);
        for (int edit = 0; edit < 20; edit++) {
            int column = Math.min(columns - 1, 16 * random.nextInt(1 + columns / 16) + random.nextInt(2));
            int row = Math.min(rows - 1, 16 * random.nextInt(1 + rows / 16) + random.nextInt(2));
            double[][] patch = heights(
                    random, 1 + random.nextInt(columns - column), 1 + random.nextInt(rows - row), edit % 2 * 0.1);
            patch[0][0] = 50 - edit;
            for (int i = 0; i < patch.length; i++) {
                System.arraycopy(patch[i], 0, heights[row + i], column, patch[i].length);
            }
            HeightGrid before = grid;
            grid = grid.withHeights(column, row, patch);
            HeightGrid afresh = HeightGrid.of(columns - 1, rows - 1, heights, grid.diagonal());
            assertThat(grid).isEqualTo(afresh);
            assertThat(Shape.heightField(grid).bounds())
                    .isEqualTo(Shape.heightField(afresh).bounds());
            assertThat(grid.triangleCount()).isEqualTo(afresh.triangleCount());
            assertThat(grid.hasSameHeights(before, -5, -5, column, row)).isFalse();
            assertThat(grid.hasSameHeights(before, -5, -5, column - 1, 999)).isTrue();
            assertThat(grid.hasSameHeights(before, 0, row + patch.length, 999, 999))
                    .isTrue();
        }
        World ours = world(Shape.heightField(grid), Pose.IDENTITY);
        World meshed = world(mesh(grid), Pose.IDENTITY);
        Hits hits = new Hits();
        for (int i = 0; i < 300; i++) {
            Vec3 from = new Vec3(
                    (random.nextDouble() - 0.5) * grid.sizeX(), 99, (random.nextDouble() - 0.5) * grid.sizeZ());
            Query down = Query.ray().from(from).along(Vec3.Y.negated(), 200);
            if (!meshed.query(down, hits)) {
                assertThat(grid.heightAt(from.x(), from.z())).isNaN();
                continue;
            }
            int triangle = hits.block().triangle();
            assertThat(grid.heightAt(from.x(), from.z()))
                    .isCloseTo(hits.block().point().y(), within(1e-9));
            assertThat(grid.triangle(triangle))
                    .allMatch(corner -> Math.abs(corner.x() - from.x()) <= 1 && Math.abs(corner.z() - from.z()) <= 1)
                    .noneMatch(corner -> Double.isNaN(corner.y()));
            assertThat(ours.query(down, hits)).isTrue();
            assertThat(hits.block().triangle()).isEqualTo(triangle);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void raysThroughCornersAndAlongSidesAgreeWithTheMesh(int seed) {
        Random random = new Random(seed);
        HeightGrid grid = HeightGrid.of(
                70, 36, heights(random, 71, 37, seed == 1 ? 0 : 0.2), HeightGrid.Diagonal.values()[seed % 2]);
        Pose pose = new Pose(Vec3.ZERO, Quat.aboutAxis(Vec3.Y, seed == 3 ? 90 : 0));
        World ours = world(Shape.heightField(grid), pose);
        World meshed = world(mesh(grid), pose);
        Hits hits = new Hits();
        for (int i = 0; i < 6000; i++) {
            Vec3 through = new Vec3(random.nextInt(145) - 72, random.nextInt(20), random.nextInt(77) - 38).times(0.5);
            Vec3 way = new Vec3(random.nextInt(5) - 2, random.nextInt(4) * 0.4 - 0.8, random.nextInt(5) - 2);
            if (way.length() > 0.1) {
                Query ray = Query.ray()
                        .from(pose.apply(through.minus(way.times(random.nextInt(3)))))
                        .along(pose.rotation().rotate(way), 100);
                int expected = meshed.query(ray, hits) ? hits.block().triangle() : -1;
                assertThat(ours.query(ray, hits) ? hits.block().triangle() : -1)
                        .as("ray %d", i)
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void anEditedGridEqualsOneMadeAfreshAndLeavesTheOldOneAlone() {
        double[][] heights = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}};
        HeightGrid before = HeightGrid.of(2, 2, heights, HeightGrid.Diagonal.RISING);
        HeightGrid after = before.withHeights(1, 1, new double[][] {{-0.0, Double.NaN}});
        heights[1] = new double[] {3, 0, Double.NaN};
        assertThat(after)
                .isEqualTo(HeightGrid.of(2, 2, heights, HeightGrid.Diagonal.RISING))
                .isNotEqualTo(before);
        assertThat(before.height(1, 1)).isEqualTo(4);
        assertThat(after.triangleCount()).isEqualTo(5);
        assertThatThrownBy(() -> before.withHeights(2, 0, new double[][] {{1, 2}}))
                .hasMessageContaining("column");
        assertThatThrownBy(() -> HeightGrid.of(2, 2, new double[][] {{0, 0}, {0}}, HeightGrid.Diagonal.RISING))
                .hasMessageContaining("heights[1]");
    }
}
