package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.assertRefused;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Changing a living body, and what must follow from that. */
class BodySettersTest {
    private static final BodyPath SHUTTLE =
            BodyPath.through(List.of(new BodyPath.Key(0, v(0, 9, 0)), new BodyPath.Key(2, v(4, 9, 0))));

    private final Bench bench = new Bench();
    private final World world = bench.world;

    @Test
    void aBodyThatIsSetRunsLikeOneThatWasDefinedSo() {
        Shape ball = Shape.sphere(0.4);
        BodyId set = bench.crate("ball", 0, 2);
        world.setShape(set, ball);
        world.setDensity(set, 300);
        world.setCentreOfMass(set, v(0.1, 0, 0));
        world.setFriction(set, 0.9);
        world.setRestitution(set, 0.4);
        world.setFrictionCombine(set, Combine.MAX);
        world.setRestitutionCombine(set, Combine.AVERAGE);
        world.setRollingResistance(set, 0.01);
        world.setLinearDamping(set, 0.2);
        world.setAngularDamping(set, 0.3);
        world.setGravityScale(set, 2);
        world.setLockRotation(set, true);
        world.setLockRotation(set, false);
        world.setCcd(set, true);
        Bench twin = new Bench();
        BodyId defined = twin.world.add(Bench.dynamic("ball", ball, 0, 2)
                .density(300)
                .centreOfMass(v(0.1, 0, 0))
                .friction(0.9)
                .restitution(0.4)
                .frictionCombine(Combine.MAX)
                .restitutionCombine(Combine.AVERAGE)
                .rollingResistance(0.01)
                .linearDamping(0.2)
                .angularDamping(0.3)
                .gravityScale(2)
                .ccd(true));
        bench.run(1.5);
        twin.run(1.5);
        assertNear(world.position(set), twin.world.position(defined), 1e-9);
        assertThat(List.of(
                        world.shape(set),
                        world.density(set),
                        world.centreOfMass(set),
                        world.friction(set),
                        world.restitution(set),
                        world.frictionCombine(set),
                        world.restitutionCombine(set),
                        world.rollingResistance(set),
                        world.linearDamping(set),
                        world.angularDamping(set),
                        world.gravityScale(set),
                        world.isRotationLocked(set),
                        world.hasCcd(set)))
                .isEqualTo(List.of(
                        ball,
                        300.0,
                        v(0.1, 0, 0),
                        0.9,
                        0.4,
                        Combine.MAX,
                        Combine.AVERAGE,
                        0.01,
                        0.2,
                        0.3,
                        2.0,
                        false,
                        true));
    }

    @Test
    void aNewShapeKeepsAGivenMassOrElseTheDensity() {
        BodyId crate = bench.crate("crate", 0, 5);
        world.setShape(crate, Shape.box(2, 1, 1));
        assertThat(world.mass(crate)).isCloseTo(2000, within(1e-9));
        world.setMass(crate, 49);
        world.setShape(crate, Bench.CUBE);
        assertThat(List.of(world.mass(crate), world.density(crate))).containsOnly(49.0);
    }

    @Test
    void sleepersFollowTheShapeThatTheyRestOn() {
        BodyId table = world.add(BodyDef.of(Shape.box(4, 2, 4)).name("table").position(0, 1, 0));
        BodyId stays = bench.crate("stays", 0, 2.5);
        BodyId falls = bench.crate("falls", 1.4, 2.5);
        bench.run(1);
        assertThat(world.isAsleep(falls)).isTrue();
        bench.log.clear();
        // The table becomes the smaller of each pair, which turns the pairs round.
        world.setShape(
                table,
                Shape.compound(List.of(new Shape.Child(Shape.box(0.8, 0.1, 0.8), v(0, 0.95, 0), Quat.IDENTITY))));
        bench.run(2);
        assertThat(bench.y(stays)).isCloseTo(2.5, within(0.01));
        assertThat(bench.y(falls)).isCloseTo(0.5, within(0.01));
        assertThat(bench.log).containsExactly("EXIT table falls", "ENTER floor falls");
    }

