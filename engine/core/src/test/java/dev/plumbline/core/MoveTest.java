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

/** Plain moves, teleports and sweeps, and paths made of them. */
class MoveTest extends Stage {
    private static BodyPath shuttle(Vec3 to, double seconds) {
        return BodyPath.through(List.of(new BodyPath.Key(0, Vec3.ZERO), new BodyPath.Key(seconds, to)));
    }

    static Stream<Arguments> moves() {
        return Stream.of(MoveKind.values())
                .flatMap(kind -> Stream.of(false, true)
                        .flatMap(ccd -> Stream.of(false, true).map(asleep -> Arguments.of(kind, ccd, asleep))));
    }

    @ParameterizedTest
    @MethodSource("moves")
    void eachKindOfMoveTreatsWhatIsBetweenAndWhatIsAtTheEndByItsRule(MoveKind kind, boolean ccd, boolean asleep) {
        weightless();
        BodyId mover = world.add(kinematic(CUBE).ccd(ccd));
        BodyId between = world.add(dynamic(BALL).position(3, 0.8, 0));
        BodyId atEnd = world.add(dynamic(BALL).position(6.9, -0.3, 0));
        run(asleep ? 1 : 0);
        assertThat(world.move(mover, v(6, 0, 0), kind)).isEqualTo(!kind.sweeps());
        world.step();
        double reached = world.position(mover).x();
        assertThat(world.velocity(mover).x()).isCloseTo(kind.teleports() ? 0 : 60 * reached, within(1e-9));
        if (kind.sweeps()) {
            assertThat(reached).isBetween(2.1 - 0.02, 2.1);
            assertThat(world.blockedMoves())
                    .singleElement()
                    .extracting(BlockedMove::blockedBy)
                    .isEqualTo(between);
        }
        run(0.1);
        assertThat(speed(mover)).isZero();
        assertThat(world.blockedMoves()).isEmpty();
        assertThat(speed(between)).matches(speed -> kind == MoveKind.PLAIN && ccd ? speed > 50 : speed == 0);
        assertThat(speed(atEnd)).matches(speed -> kind == MoveKind.PLAIN ? speed > 50 : speed < 1.5);
    }

    @Test
    void movesInOneTickAddUpAndATeleportAmongThemAddsNothing() {
        BodyId body = world.add(kinematic(CUBE).velocity(v(0, 0, 7)));
        world.move(body, v(1, 0, 0), MoveKind.PLAIN);
        world.move(body, v(50, 0, 0), MoveKind.TELEPORT);
        world.move(body, v(50, 2, 0), MoveKind.PLAIN);
        world.step();
        assertNear(world.velocity(body), v(60, 120, 0), 1e-9);
        world.step();
        assertNear(world.velocity(body), v(0, 0, 7), 0);
        assertNear(world.position(body), v(50, 2, 0), 0);
    }

    @ParameterizedTest
    @EnumSource(names = {"STATIC", "DYNAMIC"})
    void movingAnotherTypeIsATeleport(BodyType type) {
        weightless();
        BodyId body = world.add(BodyDef.of(CUBE).type(type).ccd(true));
        BodyId between = world.add(dynamic(BALL).position(3, 0, 0));
        BodyId atEnd = world.add(dynamic(BALL).position(6.7, 0, 0));
        run(1);
        world.move(body, v(6, 0, 0), MoveKind.PLAIN);
        run(0.5);
        assertThat(speed(between)).isZero();
        assertThat(speed(atEnd)).isLessThan(1.5);
        assertThat(world.position(atEnd).x() - world.position(body).x()).isGreaterThan(0.99);
    }

