package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SensorSwitchTest {
    @Test
    void aPairThatSwapsItsEndsExitsBeforeItEntersAgain() {
        World world = new World();
        world.add(BodyDef.of(Shape.box(1, 1, 1))
                .type(BodyType.DYNAMIC)
                .gravityScale(0)
                .position(0, 0.995, 0));
        BodyId floor = world.add(BodyDef.of(Shape.box(4, 1, 4)).sensor(true));
        world.step();
        for (boolean sensor : new boolean[] {false, true}) {
            world.setSensor(floor, sensor);
            world.step();
            Events events = world.events();
            assertThat(IntStream.range(0, events.size()).mapToObj(events::kind))
                    .isEqualTo(List.of(EventKind.EXIT, EventKind.ENTER));
        }
    }
}
