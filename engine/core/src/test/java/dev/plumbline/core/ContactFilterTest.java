package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ignored pairs and contact filters. */
class ContactFilterTest {
    private static final ContactFilter ONE_WAY = contact -> contact.normalAlong(Vec3.Y) > 0.7;

    private final Bench bench = new Bench();
    private final World world = bench.world;

    private BodyId platform(Shape shape, BodyType type) {
        BodyId platform =
                world.add(BodyDef.of(shape).name("platform").type(type).position(0, 3, 0));
        world.setContactFilter(platform, ONE_WAY);
        return platform;
    }

    @Test
    void anIgnoredPairPassesUntilThatIsTakenBack() {
        BodyId lower = bench.crate("lower", 0, 0.5);
        BodyId upper = bench.crate("upper", 0, 1.5);
        bench.run(1);
        world.setIgnored(upper, lower, true);
        bench.run(1);
        assertThat(bench.y(upper)).isCloseTo(0.5, within(0.01));
        assertThat(world.ruling(lower, upper))
                .isEqualTo(new PairRuling(false, false, false, List.of(PairRuling.Rule.IGNORED_PAIR)));
        assertThat(bench.log).endsWith("EXIT lower upper", "ENTER floor upper");
        world.setIgnored(lower, upper, false);
        bench.run(2);
        assertThat(world.gap(lower, upper).distance()).isGreaterThan(-0.01);
        assertThat(world.position(lower).distanceTo(world.position(upper))).isGreaterThan(0.98);
    }

