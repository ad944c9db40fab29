package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.plumbline.core.Solid.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Free flight, friction, bouncing, stacks and sleep, against worked answers. */
class DynamicsTest extends Stage {
    @ParameterizedTest
    @ValueSource(doubles = {30, 60, 240})
    void aThrownBodyFollowsItsParabolaAboutItsCentreOfMass(double rate) {
        world = new World(rate);
        Shape offCentre = Shape.compound(List.of(new Shape.Child(CUBE, v(2, 0, 0), Quat.IDENTITY)));
        BodyId body = world.add(dynamic(offCentre)
                .velocity(v(3, 5, 0))
                .angularVelocity(v(0, Math.PI, 0))
                .angularDamping(0)
                .gravityScale(0.5));
        run(1);
        assertNear(world.velocity(body), v(3, 5 - G / 2, 0), 1e-9);
        assertNear(world.position(body), v(2 + 3 + 2, 5 - G / 4, 0), 0.03);
    }

    @Test
    void dampingIsARateOfDecay() {
        weightless();
        BodyId body = world.add(dynamic(BALL)
                .velocity(v(4, 0, 0))
                .angularVelocity(v(0, 4, 0))
                .linearDamping(0.5)
                .angularDamping(1));
        run(1);
        assertThat(speed(body)).isCloseTo(4 * Math.exp(-0.5), withinPercentage(1));
        assertThat(world.angularVelocity(body).y()).isCloseTo(4 * Math.exp(-1), withinPercentage(1));
    }

    @Test
    void anImpulseOffCentreTurnsABodyUnlessItsRotationIsLocked() {
        weightless();
        BodyId free = world.add(dynamic(Shape.box(2, 1, 1)).mass(12));
        BodyId locked = world.add(dynamic(CUBE).mass(12).position(0, 9, 0).lockRotation(true));
        world.applyImpulse(free, v(0, 6, 0), v(1, 0, 0));
        world.applyImpulse(locked, v(0, 6, 0), v(1, 9, 0));
        world.step();
        assertNear(world.velocity(free), v(0, 0.5, 0), 1e-12);
        assertNear(world.angularVelocity(free), v(0, 0, 6.0 / 5), 2e-3);
        assertNear(world.angularVelocity(locked), Vec3.ZERO, 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 30, 45})
    void frictionIsTheRootOfTheProductInEveryDirection(double heading) {
        Floor.SLAB.addTo(world, Vec3.ZERO, Quat.IDENTITY, 0.8);
        Vec3 way = Quat.aboutAxis(Vec3.Y, heading).rotate(Vec3.X);
        BodyId slab = world.add(
                dynamic(Shape.box(1, 0.2, 1)).position(0, 0.1, 0).friction(0.2).velocity(way.times(5)));
        run(2);
        assertNear(world.position(slab), way.times(25 / (2 * 0.4 * G)).plus(v(0, 0.1, 0)), 0.06);
    }

    @ParameterizedTest
    @EnumSource
    void aCylinderRollsDownAtTwoThirdsOfTheSlopesPull(Floor floor) {
        Quat tilt = Quat.aboutAxis(Vec3.Z, -15);
        floor.addTo(world, Vec3.ZERO, tilt, 0.6);
        BodyId log = world.add(dynamic(Shape.cylinder(0.5, 1.5))
                .position(tilt.rotate(v(-8, 0.5, 0.3)))
                .rotation(Quat.aboutAxis(Vec3.X, 90))
                .angularDamping(0));
        run(3, () -> assertThat(tilt.inverse().rotate(world.position(log)).y()).isCloseTo(0.5, within(0.005)));
        double expected = 2 * G * Math.sin(Math.toRadians(15));
        assertNear(world.velocity(log), tilt.rotate(Vec3.X).times(expected), 0.02 * expected);
    }

