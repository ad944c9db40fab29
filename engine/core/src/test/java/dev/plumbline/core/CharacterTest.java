package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.assertRefused;
import static dev.plumbline.core.Checks.v;
import static dev.plumbline.core.Yard.G;
import static dev.plumbline.core.Yard.SKIN;
import static dev.plumbline.core.Yard.between;
import static dev.plumbline.core.Yard.mover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The character's API, and the rigid and the axis character. */
class CharacterTest {
    private final Yard yard = new Yard(60).floor();
    private final World world = yard.world;

    private List<String> sentencesOfWalk(double speed, double seconds) {
        List<String> sentences = new ArrayList<>();
        world.traceCharacters(true);
        yard.hero.walk(speed, 0, 0);
        yard.run(seconds, () -> yard.hero.decisions().forEach(d -> sentences.add(d.reason() + ": " + d.text())));
        return sentences;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void saysWhyItStops(boolean box) {
        yard.block("sill", v(1, 0, -1), v(2, 0.2, 1));
        BodyId kerb = yard.block("kerb", v(4, 0, -1), v(5, 0.47, 1));
        yard.ramp(7, 55).with(mover(box));
        assertThat(sentencesOfWalk(2, 2.5))
                .contains(
                        "stepped-up: sill is 0.20 m high, within the stepHeight of 0.35 m",
                        "step-too-high: kerb is 0.47 m high, and stepHeight is 0.35 m");
        assertThat(yard.hero.decisions().get(0).body()).isEqualTo(kerb);
        world.remove(kerb);
        assertThat(sentencesOfWalk(2, 2.5)).contains("too-steep: ramp slopes at 55°, and maxSlope is 45°");
    }

    @Test
    void saysWhyItFalls() {
        yard.ledge(1, 2).with(mover(false).position(1.5, 2, 0));
        List<String> sentences = sentencesOfWalk(-3, 1.5);
        assertThat(sentences).contains("fell: floor is 2.00 m below, and snapDistance is 0.30 m");
        assertThat(sentences).anyMatch(sentence -> sentence.startsWith("landed: it lands on floor"));
    }

    @Test
    void listsTheCastsOfAStepInOrderAndKeepsThemInASnapshot() {
        yard.ledge(0.4, 0.3).with(mover(true)).run(0.1);
        world.traceCharacters(true);
        List<CharacterCast> casts = yard.walk(4, 0, 1 / 60.0).hero.casts();
        assertThat(casts.stream().map(CharacterCast::purpose))
                .containsExactly(
                        CastPurpose.MOVE, CastPurpose.STEP_UP, CastPurpose.STEP_FORWARD, CastPurpose.STEP_DOWN);
        assertThat(casts.get(0).block().distance()).isCloseTo(0.05 - MoverProbe.SKIN, within(1e-5));
        assertThat(yard.hero.decisions().get(0).castsBefore()).isEqualTo(4);
        Snapshot stepping = world.snapshot();
        assertThat(yard.run(0.1).hero.casts()).isNotEqualTo(casts);
        world.restore(stepping);
        assertThat(yard.hero.casts()).isEqualTo(casts);
    }

    @Test
    void aListenerMakesAOneWayPlatformAndAWalkway() {
        BodyId shelf = yard.block("shelf", v(-9, 0.9, -2), v(9, 1, 2));
        yard.with(mover(false)).hero.setListener(contact -> {
            if (!contact.body().equals(shelf)) {
                return true;
            }
            contact.setVelocity(v(2, 0, 0));
            return contact.normal().y() > 0.9 && contact.gap() > -0.01;
        });
        assertNear(yard.run(0.5).hero.position(), Vec3.ZERO, SKIN);
        yard.hero.jump();
        double landedAt = yard.run(1).x();
        assertNear(yard.run(1).hero.position(), v(landedAt + 2, 1, 0), SKIN);
    }

    @Test
    void aListenerMakesAWallPush() {
        yard.ledge(0.35, 3).with(mover(false)).run(0.1).hero.setListener(contact -> {
            if (contact.normal().y() < 0.5) {
                contact.setVelocity(v(-6, 0, 0));
            }
            return true;
        });
        assertThat(yard.run(0.5).x()).isCloseTo(-0.1, within(0.005));
    }

    @ParameterizedTest
    @EnumSource(
            value = CharacterType.class,
            names = {"MOVER", "AXIS"})
    void replaysAloneToTheBitsOfAnotherWorld(CharacterType type) {
        Yard server = new Yard(60).floor().ledge(1, 0.3).ramp(3, 30).with(CharacterDef.of(type));
        yard.ledge(1, 0.3)
                .ramp(3, 30)
                .with(CharacterDef.of(type))
                .walk(-1, 2, 1)
                .hero
                .resize(1);
        byte[] sent = server.walk(2, 0, 0.4).hero.save().toBytes();
        yard.hero.restore(CharacterState.fromBytes(sent));
        Dice dice = new Dice(1);
        for (int tick = 0; tick < 300; tick++) {
            Vec3 walk = dice.point(4).plus(Vec3.X);
            boolean jumps = dice.oneIn(40);
            for (CharacterBody twin : List.of(server.hero, yard.hero)) {
                twin.walk(walk);
                twin.jump(jumps ? 5 : 0);
            }
            server.world.step();
            yard.hero.advance();
            assertThat(yard.hero.save()).isEqualTo(server.hero.save());
        }
    }

    @Test
    void readsTheFrozenStateOfVersion1() {
        String frozen = """
AT/wzMzMzMzNP4GwiaAnUlRAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD/wAAAAAAAAQAgAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAgAAAAAAAa/xO2RaHKwIQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAv8TtkWhysCEAAAAAAAAAAD/0AAAAAAAA
AAAAAAAAAAC/8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=
""";
        CharacterBody hero = yard.with(mover(false)).hero;
        hero.restore(CharacterState.fromBytes(Base64.getMimeDecoder().decode(frozen)));
        assertThat(hero.position()).isEqualTo(new Vec3(1.05, 0.0086375, 2));
        assertThat(hero.velocity().distanceTo(new Vec3(3, -9.81 / 60, 0))).isLessThan(1e-12);
        assertThat(hero.height()).isEqualTo(1.25);
        assertThat(hero.ground()).isEqualTo(Ground.AIR);
        hero.advance();
        assertThat(hero.position().x()).as("it still holds its walk").isCloseTo(1.1, within(0.001));
    }

    @Test
    void refusesDamagedState() {
        byte[] bytes = yard.with(mover(false)).hero.save().toBytes();
        assertRefused("bytes", () -> CharacterState.fromBytes(Arrays.copyOf(bytes, 40)));
        Arrays.fill(bytes, 9, 17, (byte) -1);
        assertRefused("damaged", () -> CharacterState.fromBytes(bytes));
    }

    @Test
    void refusesBadArgumentsAndChangesNothing() {
        CharacterBody hero = yard.with(mover(false)).hero;
        long hash = world.hash();
        assertRefused("velocity", () -> hero.walk(Double.NaN, 0, 0));
        assertRefused("speed", () -> hero.jump(-1));
        assertRefused("height", () -> hero.resize(0));
        assertRefused("height", () -> mover(false).capsule(0.5, 0.9));
        assertRefused("maxSlope", () -> mover(false).maxSlope(91));
        assertRefused("up", () -> mover(false).up(Vec3.ZERO));
        assertRefused("body", () -> world.character(world.bodies().get(0)));
        assertRefused("body", () -> world.setType(hero.body(), BodyType.DYNAMIC));
        assertThat(world.hash()).isEqualTo(hash);
        world.remove(hero.body());
        assertRefused("stale", hero::ground);
        assertThatIllegalStateException().isThrownBy(world.add(CharacterDef.of(CharacterType.RIGID))::advance);
    }

    @ParameterizedTest
    @EnumSource
    void everyTypeJumpsIsTeleportedAndRaisesEvents(CharacterType type) {
        BodyId zone = world.add(between("zone", v(9, 0, -1), v(11, 2, 1)).sensor(true));
        yard.with(CharacterDef.of(type)).hero.jump(4);
        assertThat(yard.hero.ground()).isEqualTo(Ground.WALKABLE);
        assertThat(yard.peak(1)).isCloseTo(16 / (2 * G), within(0.03));
        assertThat(yard.hero.groundBody().name()).isEqualTo("floor");
        world.move(yard.hero.body(), v(10, 0.5, 0), Quat.fromAngles(40, 90, 0), MoveKind.TELEPORT);
        assertThat(yard.hero.ground()).isEqualTo(Ground.AIR);
        world.step();
        Events events = world.events();
        List<String> seen = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            seen.add(events.kind(i) + " " + events.a(i));
        }
        assertThat(seen).containsExactly("EXIT floor", "ENTER " + zone);
        assertNear(yard.run(1).hero.position(), v(10, 0, 0), SKIN);
        assertThat(world.bounds(yard.hero.body()).max().y()).isCloseTo(1.8, within(SKIN));
    }