    @Test
    void aSmallStandBecomesAMeshUnderItsLoad() {
        BodyId stand =
                world.add(BodyDef.of(Shape.box(0.5, 0.2, 0.5)).name("stand").position(0, 1.9, 0));
        BodyId crate = bench.crate("crate", 0, 2.5);
        bench.run(1);
        Shape mesh = Yard.profile(-5, 0.1, 5, 0.1);
        assertRefused("mesh", () -> world.setShape(crate, mesh));
        world.setShape(stand, mesh);
        bench.run(1);
        assertThat(bench.y(crate)).isCloseTo(2.5, within(0.01));
        assertThat(bench.log).containsExactly("ENTER stand crate");
    }

    @Test
    void aSleeperSlidesOnceItsSlopeLosesItsFriction() {
        world.setGravity(v(2, -9.81, 0));
        BodyId crate = bench.crate("crate", 0, 0.5);
        bench.run(1);
        world.setFriction(bench.floor, 0.6);
        world.step();
        assertThat(world.isAsleep(crate)).as("after a set that changes nothing").isTrue();
        world.setFriction(bench.floor, 0);
        bench.run(1);
        assertThat(world.velocity(crate).x()).isCloseTo(2, within(0.05));
    }

    @Test
    void aTableThatBecomesASensorDropsItsLoadAndSeesIt() {
        BodyId table = world.add(BodyDef.of(Shape.box(4, 0.2, 4)).name("table").position(0, 3, 0));
        bench.crate("crate", 0, 3.6);
        bench.run(1);
        world.setSensor(table, true);
        bench.run(2);
        assertThat(bench.log)
                .containsExactly(
                        "ENTER table crate",
                        "EXIT table crate",
                        "ENTER table crate",
                        "EXIT table crate",
                        "ENTER floor crate");
    }

    @Test
    void aBodyIsInTheWorldWhileItIsOnAndItsGroupIsLoaded() {
        Group room = world.addGroup("room");
        BodyId lower = bench.crate("lower", 0, 0.5);
        BodyId upper = bench.crate("upper", 0, 1.5);
        BodyId lamp = world.add(BodyDef.of(Shape.sphere(0.1)).sensor(true).position(9, 9, 9));
        world.setParent(lamp, lower);
        bench.run(1);
        world.setGroup(lower, "room");
        world.setEnabled(lower, false);
        room.unload();
        room.load();
        bench.run(1);
        assertThat(List.of(world.isLoaded(lower), world.isLoaded(lamp))).containsOnly(false);
        assertThat(world.ruling(lower, upper).rules()).containsExactly(PairRuling.Rule.DISABLED);
        assertThat(bench.y(upper)).isCloseTo(0.5, within(0.01));
        assertThat(bench.log).contains("EXIT floor lower", "EXIT lower upper");

        room.unload();
        world.setEnabled(lower, true);
        assertThat(world.isLoaded(lower)).isFalse();
        world.setGroup(lower, null);
        assertThat(List.of(world.isLoaded(lower), world.isLoaded(lamp))).containsOnly(true);
        assertThat(room.bodies()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"MOVER", "RIGID", "AXIS"})
    void aCharacterThatIsOffWaits(CharacterType type) {
        CharacterBody hero = world.add(CharacterDef.of(type));
        hero.walk(1, 0, 0);
        world.setEnabled(hero.body(), false);
        bench.run(1);
        assertThat(hero.position().x()).isZero();
        world.setEnabled(hero.body(), true);
        bench.run(1);
        assertThat(hero.position().x()).isCloseTo(1, within(0.1));
    }

    @Test
    void aPathsClockIsWhereSteppingWouldHaveBroughtIt() {
        for (BodyPath.Mode mode : BodyPath.Mode.values()) {
            BodyDef def = BodyDef.of(Bench.CUBE).type(BodyType.KINEMATIC);
            BodyId set = world.add(def);
            BodyId stepped = world.add(def.path(SHUTTLE.withMode(mode)));
            bench.run(2.5);
            world.setPath(set, world.path(stepped));
            assertThat(world.position(set)).isEqualTo(v(0, 9, 0));
            world.setPathTime(set, world.pathTime(stepped));
            assertThat(world.position(set)).isEqualTo(world.position(stepped));
            world.step();
            assertThat(world.velocity(set)).isEqualTo(world.velocity(stepped));
            Vec3 parked = world.position(set);
            world.setPath(set, null);
            world.setSpin(set, v(0, 1, 0));
            bench.run(0.1);
            assertThat(world.position(set)).isEqualTo(parked);
            assertNear(world.angularVelocity(set), world.spin(set), 1e-9);
        }
    }

