package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold whatever is done to a world. */
class ChaosTest extends Stage {
    static Stream<Integer> seeds() {
        return Stream.iterate(1, seed -> seed + 1).limit(TRIALS / 15);
    }

    /** All that a game can read, so that state which the hash leaves out would still show. */
    private static List<Object> visible(World world) {
        List<Object> seen = new ArrayList<>(List.of(world.hash(), world.warnings(), world.blockedMoves()));
        for (BodyId body : world.bodies()) {
            seen.add(List.of(
                    body, world.position(body), world.rotation(body), world.velocity(body), world.isAsleep(body)));
        }
        Events events = world.events();
        for (int i = 0; i < events.size(); i++) {
            seen.add(List.of(events.kind(i), events.a(i), events.b(i), events.impulse(i), events.normal(i)));
        }
        return seen;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyEnterGetsExactlyOneExit(int seed) {
        Chaos chaos = new Chaos(seed);
        world = chaos.build();
        Set<Set<BodyId>> open = new HashSet<>();
        int enters = 0;
        for (int tick = 0; tick <= 600; tick++) {
            if (tick < 600) {
                chaos.tick(world);
            } else {
                world.bodies().forEach(world::remove);
                world.step();
            }
            Events events = world.events();
            for (int i = 0; i < events.size(); i++) {
                Set<BodyId> pair = Set.of(events.a(i), events.b(i));
                boolean lawful =
                        switch (events.kind(i)) {
                            case ENTER -> open.add(pair);
                            case STAY -> open.contains(pair);
                            case EXIT -> open.remove(pair);
                        };
                assertThat(lawful)
                        .as("%s of %s at tick %d", events.kind(i), pair, world.tick())
                        .isTrue();
                enters += events.kind(i) == EventKind.ENTER ? 1 : 0;
            }
            assertThat(world.meetings().size()).isEqualTo(open.size());
            assertThat(open).allMatch(pair -> pair.stream().allMatch(world::isLoaded));
            assertThat(world.bodies()).allMatch(body -> world.position(body).length() < 1e5);
        }
        assertThat(open).isEmpty();
        assertThat(enters).isGreaterThan(300);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void sensorsHoldWhatAQueryFindsInThem(int seed) {
        Chaos chaos = new Chaos(seed);
        world = chaos.build();
        Shape shape = Shape.box(3, 3, 3);
        BodyId zone = world.add(BodyDef.of(shape).name("zone").sensor(true).position(0, 2, 0));
        Hits hits = new Hits(1000);
        for (int tick = 0; tick < 400; tick++) {
            chaos.tick(world);
            world.query(Query.overlap(shape).from(0, 2, 0).layer(0), hits);
            Events meetings = world.meetings();
            List<BodyId> held = new ArrayList<>();
            for (int i = 0; i < meetings.size(); i++) {
                if (meetings.a(i).equals(zone)) {
                    held.add(meetings.b(i));
                }
            }
            List<BodyId> found = Checks.touched(hits).stream()
                    .filter(body -> world.type(body) != BodyType.STATIC)
                    .toList();
            assertThat(held).as("tick %d", tick).containsAll(found);
            // A body with ccd that only crossed it is held for one tick.
            assertThat(held)
                    .as("tick %d", tick)
                    .filteredOn(body -> !found.contains(body))
                    .allMatch(body -> speed(body) > 0);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRestoredWorldRunsAsTheUnbrokenOne(int seed) {
        Chaos chaos = new Chaos(seed);
        world = chaos.build();
        List<Snapshot> snapshots = new ArrayList<>();
        List<List<Object>> history = new ArrayList<>();
        for (int tick = 0; tick < 400; tick++) {
            if (tick % 53 == 0) {
                // Edits that wait for the next tick are state too.
                world.remove(world.bodies().get(1));
                world.move(world.bodies().get(1), v(0, 2, 0), MoveKind.SWEEP);
                snapshots.add(world.snapshot());
            }
            chaos.tick(world);
            history.add(visible(world));
        }
        for (int i = snapshots.size() - 2; i >= 0; i--) {
            World restored = i % 2 == 0 ? new World(7) : world;
            restored.restore(snapshots.get(i));
            for (int tick = 53 * i; tick < 53 * (i + 1); tick++) {
                chaos.tick(restored);
                assertThat(visible(restored)).as("tick %d", tick).isEqualTo(history.get(tick));
            }
        }
    }

    @Test
    void lookingChangesNothing() {
        Chaos chaos = new Chaos(1);
        World watched = chaos.build();
        world = chaos.build();
        Hits hits = new Hits();
        for (int tick = 0; tick < 200; tick++) {
            chaos.tick(world);
            chaos.tick(watched);
            watched.query(Query.sweep(BALL).from(0, 9, 0).along(0, -1, 0, 20), hits);
            watched.meetings();
            watched.snapshot();
        }
        assertThat(visible(watched)).isEqualTo(visible(world));
    }

    @Test
    void aWarmTickAllocatesNothing() {
        Chaos chaos = new Chaos(2);
        world = chaos.build();
        for (int tick = 0; tick < 60; tick++) {
            chaos.tick(world);
        }
        BodyId door = world.add(kinematic(CUBE).ccd(true).position(0, 9, 0));
        BodyPath path = BodyPath.through(List.of(new BodyPath.Key(0, v(-3, 1, 0)), new BodyPath.Key(1, v(3, 1, 0))));
        world.add(kinematic(BALL).path(path));
        Snapshot start = world.snapshot();
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 6; run++) {
            world.restore(start);
            least = Math.min(least, Allocation.of(() -> {
                for (int tick = 0; tick < 200; tick++) {
                    world.move(door, 0, 9 - tick % 20, 0, tick % 3 == 0 ? MoveKind.PLAIN : MoveKind.SWEEP);
                    world.step();
                }
            }));
        }
        assertThat(least).isZero();
    }
}