    @Test
    void aThrownMoverFliesAndStopsWhereItLands() {
        yard.with(mover(false));
        world.setVelocity(yard.hero.body(), v(3, G / 2, 0));
        assertThat(yard.run(2).x()).isCloseTo(3, within(0.06));
    }

    @AtEveryRate
    void theRigidCharacterStopsAtAStepAndASteepSlopeAtAnySpeed(int rate, boolean box) {
        CharacterDef rigid = CharacterDef.of(CharacterType.RIGID);
        for (double speed : new double[] {1, 3, 8}) {
            for (Yard way : List.of(new Yard(rate).ledge(1, 0.2), new Yard(rate).ramp(1, 55))) {
                way.floor().with(box ? rigid.box(0.35, 1.8) : rigid).hero.walk(speed, 0, 0);
                assertThat(way.peak(1.5)).as("at %s m/s", speed).isLessThan(0.06);
                assertThat(way.x()).isBetween(0.6, 0.9);
            }
        }
    }

    @AtEveryRate
    void theRigidCharacterCrossesSeams(int rate, boolean box) {
        Yard tiled = new Yard(rate);
        for (int i = -1; i < 8; i++) {
            tiled.block("tile", v(i, -1, -1), v(i + 1, 0, 1));
        }
        CharacterDef rigid = CharacterDef.of(CharacterType.RIGID);
        assertThat(tiled.with(box ? rigid.box(0.35, 1.8) : rigid).walk(3, 0, 2).x())
                .isCloseTo(6, within(0.2));
    }

