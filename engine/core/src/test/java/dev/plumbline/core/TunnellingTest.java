package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Solid.Kind;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing passes through scenery, however fast; with ccd, nor through what moves. */
class TunnellingTest extends Stage {
    private static final List<Double> SPEEDS = List.of(8.0, 40.0, 300.0, 5000.0);

    private final Dice dice = new Dice(11);

    static Stream<Arguments> shapesAndRooms() {
        return Kind.SOLID.stream().flatMap(kind -> Stream.of(Arguments.of(kind, false), Arguments.of(kind, true)));
    }

    /** A closed room from -3 to 3, of sheets that face inwards or of plates 1 cm thick. */
    private void room(boolean sheets) {
        Shape wall = sheets ? Solid.ground(6, 2, (x, z) -> 0).shape() : Shape.box(6.02, 0.01, 6.02);
        for (Vec3 angles : List.of(v(0, 0, 0), v(90, 0, 0), v(180, 0, 0), v(-90, 0, 0), v(0, 0, 90), v(0, 0, -90))) {
            Quat turn = Quat.fromAngles(angles.x(), angles.y(), angles.z());
            world.add(BodyDef.of(wall).rotation(turn).position(turn.rotate(v(0, sheets ? -3 : -3.005, 0))));
        }
    }

    private void assertInRoom(BodyId body, String label) {
        Vec3 at = world.position(body);
        assertThat(Math.max(Math.abs(at.x()), Math.max(Math.abs(at.y()), Math.abs(at.z()))))
                .as(label)
                .isLessThan(3.05);
    }