    @Test
    void anIgnoredPairHoldsForMoversAndSweepsAndDiesWithItsBody() {
        BodyDef wallDef = BodyDef.of(Shape.box(1, 4, 40)).position(2, 2, 0);
        BodyId wall = world.add(wallDef);
        CharacterBody hero = world.add(CharacterDef.of(CharacterType.MOVER));
        BodyId door = world.add(BodyDef.of(Bench.CUBE).type(BodyType.KINEMATIC).position(0, 2, 5));
        world.setIgnored(wall, hero.body(), true);
        world.setIgnored(wall, door, true);
        hero.walk(4, 0, 0);
        bench.run(1);
        assertThat(hero.position().x()).isCloseTo(4, within(0.01));
        assertThat(world.move(door, v(5, 2, 5), MoveKind.SWEEP)).isTrue();
        world.remove(wall);
        assertThat(world.isIgnored(world.add(wallDef), door)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(doubles = {9, 40, 400})
    void aBodyGoesUpThroughAOneWayPlatformUnhinderedAndLandsOnIt(double speed) {
        platform(Shape.box(4, 0.2, 4), BodyType.STATIC);
        BodyId ball = world.add(Bench.dynamic("ball", Shape.sphere(0.2), 0, 1).velocity(v(0, speed, 0)));
        BodyId free = world.add(Bench.dynamic("free", Shape.sphere(0.2), 9, 1).velocity(v(0, speed, 0)));
        bench.run(0.8);
        assertThat(bench.y(ball)).isEqualTo(bench.y(free));
        assertThat(bench.log).isEmpty();
        world.setVelocity(ball, v(0, -speed, 0));
        bench.run(2);
        assertThat(bench.y(ball)).isCloseTo(3.3, within(0.01));
        assertThat(bench.log).containsOnlyOnce("ENTER platform ball");
    }

    @Test
    void aBodyThatGetsOnlyHalfwayThroughFallsBack() {
        BodyId platform = platform(Shape.box(4, 0.2, 4), BodyType.STATIC);
        BodyId crate = world.add(Bench.dynamic("crate", Bench.CUBE, 0, 1).velocity(v(0, Math.sqrt(2 * 9.81 * 2.5), 0)));
        bench.run(0.7);
        assertThat(world.ruling(platform, crate).rules()).containsExactly(PairRuling.Rule.CONTACT_FILTER);
        bench.run(2);
        assertThat(bench.log).containsExactly("ENTER floor crate");
        assertThat(world.ruling(platform, crate).rules()).isEmpty();
    }

    @Test
    void aOneWayLiftSinksPastOneCrateAndRisesWithIt() {
        BodyId lift = platform(Shape.box(4, 0.2, 4), BodyType.KINEMATIC);
        BodyId crate = bench.crate("crate", 0, 0.5);
        bench.run(2, () -> world.move(lift, 0, bench.y(lift) - 2 / 60.0, 0, MoveKind.PLAIN));
        assertNear(world.position(crate), v(0, 0.5, 0), 0.005);
        bench.run(2, () -> world.move(lift, 0, bench.y(lift) + 2 / 60.0, 0, MoveKind.PLAIN));
        assertThat(bench.y(crate)).isCloseTo(3.6, within(0.02));
    }

    @Test
    void oneRefusalDropsABodyRightThrough() {
        BodyId platform = platform(Yard.profile(-2, 0, 2, 0), BodyType.STATIC);
        BodyId crate = bench.crate("crate", 0, 3.6);
        bench.run(1.5);
        assertThat(bench.y(crate)).isCloseTo(3.5, within(0.01));
        world.setContactFilter(platform, contact -> false);
        world.wake(crate);
        bench.run(1 / 60.0);
        world.setContactFilter(platform, ONE_WAY);
        bench.run(2);
        assertThat(bench.log).containsExactly("ENTER platform crate", "EXIT platform crate", "ENTER floor crate");
    }

    @ParameterizedTest
    @ValueSource(strings = {"MOVER", "RIGID", "AXIS"})
    void aGrenadePassesItsThrowerAndHitsAnother(CharacterType type) {
        CharacterBody hero = world.add(CharacterDef.of(type).name("hero"));
        world.add(CharacterDef.of(type).name("foe").position(3, 0, 0));
        bench.run(0.1);
        BodyId grenade = world.add(Bench.dynamic("grenade", Shape.sphere(0.1), -0.2, 1)
                .gravityScale(0)
                .velocity(v(1, 0, 0)));
        world.setContactFilter(grenade, contact -> !contact.other().equals(hero.body()));
        bench.run(1);
        // It walks through the grenade from behind.
        hero.walk(5, 0, 0);
        bench.run(0.4);
        hero.walk(0, 0, 0);
        world.setVelocity(hero.body(), Vec3.ZERO);
        assertThat(hero.position().x()).isCloseTo(2, within(0.05));
        bench.run(1);
        assertNear(world.velocity(grenade), v(1, 0, 0), 1e-12);
        bench.run(1);
        assertThat(bench.log.stream().filter(line -> line.contains("grenade")))
                .first()
                .isEqualTo("ENTER foe grenade");
    }

    @Test
    void twoFastBulletsPassEachOther() {
        BodyId left = world.add(
                Bench.dynamic("left", Shape.sphere(0.1), -4, 5).ccd(true).velocity(v(300, 0, 0)));
        world.add(Bench.dynamic("right", Shape.sphere(0.1), 4, 5).ccd(true).velocity(v(-300, 0, 0)));
        world.setContactFilter(left, contact -> false);
        bench.run(0.1);
        assertThat(world.position(left).x()).isCloseTo(26, within(1e-9));
    }

    @Test
    void aFilterIsAskedTheSameOnAnyThreadsAndAfterARestore() {
        List<String> asked = new ArrayList<>();
        Thread stepper = Thread.currentThread();
        Dice dice = new Dice(1);
        for (int i = 0; i < 150; i++) {
            BodyId crate = world.add(Bench.dynamic("crate" + i, Bench.CUBE, 0, 0)
                    .position(dice.point(3).plus(v(0, 5, 0))));
            world.setContactFilter(crate, contact -> {
                asked.add(contact.body() + " " + contact.other() + contact.normal()
                        + Thread.currentThread().equals(stepper));
                return (contact.body().index() + contact.other().index()) % 3 != 0;
            });
        }
        bench.run(0.2);
        World copy = new World();
        copy.restore(world.snapshot());
        copy.setThreads(3);
        asked.clear();
        bench.run(0.5);
        List<String> alone = List.copyOf(asked);
        asked.clear();
        IntStream.range(0, 30).forEach(tick -> copy.step());
        assertThat(asked.equals(alone) && alone.size() > 1000).isTrue();
        assertThat(copy.hash()).isEqualTo(world.hash());
    }

    @Test
    void aFilterThatThrowsLeavesAWholeTick() {
        BodyId crate = bench.crate("crate", 0, 0.5);
        World plain = new World();
        plain.restore(world.snapshot());
        world.setContactFilter(crate, contact -> {
            world.remove(contact.body());
            return false;
        });
        assertThatIllegalStateException().isThrownBy(world::step).withMessageContaining("must not change the world");
        plain.step();
        assertThat(world.hash()).isEqualTo(plain.hash());
    }

    /** A call that returns nothing is there to change something, so a new one is tried here with no edit. */
    @Test
    void everyChangeIsRefusedToAFilter() {
        BodyId crate = bench.crate("crate", 0, 0.5);
        CharacterBody hero = world.add(CharacterDef.of(CharacterType.MOVER).position(9, 0, 0));
        JointDef joint = JointDef.of(JointType.HINGE, bench.crate("door", 5, 5));
        List<Object> values = List.of(
                crate,
                world.add(joint),
                joint,
                BodyDef.of(Bench.CUBE),
                CharacterDef.of(CharacterType.MOVER),
                Vec3.Y,
                Quat.IDENTITY,
                Bench.CUBE,
                world.snapshot(),
                hero.save(),
                "name",
                BodyType.STATIC,
                MoveKind.PLAIN,
                Response.TOUCH);
        Map<Class<?>, Object> plain =
                Map.of(double.class, 1.0, int.class, 1, long.class, 1L, boolean.class, true, byte[].class, new byte[0]);
        Set<String> changing =
                Set.of("add", "addGroup", "addStreamedGroup", "move", "resize", "snapshot", "hash", "save", "load");
        Set<String> harmless = Set.of("readPose", "readVelocityAt", "queryBatch", "traceCharacters");
        List<Object> targets = List.of(world, hero, world.addGroup("room"));
        List<String> allowed = new ArrayList<>();
        int[] refused = {0};
        Consumer<Object> tryAll = target -> Stream.of(target.getClass().getMethods())
                .filter(method -> method.getDeclaringClass() != Object.class && !harmless.contains(method.getName()))
                .filter(method -> method.getReturnType() == void.class
                        || (changing.contains(method.getName())
                                && (target instanceof World || method.getParameterCount() > 0)))
                .forEach(method -> {
                    Object[] arguments = Stream.of(method.getParameterTypes())
                            .map(type -> values.stream()
                                    .filter(type::isInstance)
                                    .findFirst()
                                    .orElse(plain.get(type)))
                            .toArray();
                    if (isRefused(target, method, arguments)) {
                        refused[0]++;
                    } else {
                        allowed.add(method.toString());
                    }
                });
        world.setContactFilter(crate, contact -> {
            targets.forEach(tryAll);
            return true;
        });
        world.step();
        assertThat(allowed)
                .as("calls that must start with checkUnlocked or slotToChange")
                .isEmpty();
        assertThat(refused[0]).isGreaterThan(60);
    }

    private static boolean isRefused(Object target, Method method, Object[] arguments) {
        try {
            method.invoke(target, arguments);
            return false;
        } catch (InvocationTargetException thrown) {
            return String.valueOf(thrown.getCause().getMessage()).contains("must not change the world");
        } catch (IllegalAccessException hidden) {
            throw new AssertionError(hidden);
        }
    }
}
