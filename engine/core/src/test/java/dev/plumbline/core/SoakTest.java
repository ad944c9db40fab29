package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A world that is edited and rolled back at random for long. {@code -Dplumbline.soak=1000000} makes it the long run. */
class SoakTest extends Stage {
    private static final int TICKS = Integer.getInteger("plumbline.soak", 3000);
    private static final int MOST_BODIES = 60;

    private final Dice dice = new Dice(1);
    private Set<Set<BodyId>> open = new HashSet<>();
    private long enters;

    @Test
    void nothingBreaksGrowsOrGoesUnreported() {
        Chaos chaos = new Chaos(Long.getLong("plumbline.seed", 1));
        world = chaos.build();
        CharacterBody walker =
                world.add(CharacterDef.of(CharacterType.MOVER).name("walker").position(0, 1, 0));
        Snapshot saved = world.snapshot();
        Set<Set<BodyId>> savedOpen = Set.of();
        long earlyHeap = 0;
        for (int step = 1; step <= TICKS; step++) {
            if (dice.oneIn(40)) {
                saved = world.snapshot();
                savedOpen = Set.copyOf(open);
            } else if (dice.oneIn(400)) {
                world.restore(saved);
                open = new HashSet<>(savedOpen);
            }
            if (dice.oneIn(30)) {
                walker.walk(dice.point(4));
                walker.jump(dice.between(0, 5));
            }
            tidy(walker.body());
            chaos.tick(world);
            check(step);
            earlyHeap = step == TICKS / 5 ? heapInUse() : earlyHeap;
        }
        long growth = heapInUse() - earlyHeap;
        world.bodies().forEach(world::remove);
        world.step();
        check(TICKS + 1);

        assertThat(open).isEmpty();
        assertThat(enters).isGreaterThan(TICKS / 5);
        assertThat(growth).as("bytes of heap gained since a fifth of the way").isLessThan(2 << 20);
        System.out.printf("%,d ticks, %,d enters, %,d bytes of heap gained%n", TICKS, enters, growth);
    }

    /** Keeps the pit from emptying or filling up, either of which would end the test's point. */
    private void tidy(BodyId walker) {
        if (world.position(walker).length() > 12) {
            world.move(walker, 0, 6, 0, MoveKind.TELEPORT);
        }
        List<BodyId> loose =
                world.bodies().stream().filter(body -> body.name().isEmpty()).toList();
        loose.stream()
                .filter(body -> world.position(body).length() > 50)
                .limit(Math.max(0, loose.size() - 10))
                .forEach(world::remove);
        if (loose.size() > MOST_BODIES && world.contains(loose.get(0))) {
            world.remove(loose.get(0));
        }
    }

    private void check(int step) {
        Events events = world.events();
        for (int i = 0; i < events.size(); i++) {
            Set<BodyId> pair = Set.of(events.a(i), events.b(i));
            EventKind kind = events.kind(i);
            enters += kind == EventKind.ENTER ? 1 : 0;
            if (!(kind == EventKind.ENTER
                    ? open.add(pair)
                    : kind == EventKind.EXIT ? open.remove(pair) : open.contains(pair))) {
                throw new AssertionError("step " + step + ": " + kind + " of " + pair + " is out of turn");
            }
        }
        for (BodyId body : world.bodies()) {
            if (!world.position(body)
                    .plus(world.rotation(body).rotate(Vec3.X))
                    .plus(world.velocity(body))
                    .plus(world.angularVelocity(body))
                    .isFinite()) {
                throw new AssertionError("step " + step + ": " + body + " has a number that is not finite");
            }
        }
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.1, 1, 30, 1000})
    void bodiesOfAnySizeComeToRestOnTheFloor(double size) {
        world.add(BodyDef.of(Shape.box(40 * size, size, 40 * size)).position(0, -size / 2, 0));
        List<Shape> shapes =
                List.of(Shape.box(size, size, size), Shape.sphere(size / 2), Shape.cylinder(size / 2, size));
        List<BodyId> dropped = IntStream.range(0, shapes.size())
                .mapToObj(i ->
                        world.add(dynamic(shapes.get(i)).position(3 * size * i, size / 2 + Math.min(size, 1), 0)))
                .toList();
        run(4);
        for (BodyId body : dropped) {
            assertThat(world.position(body).y()).isCloseTo(size / 2, within(0.002));
            assertThat(world.isAsleep(body)).isTrue();
        }
    }
}
