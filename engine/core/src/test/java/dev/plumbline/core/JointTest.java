package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.assertRefused;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each joint, with its limits, spring and motor, against worked answers. */
class JointTest extends Stage {
    private static final Shape BOB = Shape.sphere(0.05);

    /** The right-handed turn about a unit axis, in degrees from -180 to 180. */
    private double turn(BodyId body, Vec3 axis) {
        Quat q = world.rotation(body);
        return Math.toDegrees(2 * Math.atan(v(q.x(), q.y(), q.z()).dot(axis) / q.w()));
    }

    @ParameterizedTest
    @EnumSource(names = {"BALL", "HINGE"})
    void aRodSwingsWithThePeriodOfItsInertia(JointType type) {
        Quat tilt = Quat.aboutAxis(Vec3.Z, 5);
        BodyId rod = world.add(dynamic(Shape.box(0.01, 3, 0.01))
                .position(tilt.rotate(v(0, -1.5, 0)))
                .rotation(tilt)
                .angularDamping(0));
        world.add(JointDef.of(type, rod).anchor(Vec3.ZERO).axis(Vec3.Z));
        double period = 2 * Math.PI * Math.sqrt(2 / G);
        run(
                2 * period,
                () -> assertThat(turn(rod, Vec3.Z))
                        .isCloseTo(5 * Math.cos(2 * Math.PI * world.tick() / 60 / period), within(0.25)));
    }

    @ParameterizedTest
    @CsvSource({"HINGE,90,60", "HINGE,-90,-20", "SLIDER,1,0.6", "SLIDER,-1,-0.2"})
    void aMotorRunsAtItsSpeedToTheLimitOfAAgainstB(JointType type, double speed, double end) {
        Vec3 axis = v(1, 2, -2).normalized();
        double unit = type == JointType.HINGE ? 100 : 1;
        BodyId post = world.add(kinematic(CUBE).rotation(Quat.fromAngles(10, 20, 30)));
        BodyId arm = world.add(dynamic(CUBE).mass(5));
        world.add(JointDef.of(type, arm)
                .to(post)
                .axis(axis.times(3))
                .limits(-0.2 * unit, 0.6 * unit)
                .motor(speed, 500));
        run(0.1);
        Vec3 rate = type == JointType.HINGE ? world.angularVelocity(arm).times(180 / Math.PI) : world.velocity(arm);
        assertNear(rate, axis.times(speed), 0.01 * unit);
        run(2);
        assertThat(
                        type == JointType.HINGE
                                ? turn(arm, axis)
                                : world.position(arm).dot(axis))
                .isCloseTo(end, within(0.01 * unit));
    }

    @Test
    void aHingeWithLimitsBeyondHalfATurnStopsThere() {
        weightless();
        BodyId wheel = world.add(dynamic(CUBE).mass(1));
        world.add(JointDef.of(JointType.HINGE, wheel).limits(0, 270).motor(180, 50));
        run(3);
        assertThat(turn(wheel, Vec3.Y)).isCloseTo(-90, within(1.0));
        assertThat(world.angularVelocity(wheel).length()).isLessThan(0.01);
    }

    @Test
    void aMotorGivesNoMoreThanItsForce() {
        BodyId lift = world.add(dynamic(CUBE).mass(10));
        BodyId wheel = world.add(dynamic(CUBE).mass(6).position(5, 0, 0).angularDamping(0));
        JointId rail = world.add(JointDef.of(JointType.SLIDER, lift).motor(50, 120));
        world.add(JointDef.of(JointType.HINGE, wheel).motor(3600, 2));
        run(1);
        assertThat(world.velocity(lift).y()).isCloseTo(12 - G, within(0.02));
        assertThat(world.angularVelocity(wheel).y()).isCloseTo(2, within(0.02));
        world.setMotor(rail, 0, 0);
        run(1);
        assertThat(world.velocity(lift).y()).isCloseTo(12 - 2 * G, within(0.02));
    }

    @Test
    void aSlowMotorDoesNotFallAsleep() {
        BodyId hand = world.add(dynamic(Shape.box(0.2, 0.02, 0.02)));
        world.add(JointDef.of(JointType.HINGE, hand).motor(6, 10));
        run(10);
        assertThat(turn(hand, Vec3.Y)).isCloseTo(60, within(0.5));
    }

    @ParameterizedTest
    @CsvSource({"SLIDER,1", "SLIDER,500", "DISTANCE,1", "DISTANCE,500"})
    void aSpringSagsByGravityOverItsFrequencySquaredWhateverTheMass(JointType type, double mass) {
        BodyId weight = world.add(dynamic(CUBE).mass(mass));
        JointDef spring = JointDef.of(type, weight).spring(1, 1);
        world.add(type == JointType.DISTANCE ? spring.anchorB(v(0, 2, 0)) : spring);
        run(3, () -> assertThat(world.velocity(weight).y()).isLessThan(1e-3));
        assertThat(world.position(weight).y()).isCloseTo(-G / Math.pow(2 * Math.PI, 2), within(0.006));
    }

    @ParameterizedTest
    @EnumSource(names = {"BALL", "HINGE", "FIXED"})
    void aSpringSwingsBackAtItsFrequency(JointType type) {
        weightless();
        BodyId body = world.add(dynamic(CUBE).angularVelocity(v(0, 1, 0)).angularDamping(0));
        world.add(JointDef.of(type, body).spring(1, 0));
        run(
                1,
                () -> assertThat(Math.toRadians(turn(body, Vec3.Y)))
                        .isCloseTo(Math.sin(2 * Math.PI * world.tick() / 60) / (2 * Math.PI), within(0.015)));
    }