    @ParameterizedTest
    @EnumSource
    void nothingTripsOnASeam(Floor floor) {
        Dice dice = new Dice(8);
        for (int trial = 0; trial < TRIALS / 2; trial++) {
            world = new World();
            Vec3 origin = trial % 2 == 0 ? Vec3.ZERO : v(1e6, 0, -1e6);
            Quat turn = Quat.aboutAxis(Vec3.Y, 25 * dice.below(2));
            floor.addTo(world, origin, turn, 0);
            Vec3 way = turn.times(Quat.aboutAxis(Vec3.Y, 15 * dice.below(24))).rotate(Vec3.X);
            double speed = dice.pick(List.of(1.0, 6.0, 30.0));
            Kind kind = Kind.SOLID.get(trial % 6);
            BodyId body = world.add(dynamic(Solid.regular(kind, 0.8).shape())
                    .position(origin.plus(v(0, 0.4, 0)).minus(way.times(8)))
                    .rotation(turn.times(Quat.aboutAxis(Vec3.Y, 45 * dice.below(2))))
                    .lockRotation(kind == Kind.CAPSULE)
                    .velocity(way.times(speed)));
            String label = kind + " at " + speed + " m/s, trial " + trial;
            run(
                    Math.min(4, 16 / speed),
                    () -> assertThat(world.position(body).y()).as(label).isCloseTo(0.4, within(0.005)));
            assertThat(world.velocity(body).distanceTo(way.times(speed)))
                    .as(label)
                    .isLessThan(0.01 * speed);
        }
    }

    @ParameterizedTest
    @EnumSource
    void whateverIsDroppedEndsOnTheFloor(Floor floor) {
        Dice dice = new Dice(9);
        floor.addTo(world);
        List<Solid> solids = new ArrayList<>();
        List<BodyId> bodies = new ArrayList<>();
        for (int i = 0; i < 36; i++) {
            solids.add(Solid.random(Kind.SOLID.get(i % 6), dice, dice.between(0.2, 1)));
            Vec3 from = v(2 * (i % 6) - 5, dice.between(1, 6), 2 * (i / 6) - 5);
            bodies.add(world.add(dynamic(solids.get(i).shape())
                    .position(from)
                    .rotation(dice.rotation())
                    .angularDamping(3)));
        }
        run(10);
        for (int i = 0; i < bodies.size(); i++) {
            BodyId body = bodies.get(i);
            double lowest = world.position(body).y() - solids.get(i).reach(world.rotation(body), v(0, -1, 0));
            assertThat(lowest).as("body %d", i).isCloseTo(0, within(0.006));
            assertThat(world.isAsleep(body)).as("body %d", i).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"BOX,0.5", "SPHERE,0.5", "SPHERE,0.9", "CYLINDER,0.7", "CAPSULE,0.7"})
    void aBounceReachesTheSquareOfTheLargerRestitution(Kind kind, double restitution) {
        world.add(BodyDef.of(Shape.box(9, 1, 9)).position(0, -0.5, 0).restitution(restitution));
        BodyId body = world.add(
                dynamic(Solid.regular(kind, 1).shape()).position(0, 4.5, 0).restitution(0.1));
        run(1);
        double[] highest = {0};
        run(1.2, () -> highest[0] = Math.max(highest[0], world.position(body).y() - 0.5));
        assertThat(highest[0]).isCloseTo(4 * restitution * restitution, withinPercentage(6));
        assertThat(world.angularVelocity(body).length()).isLessThan(0.2);
    }

    @ParameterizedTest
    @CsvSource({
        "BOX,12,60,0",
        "BOX,12,60,1e6",
        "BOX,5,30,0",
        "BOX,12,240,0",
        "BOX,25,60,0",
        "CYLINDER,8,60,0",
        "COMPOUND,8,60,0",
        "HULL,4,60,0"
    })
    void aStackStaysPutWithoutSleep(Kind kind, int height, double rate, double far) {
        world = new World(rate);
        world.setSleep(false);
        Floor.MESH.addTo(world, v(far, far, 0), Quat.IDENTITY, 0.6);
        Dice dice = new Dice(10);
        BodyId top = null;
        Vec3 start = Vec3.ZERO;
        for (int i = 0; i < height; i++) {
            start = v(far + dice.between(0, 0.03), far + i + 0.5, dice.between(0, 0.03));
            top = world.add(dynamic(Solid.regular(kind, 1).shape())
                    .position(start)
                    .rotation(Quat.aboutAxis(Vec3.Y, dice.between(0, 20))));
        }
        run(20);
        assertNear(world.position(top), start, 0.08);
        assertThat(speed(top)).isLessThan(0.02);
    }

