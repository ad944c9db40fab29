package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.assertRefused;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading, changing and breaking joints, against worked answers. */
class JointControlTest extends Stage {
    @ParameterizedTest
    @CsvSource({"HINGE,-400,360,500", "HINGE,90,1000,2", "BALL,70,90,500", "SLIDER,-1.5,2,500", "DISTANCE,3,1,500"})
    void aMotorGoesToItsTargetWithoutOvershootingAndSleepsThere(
            JointType type, double target, double speed, double force) {
        weightless();
        BodyId body = world.add(dynamic(CUBE).mass(6));
        JointDef def = JointDef.of(type, body).motor(speed, force, target);
        JointId joint = world.add(type == JointType.DISTANCE ? def.anchorB(v(1, 0, 0)) : def);
        double[] last = {world.jointPosition(joint)};
        run(4, () -> {
            double now = world.jointPosition(joint);
            assertThat(Math.abs(now - last[0])).isLessThan(1.01 * speed / 60);
            assertThat(now / target).isLessThan(1.002);
            last[0] = now;
        });
        assertThat(last[0] / target).isCloseTo(1, within(1e-4));
        assertThat(world.isAsleep(body)).isTrue();
    }

    @Test
    void aMotorHoldsAnArmOutWithItsMoment() {
        BodyId arm = world.add(dynamic(Shape.box(2, 0.1, 0.1)).mass(10).position(1, 0, 0));
        JointId shoulder = world.add(
                JointDef.of(JointType.HINGE, arm).anchor(Vec3.ZERO).axis(Vec3.Z).motor(90, 200, 60));
        run(2);
        assertThat(world.jointPosition(shoulder)).isCloseTo(60, within(0.01));
        assertNear(world.jointTorque(shoulder), v(0, 0, 10 * G / 2), 0.1);
        assertNear(world.jointForce(shoulder), v(0, 10 * G, 0), 0.1);
        world.removeMotor(shoulder);
        world.setLimits(shoulder, -20, 90);
        run(2);
        assertThat(world.jointPosition(shoulder)).isCloseTo(-20, within(0.01));
        world.setLimits(shoulder, 45, 90);
        run(0.5, () -> assertThat(world.jointPosition(shoulder)).isLessThan(47));
        assertThat(world.jointPosition(shoulder)).isCloseTo(45, within(0.01));
        world.removeLimits(shoulder);
        world.setSpring(shoulder, 5, 1);
        run(2);
        double sag = 0.75 * G / Math.pow(2 * Math.PI * 5, 2);
        assertThat(world.jointPosition(shoulder)).isCloseTo(-Math.toDegrees(sag), within(0.02));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-30, 30})
    void aSwungBallKeepsToItsTwist(double spin) {
        weightless();
        BodyId head = world.add(dynamic(CUBE).angularVelocity(v(3, spin, 1)));
        JointId neck = world.add(JointDef.of(JointType.BALL, head).limits(0, 60).twist(-10, 40));
        double[] furthest = {0};
        run(2, () -> {
            Quat q = world.rotation(head);
            double twist = Math.toDegrees(2 * Math.atan(q.y() / q.w()));
            assertThat(twist).isBetween(-10.5, 40.5).isCloseTo(world.jointPosition(neck), within(1e-6));
            furthest[0] = Math.max(furthest[0], twist / (spin > 0 ? 40 : -10));
        });
        assertThat(furthest[0]).isGreaterThan(0.98);
    }

    @ParameterizedTest
    @CsvSource({"99,99,false", "97,99,true", "99,97,true", "0,0,true"})
    void itBreaksAboveItsStrengthAndNotBelow(double force, double torque, boolean breaks) {
        BodyId sign = world.add(dynamic(CUBE).mass(10).position(1, 0, 0));
        JointId weld = world.add(JointDef.of(JointType.FIXED, sign)
                .anchor(Vec3.ZERO)
                .breakForce(force)
                .breakTorque(torque));
        Snapshot whole = world.snapshot();
        world.step();
        assertThat(world.breaks().contains(weld)).isEqualTo(breaks);
        assertThat(world.jointForce(weld).y()).isCloseTo(10 * G, within(0.1));
        run(1, () -> assertThat(world.breaks()).isEmpty());
        assertThat(world.isBroken(weld)).isEqualTo(breaks);
        assertThat(world.velocity(sign).y()).isCloseTo(breaks ? -G : 0, within(0.2));
        world.restore(whole);
        assertThat(world.isBroken(weld)).isFalse();
    }

    @Test
    void aBlowGoesOnThroughTheWeakestJointAndSparesTheRest() {
        weightless();
        BodyId post = world.add(dynamic(CUBE).mass(1));
        BodyId plank = world.add(dynamic(CUBE).mass(2).position(2, 0, 0));
        JointId strong = world.add(JointDef.of(JointType.FIXED, post).breakForce(240));
        JointId weak = world.add(JointDef.of(JointType.FIXED, plank).to(post).breakForce(120));
        world.applyImpulse(plank, v(100, 0, 0));
        world.step();
        assertThat(world.breaks()).containsExactly(weak);
        assertThat(world.velocity(plank).x()).isCloseTo((100 - 120 / 60.0) / 2, within(0.01));
        run(0.2);
        assertThat(world.isBroken(strong)).isFalse();
        Vec3 flown = world.position(plank);
        world.move(post, v(0, 5, 0), MoveKind.TELEPORT);
        assertThat(world.position(plank)).isEqualTo(flown);
    }

    @Test
    void joinedBodiesCollideOnlyWhenAsked() {
        BodyId base = world.add(BodyDef.of(CUBE));
        BodyId lid = world.add(dynamic(CUBE).position(0, 2, 0));
        JointId rail = world.add(JointDef.of(JointType.SLIDER, lid).to(base).collide(true));
        run(2);
        assertThat(world.jointPosition(rail)).isCloseTo(-1, within(0.01));
        world.setCollide(rail, false);
        run(1);
        assertThat(world.jointPosition(rail)).isLessThan(-5);
    }

    @Test
    void wrongSettingsAreRefusedAndChangeNothing() {
        JointId hinge = world.add(JointDef.of(JointType.HINGE, world.add(dynamic(CUBE))));
        long before = world.hash();
        assertRefused("twist has no meaning", () -> world.setTwist(hinge, 0, 1));
        assertRefused("in that order", () -> world.setLimits(hinge, 1, 0));
        assertRefused("target", () -> world.setMotor(hinge, 1, 1, Double.NaN));
        assertRefused("damping", () -> world.setSpring(hinge, 1, -1));
        assertRefused("at least 0", () -> world.setBreakForce(hinge, Double.NaN));
        assertThat(world.hash()).isEqualTo(before);
    }
}
