package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static dev.plumbline.core.Yard.SKIN;
import static dev.plumbline.core.Yard.mover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;

/** Steps up and down, at every tick rate and for both shapes. */
class MoverStepTest {
    @AtEveryRate
    void climbsAStepOfExactlyItsLimitAtAnySpeedAndAngle(int rate, boolean box) {
        for (Vec3 walk : List.of(v(0.3, 0, 0), v(9, 0, 0), v(0.5, 0, 3))) {
            for (Yard yard : List.of(
                    new Yard(rate).floor().ledge(0.4, 0.35),
                    new Yard(rate).terrain(-5, 0, 0.4, 0, 0.4, 0.35, 40, 0.35))) {
                assertThat(yard.with(mover(box)).groundsOfWalk(walk.x(), walk.z(), 2))
                        .containsOnly(Ground.WALKABLE);
                assertThat(yard.y()).isCloseTo(0.35, within(SKIN));
                assertThat(yard.x()).isCloseTo(2 * walk.x(), within(0.01));
            }
        }
    }

    @AtEveryRate
    void climbsNoStepThatIsACentimetreTooHigh(int rate, boolean box) {
        for (double limit : new double[] {0, 0.05, 0.2, 0.35, 0.6}) {
            for (double speed : new double[] {1, 12}) {
                double top = limit + 0.01;
                for (Yard yard : List.of(
                        new Yard(rate).floor().ledge(0.5, top),
                        new Yard(rate).terrain(-5, 0, 0.5, 0, 0.5, top, 40, top))) {
                    yard.with(mover(box).stepHeight(limit)).hero.walk(speed, 0, speed / 3);
                    assertThat(yard.peak(0.7))
                            .as("limit %s at %s m/s", limit, speed)
                            .isLessThan(0.005);
                    assertThat(yard.x()).isLessThan(0.5);
                }
            }
        }
    }

    @AtEveryRate
    void runsUpAndDownStairsWithoutSlowingOrLeavingThem(int rate, boolean box) {
        for (double speed : new double[] {2, 8}) {
            Yard yard = new Yard(rate).floor();
            for (int i = 0; i < 8; i++) {
                yard.ledge(1 + 0.28 * i, 0.18 * (i + 1));
            }
            yard.with(mover(box));
            assertThat(yard.groundsOfWalk(speed, 0, 4 / speed)).containsOnly(Ground.WALKABLE);
            assertThat(yard.x()).isCloseTo(4, within(0.02));
            assertThat(yard.y()).isCloseTo(1.44, within(SKIN));
            assertThat(yard.groundsOfWalk(-speed, 0, 4 / speed)).containsOnly(Ground.WALKABLE);
            assertThat(yard.x()).isCloseTo(0, within(0.02));
            assertThat(yard.y()).isCloseTo(0, within(SKIN));
        }
    }

    @AtEveryRate
    void runsUpStairsOfTrianglesWithoutSlowingAtAnySpeedAndAngle(int rate, boolean box) {
        Random random = new Random(rate);
        for (int trial = 0; trial < 40; trial++) {
            double rise = random.nextDouble(0.05, 0.34);
            double run = random.nextDouble(0.4, 0.8);
            double foot = random.nextDouble(0.6, 1);
            double speed = 4.0 * rate / random.nextInt(4, 40);
            double second = foot + run;
            Yard yard = new Yard(rate)
                    .terrain(-5, 0, foot, 0, foot, rise, second, rise, second, 2 * rise, 40, 2 * rise)
                    .with(mover(box));
            assertThat(yard.groundsOfWalk(speed, speed * random.nextDouble(-1, 1), 4 / speed))
                    .containsOnly(Ground.WALKABLE);
            assertThat(yard.x()).as("trial %d", trial).isCloseTo(4, within(0.02));
            assertThat(yard.y()).isCloseTo(2 * rise, within(SKIN));
        }
    }

    @AtEveryRate
    void runsAlongABankWithoutSlowingAndClimbsTheStepBesideIt(int rate, boolean box) {
        Yard yard = new Yard(rate).terrain(-5, 0, 0.5, 0, 2.5, 3, 40, 3);
        yard.world.add(BodyDef.of(Shape.box(20, 0.2, 20)).position(v(0, 0.1, 12)));
        yard.with(mover(box)).walk(6, 16, 0.5);
        assertThat(yard.hero.position().z()).isCloseTo(8, within(0.05));
        assertThat(yard.y()).isCloseTo(0.2, within(SKIN));
    }

