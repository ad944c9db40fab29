package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Many joints at once: chains, trees, loops and nets, against statics and the conservation laws. */
class MechanismTest extends Stage {
    private static final double LINK = 0.2;

    private final List<BodyId> links = new ArrayList<>();

    /** A level chain along X from the origin, of links of 1 kg and a last one of any mass. */
    private void chain(int count, double lastMass, JointType type, UnaryOperator<JointDef> more) {
        for (int i = 0; i < count; i++) {
            links.add(world.add(dynamic(Shape.box(LINK, 0.04, 0.04))
                    .mass(i == count - 1 ? lastMass : 1)
                    .position(LINK * (i + 0.5), 0, 0)));
            JointDef joint = JointDef.of(type, links.get(i)).anchor(v(LINK * i, 0, 0));
            world.add(more.apply(i == 0 ? joint : joint.to(links.get(i - 1))));
        }
    }

    /** All but that of turning, which is never negative. */
    private double energy() {
        return links.stream()
                .mapToDouble(link -> world.mass(link)
                        * (speed(link) * speed(link) / 2
                                + G * world.position(link).y()))
                .sum();
    }

    @Test
    void eachWeldOfABeamBearsTheWeightAndMomentOfAllBeyondIt() {
        chain(20, 500, JointType.FIXED, joint -> joint);
        run(0.3);
        assertNear(world.position(links.get(19)), v(19.5 * LINK, 0, 0), 1e-4);
        for (int i = 0; i < 20; i++) {
            int light = 19 - i;
            double moment = G * LINK * (light * light / 2.0 + 500 * (light + 0.5));
            assertNear(world.jointForce(world.joints().get(i)), v(0, G * (light + 500), 0), 1);
            assertNear(world.jointTorque(world.joints().get(i)), v(0, 0, moment), 2);
        }
    }

    @ParameterizedTest
    @CsvSource({"BALL,60,1,0", "BALL,15,1e4,0", "HINGE,30,100,0", "BALL,40,20,15", "HINGE,30,20,5"})
    void aFallingChainNeitherStretchesNorGainsEnergy(JointType type, int count, double lastMass, double limit) {
        chain(count, lastMass, type, joint -> {
            joint.axis(type == JointType.BALL ? Vec3.X : Vec3.Z);
            if (limit == 0) {
                return joint;
            }
            return type == JointType.BALL ? joint.limits(0, limit).twist(-limit, limit) : joint.limits(-limit, limit);
        });
        BodyId last = links.get(count - 1);
        world.applyImpulse(last, v(0, 0, lastMass / 2));
        double before = energy();
        run(3, () -> {
            assertThat(world.position(last).length()).isLessThan(1.003 * LINK * (count - 0.5));
            assertThat(energy()).isLessThan(before + 1);
            assertThat(world.warnings()).isEmpty();
        });
    }

    @ParameterizedTest
    @CsvSource({"0.02,5", "0.2,30"})
    void aWhirlingArmKeepsItsLengthAndSpeed(double radius, double spin) {
        weightless();
        BodyId ball = world.add(dynamic(Shape.sphere(radius))
                .mass(3)
                .position(2, 0, 0)
                .velocity(v(0, 0, -2 * spin))
                .angularVelocity(v(0, spin, 0))
                .angularDamping(0));
        JointId arm = world.add(JointDef.of(JointType.BALL, ball).anchor(Vec3.ZERO));
        run(5);
        assertThat(world.position(ball).length()).isCloseTo(2, within(0.001));
        assertThat(speed(ball) / (2 * spin)).isBetween(0.99, 1.0001);
        assertThat(world.jointForce(arm).length() / (3 * 2 * spin * spin)).isCloseTo(1, within(0.03));
    }

    @Test
    void aCrankDrivesALoopOfHingesThatRepeatEachOther() {
        Quat tilt = Quat.fromAngles(10, 20, 30);
        List<Vec3> pins = List.of(Vec3.ZERO, v(0, 0.5, 0), v(2, 1.5, 0), v(2, 0, 0));
        for (int i = 0; i < 3; i++) {
            links.add(world.add(dynamic(Shape.sphere(0.15))
                    .mass(2)
                    .position(tilt.rotate(pins.get(i).lerp(pins.get(i + 1), 0.5)))));
        }
        for (int i = 0; i < 4; i++) {
            JointDef hinge = JointDef.of(JointType.HINGE, links.get(Math.min(i, 2)))
                    .anchor(tilt.rotate(pins.get(i)))
                    .axis(tilt.rotate(Vec3.Z));
            world.add(i == 0 ? hinge.motor(360, 1000) : i == 3 ? hinge : hinge.to(links.get(i - 1)));
        }
        run(2);
        assertThat(world.jointPosition(world.joints().get(0))).isCloseTo(720, within(1.0));
        assertNear(world.position(links.get(2)), tilt.rotate(v(2, 0.75, 0)), 0.01);
    }

    @ParameterizedTest
    @CsvSource({"FIXED,150", "SLIDER,500", "SLIDER,3000"})
    void aHeavyCrateComesToRestOnALightJoinedPlate(JointType type, double mass) {
        world.setSleep(false);
        BodyId plate = world.add(dynamic(Shape.box(1, 0.2, 1)).mass(5));
        JointDef joint = JointDef.of(type, plate);
        world.add(type == JointType.SLIDER ? joint.motor(0.5, 1e5).limits(0, 0.5) : joint);
        BodyId crate = world.add(dynamic(Shape.box(0.5, 0.5, 0.5)).mass(mass).position(0.1, 0.37, 0));
        run(3.5);
        run(0.5, () -> assertThat(world.angularVelocity(crate).length()).isLessThan(0.002));
        assertThat(world.jointForce(world.joints().get(0)).y() / (G * (mass + 5)))
                .isCloseTo(1, within(0.01));
    }