    @Test
    void aDoorsSpringHasItsFrequencyAboutTheHinge() {
        weightless();
        BodyId door = world.add(dynamic(Shape.box(1, 2, 0.05))
                .position(0.5, 0, 0)
                .velocity(v(0, 0, -0.5))
                .angularVelocity(v(0, 1, 0))
                .angularDamping(0));
        world.add(JointDef.of(JointType.HINGE, door).anchor(Vec3.ZERO).spring(1, 0));
        run(
                1,
                () -> assertThat(Math.toRadians(turn(door, Vec3.Y)))
                        .isCloseTo(Math.sin(2 * Math.PI * world.tick() / 60) / (2 * Math.PI), within(0.015)));
    }

    @Test
    void aBallJointKeepsToItsCone() {
        BodyId bob = world.add(dynamic(Shape.sphere(0.3))
                .position(0, 1, 0)
                .velocity(v(1, 0, 0.5))
                .angularDamping(1));
        world.add(JointDef.of(JointType.BALL, bob).anchor(Vec3.ZERO).limits(0, 30));
        run(
                4,
                () -> assertThat(Math.toDegrees(
                                Math.acos(world.position(bob).normalized().y())))
                        .isLessThan(31.5));
        assertThat(world.position(bob).y()).isCloseTo(Math.cos(Math.toRadians(30)), within(0.01));
    }

    @Test
    void aDistanceJointIsARodWithoutLimitsAndARopeWithThem() {
        BodyId onRod = world.add(dynamic(BOB).position(1, 1, 0));
        BodyId onRope = world.add(dynamic(BOB).position(9, 1, 0));
        world.add(JointDef.of(JointType.DISTANCE, onRod).anchorB(Vec3.ZERO));
        world.add(JointDef.of(JointType.DISTANCE, onRope).anchorB(v(9, 0, 0)).limits(0, 2));
        run(0.5);
        assertThat(world.velocity(onRope).y()).isCloseTo(-G / 2, within(1e-6));
        run(3, () -> assertThat(world.position(onRod).length()).isCloseTo(Math.sqrt(2), within(0.01)));
        assertNear(world.position(onRope), v(9, -2, 0), 0.01);
    }

    @Test
    void weldedBodiesMoveAsOneAndDoNotCollide() {
        weightless();
        BodyId left = world.add(dynamic(CUBE).mass(1).position(-0.4, 0, 0).angularDamping(0));
        BodyId right = world.add(dynamic(CUBE).mass(1).position(0.4, 0, 0).angularDamping(0));
        JointId weld = world.add(JointDef.of(JointType.FIXED, left).to(right));
        world.applyImpulse(right, v(0, 1, 0));
        run(2, () -> assertThat(world.events().size()).isZero());
        assertNear(world.position(left).plus(world.position(right)).times(0.5), v(0, 1, 0), 1e-6);
        assertNear(world.angularVelocity(left), v(0, 0, 0.4 / (2 / 6.0 + 2 * 0.16)), 0.01);
        world.remove(weld);
        world.step();
        assertThat(world.events().size()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"FIXED", "SLIDER", "HINGE"})
    void aLongArmHoldsItsWeightOut(JointType type) {
        BodyId arm = world.add(dynamic(Shape.box(2, 0.1, 0.1)).position(1, 0, 0));
        JointDef joint = JointDef.of(type, arm).anchor(Vec3.ZERO);
        world.add(type == JointType.SLIDER ? joint.axis(Vec3.Z) : joint);
        run(2, () -> assertNear(world.position(arm), v(1, 0, 0), 0.01));
    }

    @ParameterizedTest
    @CsvSource({"BALL,1,0", "HINGE,1,0", "BALL,10,1e6"})
    void aFallingChainHoldsTogether(JointType type, double lastMass, double far) {
        Vec3 top = v(far, far, 0);
        List<BodyId> links = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            links.add(world.add(dynamic(Shape.box(0.5, 0.1, 0.1))
                    .mass(i == 11 ? lastMass : 1)
                    .position(top.plus(v(0.25 + 0.5 * i, 0, 0)))));
            JointDef joint = JointDef.of(type, links.get(i))
                    .anchor(top.plus(v(0.5 * i, 0, 0)))
                    .axis(Vec3.Z);
            world.add(i == 0 ? joint : joint.to(links.get(i - 1)));
        }
        run(8, () -> {
            assertThat(world.position(links.get(11)).distanceTo(top)).isLessThan(5.75 * 1.03);
            assertThat(links.stream()
                            .mapToDouble(link -> world.mass(link)
                                    * (speed(link) * speed(link) / 2
                                            + G * (world.position(link).y() - far)))
                            .sum())
                    .isLessThan(1);
        });
    }

    @Test
    void removingABodyRemovesItsJointsAndWakesWhatHung() {
        BodyId hook = world.add(BodyDef.of(BOB).position(0, 2, 0));
        BodyId bob = world.add(dynamic(BOB));
        JointId rope = world.add(JointDef.of(JointType.DISTANCE, bob).to(hook));
        run(1);
        assertThat(world.isAsleep(bob)).isTrue();
        world.remove(hook);
        run(0.5);
        assertThat(world.velocity(bob).y()).isCloseTo(-G / 2, within(0.01));
        assertThat(world.contains(rope)).isFalse();
        assertRefused("stale", () -> world.remove(rope));
    }
}