    @AtEveryRate
    void staysWhereItStopsHalfWayUpAStep(int rate, boolean box) {
        Yard yard = new Yard(rate).floor().ledge(1, 0.3).with(mover(box)).walk(1, 0, 0.7);
        Vec3 stopped = yard.hero.position();
        assertThat(stopped.y()).isGreaterThan(0.05);
        assertThat(yard.groundsOfWalk(0, 0, 1)).containsOnly(Ground.WALKABLE);
        assertThat(yard.hero.position()).isEqualTo(stopped);
    }

    @AtEveryRate
    void climbsSlantedAndRoundStepsOnlyWithinItsLimit(int rate, boolean box) {
        for (double top : new double[] {0.33, 0.38}) {
            Yard slanted = new Yard(rate).terrain(-5, 0, 1, 0, 1.2, top, 40, top);
            Yard log = new Yard(rate).floor();
            // From 45° on, a log is a walkable slope, so that is where its step ends.
            double radius = top / (1 + Math.sqrt(0.5));
            log.world.add(BodyDef.of(Shape.cylinder(radius, 8))
                    .position(1.2, radius, 0)
                    .rotation(Quat.aboutAxis(Vec3.X, 90)));
            for (Yard yard : List.of(slanted, log)) {
                yard.with(mover(box)).walk(1.5, 0, 2);
                assertThat(yard.x() > 2.5)
                        .as("passed %s m, at x = %s", top, yard.x())
                        .isEqualTo(top < 0.35);
            }
        }
    }

    @AtEveryRate
    void measuresAStepAtTheTopOfARampFromItsFoot(int rate, boolean box) {
        for (double riser : new double[] {0.33, 0.38}) {
            Yard yard = new Yard(rate).terrain(-5, 0, 1, 0, 3, 1, 3, 1 + riser, 40, 1 + riser);
            yard.with(mover(box)).walk(2, 0, 2);
            assertThat(yard.x() > 3).as("passed %s m", riser).isEqualTo(riser < 0.35);
        }
    }

    @AtEveryRate
    void crossesAThresholdUnderALowLintel(int rate, boolean box) {
        Yard yard = new Yard(rate).floor();
        yard.block("threshold", v(1, 0, -2), v(1.3, 0.15, 2));
        yard.block("lintel", v(1, 2, -2), v(1.3, 3, 2));
        assertThat(yard.with(mover(box)).walk(2, 0, 1.5).x()).isCloseTo(3, within(0.1));
    }

    @AtEveryRate
    void snapsDownOnlyWithinItsSnapDistance(int rate, boolean box) {
        for (double drop : new double[] {0.29, 0.33, 0.5, 2}) {
            Yard yard = new Yard(rate).floor().ledge(1, drop).with(mover(box).position(2, drop, 0));
            assertThat(yard.groundsOfWalk(-2, 0, 2).contains(Ground.AIR))
                    .as("fell %s m", drop)
                    .isEqualTo(drop > 0.3);
            assertThat(yard.y()).isCloseTo(0, within(SKIN));
        }
    }

    @AtEveryRate
    void jumpsOntoALedgeOnlyIfItsFeetNearlyClearIt(int rate, boolean box) {
        for (double top : new double[] {1.2, 1.45}) {
            Yard yard = new Yard(rate).floor().ledge(1, top).with(mover(box));
            yard.hero.jump();
            assertThat(yard.walk(2, 0, 2).y()).isCloseTo(top < 1.27 ? top : 0, within(SKIN));
        }
    }

    @AtEveryRate
    void crossesAGapNarrowerThanItself(int rate, boolean box) {
        Yard yard = new Yard(rate).ledge(1.6, 0);
        yard.block("near", v(-5, -3, -5), v(1, 0, 5));
        assertThat(yard.with(mover(box)).walk(2, 0, 2).x()).isGreaterThan(3.3);
        assertThat(yard.y()).isCloseTo(0, within(SKIN));
    }
}