    @Test
    void aTowerOfSmallBlocksStands() {
        floor();
        BodyId top = null;
        for (int i = 0; i < 10; i++) {
            top = world.add(dynamic(Shape.box(0.1, 0.1, 0.1)).position(0.002 * (i % 3), 0.05 + 0.1 * i, 0));
        }
        world.setSleep(false);
        run(8);
        assertNear(world.position(top), v(0, 0.95, 0), 0.01);
    }

    @Test
    void aBoxThatLandsFlatBouncesStraightUp() {
        floor();
        BodyId box = world.add(dynamic(CUBE).restitution(0.5).position(0, 5.5, 0));
        run(5);
        assertNear(world.position(box), v(0, 0.5, 0), 0.02);
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 100, 1000})
    void aLightBoxBearsAHeavyOne(double ratio) {
        floor();
        BodyId light = world.add(dynamic(CUBE).mass(1).position(0, 0.5, 0));
        BodyId heavy = world.add(dynamic(CUBE).mass(ratio).position(0.1, 1.6, 0));
        run(5);
        assertNear(world.position(light), v(0, 0.5, 0), 0.03);
        assertNear(world.position(heavy), v(0.1, 1.5, 0), 0.05);
        assertThat(world.isAsleep(heavy)).isTrue();
    }

    @Test
    void aBoxOnASlopeThatGripsDoesNotCreep() {
        world.setSleep(false);
        Quat tilt = Quat.aboutAxis(v(1, 0, 1), 25);
        Floor.MESH.addTo(world, Vec3.ZERO, tilt, 0.6);
        BodyId box = world.add(dynamic(Shape.box(1, 0.4, 1))
                .position(tilt.rotate(v(0.3, 0.2, 0.1)))
                .rotation(tilt));
        run(1);
        Vec3 settled = world.position(box);
        run(20);
        assertNear(world.position(box), settled, 0.005);
    }

    @Test
    void aSleepingStackWakesWhollyWhenItsBaseGoes() {
        floor();
        List<BodyId> stack = Stream.of(0.5, 1.5, 2.5, 3.5)
                .map(y -> world.add(dynamic(CUBE).position(0, y, 0)))
                .toList();
        run(2);
        assertThat(stack).allMatch(world::isAsleep);
        world.remove(stack.get(0));
        run(0.25);
        assertThat(world.velocity(stack.get(3)).y()).isCloseTo(-G / 4, within(0.2));
    }

    @Test
    void aSleeperTakesItsShareOfAHitAtOnce() {
        weightless();
        BodyId target = world.add(dynamic(BALL).position(8, 0, 0));
        BodyId cue = world.add(dynamic(BALL).velocity(v(6, 0, 0)));
        run(1);
        assertThat(world.isAsleep(target)).isTrue();
        run(0.4);
        assertNear(world.velocity(target), v(3, 0, 0), 0.1);
        assertNear(world.velocity(cue), v(3, 0, 0), 0.1);
    }

    @Test
    void aStaticBodyAddedIntoASleeperPushesItOut() {
        floor();
        BodyId crate = world.add(dynamic(CUBE).position(0, 0.5, 0));
        run(1);
        block(v(0.3, 0, -3), v(3, 3, 3));
        run(1);
        assertThat(world.position(crate).x()).isBetween(-0.4, -0.19);
    }

    @Test
    void nothingSleepsAgainstEvenASlowConveyor() {
        world.add(kinematic(Shape.box(9, 1, 9)).position(0, -0.5, 0).velocity(v(0.01, 0, 0)));
        BodyId base = world.add(dynamic(CUBE).position(0, 0.5, 0));
        BodyId top = world.add(dynamic(CUBE).position(0, 1.5, 0));
        run(10, () -> assertThat(world.isAsleep(base)).isFalse());
        assertThat(world.position(top).x()).isCloseTo(0.1, within(0.005));
    }

    @Test
    void aConveyorThatStartsWakesItsLoad() {
        BodyId belt = world.add(kinematic(Shape.box(9, 1, 9)).position(0, -0.5, 0));
        BodyId crate = world.add(dynamic(CUBE).position(2, 0.5, 0));
        run(1);
        assertThat(world.isAsleep(crate)).isTrue();
        world.setAngularVelocity(belt, v(0, 0.5, 0));
        run(1);
        assertThat(speed(crate)).isCloseTo(1, within(0.05));
        assertThat(world.rotation(belt)).isEqualTo(Quat.IDENTITY);
    }
}