    @Test
    void aTurningTeleportCarriesAChainUndisturbed() {
        BodyId hook = world.add(kinematic(BALL));
        BodyId first = world.add(dynamic(BALL).position(2, -2, 0));
        BodyId second = world.add(dynamic(BALL).position(2, -4, 0));
        world.add(JointDef.of(JointType.BALL, first).to(hook).anchor(v(2, 0, 0)));
        world.add(JointDef.of(JointType.DISTANCE, second).to(first));
        run(0.3);
        world.move(hook, v(100, 0, 0), Quat.aboutAxis(Vec3.Y, 90), MoveKind.TELEPORT);
        run(1, () -> assertNear(world.position(second), v(100, -4, -2), 0.01));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MESH")
    void aSweepStopsWithinTwoCentimetresOfAnyShapeAndPushesNothing(Kind kind) {
        Dice dice = new Dice(kind.ordinal());
        for (int trial = 0; trial < TRIALS / 2; trial++) {
            weightless();
            Solid moving = Solid.regular(kind, 1);
            Solid other = Solid.regular(Kind.ALL.get(trial % 7), 1);
            Quat turn = dice.rotation();
            Vec3 way = dice.direction();
            BodyId mover = world.add(kinematic(moving.shape())
                    .ccd(dice.oneIn(2))
                    .position(way.times(-3))
                    .rotation(turn));
            BodyId blocker = world.add(other.shape().hasMesh() ? BodyDef.of(other.shape()) : dynamic(other.shape()));
            double stride = dice.pick(List.of(0.07, 0.4, 9.0));
            for (int tick = 0; tick < 45; tick++) {
                world.move(mover, world.position(mover).plus(way.times(stride)), MoveKind.SWEEP);
                world.step();
            }
            double gap = moving.partsAt(world.position(mover), turn).stream()
                    .mapToDouble(part -> Reference.gap(part, other.parts()))
                    .min()
                    .orElseThrow();
            assertThat(gap).as("trial %d", trial).isBetween(1e-9, 0.02);
            assertThat(world.position(blocker).length()).as("trial %d", trial).isLessThan(1e-9);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSweepSlidesOverItsFloorAndPassesWhatDoesNotBlock(Floor floor) {
        floor.addTo(world);
        world.setResponse(0, 1, Response.TOUCH);
        world.add(BodyDef.of(CUBE).position(-3, 0.5, 0).sensor(true));
        world.add(BodyDef.of(CUBE).position(0, 0.5, 0).layer(1));
        world.add(BodyDef.of(CUBE).position(3, 0.5, 0).mask(0));
        BodyId crate = world.add(kinematic(CUBE).position(-8, 0.5, 0));
        assertThat(world.move(crate, v(8, 0.5, 0.3), MoveKind.SWEEP)).isTrue();
    }

    @Test
    void fromInsideASweepOnlyGoesOutwards() {
        block(v(0, -9, -9), v(9, 9, 9));
        BodyId body = world.add(kinematic(CUBE).position(-0.2, 0, 0));
        assertThat(world.move(body, v(1, 0, 0), MoveKind.SWEEP)).isFalse();
        assertNear(world.position(body), v(-0.2, 0, 0), 0);
        assertThat(world.move(body, v(-2, 1, 0), MoveKind.SWEEP)).isTrue();
    }

    @Test
    void aSweptPlatformCarriesItsLoadSideways() {
        BodyId platform = world.add(
                kinematic(Shape.box(9, 1, 9)).path(shuttle(v(4, 0, 0), 4).withMoves(MoveKind.SWEEP)));
        BodyId crate = world.add(dynamic(CUBE).position(0, 1, 0));
        run(3);
        assertThat(world.position(platform).x()).isCloseTo(3, within(1e-6));
        assertThat(world.position(crate).x()).isCloseTo(3 - 1 / (2 * 0.6 * G), within(0.03));
    }

    @Test
    void aPlainMoveIsUndoneWithAWarningWhenTheBodyTurnsDynamic() {
        weightless();
        BodyId body = world.add(kinematic(CUBE).name("crate"));
        world.move(body, v(5, 0, 0), MoveKind.PLAIN);
        world.setType(body, BodyType.DYNAMIC);
        world.step();
        assertNear(world.position(body), Vec3.ZERO, 0);
        assertThat(world.warnings()).singleElement().asString().contains("crate", "teleport");
        world.step();
        assertThat(world.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"PINGPONG,1.25,3,-4", "ONCE,1.25,4,0", "LOOP,1.25,1,4", "PINGPONG,100.5,2,4"})
    void aPathIsWhereItsModeSays(BodyPath.Mode mode, double time, double x, double speed) {
        BodyId body = world.add(
                kinematic(CUBE).position(9, 9, 9).path(shuttle(v(4, 0, 0), 1).withMode(mode)));
        assertNear(world.position(body), Vec3.ZERO, 0);
        run(time, () -> assertThat(speed(body)).isLessThan(4 + 1e-6));
        assertNear(world.position(body), v(x, 0, 0), 1e-9);
        assertNear(world.velocity(body), v(speed, 0, 0), 1e-6);
    }

    @Test
    void aSmoothPathEasesItsTurnToo() {
        List<BodyPath.Key> keys = List.of(
                new BodyPath.Key(0, Vec3.ZERO, Quat.IDENTITY),
                new BodyPath.Key(1, v(4, 0, 0), Quat.aboutAxis(Vec3.Y, 160)));
        BodyId body = world.add(kinematic(CUBE).path(BodyPath.through(keys).withSmoothing(true)));
        run(0.25);
        double share = 3 / 16.0 - 2 / 64.0;
        assertNear(world.position(body), v(4 * share, 0, 0), 1e-9);
        assertNear(world.rotation(body).toAngles(), v(0, 160 * share, 0), 1e-6);
    }

    @Test
    void aBlockedPathsClockWaits() {
        BodyId door = world.add(kinematic(CUBE).path(shuttle(v(4, 0, 0), 4).withMoves(MoveKind.SWEEP)));
        BodyId wedge = block(v(1.5, -1, -1), v(2, 1, 1));
        run(6);
        assertThat(world.position(door).x()).isBetween(0.98, 1.0);
        world.remove(wedge);
        run(1, () -> assertThat(speed(door)).isLessThan(1.001));
        assertThat(world.position(door).x()).isCloseTo(2, within(0.04));
    }

    @Test
    void aTurntableCarriesItsLoadRound() {
        world.add(kinematic(Shape.cylinder(4, 1)).position(0, -0.5, 0).spin(v(0, Math.PI / 8, 0)));
        BodyId crate = world.add(dynamic(CUBE)
                .position(2, 0.5, 0)
                .velocity(v(0, 0, -Math.PI / 4))
                .angularVelocity(v(0, Math.PI / 8, 0)));
        run(12);
        assertNear(world.position(crate), v(0, 0.5, 2), 0.03);
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 20})
    void aLiftOfMeshRaisesItsLoadWithoutLosingIt(double speed) {
        BodyId lift =
                world.add(kinematic(Solid.ground(4, 2, (x, z) -> 0).shape()).path(shuttle(v(0, 2 * speed, 0), 2)));
        BodyId crate = world.add(dynamic(CUBE).position(0.3, 0.5, 0));
        run(
                1.9,
                () -> assertThat(
                                world.position(crate).y() - world.position(lift).y())
                        .isCloseTo(0.5, within(0.03)));
    }
}
