package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A world that is edited, rolled back, saved and loaded at random for long. {@code -Dplumbline.soak=1000000} makes it the
 * long run.
 */
class SoakTest extends Stage {
    private static final int TICKS = Integer.getInteger("plumbline.soak", 3000);

    private final Dice dice = new Dice(1);
    /** The hash after each tick since the last snapshot, which a rollback must meet again. */
    private final NavigableMap<Long, Long> hashes = new TreeMap<>();

    private Set<Set<BodyId>> open = new HashSet<>();
    private long enters;
    private long repeated;
    private long loads;

    @Test
    void nothingBreaksGrowsOrGoesUnreported() throws SavedWorldException {
        Funfair fair = new Funfair(Long.getLong("plumbline.seed", 1));
        world = fair.build();
        Snapshot saved = world.snapshot();
        Set<Set<BodyId>> savedOpen = Set.of();
        long earlyHeap = 0;
        for (int step = 1; step <= TICKS; step++) {
            if (dice.oneIn(40)) {
                saved = world.snapshot();
                savedOpen = Set.copyOf(open);
                hashes.headMap(world.tick()).clear();
            } else if (dice.oneIn(400)) {
                world.restore(saved);
                open = new HashSet<>(savedOpen);
            } else if (dice.oneIn(300)) {
                saveAndLoad();
            }
            fair.tick(world);
            check(step);
            checkRepeat(step);
            if (step % 100_000 == 0) {
                System.out.printf("%,d ticks, %,d bytes of heap%n", step, heapInUse());
            }
            earlyHeap = step == TICKS / 5 ? heapInUse() : earlyHeap;
        }
        long growth = heapInUse() - earlyHeap;
        world.bodies().stream()
                .filter(body -> world.parent(body) == null)
                .toList()
                .forEach(world::remove);
        world.step();
        check(TICKS + 1);

        System.out.printf(
                "%,d ticks, %,d of them again after a rollback, %,d loads, %,d enters, %,d bytes of heap gained%n%s%n",
                TICKS, repeated, loads, enters, growth, fair.counts);
        assertThat(open).isEmpty();
        assertThat(enters).isGreaterThan(TICKS / 5);
        assertThat(List.of(repeated, loads)).allMatch(count -> count >= TICKS / 1000);
        assertThat(fair.counts)
                .allSatisfy((deed, count) -> assertThat(count).as("%s", deed).isGreaterThanOrEqualTo(TICKS / 1000));
        assertThat(growth).as("bytes of heap gained since a fifth of the way").isLessThan(2 << 20);
    }

    /** A load into a new world is checked and dropped, since going on in one would hide what the old one has piled up. */
    private void saveAndLoad() throws SavedWorldException {
        long hash = world.hash();
        byte[] bytes = world.save();
        World other = new World();
        for (BodyId body : other.load(bytes).withoutContactFilter()) {
            other.setContactFilter(body, world.contactFilter(body));
        }
        assertThat(other.hash())
                .as("the hash of a loaded tick %d", world.tick())
                .isEqualTo(hash);
        Snapshot now = world.snapshot();
        world.step();
        other.step();
        assertThat(other.hash())
                .as("the hash after a loaded tick %d", world.tick())
                .isEqualTo(world.hash());
        world.restore(now);
        assertThat(world.load(bytes).warnings()).isEmpty();
        loads++;
    }

    private void checkRepeat(int step) {
        Long earlier = hashes.put(world.tick(), world.hash());
        if (earlier != null) {
            assertThat(world.hash())
                    .as("step %d, which repeats tick %d", step, world.tick())
                    .isEqualTo(earlier);
            repeated++;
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