    @ParameterizedTest
    @MethodSource("shapesAndRooms")
    void aBodyRicochetsInAThinRoomAndStaysInside(Kind kind, boolean sheets) {
        for (int trial = 0; trial < TRIALS / 2; trial++) {
            world = new World();
            room(sheets);
            double size = dice.pick(List.of(0.03, 0.3, 1.5));
            double speed = dice.pick(SPEEDS);
            Vec3 way = dice.oneIn(3) ? v(1, dice.below(2), 1).normalized() : dice.direction();
            BodyId body = world.add(dynamic(Solid.regular(kind, size).shape())
                    .rotation(dice.rotation())
                    .restitution(dice.below(2))
                    .velocity(way.times(speed))
                    .angularVelocity(dice.point(dice.oneIn(2) ? 0 : 60)));
            String label = "size " + size + " at " + speed + " m/s, trial " + trial;
            run(1, () -> assertInRoom(body, label));
            assertThat(speed(body)).as(label).isLessThan(1.1 * speed + 60 * size + 15);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSpinningPlankStaysInside(boolean sheets) {
        for (int trial = 0; trial < TRIALS / 2; trial++) {
            world = new World();
            room(sheets);
            BodyId plank = world.add(dynamic(Shape.box(2, 0.04, 0.1))
                    .rotation(dice.rotation())
                    .velocity(dice.direction().times(dice.pick(SPEEDS)))
                    .angularVelocity(dice.point(100)));
            String label = "trial " + trial;
            run(1.5, () -> assertInRoom(plank, label));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLightBodyIsNotHammeredThroughTheFloor(boolean sheets) {
        for (int trial = 0; trial < TRIALS / 2; trial++) {
            world = new World();
            room(sheets);
            double size = dice.pick(List.of(0.05, 0.3));
            BodyId light = world.add(
                    dynamic(Solid.regular(Kind.SOLID.get(trial % 6), size).shape())
                            .mass(0.1)
                            .position(0.2, size / 2 - 3, 0.1));
            BodyId hammer = world.add((dice.oneIn(2) ? dynamic(CUBE) : kinematic(CUBE))
                    .mass(5000)
                    .ccd(dice.oneIn(2))
                    .velocity(v(0, -dice.pick(SPEEDS), 0)));
            String label = "trial " + trial;
            run(1.5, () -> {
                assertInRoom(light, label);
                if (world.type(hammer) == BodyType.KINEMATIC) {
                    world.move(hammer, world.position(hammer).minus(v(0, 0.05, 0)), MoveKind.PLAIN);
                }
            });
        }
    }

    @Test
    void anImpulseFromRestAgainstAWallGoesNowhere() {
        room(true);
        BodyId ball = world.add(dynamic(Shape.sphere(0.05)).mass(1).position(2.95, -2.95, 0));
        run(1);
        world.applyImpulse(ball, v(3000, -3000, 0));
        run(0.5, () -> assertInRoom(ball, "the ball"));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MESH")
    void withCcdABulletHitsAMovingPlateAndSharesItsMomentum(Kind kind) {
        for (int trial = 0; trial < TRIALS / 4; trial++) {
            weightless();
            double speed = dice.pick(SPEEDS);
            double plateSpeed = dice.pick(List.of(0.0, -5.0, -100.0));
            BodyId plate = world.add(dynamic(Shape.box(0.02, 9, 9))
                    .mass(3)
                    .lockRotation(true)
                    .position(dice.between(3, 6), 0, 0)
                    .velocity(v(plateSpeed, 0, 0)));
            BodyId bullet = world.add(dynamic(Solid.regular(kind, 0.05).shape())
                    .mass(1)
                    .lockRotation(true)
                    .ccd(true)
                    .velocity(v(speed, 0, 0)));
            String label = speed + " against " + plateSpeed + " m/s, trial " + trial;
            run(
                    1,
                    () -> assertThat(world.position(bullet).x())
                            .as(label)
                            .isLessThan(world.position(plate).x()));
            assertThat(world.velocity(plate).x())
                    .as(label)
                    .isCloseTo((speed + 3 * plateSpeed) / 4, within(0.02 * (speed - plateSpeed)));
        }
    }

    /** A free box of 2 t, with its near face at x = 0. */
    private BodyId freeBox() {
        weightless();
        return world.add(dynamic(Shape.box(3, 3, 3)).mass(2000).position(1.5, 0, 0));
    }

    /** A ball of 100 g that reaches x = 0 after 0.45 m of the 100 m that it goes in a second. */
    private static BodyDef shot() {
        return dynamic(Shape.sphere(0.05))
                .mass(0.1)
                .ccd(true)
                .position(-0.5, 0, 0)
                .velocity(v(100, 0, 0));
    }

    /** After one tick, the box has gone as far as the centre of mass of it and of what struck it would. */
    private void assertSetBackBy(double mass, BodyId box, BodyId ball) {
        world.step();
        double expected = (100 / world.tickRate() - 0.45) * mass / (mass + 2000);
        assertThat(world.position(box).x() - 1.5).isCloseTo(expected, within(0.05 * expected));
        run(
                0.1,
                () -> assertThat(world.position(ball).x())
                        .isLessThan(world.position(box).x()));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 2, 20})
    void aFastBodyPushesWithTheMassThatIsJoinedToIt(double mass) {
        BodyId box = freeBox();
        BodyId ball = world.add(shot());
        BodyId middle = world.add(shot().position(-3, 0, 0));
        BodyId last = world.add(shot().mass(mass).position(-6, 0, 0));
        world.add(JointDef.of(JointType.DISTANCE, ball).to(middle));
        world.add(JointDef.of(JointType.DISTANCE, middle).to(last));
        assertSetBackBy(0.2 + mass, box, ball);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 2})
    void joinedBodiesGainNoSpeedFromAHit(double mass) {
        freeBox();
        BodyId ball = world.add(shot());
        BodyId last = world.add(shot().mass(mass).position(-3, 0, 0));
        world.add(JointDef.of(JointType.DISTANCE, ball).to(last));
        world.step();
        assertThat(world.position(ball).x() - world.position(last).x()).isCloseTo(2.5, within(0.01));
        run(0.1);
        assertThat(speed(last)).isLessThan(100);
    }

    @Test
    void aJointToADisabledBodyAddsNoMass() {
        BodyId box = freeBox();
        BodyId ball = world.add(shot());
        BodyId absent = world.add(shot().mass(2000).position(-6, 0, 0));
        world.add(JointDef.of(JointType.DISTANCE, ball).to(absent));
        world.setEnabled(absent, false);
        assertSetBackBy(0.1, box, ball);
    }

    @ParameterizedTest
    @CsvSource({"2, false", "2, true", "100, true"})
    void aLightTrainBarelyMovesAHeavyBody(int length, boolean joined) {
        BodyId box = freeBox();
        BodyId ahead = world.add(shot());
        for (int i = 1; i < length; i++) {
            BodyId ball = world.add(shot().mass(0.1 / length).position(-0.5 - 0.1 * i, 0, 0));
            if (joined) {
                world.add(JointDef.of(JointType.DISTANCE, ball).to(ahead));
            }
            ahead = ball;
        }
        world.step();
        assertThat(world.position(box).x()).isCloseTo(1.5, within(0.005));
    }

    @Test
    void aPlateThatIsJoinedToTheWorldGivesNoWayToAHeavyBullet() {
        weightless();
        BodyId plate = world.add(dynamic(Shape.box(0.02, 3, 3)).mass(0.1));
        world.add(JointDef.of(JointType.BALL, plate));
        BodyId ball = world.add(shot().mass(50));
        world.step();
        assertNear(world.position(plate), Vec3.ZERO, 1e-6);
        assertThat(world.position(ball).x()).isNegative();
    }

    @Test
    void withCcdTwoBulletsMeetHeadOn() {
        weightless();
        BodyId left = world.add(dynamic(Shape.sphere(0.02))
                .ccd(true)
                .restitution(1)
                .position(-7, 0, 0)
                .velocity(v(300, 0, 0)));
        BodyId right = world.add(
                dynamic(Shape.sphere(0.02)).ccd(true).position(7, 0, 0).velocity(v(-300, 0, 0)));
        run(
                0.2,
                () -> assertThat(world.position(left).x())
                        .isLessThan(world.position(right).x()));
        assertNear(world.velocity(right), v(300, 0, 0), 6);
    }

    @Test
    void aRestingBallIsHitByAFastKinematicPlateWithCcd() {
        weightless();
        BodyId ball = world.add(dynamic(Shape.sphere(0.05)).ccd(true).position(5, 0, 0));
        BodyId plate = world.add(kinematic(Shape.box(0.02, 4, 4)).ccd(true));
        run(1);
        run(0.3, () -> {
            assertThat(world.position(ball).x())
                    .isGreaterThan(world.position(plate).x());
            world.move(plate, world.position(plate).plus(v(0.9, 0, 0)), MoveKind.PLAIN);
        });
    }

    @Test
    void aFastBodyThatPassesNearSceneryIsUntouched() {
        weightless();
        for (int i = 1; i < 30; i++) {
            block(v(3 * i, -2, -1), v(3 * i + 1, -0.53, 1));
        }
        BodyId ball = world.add(dynamic(BALL).velocity(v(100, 0, 0)));
        run(1, () -> assertThat(world.events().size()).isZero());
        assertNear(world.position(ball), v(100, 0, 0), 1e-6);
    }

    @Test
    void aFastBodyPassesAMeshFromBehind() {
        weightless();
        Floor.MESH.addTo(world);
        BodyId ball = world.add(dynamic(BALL).position(0.3, -7, 0.2).velocity(v(0, 200, 0)));
        run(0.5);
        assertNear(world.position(ball), v(0.3, 93, 0.2), 1e-6);
    }
}
