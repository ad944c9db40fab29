package dev.plumbline.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.surface.Plane;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/**
 * Clips, carves, hollows and merges random solids. The right volume comes from intersecting planes three at a time, and
 * the right hit from intersecting a ray with half-spaces, so neither uses the code under test.
 */
class BrushPropertiesTest {
    private static final int SEEDS = Integer.getInteger("plumbline.seeds", 80);

    /** A sliver of up to a millimetre may go with the hole. */
    private static final double SLACK = 1.2e-3;

    private static Vec3 vector(Random random, double spread) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(spread);
    }

    private static Body solid(String id, Random random) {
        ShapeDef shape = random.nextBoolean()
                ? new ShapeDef.Box(vector(random, 2).abs().map(side -> Math.rint(4 * side + 4) / 4))
                : new ShapeDef.Hull(Vec3.flatten(
                        Stream.generate(() -> vector(random, 1).normalized().times(2))
                                .limit(9)
                                .toList()));
        Rotation turn =
                switch (random.nextInt(3)) {
                    case 0 -> Rotation.NONE;
                    case 1 -> Rotation.ofAngles(0, 15 * random.nextInt(24), 0);
                    default -> Rotation.ofAngles(Rounding.tidy(vector(random, 90)));
                };
        return Body.of(id, shape)
                .withRotation(turn)
                .withPosition(vector(random, 0.3).map(x -> Math.rint(4 * x) / 4));
    }

    private static List<Vec3> triangles(Body body) {
        return Leaves.inWorld(Scene.empty(), body).get(0).triangles(Tessellator.FINE).stream()
                .flatMap(triangle -> Stream.of(triangle.a(), triangle.b(), triangle.c()))
                .toList();
    }

    private static List<Plane> planes(List<Vec3> triangles) {
        List<Plane> planes = new ArrayList<>();
        for (int i = 0; i < triangles.size(); i += 3) {
            Vec3 a = triangles.get(i);
            planes.add(Plane.through(
                    a,
                    triangles
                            .get(i + 1)
                            .minus(a)
                            .cross(triangles.get(i + 2).minus(a))
                            .normalized()));
        }
        return planes;
    }

    private static List<Plane> grown(List<Plane> planes, double by) {
        return planes.stream().map(plane -> plane.shifted(by)).toList();
    }

    private static double volume(List<Plane> some, List<Plane> more) {
        List<Plane> all = Stream.concat(some.stream(), more.stream()).toList();
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            for (int j = 0; j < i; j++) {
                for (int k = 0; k < j; k++) {
                    Plane a = all.get(i);
                    Plane b = all.get(j);
                    Plane c = all.get(k);
                    double det = a.normal().dot(b.normal().cross(c.normal()));
                    Vec3 at = b.normal()
                            .cross(c.normal())
                            .times(a.offset())
                            .plus(c.normal().cross(a.normal()).times(b.offset()))
                            .plus(a.normal().cross(b.normal()).times(c.offset()))
                            .times(1 / det);
                    if (Math.abs(det) > 1e-10 && all.stream().allMatch(plane -> plane.height(at) < 1e-6)) {
                        corners.add(at);
                    }
                }
            }
        }
        try {
            return Shape.hull(Vec3.flatten(corners)).volume();
        } catch (IllegalArgumentException empty) {
            return 0;
        }
    }

    private static double volume(Scene scene) {
        return scene.bodies().stream()
                .mapToDouble(body -> Shapes.build(body.shape()).volume())
                .sum();
    }

    /** Where a ray enters and leaves the space behind some planes. */
    private static double[] span(List<Plane> planes, Vec3 from, Vec3 way) {
        double[] span = {0, 100};
        for (Plane plane : planes) {
            double rate = plane.normal().dot(way);
            if (Math.abs(rate) < 1e-12) {
                span[1] = plane.height(from) > 0 ? -1 : span[1];
            } else if (rate < 0) {
                span[0] = Math.max(span[0], -plane.height(from) / rate);
            } else {
                span[1] = Math.min(span[1], -plane.height(from) / rate);
            }
        }
        return span;
    }

    private static double entry(List<Plane> solid, List<List<Plane>> holes, Vec3 from, Vec3 way) {
        double[] in = span(solid, from, way);
        double entry = in[0];
        for (double[] out : holes.stream()
                .map(hole -> span(hole, from, way))
                .sorted(Comparator.comparingDouble(span -> span[0]))
                .toList()) {
            entry = out[0] <= entry && entry < out[1] ? out[1] : entry;
        }
        return entry < in[1] ? entry : 100;
    }

    /** What is left of a solid, by inclusion and exclusion. */
    private static double rest(List<Plane> solid, List<List<Plane>> holes) {
        if (holes.isEmpty()) {
            return volume(solid, List.of());
        }
        List<List<Plane>> others = holes.subList(1, holes.size());
        return rest(solid, others)
                - rest(Stream.concat(solid.stream(), holes.get(0).stream()).toList(), others);
    }

    private static List<List<Plane>> allGrown(List<List<Plane>> holes, double by) {
        return holes.stream().map(hole -> grown(hole, by)).toList();
    }

    /** An edit may be refused only if one of the pieces that it would make is a sliver. */
    private static Scene unlessSliver(Supplier<Scene> edit, List<Plane> solid, List<List<Plane>> pieces) {
        try {
            return edit.get();
        } catch (Refusal refusal) {
            assertThat(pieces)
                    .as(refusal.reason())
                    .anyMatch(piece -> volume(grown(solid, -SLACK), grown(piece, -SLACK)) < 1e-9);
            throw refusal;
        }
    }

    private static void expect(
            Scene before, Scene edited, List<Plane> solid, List<Plane> hole, List<Plane> cuts, Random random) {
        expectAll(before, edited, List.of(solid), hole.isEmpty() ? List.of() : List.of(hole), cuts, random);
    }

    /** The scene must be the solids without the holes. Half of the rays run in the planes of the cuts, where a gap would be. */
    private static void expectAll(
            Scene before,
            Scene edited,
            List<List<Plane>> solids,
            List<List<Plane>> holes,
            List<Plane> cuts,
            Random random) {
        Scene scene = Assertions.assertDoesNotThrow(
                () -> SceneFiles.parse(SceneFiles.toJson(EditGate.check(before, edited)), "saved"));
        List<List<Plane>> widest = allGrown(holes, SLACK);
        List<List<Plane>> narrowest = allGrown(holes, -1e-4);
        double rounding = 2e-4
                * solids.stream().mapToDouble(solid -> rest(solid, List.of())).sum();
        assertThat(volume(scene))
                .isBetween(
                        solids.stream()
                                        .mapToDouble(solid -> rest(solid, widest))
                                        .sum()
                                - rounding,
                        solids.stream()
                                        .mapToDouble(solid -> rest(solid, narrowest))
                                        .sum()
                                + rounding);
        Simulation simulation = Simulation.of(scene);
        for (int i = 0; i < 120; i++) {
            Vec3 through = vector(random, 0.8);
            Vec3 way = vector(random, 1).normalized();
            if (i % 2 == 0) {
                Plane cut = cuts.get(random.nextInt(cuts.size()));
                through =
                        through.minus(cut.normal().times(cut.height(through) + (i % 4) * 2e-7 * random.nextGaussian()));
                way = way.cross(cut.normal()).normalized();
            }
            Vec3 from = through.minus(way.times(20));
            var hit = simulation
                    .ask(SceneQuery.of("ray", SceneQuery.Type.RAY)
                            .withOrigin(from)
                            .withDirection(way)
                            .withDistance(100))
                    .block();
            double earliest = 100;
            double latest = 100;
            for (List<Plane> solid : solids) {
                earliest = Math.min(earliest, entry(grown(solid, 1e-4), narrowest, from, way));
                latest = Math.min(latest, entry(grown(solid, -1e-4), widest, from, way));
            }
            assertThat(hit == null ? 100 : hit.distance()).as("ray %d", i).isBetween(earliest, latest);
        }
    }

    private static void forSeeds(Consumer<Random> check) {
        int refused = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            try {
                check.accept(new Random(seed * 7919L));
            } catch (Refusal refusal) {
                assertThat(refusal.reason())
                        .containsAnyOf("Nothing is cut", "does not pass through", "too thin for walls");
                refused++;
            } catch (AssertionError wrong) {
                throw new AssertionError("seed " + seed, wrong);
            }
        }
        assertThat(refused).isLessThan(SEEDS / 3);
    }

    /** From a tenth of a micrometre to a decimetre, evenly in the exponent. */
    private static double hair(Random random) {
        return Math.pow(10, -1 - 6 * random.nextDouble());
    }

    @Test
    void carvingTakesOutWhatTheCutterShares() {
        forSeeds(random -> {
            Body body = solid("body", random);
            Body cutter = random.nextInt(3) > 0
                    ? solid("cutter", random)
                    : body.withId("cutter")
                            .withPosition(body.position()
                                    .plus(body.startPose().axis(0).times(random.nextInt(2) * 0.5))
                                    .plus(vector(random, hair(random))))
                            .withRotation(Rotation.ofAngles(
                                    body.rotation().angles().plus(vector(random, 10 * hair(random)))));
            Scene scene = Scene.empty().with(body).with(cutter);
            List<Plane> hole = planes(triangles(cutter));
            expect(
                    scene,
                    unlessSliver(
                            () -> Carving.carved(scene, List.of(cutter), List.of(body))
                                    .rest()
                                    .scene(),
                            planes(triangles(body)),
                            List.of(hole)),
                    planes(triangles(body)),
                    hole,
                    hole,
                    random);
        });
    }

    @Test
    void whatIsCarvedCanBeCarvedAgainInSeveralBodiesAtOnce() {
        forSeeds(random -> {
            List<Body> bodies = List.of(solid("one", random), solid("other", random));
            Scene before = SceneItems.withAll(Scene.empty(), bodies);
            Scene scene = before;
            List<List<Plane>> holes = new ArrayList<>();
            for (int i = 0; i < 2; i++) {
                Body cutter = solid("cutter", random).withPosition(vector(random, 0.8));
                holes.add(planes(triangles(cutter)));
                scene = Carving.carved(
                                scene.with(cutter),
                                List.of(cutter),
                                scene.bodies().stream().toList())
                        .rest()
                        .scene();
            }
            expectAll(
                    before,
                    scene,
                    bodies.stream().map(body -> planes(triangles(body))).toList(),
                    holes,
                    holes.stream().flatMap(List::stream).toList(),
                    random);
        });
    }

    @Test
    void clippingKeepsWhatIsBehindThePlaneAndMergingUndoesIt() {
        forSeeds(random -> {
            Body body = solid("body", random);
            List<Plane> solid = planes(triangles(body));
            Plane face = solid.get(random.nextInt(solid.size()));
            Plane plane = random.nextInt(3) > 0
                    ? Plane.through(vector(random, 0.3), vector(random, 1).normalized())
                    : new Plane(
                            face.normal().plus(vector(random, hair(random))).normalized(),
                            face.offset() - 10 * hair(random));
            Scene scene = Scene.empty().with(body);
            Scene back = unlessSliver(
                    () -> Clipping.clipped(scene, List.of(body), plane, Clipping.Keep.BACK)
                            .rest()
                            .scene(),
                    solid,
                    List.of(List.of(plane), List.of(plane.flipped())));
            expect(scene, back, solid, List.of(plane.flipped()), List.of(plane), random);
            Scene both = Clipping.clipped(scene, List.of(body), plane, Clipping.Keep.BOTH)
                    .rest()
                    .scene();
            assertThat(both.bodies()).hasSize(2);
            expect(scene, both, solid, List.of(), List.of(plane), random);
            Scene merged = Clipping.merged(both, both.bodies()).rest().scene();
            expect(both, merged, solid, List.of(), List.of(plane), random);
            assertThat(Leaves.local(merged, merged.bodies().require("body"))
                            .get(0)
                            .shape())
                    .hasSameClassAs(body.shape());
        });
    }

    @Test
    void hollowingLeavesAClosedShell() {
        forSeeds(random -> {
            Body body = solid("body", random);
            double thickness = 0.01 + 0.3 * random.nextDouble();
            Scene scene = Scene.empty().with(body);
            List<Plane> inside = grown(planes(triangles(body)), -thickness);
            Scene shell = unlessSliver(
                    () -> Carving.hollowed(scene, List.of(body), thickness).scene(), inside, List.of(inside));
            expect(scene, shell, planes(triangles(body)), inside, inside, random);
            if (body.shape() instanceof ShapeDef.Box) {
                assertThat(shell.bodies()).hasSize(6).allMatch(wall -> wall.shape() instanceof ShapeDef.Box);
            }
        });
    }

    @Test
    void mergingGivesTheHullOfBoth() {
        forSeeds(random -> {
            Body one = solid("one", random);
            Body other = solid("other", random).withPosition(vector(random, 1.5));
            Scene scene = Scene.empty().with(one).with(other);
            List<Vec3> corners = Stream.concat(triangles(one).stream(), triangles(other).stream())
                    .toList();
            List<Plane> hull =
                    planes(Vec3.listOf(Shape.hull(Vec3.flatten(corners)).hullTriangles()));
            expect(
                    scene,
                    Clipping.merged(scene, List.of(one, other)).rest().scene(),
                    hull,
                    List.of(),
                    planes(triangles(one)),
                    random);
        });
    }

    @Test
    void aConcavePolygonIsFilledOnceAndWhole() {
        forSeeds(random -> {
            int count = 4 + random.nextInt(20);
            boolean onGrid = random.nextBoolean();
            List<Vec3> star = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                Vec3 at = Quat.aboutAxis(Vec3.Y, 360.0 * i / count).rotate(Vec3.X.times(8 + 12 * random.nextDouble()));
                star.add(Rounding.toDecimals(at, onGrid ? 0 : 3));
            }
            double area = IntStream.range(0, count)
                    .mapToDouble(
                            i -> star.get(i).cross(star.get((i + 1) % count)).y() / 2)
                    .sum();
            if (random.nextBoolean()) {
                Collections.reverse(star);
            }
            Scene scene = SceneItems.withAll(
                    Scene.empty(), Raising.SOLID.bodies(Scene.empty(), star, true, 2, DrawOptions.DEFAULT));
            assertThat(volume(EditGate.check(Scene.empty(), scene))).isCloseTo(2 * area, within(1e-3));
        });
    }
}