    @Test
    void aMoverMeetsItsGroundAtItsFootAndWhatItPushesWithoutABreak() {
        BodyId crate = world.add(
                between("crate", v(1, 0, -1), v(2, 1, 1)).type(BodyType.DYNAMIC).mass(10));
        BodyId hero = yard.with(mover(false)).walk(3, 0, 0.6).hero.body();
        yard.run(1, () -> {
            Events events = world.events();
            List<BodyId> met = new ArrayList<>();
            for (int i = 0; i < events.size(); i++) {
                if (events.b(i).equals(hero) && events.kind(i) == EventKind.STAY) {
                    met.add(events.a(i));
                    assertThat(events.impulse(i) > 0).isEqualTo(events.a(i).equals(crate));
                }
            }
            assertThat(met).hasSize(2);
        });
        yard.walk(0, 2, 1.5);
        assertThat(world.events().size()).isEqualTo(1);
        assertNear(world.events().point(0, 0), yard.hero.position(), 0.005);
        assertThat(Math.abs(world.events().normal(0).y())).isCloseTo(1, within(1e-9));
    }

    @Test
    void theRigidCharacterHasItsDrawbacks() {
        yard.ledge(2, 0.25).with(CharacterDef.of(CharacterType.RIGID)).walk(2, 0, 2);
        assertThat(yard.x()).isCloseTo(2 - Math.sqrt(0.35 * 0.35 - 0.1 * 0.1), within(SKIN));
        world.add(between("crate", v(1, 0.3, 1), v(1.9, 1.3, 2))
                .type(BodyType.DYNAMIC)
                .velocity(v(0, 0, -6)));
        assertThat(yard.walk(0, 0, 1).hero.position().z()).isLessThan(-1);
        assertNear(world.rotation(yard.hero.body()).rotate(Vec3.Y), Vec3.Y, 1e-9);
    }

    @Test
    void theAxisCharacterMeetsOnlyLoadedStaticConvexBodiesWhereTheyAreNow() {
        Group gate = world.addGroup("gate");
        world.add(between("gate", v(3, 0, -9), v(4, 2, 9)).group("gate"));
        world.add(between("door", v(1, 0, -9), v(1.2, 2, 9)).type(BodyType.KINEMATIC));
        BodyId wall = yard.block("wall", v(6, 0, -9), v(7, 2, 9));
        yard.terrain(2, 0, 2, 3).with(CharacterDef.of(CharacterType.AXIS).rotation(Quat.aboutAxis(Vec3.Y, 30)));
        assertNear(yard.walk(4, 1, 1).hero.position(), v(2.65, 0, 1), 1e-3);
        assertThat(world.gap(yard.hero.body(), gate.bodies().get(0)).distance()).isCloseTo(0, within(1e-3));
        Snapshot closed = world.snapshot();
        gate.unload();
        assertThat(yard.run(1).x()).isCloseTo(5.65, within(1e-3));
        world.move(wall, v(6.3, 1, 0), MoveKind.TELEPORT);
        assertThat(sentencesOfWalk(0, 0.1)).containsExactly("ejected: it was inside wall, and is moved 0.20 m");
        world.restore(closed);
        assertThat(yard.run(1).x()).isCloseTo(2.65, within(1e-3));
    }

    @Test
    void aCrowdHasTheSameFutureAfterARestoreTracedOrNotAndAllocatesNothing() {
        Dice dice = new Dice(4);
        List<CharacterBody> crowd = new ArrayList<>();
        world.add(between("table", v(-2, 0, -2), v(2, 0.2, 2))
                .type(BodyType.KINEMATIC)
                .spin(Vec3.Y));
        for (int i = 0; i < 12; i++) {
            Vec3 outward = Quat.aboutAxis(Vec3.Y, 30 * i).rotate(Vec3.X);
            world.add(BodyDef.of(Shape.box(0.9, dice.between(0.1, 0.6), 0.9))
                    .type(BodyType.DYNAMIC)
                    .mass(20)
                    .position(outward.times(3).plus(v(0, 0.6, 0))));
            crowd.add(world.add(CharacterDef.of(CharacterType.values()[i % 3]).position(outward.times(5))));
            crowd.get(i).walk(outward.times(-2));
        }
        Snapshot middle = yard.run(1.2).world.snapshot();
        World twin = new World();
        twin.restore(middle);
        twin.traceCharacters(true);
        yard.run(3, () -> {
            twin.step();
            assertThat(twin.hash()).isEqualTo(world.hash());
        });
        assertThat(Allocation.whenWarm(() -> {
                    for (int tick = 0; tick < 30; tick++) {
                        crowd.get(0).walk(1, 0, 0);
                        world.step();
                    }
                }))
                .isZero();
    }
}
