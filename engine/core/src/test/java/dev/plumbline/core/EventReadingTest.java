package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** An event's points are measured when they are read, and no caller may be able to tell. */
class EventReadingTest {
    private static List<Object> read(Events events, int index) {
        List<Vec3> points = IntStream.range(0, events.pointCount(index))
                .mapToObj(i -> events.point(index, i))
                .toList();
        return List.of(events.a(index), events.b(index), points, events.normal(index), events.depth(index));
    }

    private static List<List<Object>> read(World world) {
        return IntStream.range(0, world.events().size())
                .mapToObj(i -> read(world.events(), i))
                .toList();
    }

    @Test
    void editsAfterATickLeaveItsEventsAsTheyWere() {
        Chaos chaos = new Chaos(3);
        World eager = chaos.build();
        World late = chaos.build();
        int withPoints = 0;
        for (int tick = 0; tick < 200; tick++) {
            eager.step();
            late.step();
            List<List<Object>> atOnce = read(eager);
            chaos.edit(eager);
            chaos.edit(late);
            assertThat(late.hash()).as("reading changes no state").isEqualTo(eager.hash());
            assertThat(read(late)).as("tick %d", tick).isEqualTo(atOnce);
            withPoints += (int) atOnce.stream()
                    .filter(event -> !event.get(3).equals(Vec3.ZERO))
                    .count();
        }
        assertThat(withPoints).isGreaterThan(1000);
    }

    @Test
    void aRestoreBringsBackTheEventsOfItsTick() {
        World world = new World();
        world.add(BodyDef.of(Shape.box(9, 1, 9)));
        world.add(Stage.dynamic(Stage.CUBE).position(0, 1, 0).velocity(new Vec3(3, 0, 0)));
        world.step();
        Snapshot first = world.snapshot();
        List<List<Object>> then = read(world);
        world.step();
        assertThat(read(world)).hasSize(1).isNotEqualTo(then);
        world.restore(first);
        assertThat(read(world)).isEqualTo(then);
    }

    @Test
    void threadsReadAtOnce() {
        World world = new Chaos(4).build();
        for (int tick = 0; tick < 80; tick++) {
            world.step();
        }
        List<List<Object>> alone = read(world);
        assertThat(alone).hasSizeGreaterThan(10);
        assertThat(IntStream.range(0, 20_000)
                        .parallel()
                        .filter(i -> !read(world.events(), i % alone.size()).equals(alone.get(i % alone.size()))))
                .isEmpty();
    }
}
