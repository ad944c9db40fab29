package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Solid.Kind;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Casts in which one length dwarfs another: vast floors, long ways and shallow angles. */
class ScaleCastTest {
    private static final int TRIALS = Integer.getInteger("trials", 60);

    private final Hits hits = new Hits();
    private final BodySet set = new BodySet();
    private final Dice dice = new Dice(7);

    static Stream<Arguments> floors() {
        return Stream.of(Kind.BOX, Kind.CYLINDER, Kind.HULL, Kind.MESH)
                .flatMap(kind -> Stream.of(400.0, 2e4, 2e5).map(side -> Arguments.of(kind, side)));
    }

    private void addFloor(Kind kind, double side) {
        double h = side / 2;
        Shape shape =
                switch (kind) {
                    case BOX -> Shape.box(side, 1, side);
                    case CYLINDER -> Shape.cylinder(h, 1);
                    case HULL -> Shape.hull(-h, 0.5, -h, h, 0.5, -h, h, 0.5, h, -h, 0.5, h, 0, -h, 0);
                    default -> Solid.ground(side, 1, (x, z) -> 0.5).shape();
                };
        set.add(BodyDef.of(shape).position(0, -0.5, 0));
    }

    @ParameterizedTest
    @MethodSource("floors")
    void aVastFloorIsHitRestedOnAndLeftAsASmallOneIs(Kind kind, double side) {
        addFloor(kind, side);
        for (int trial = 0; trial < TRIALS; trial++) {
            Solid probe = Solid.random(Kind.CONVEX.get(trial % 5), dice, 1);
            Quat turn = dice.oneIn(2) ? Quat.IDENTITY : dice.rotation();
            Vec3 spot = dice.point(dice.oneIn(2) ? 3 : side / 4);
            Vec3 resting = v(spot.x(), probe.reach(turn, v(0, -1, 0)), spot.z());
            Vec3 along = Quat.aboutAxis(Vec3.Y, dice.between(0, 360)).rotate(Vec3.X);
            Vec3 down =
                    along.plus(v(0, -dice.pick(List.of(0.02, 0.5, 100.0)), 0)).normalized();
            Query sweep = Query.sweep(probe.shape()).rotation(turn);

            assertThat(set.query(sweep.from(resting.minus(down.times(5))).along(down, 9), hits))
                    .as("lands, trial %d", trial)
                    .isTrue();
            assertThat(hits.block().distance()).as("trial %d", trial).isCloseTo(5, within(1e-3));
            assertNear(hits.block().normal(), Vec3.Y, 1e-3);

            sweep.from(resting.minus(v(0, dice.pick(List.of(0.0, 0.005)), 0)));
            assertThat(set.query(sweep.along(along, 9), hits))
                    .as("slides, trial %d", trial)
                    .isFalse();

            assertThat(set.query(sweep.from(resting.minus(v(0, 0.02, 0))), hits))
                    .as("sunk, trial %d", trial)
                    .isTrue();
            assertThat(hits.block().depth()).as("trial %d", trial).isCloseTo(0.02, within(1e-3));
            assertNear(hits.block().normal(), Vec3.Y, 1e-3);

            assertThat(set.any(Query.overlap(probe.shape()).rotation(turn).from(resting.plus(v(0, 1e-3, 0))), hits))
                    .isFalse();
            assertThat(set.query(
                            Query.ray()
                                    .from(v(spot.x(), 0, spot.z()).minus(down.times(5)))
                                    .along(down, 9),
                            hits))
                    .isTrue();
            assertThat(hits.block().distance()).isCloseTo(5, within(1e-4));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCastFromAThousandKilometresEndsWhereOneFromNearbyDoes(Kind kind) {
        set.add(BodyDef.of(Solid.regular(kind, 1).shape()).rotation(dice.rotation()));
        for (int trial = 0; trial < TRIALS; trial++) {
            Query cast = trial % 6 == 5
                    ? Query.ray()
                    : Query.sweep(Solid.regular(Kind.CONVEX.get(trial % 6), 0.5).shape());
            Vec3 direction = dice.direction();
            Vec3 aim = dice.point(0.1);
            set.query(cast.from(aim.minus(direction.times(5))).along(direction, 9), hits);
            double near = hits.block().distance() - 5;
            Vec3 point = hits.block().point();
            assertThat(set.query(cast.from(aim.minus(direction.times(1e6))).along(direction, Double.MAX_VALUE), hits))
                    .isTrue();
            assertThat(hits.block().distance() - 1e6).as("trial %d", trial).isCloseTo(near, within(1e-4));
            if (trial % 6 == 5) {
                assertNear(hits.block().point(), point, 1e-4);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"COMPOUND", "MESH"})
    void aShallowSweepLandsAtTheTrueDistance(Kind kind) {
        addFloor(Kind.BOX, 400);
        for (double slope : new double[] {1e-2, 1e-3, 1e-4}) {
            Vec3 down = v(1, -slope, 0).normalized();
            Query sweep = Query.sweep(Solid.regular(kind, 1).shape())
                    .from(v(0, 0.5, 0).minus(down.times(100)));
            assertThat(set.query(sweep.along(down, 200), hits)).isTrue();
            assertThat(hits.block().distance()).as("slope %s", slope).isCloseTo(100, within(1e-3));
        }
    }
}