    @Test
    void placingMovesOneJoinedBodyAlone() {
        BodyId arm = bench.crate("arm", 0, 5);
        BodyId hand = bench.crate("hand", 2, 5);
        world.add(JointDef.of(JointType.BALL, hand).to(arm).anchor(v(1, 5, 0)));
        world.setGravity(Vec3.ZERO);
        world.place(hand, v(1, 6, 0), Quat.fromAngles(0, 0, 90));
        bench.run(0.5);
        assertNear(world.position(arm), v(0, 5, 0), 1e-6);
        assertNear(world.position(hand), v(1, 6, 0), 1e-6);
    }

    @Test
    void aRefusedValueChangesNothing() {
        BodyId crate = bench.crate("crate", 0, 5);
        BodyId hero = world.add(CharacterDef.of(CharacterType.MOVER)).body();
        long before = world.hash();
        assertRefused("mass", () -> world.setMass(crate, 0));
        assertRefused("restitution", () -> world.setRestitution(crate, 2));
        assertRefused("centreOfMass", () -> world.setCentreOfMass(crate, v(Double.NaN, 0, 0)));
        assertRefused("force", () -> world.applyForce(crate, Double.NaN, 0, 0));
        assertRefused("group", () -> world.setGroup(crate, "none"));
        assertRefused("path", () -> world.setPathTime(crate, 1));
        assertRefused("character", () -> world.setShape(hero, Bench.CUBE));
        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void theMovedListIsEveryPoseThatChanged() {
        Chaos chaos = new Chaos(5);
        World busy = chaos.build();
        busy.add(CharacterDef.of(CharacterType.MOVER).name("walker").position(-4, 2, 0))
                .walk(1, 0, 0);
        Function<BodyId, Pose> pose = body -> new Pose(busy.position(body), busy.rotation(body));
        for (int tick = 0; tick < 120; tick++) {
            List<BodyId> all = busy.bodies();
            List<Pose> before = all.stream().map(pose).toList();
            chaos.tick(busy);
            MovedBodies moved = busy.moved();
            List<BodyId> listed =
                    IntStream.range(0, moved.size()).mapToObj(moved::body).toList();
            assertThat(listed).doesNotHaveDuplicates().allMatch(busy::contains);
            for (int i = 0; i < all.size(); i++) {
                BodyId body = all.get(i);
                boolean changed = busy.contains(body)
                        && busy.isLoaded(body)
                        && !pose.apply(body).equals(before.get(i));
                assertThat(listed.contains(body))
                        .as("%s at tick %d", body, tick)
                        .isEqualTo(changed);
                if (changed) {
                    assertThat(moved.previousPose(listed.indexOf(body))).isEqualTo(before.get(i));
                }
            }
        }
    }

    @Test
    void aPoseBetweenTicksIsBlendedUnlessTheBodyJumped() {
        BodyId door = world.add(BodyDef.of(Bench.CUBE).type(BodyType.KINEMATIC));
        double[] pose = new double[7];
        world.move(door, v(4, 0, 0), Quat.fromAngles(0, 80, 0), MoveKind.PLAIN);
        world.step();
        world.moved().readPose(0, 0.25, pose, 0);
        assertThat(pose)
                .containsExactly(
                        new double[] {1, 0, 0, 0, Math.sin(Math.toRadians(10)), 0, Math.cos(Math.toRadians(10))},
                        within(1e-6));
        world.move(door, v(9, 0, 0), MoveKind.TELEPORT);
        world.step();
        world.moved().readPose(0, 0.25, pose, 0);
        assertThat(pose[0]).isEqualTo(9);
        world.step();
        assertThat(world.moved().size()).isZero();
    }
}
