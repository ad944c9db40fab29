package dev.plumbline.scene.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FitterTest {
    private static final FitSettings USUAL = FitSettings.DEFAULT;

    private static Fit fit(ShapeDef.Mesh art, FitSettings settings) {
        return Fitter.fit(art, settings, share -> {});
    }

    /** The engine throws balls at one shape, and measures from where they land to the other. */
    private static double thrownAt(ShapeDef target, ShapeDef other, double radius) {
        BodySet targets = new BodySet();
        targets.add(BodyDef.of(Shapes.build(target)));
        BodySet others = new BodySet();
        BodyId body = others.add(BodyDef.of(Shapes.build(other)));
        Bounds bounds = Shapes.build(target).bounds();
        double far = bounds.size().length() + radius;
        Random random = new Random(7);
        Hits hits = new Hits();
        double worst = 0;
        int landed = 0;
        for (int i = 0; i < 600; i++) {
            Vec3 way = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalized();
            Vec3 aim = bounds.min().plus(bounds.size().map(length -> length * random.nextDouble()));
            if (targets.nearest(
                    Query.sweep(Shape.sphere(radius))
                            .from(aim.minus(way.times(far)))
                            .along(way, 2 * far),
                    hits)) {
                landed++;
                worst = Math.max(
                        worst,
                        others.gap(
                                        Query.overlap(Shape.sphere(1e-5))
                                                .from(hits.block().point()),
                                        body)
                                .distance());
            }
        }
        assertThat(landed).isGreaterThan(100);
        return worst;
    }

    private static Fit checked(ShapeDef.Mesh art, FitSettings settings) {
        Fit fit = fit(art, settings);
        assertHonest(art, fit, settings);
        return fit;
    }

    private static void assertHonest(ShapeDef.Mesh art, Fit fit, FitSettings settings) {
        ShapeDef twoSided = Sculpt.all(art, Meshes.flipped(art));
        double seen = Math.max(
                thrownAt(fit.shape(), twoSided, settings.probe()), thrownAt(twoSided, fit.shape(), settings.probe()));
        assertThat(seen).isLessThanOrEqualTo(fit.error() + 0.03 * settings.tolerance());
        assertThat(fit.error() > settings.tolerance()).isEqualTo(fit.capped());
    }

    @ParameterizedTest
    @ValueSource(doubles = {30, 171.3})
    void aTurnedRoomIsSevenBoxesAndThePlayerWalksThroughItsDoor(double degrees) {
        Quat turn = Quat.aboutAxis(Vec3.Y, degrees);
        for (ShapeDef.Mesh room : List.of(Sculpt.room(), Sculpt.roomSkin())) {
            Fit fit = checked(Sculpt.unwelded(Sculpt.turned(room, 0, degrees, 0)), USUAL);
            assertThat(fit.parts()).hasSize(7).allMatch(part -> part.shape() instanceof ShapeDef.Box);
            assertThat(fit.error()).isLessThan(0.002);
            Simulation run = Simulation.of(Scene.empty()
                    .with(Body.of("room", fit.shape()))
                    .with(SceneCharacter.of("hero").withPosition(turn.rotate(new Vec3(0, 0, 2))))
                    .withActions(List.of(new Action(1, 1, new Action.Walk("hero", turn.rotate(new Vec3(0, 0, 4)))))));
            for (int tick = 0; tick < 45; tick++) {
                run.step();
            }
            Vec3 end = run.frame().characters().get("hero").position();
            assertThat(turn.inverse().rotate(end).z()).isCloseTo(5, within(0.1));
        }
    }

    @Test
    void findsThePrimitiveThatAMeshWasMadeFrom() {
        for (ShapeDef shape : List.of(
                new ShapeDef.Box(1, 2, 3),
                new ShapeDef.Sphere(1.5),
                new ShapeDef.Capsule(0.5, 3),
                new ShapeDef.Cylinder(2, 1))) {
            ShapeDef.Mesh art = Sculpt.placed(
                    Tessellator.FINE.mesh(shape), new Pose(new Vec3(100, -7, 3), Quat.fromAngles(10, 20, 30)));
            Fit fit = checked(art, USUAL);
            assertThat(fit.parts()).singleElement().matches(part -> part.shape().getClass() == shape.getClass());
            assertThat(Shapes.build(fit.shape()).volume() / Shapes.build(shape).volume())
                    .isCloseTo(1, within(0.01));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 300})
    void keepsTheToleranceOnCurvesAndOpenShellsOfAnySize(double size) {
        FitSettings settings = USUAL.withTolerance(0.08).scaled(size);
        assertThat(checked(Sculpt.turned(Sculpt.torus(size, 0.3 * size), 40, 0, 20), settings)
                        .parts())
                .hasSizeBetween(6, 12);
        assertThat(checked(Sculpt.bowl(size), settings).parts()).hasSizeBetween(10, 40);
    }

    @Test
    void keepsTheToleranceOnHeapsOfBoxes() {
        Random random = new Random(3);
        for (int heap = 0; heap < 4; heap++) {
            List<ShapeDef.Mesh> boxes = new ArrayList<>();
            for (int i = 0; i < 6; i++) {
                ShapeDef.Mesh box = Sculpt.box(0, 0, 0, random.nextDouble(0.02, 2), random.nextDouble(0.02, 1), 0.5);
                boxes.add(Sculpt.turned(box, random.nextDouble(360), random.nextDouble(360), 0));
            }
            assertThat(checked(Meshes.joined(boxes), USUAL).parts()).hasSizeLessThanOrEqualTo(6);
        }
    }

    @Test
    void artThatShowsFromBothSidesFitsLikeAnyOther() {
        ShapeDef.Mesh room = Sculpt.room();
        assertThat(fit(Sculpt.all(room, Meshes.flipped(room)), USUAL)).isEqualTo(fit(room, USUAL));
    }

    @Test
    void fillsOnlyWhatTheBallCannotGetInto() {
        ShapeDef.Mesh slit = Sculpt.all(Sculpt.box(0, 0, 0, 1, 1, 1), Sculpt.box(1.3, 0, 0, 2.3, 1, 1));
        assertThat(checked(slit, USUAL).parts()).hasSize(2);
        assertThat(checked(slit, USUAL.withTolerance(0.2)).parts()).hasSize(2);
        assertThat(checked(slit, USUAL.withTolerance(0.2).withProbe(0.5)).parts())
                .hasSize(1);
    }

    @Test
    void aClosedHollowIsFilledUnlessItIsARoomOrSomethingStartsInIt() {
        ShapeDef.Mesh crate =
                Sculpt.all(Sculpt.box(0, 0, 0, 2, 2, 2), Meshes.flipped(Sculpt.box(0.1, 0.1, 0.1, 1.9, 1.9, 1.9)));
        assertThat(fit(crate, USUAL).parts()).hasSize(1);
        assertThat(Fitter.fit(crate, USUAL, List.of(new Vec3(1, 1, 1)), share -> {})
                        .parts())
                .hasSize(6);
        ShapeDef.Mesh room =
                Sculpt.all(Sculpt.box(0, 0, 0, 4, 3, 4), Meshes.flipped(Sculpt.box(0.2, 0.2, 0.2, 3.8, 2.8, 3.8)));
        assertThat(fit(room, USUAL).parts()).hasSize(6);
    }

    @Test
    void aStudDoesNotRaiseTheFloorAndASheetKeepsItsFront() {
        ShapeDef.Mesh studded = Sculpt.all(Sculpt.box(-2, -1, -2, 2, 0, 2), Sculpt.box(0, 0, 0, 0.1, 0.03, 0.1));
        ShapeDef.Mesh sheet = Sculpt.patch(3, 3, (u, v) -> new Vec3(4 * v, 0, 4 * u));
        for (ShapeDef.Mesh floor : List.of(studded, Meshes.flipped(sheet))) {
            Fit fit = checked(floor, USUAL);
            assertThat(fit.parts()).hasSize(1);
            assertThat(Leaves.of(fit.shape(), Pose.IDENTITY).bounds().max().y()).isCloseTo(0, within(1e-6));
        }
    }

    @Test
    void capsHoldAndSayWhenTheyCostTheTolerance() {
        ShapeDef.Mesh ring = Sculpt.torus(1, 0.3);
        Fit few = checked(ring, USUAL.withMaxParts(4));
        assertThat(few.parts()).hasSizeBetween(3, 4);
        assertThat(few.capped()).isTrue();
        // One hull leaves a lid over the hole, whose middle is √(1² + 0.3²) − 0.3 from the ring.
        assertThat(fit(ring, USUAL.withMaxParts(1)).error()).isCloseTo(0.744, within(0.04));
        assertThat(checked(ring, USUAL.withTolerance(0.1).withMaxPoints(8)).parts())
                .allMatch(part -> !(part.shape() instanceof ShapeDef.Hull hull) || hull.pointCount() <= 8);
        assertThat(Fitter.hull(ring, USUAL.withMaxPoints(12), () -> {}).shape())
                .matches(shape -> ((ShapeDef.Hull) shape).pointCount() == 12);
    }

    @Test
    void measuresTheDepartureInBothDirections() {
        ShapeDef.Mesh art = Sculpt.box(-1, -1, -1, 1, 1, 1);
        assertThat(Fitter.measure(art, Leaves.of(new ShapeDef.Box(2, 2.6, 2), Pose.IDENTITY), USUAL, () -> {})
                        .distance())
                .isCloseTo(0.3, within(0.002));
        assertThat(Fitter.measure(art, Leaves.of(new ShapeDef.Sphere(1), Pose.IDENTITY), USUAL, () -> {})
                        .distance())
                .isCloseTo(Math.sqrt(3) - 1, within(0.003));
    }

    @Test
    void simplifiesAMeshWithinTheTolerance() {
        ShapeDef.Mesh hills =
                Sculpt.patch(24, 24, (u, v) -> new Vec3(10 * v, 0.6 * Math.sin(6 * u) * Math.cos(5 * v), 10 * u));
        Fit fit = Fitter.simplified(hills, USUAL, share -> {});
        assertThat(((ShapeDef.Mesh) fit.shape()).triangleCount()).isLessThan(hills.triangleCount() / 4);
        assertHonest(hills, fit, USUAL);
    }

    @Test
    void isRepeatableReportsProgressAndCanBeCancelled() {
        ShapeDef.Mesh ring = Sculpt.torus(1, 0.3);
        List<Double> shares = new ArrayList<>();
        assertThat(Fitter.fit(ring, USUAL, shares::add)).isEqualTo(fit(ring, USUAL));
        assertThat(shares).isSorted().endsWith(1.0).anyMatch(share -> share > 0.2 && share < 0.8);
        assertThatThrownBy(() -> Fitter.fit(ring, USUAL, share -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void aTileWithAPebbleGetsAFlatTopAndNoTent() {
        ShapeDef.Mesh tile = Tessellator.FINE.mesh(new ShapeDef.Hull(Vec3.flatten(Stream.concat(
                        new Bounds(new Vec3(-1, 0.3, -1), new Vec3(1, 0.5, 1)).corners().stream(),
                        new Bounds(new Vec3(-0.7, 0, -0.7), new Vec3(0.7, 0.3, 0.7)).corners().stream())
                .toList())));
        Fit fit = fit(Sculpt.all(tile, Sculpt.box(0.2, 0.45, 0.3, 0.3, 0.54, 0.4)), USUAL);
        assertThat(fit.error()).isLessThanOrEqualTo(USUAL.tolerance());
        assertThat(Vec3.listOf(((ShapeDef.Hull) fit.shape()).points()))
                .filteredOn(point -> point.y() > 0.4)
                .hasSize(4)
                .allMatch(point -> Math.abs(point.y() - 0.5) < 1e-6);
    }
}