    /** The larger has too many loops for one system. */
    @ParameterizedTest
    @CsvSource({"5", "24"})
    void aNetHangsFromTwoCornersWithoutShakingApart(int side) {
        for (int i = 0; i < side; i++) {
            for (int k = 0; k < side; k++) {
                BodyId knot = world.add(dynamic(Shape.sphere(0.05)).mass(0.2).position(0.3 * i, 0, 0.3 * k));
                if (i > 0) {
                    world.add(JointDef.of(JointType.BALL, knot)
                            .to(links.get(links.size() - side))
                            .anchor(v(0.3 * i - 0.15, 0, 0.3 * k)));
                } else if (k == 0 || k == side - 1) {
                    world.add(JointDef.of(JointType.BALL, knot));
                }
                if (k > 0) {
                    world.add(JointDef.of(JointType.BALL, knot)
                            .to(links.get(links.size() - 1))
                            .anchor(v(0.3 * i, 0, 0.3 * k - 0.15)));
                }
                links.add(knot);
            }
        }
        run(1.5, () -> {
            assertThat(energy()).isLessThan(0.1);
            assertThat(world.position(links.get(side * (side - 1))).length()).isLessThan(1.02 * 0.3 * (side - 1));
        });
    }

    @Test
    void aChainThatIsPulledTooFarWarnsOnceAndRecovers() {
        chain(5, 1, JointType.BALL, joint -> joint.name("link"));
        BodyId winch = world.add(kinematic(Shape.sphere(0.01)).position(1, 0, 0));
        world.add(JointDef.of(JointType.BALL, links.get(4)).to(winch).anchor(v(1, 0, 0)));
        List<String> warnings = new ArrayList<>();
        run(2, () -> {
            warnings.addAll(world.warnings());
            world.move(winch, v(Math.min(1.5, 1 + 0.02 * (double) world.tick()), 0, 0), MoveKind.PLAIN);
        });
        assertThat(warnings).hasSize(6).anyMatch(text -> text.startsWith("The joint link cannot be held: it is"));
        run(1, () -> world.move(winch, world.position(winch).lerp(v(1, 0, 0), 0.2), MoveKind.PLAIN));
        assertNear(world.position(links.get(2)), v(0.5, 0, 0), 0.01);
    }

    /** Trees with a few loops, of every type and feature, in free fall. */
    private static World tangles(int threads) {
        World made = new World();
        made.setThreads(threads);
        made.setGravity(Vec3.ZERO);
        made.setSleep(false);
        Random random = new Random(3);
        for (int tangle = 0; tangle < 20; tangle++) {
            List<BodyId> parts = new ArrayList<>();
            for (int i = 0; i < 6; i++) {
                parts.add(made.add(dynamic(Shape.box(0.1, 0.2, 0.3))
                        .mass(1 + 9 * random.nextDouble())
                        .position(100 * tangle + i, random.nextDouble(), random.nextDouble())
                        .velocity(v(0, random.nextGaussian(), random.nextGaussian()))));
                for (int extra = 0; i > 0 && extra < (i == 5 ? 2 : 1); extra++) {
                    JointType type = JointType.values()[random.nextInt(5)];
                    JointDef joint = JointDef.of(type, parts.get(i))
                            .to(parts.get(random.nextInt(i)))
                            .axis(v(1, random.nextGaussian(), random.nextGaussian()));
                    if (type == JointType.HINGE || type == JointType.BALL) {
                        joint.limits(0, 30).motor(40, 3, 20);
                    }
                    made.add(random.nextInt(4) == 0 ? joint.spring(2, 0.5) : joint);
                }
            }
        }
        return made;
    }

    private static Vec3 momentum(World of) {
        return of.bodies().stream()
                .map(body -> of.velocity(body).times(of.mass(body)))
                .reduce(Vec3.ZERO, Vec3::plus);
    }

    @Test
    void aWarmTickOfTanglesAllocatesNothing() {
        world = tangles(1);
        JointId hinge = world.joints().stream()
                .filter(joint -> world.jointType(joint) == JointType.HINGE)
                .findFirst()
                .orElseThrow();
        assertThat(Allocation.whenWarm(() -> {
                    for (int tick = 0; tick < 5; tick++) {
                        world.setMotor(
                                hinge,
                                40,
                                3,
                                world.jointPosition(hinge)
                                        + (double) world.breaks().size());
                        world.step();
                    }
                }))
                .isZero();
    }

    @Test
    void tanglesKeepTheirMomentumAndGiveTheSameBitsOnAnyThreadsAndAfterARestore() {
        World one = tangles(1);
        World three = tangles(3);
        Vec3 before = momentum(one);
        for (int tick = 0; tick < 60; tick++) {
            one.step();
            three.step();
            assertThat(three.hash()).isEqualTo(one.hash());
            if (tick == 30) {
                three = new World();
                three.restore(one.snapshot());
            }
        }
        assertNear(momentum(one), before, 1e-6 * before.length());
    }
}
