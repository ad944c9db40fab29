package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Forces, torques, angular impulses and a given centre of mass, against Newton's laws worked by hand. */
class ForceTest {
    private final Bench bench = new Bench();
    private final World world = bench.world;

    private BodyId floating(Shape shape) {
        return world.add(
                Bench.dynamic("floating", shape, 0, 50).mass(12).gravityScale(0).angularDamping(0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 60, 1000})
    void aForceOfItsWeightHoldsABody(double rate) {
        Bench slow = new Bench(rate);
        BodyId drone = slow.world.add(Bench.dynamic("drone", Bench.CUBE, 0, 5).mass(20));
        slow.run(3, () -> slow.world.applyForce(drone, 0, 20 * 9.81, 0));
        assertNear(slow.world.position(drone), v(0, 5, 0), 1e-9);
    }

    @Test
    void forcesAddUpAndLastOneTick() {
        BodyId box = floating(Bench.CUBE);
        world.applyForce(box, v(300, 0, 0));
        world.applyForce(box, v(420, 0, 720));
        bench.run(1);
        assertNear(world.velocity(box), v(1, 0, 1), 1e-12);
    }

    @Test
    void aForceAtAPointTurnsABodyAboutItsCentreOfMass() {
        BodyId box = floating(Bench.CUBE);
        world.setCentreOfMass(box, v(0.25, 0, 0));
        world.applyForce(box, v(0, 120, 0), v(0.75, 50, 0));
        world.step();
        // 60 N·m for a 60th of a second, on 2 kg·m².
        assertNear(world.angularVelocity(box), v(0, 0, 0.5), 1e-9);
    }

    @Test
    void aTorqueHoldsAHingedBodyLevelAboutItsGivenCentre() {
        BodyId arm = world.add(
                Bench.dynamic("arm", Shape.box(4, 0.2, 0.2), 0, 5).mass(10).centreOfMass(v(1, 0, 0)));
        JointId hinge =
                world.add(JointDef.of(JointType.HINGE, arm).anchor(v(-2, 5, 0)).axis(Vec3.Z));
        bench.run(1, () -> world.applyTorque(arm, 0, 0, 10 * 9.81 * 3));
        assertThat(world.jointPosition(hinge)).isCloseTo(0, within(0.01));
        assertNear(world.jointForce(hinge), v(0, 98.1, 0), 0.01);
    }

    @Test
    void inertiaFollowsTheTurnOfTheBody() {
        BodyId box = floating(Shape.box(1, 2, 3));
        world.place(box, v(0, 50, 0), Quat.fromAngles(0, 0, 90));
        assertThat(world.inertiaAbout(box, Vec3.Y)).isCloseTo(4 + 9, within(1e-9));
        assertThat(world.inertiaAbout(box, Vec3.X)).isCloseTo(1 + 9, within(1e-9));
        world.applyAngularImpulse(box, world.angularMomentumAt(box, v(1, 2, 3)));
        assertNear(world.angularVelocity(box), v(1, 2, 3), 1e-9);
    }

    @Test
    void aFreeBodyTurnsAboutTheCentreThatItWasGiven() {
        BodyId box = floating(Bench.CUBE);
        world.setCentreOfMass(box, v(2, 0, 0));
        world.setAngularVelocity(box, v(0, Math.PI, 0));
        assertNear(world.velocityAt(box, v(0, 50, 0)), v(0, 0, 2 * Math.PI), 1e-9);
        bench.run(1);
        assertNear(world.worldCentreOfMass(box), v(2, 50, 0), 1e-9);
        assertNear(world.position(box), v(4, 50, 0), 0.01);

        Vec3 corner = v(4.5, 50.5, 0.5);
        Vec3 before = world.velocityAt(box, corner);
        world.setCentreOfMass(box, null);
        assertNear(world.velocityAt(box, corner), before, 1e-9);
    }

    @Test
    void aLoadedBodyIsStoppedByAThinWallAtAnySpeed() {
        world.add(BodyDef.of(Shape.box(0.02, 400, 400)).position(10, 50, 0));
        Dice dice = new Dice(3);
        for (int i = 0; i < 40; i++) {
            BodyId dart = world.add(Bench.dynamic("dart", Shape.box(0.2, 0.2, 1), 0, 50)
                    .centreOfMass(v(0, 0, 0.45))
                    .velocity(v(30 + 20 * i, 0, 0))
                    .angularVelocity(dice.point(10)));
            bench.run(0.5);
            assertThat(world.position(dart).x()).as("dart %d", i).isLessThan(10);
            world.remove(dart);
        }
    }

    @Test
    void aForceWakesABodyAndIsInASnapshot() {
        BodyId crate = bench.crate("crate", 0, 0.5);
        bench.run(1);
        world.applyForce(crate, Vec3.ZERO);
        assertThat(world.isAsleep(crate)).isTrue();
        world.applyForce(crate, 0, 1e5, 0);
        World copy = new World();
        copy.restore(world.snapshot());
        world.step();
        copy.step();
        assertThat(copy.velocity(crate).y()).isCloseTo((100 - 9.81) / 60, within(0.1));
        assertThat(copy.hash()).isEqualTo(world.hash());
    }

    @Test
    void aMoverInTheAirTakesAForce() {
        CharacterBody hero =
                world.add(CharacterDef.of(CharacterType.MOVER).mass(50).position(0, 40, 0));
        bench.run(1, () -> world.applyForce(hero.body(), 100, 0, 0));
        assertThat(hero.velocity().x()).isCloseTo(2, within(1e-6));
    }

    @Test
    void aWarmTickWithAllOfItAllocatesNothing() {
        BodyId crate = bench.crate("crate", 0, 0.5);
        BodyId ghost = bench.crate("ghost", 0, 0.5);
        Shape other = Shape.box(1, 1, 1.1);
        world.setContactFilter(
                ghost,
                contact ->
                        contact.normalAlong(Vec3.Y) < -0.9 && !contact.other().equals(crate));
        double[] read = new double[7];
        Vec3 twist = v(0, 1, 0);
        Runnable ticks = () -> {
            for (int i = 0; i < 20; i++) {
                world.applyForce(crate, 100, 0, 0, 0, 1, 0);
                world.applyTorque(ghost, 0, 10, 0);
                world.applyAngularImpulse(crate, twist);
                world.setFriction(crate, 0.5 + i / 100.0);
                world.setShape(crate, i % 2 == 0 ? other : Bench.CUBE);
                world.setIgnored(crate, ghost, i % 2 == 0);
                world.readVelocityAt(crate, 0, 1, 0, read, 0);
                world.step();
                for (int k = 0; k < world.moved().size(); k++) {
                    world.moved().readPose(k, 0.5, read, 0);
                }
            }
        };
        assertThat(Allocation.whenWarm(ticks)).isZero();
    }
}
